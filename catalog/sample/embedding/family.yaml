doc: Looks up each token's row of an embedding table.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}}
