doc: Attention over whole sequences, for prompts and encoders.
matrix:
  arch: [amd, sm_90a]
defaults:
  resident: {select: {sm_90a: 1, default: 0}}
  # These fit the longest heads. For speed with shorter ones, start from a config below.
  select:
    cdna: {block: {queries: 64, keys: 32}, stages: 1}
    rdna: {block: {queries: 32, keys: {select: {gfx1201: 32, default: 16}}}, across: 4, stages: 1, shared_queries: true}
    sm_90a: {block: {queries: 128, keys: 64}, schedule: specialized}
    default: {block: {queries: 128, keys: 32}}
configs:
  causal_d64: &d64
    head_dim: 64
    <<: &short_heads {stages: 2, across: 1, shared_queries: false}
    resident: {select: {sm_90a: 2, default: 0}}
    select:
      cdna: {block: {queries: 128, keys: 64}, waves_per_eu: 2}
      gfx950: {block: {queries: 128, keys: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {block: {queries: 64, keys: 128}, threads: 128, schedule: specialized, waves_per_eu: 4, slices: 2}
      default: {block: {queries: 128, keys: 32}}
  causal_d128: &d128
    head_dim: 128
    <<: *short_heads
    select:
      cdna: {block: {queries: 128, keys: 32}, waves_per_eu: 2}
      gfx950: {block: {queries: 128, keys: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {block: {queries: 128, keys: 128}, schedule: specialized, slices: 8}
      default: {block: {queries: 128, keys: 32}}
  causal_d256: &d256 {head_dim: 256, select: {rdna: {block: {keys: 32}}, default: {}}}
  causal_d128_f16: {<<: *d128, dtype: f16}
  causal_d128_lse: {<<: *d128, lse: true}
  # Sequences of unequal lengths are best dealt out by the hardware, so these are not persistent.
  causal_d128_packed: {<<: *d128, packed: true, resident: 0, lse: true}
  encoder_d64_packed: {<<: *d64, mask: none, packed: true, resident: 0, dtype: f16}
  full_d128: {<<: *d128, mask: none}
  mistral_d128: {<<: *d128, mask: sliding}
  gemma2_d256: {<<: *d256, mask: sliding, soft_cap: 50}
