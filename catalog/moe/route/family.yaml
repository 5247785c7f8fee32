doc: Picks each token's experts by a top-k softmax, and sorts the tokens by expert.
matrix:
  arch: [amd, sm_90a]
configs:
  mixtral: {experts: 8, chosen: 2}
  deepseek_v2_lite: {experts: 64, chosen: 6, normalize: false}
  qwen1_5_moe: {experts: 60, chosen: 4, normalize: false}
  qwen3_moe: {experts: 128, chosen: 8}
