doc: Transposes each matrix of a batch.
matrix:
  arch: [amd, sm_90a]
configs:
  # These take what no other config does: any alignment, and tiles that span 2 GiB.
  "{dtype}": {each: {dtype: [bf16, f16]}, wide_offsets: true}
  "{dtype}_aligned": {each: {dtype: [bf16, f16]}, align: 8}
