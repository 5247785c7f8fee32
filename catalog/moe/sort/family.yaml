doc: Sorts tokens by expert, for experts that were chosen elsewhere.
matrix:
  arch: [amd, sm_90a]
configs:
  i32: {}
