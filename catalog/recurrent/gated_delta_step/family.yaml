doc: The decode step of the gated delta rule and of KDA, on a paged state.
matrix:
  arch: [amd, sm_90a]
defaults:
  rows: 32
  threads: {select: {cdna: 256, default: 128}}
configs:
  "{dtype}": {doc: Qwen3-Next and Qwen3.5., each: {dtype: [bf16, f16]}}
  kda_bf16: {doc: Kimi Linear., per_channel: true}
