doc: Joins the results of attention over two sets of keys, by their log-sum-exps.
matrix:
  arch: [amd, sm_90a]
configs:
  # Each takes any head size that 8 divides.
  "{dtype}": {each: {dtype: [bf16, f16]}}
