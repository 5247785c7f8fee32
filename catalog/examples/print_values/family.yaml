doc: Prints a value of every type, and a small tile, from a kernel.
matrix:
  arch: [amd, sm_90a]
configs:
  default: {}
