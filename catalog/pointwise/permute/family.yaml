doc: Copies a tensor of up to eight dimensions into any order of them.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16: {}
