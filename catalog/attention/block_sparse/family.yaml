doc: Attention over a list of blocks of keys for each block of queries.
matrix:
  arch: [amd, sm_90a]
defaults:
  # For heads and blocks of 128.
  select:
    cdna: {block: {queries: 128, keys: 32}, waves_per_eu: 2}
    gfx950: {block: {queries: 128, keys: 64}, waves_per_eu: 2, schedule: multistage, lazy: true}
    rdna: {block: {queries: 128, keys: 32}, lazy: true}
    sm_90a: {block: {queries: 128, keys: 128}, schedule: staggered, lazy: true, resident: 1, producer_registers: 40}
    default: {block: {queries: 128, keys: 32}}
configs:
  # Long prompts of language models, and video diffusion.
  causal_d128: {mask: causal}
  full_d128: {mask: none}
