doc: Adds up each token's results from its experts, by their weights, with any shared expert and the residual.
matrix:
  arch: [amd, sm_90a]
configs:
  top{chosen}: {each: {chosen: [2, 4, 6, 8]}}
  "{dtype}": {each: {dtype: [bf16, f16]}, prefer: -1}
  bf16_residual: {residual: true}
  bf16_residual_shared: {residual: true, shared: true}
