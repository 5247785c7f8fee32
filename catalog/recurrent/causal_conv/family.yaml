doc: The short causal depthwise convolution of a linear-attention layer, for prefill and decode, on a paged state.
matrix:
  arch: [amd, sm_90a]
defaults:
  waves_per_eu: {select: {sm_90a: 4, default: 0}}  # Left open, ptxas spills to fit a fifth.
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}}
