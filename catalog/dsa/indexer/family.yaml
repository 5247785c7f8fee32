doc: Scores every key for every query, for sparse attention to pick from.
matrix:
  arch: [amd, sm_90a]
defaults:
  head_dim: 128
  select:
    cdna: {across: 4, waves_per_eu: 2, resident: 2}
    gfx950: {across: 4, waves_per_eu: 2, resident: 2, schedule: multistage, stages: 3}
    default: {across: 8, block_keys: 32, resident: 2}
    sm_90a: {}
configs:
  deepseek_hi64:
    heads: 64
    select:
      sm_90a: {schedule: specialized, stages: 5, block_queries: 8, across: 2}
      default: {}
  glm_hi32:
    heads: 32
    select:
      sm_90a: {schedule: specialized, stages: 5, block_queries: 16, across: 2}
      default: {block_queries: 8}
  scalar_deepseek_hi64: {heads: 64, body: scalar}
  scalar_glm_hi32: {heads: 32, body: scalar}
  small: {heads: 4, head_dim: 16, body: scalar}
