doc: A pipelined product of any two types, for the tests to vary.
matrix:
  arch: [amd, sm_90a]
configs:
  default: {}
