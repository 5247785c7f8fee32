doc: Attention for one new token of each sequence, over a paged cache.
matrix:
  arch: [amd, sm_90a]
defaults:
  stages: 1
  resident: 4
  block: {queries: 16, keys: 32}
  across: 4
  # These fit the longest heads.
  select:
    cdna: {threads: 256}
    rdna: {threads: 256, across: 8, shared_queries: true}
    sm_90a: {block: {keys: 64}, threads: 128, across: 1, resident: 3}  # As many as fit on an SM.
    default: {threads: 128}
configs:
  d128: &short_heads
    block: {keys: 64}
    select:
      rdna: &four_waves {threads: 128, across: 4, shared_queries: {select: {gfx1201: false, default: true}}}
      default: {}
  d64: {<<: *short_heads, head_dim: 64, resident: 4}
  d128_f16: {<<: *short_heads, dtype: f16}
  d128_fp8:
    <<: *short_heads
    fp8: true
    select:
      rdna: *four_waves
      sm_90a: {block: {queries: 8}, waves_per_eu: 3, resident: 6}
      default: {}
  d256: &d256
    head_dim: 256
    select:
      sm_90a: {schedule: multistage, stages: 2, resident: 2}
      default: {}
  mistral_d128: {<<: *short_heads, sliding: true}
  gemma2_d256: {<<: *d256, sliding: true, soft_cap: 50}
