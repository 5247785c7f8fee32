doc: Writes new tokens to a latent (MLA) cache, with their RMS norm and RoPE, and applies RoPE to their queries.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16: {}
  fp8: {fp8: true}
