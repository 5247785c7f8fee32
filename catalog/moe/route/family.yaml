doc: Picks each token's experts by a top-k softmax or sigmoid, and sorts the tokens by expert.
matrix:
  arch: [amd, sm_90a]
configs:
  # It comes before the configs with fixed counts, since a sweep draws its shapes for the first.
  softmax:
    doc: Qwen3-MoE, Qwen3-Next and gpt-oss, at any counts.
    variants:
      select:
        sm_90a:
          n128: {most_experts: 128}
          together: {together: true}
        default: {}
  sigmoid:
    doc: DeepSeek-V3, GLM-5 and Kimi K2, at any counts.
    scoring: sigmoid
    bias: true
    most_groups: 8
    variants:
      select:
        sm_90a:
          n256: {most_experts: 256}
          n256_together: {most_experts: 256, together: true}
        default: {}
  # With fixed counts, each expert's workgroup reads every token's choices. That is the quicker only for few of both.
  mixtral: {experts: 8, chosen: 2, prefer: {when: tokens <= 512}}
  deepseek_v2_lite: {experts: 64, chosen: 6, normalize: false}
  qwen1_5_moe: {experts: 60, chosen: 4, normalize: false}
  qwen3_moe: {experts: 128, chosen: 8}
