doc: Adds up each token's results from its experts, by their weights.
matrix:
  arch: [amd, sm_90a]
configs:
  top{chosen}: {each: {chosen: [2, 4, 6, 8]}}
