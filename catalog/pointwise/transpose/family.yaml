doc: Transposes each matrix of a batch.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}}
  "{dtype}_aligned": {each: {dtype: [bf16, f16]}, align: 8}
