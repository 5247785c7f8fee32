doc: Attention over whole sequences, for prompts and encoders.
matrix:
  arch: [amd, sm_90a]
configs:
  causal_d64: &d64
    head_dim: 64
    select:
      cdna: {block: {queries: 128, keys: 64}, waves_per_eu: 2}
      gfx950: {block: {queries: 128, keys: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {block: {queries: 128, keys: 128}, schedule: specialized, stages: 4, resident: 1}
      default: {block: {queries: 128, keys: 32}}
  causal_d128: &d128
    head_dim: 128
    select:
      cdna: {block: {queries: 128, keys: 64}, waves_per_eu: 2, stages: 1}
      gfx950: {block: {queries: 128, keys: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {block: {queries: 128, keys: 128}, schedule: specialized, resident: 1}
      default: {block: {queries: 128, keys: 32}}
  causal_d256: &d256
    head_dim: 256
    select:
      cdna: {block: {queries: 64, keys: 32}, stages: 1}
      rdna: {block: {queries: 32, keys: 32}, across: 4, stages: 1, shared_queries: true}
      sm_90a: {block: {queries: 128, keys: 64}, schedule: specialized, resident: 1}
      default: {block: {queries: 128, keys: 32}}
  causal_d128_f16: {<<: *d128, dtype: f16}
  causal_d128_lse: {<<: *d128, lse: true}
  causal_d128_packed: {<<: *d128, packed: true, lse: true}
  encoder_d64_packed: {<<: *d64, mask: none, packed: true, dtype: f16}
  full_d128: {<<: *d128, mask: none}
  mistral_d128: {<<: *d128, mask: sliding}
  gemma2_d256: {<<: *d256, mask: sliding, soft_cap: 50}
