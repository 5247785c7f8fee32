doc: Attention for one new token of each sequence, over a paged cache.
matrix:
  arch: [amd, sm_90a]
defaults:
  stages: 1
  resident: 4
  block: {queries: 16, keys: 64}
  across: 4
  select:
    cdna: {threads: 256}
    sm_90a: {threads: 128, across: 1}
    default: {threads: 128}
configs:
  d64: {head_dim: 64}
  d128: {}
  d128_f16: {dtype: f16}
  d128_fp8:
    fp8: true
    select:
      sm_90a: {block: {queries: 8}, waves_per_eu: 3, resident: 6}
      default: {}
  d256: &d256
    head_dim: 256
    select:
      rdna: {block: {keys: 32}, threads: 256, across: 8, shared_queries: true}
      sm_90a: {schedule: multistage, stages: 2, resident: 2}
      default: {block: {keys: 32}}
  mistral_d128: {sliding: true}
  gemma2_d256: {<<: *d256, sliding: true, soft_cap: 50}
