doc: Scores every key for every query, for sparse attention to pick from.
matrix:
  arch: [amd, sm_90a]
defaults:
  head_dim: 128
  select:
    cdna: {across: 4, waves_per_eu: 2, resident: 2}
    gfx950: {across: 4, waves_per_eu: 2, resident: 2, schedule: fastest, stages: 3}
    default: {across: 8, block_keys: 32, resident: 2}
    sm_90a: {resident: 1}
tune:
  stages: {select: {sm_90a: [3, 4, 5], default: [2, 3]}}
  block_keys: [32, 64, 128]
  block_queries: [2, 4, 8, 16]
configs:
  small: {heads: 4, head_dim: 16, body: scalar}
  deepseek_hi64: &hi64
    heads: 64
    select:
      sm_90a: {schedule: alternating, stages: 4, block_queries: 4, block_keys: 128}
      cdna: &teams {schedule: pingpong, threads: 512, across: 8, block_queries: 8, resident: 1}
      gfx950: {<<: *teams, stages: 5}
      default: {}
  glm_hi32: &hi32
    heads: 32
    select:
      sm_90a: {schedule: alternating, stages: 4, block_queries: 8, block_keys: 128}
      cdna: {<<: *teams, block_queries: 16}
      gfx950: {<<: *teams, block_queries: 16, stages: 5}
      default: {block_queries: 8}
  scalar_deepseek_hi64: {heads: 64, body: scalar}
  scalar_glm_hi32: {heads: 32, body: scalar}
  deepseek_hi64_packed: {<<: *hi64, batch: packed}
  deepseek_hi64_paged:
    heads: 64
    batch: paged
    select:
      sm_90a: {schedule: alternating, stages: 5, block_queries: 8, across: 2}
      cdna: *teams
      gfx950: {<<: *teams, stages: 5}
      default: {}
    variants:
      select:
        sm_90a:
          q1: &q1
            <<: &balanced {balanced: true, stream: true, staged_scales: true, block_queries: 1, block_keys: 64}
            schedule: multistage
            stages: 3
            threads: 128
            across: 1
            resident: 3
            waves_per_eu: 3
          q2: {<<: *q1, block_queries: 2}
          q4: &q4 {<<: *q1, block_queries: 4, stages: 4, resident: 2, waves_per_eu: 2}
        cdna: &cdna_decode
          q1: &cdna_q1 {<<: *balanced, schedule: prefetch, stages: 1, threads: 256, across: 1, side: 16, resident: 4}
          q2: {<<: *cdna_q1, block_queries: 2, across: 2, side: 0, resident: 3}
        default: &other_decode
          q1: {<<: *balanced, block_keys: 32, across: 4, resident: 4}
          q2: {<<: *balanced, block_queries: 2, block_keys: 32, resident: 4}
  deepseek_hi64_fp8: &fp8
    heads: 64
    dtype: fp8
    select:
      sm_90a: {schedule: alternating, stages: 8, block_queries: 8, across: 2}
      cdna: *teams
      gfx950: {<<: *teams, stages: 5}
      default: {}
  deepseek_hi64_fp8_paged:
    <<: *fp8
    batch: paged
    variants:
      select:
        sm_90a:
          q1: {<<: *q1, resident: 4, waves_per_eu: 4}
          q2: {<<: *q1, block_queries: 2, stages: 4}
          q4: {<<: *q4, threads: 256, across: 2, waves_per_eu: 4}
        cdna: *cdna_decode
        default: *other_decode
  glm_hi32_fp8:
    heads: 32
    dtype: fp8
    select:
      sm_90a: {schedule: alternating, stages: 8, block_queries: 16, across: 2}
      cdna: {<<: *teams, block_queries: 16}
      gfx950: {<<: *teams, block_queries: 16, stages: 5}
      default: {block_queries: 8}
  glm_hi32_paged:
    heads: 32
    batch: paged
    select:
      sm_90a: {schedule: alternating, stages: 5, block_queries: 16, across: 2}
      cdna: {<<: *teams, block_queries: 16}
      gfx950: {<<: *teams, block_queries: 16, stages: 5}
      default: {block_queries: 8}
    variants:
      select:
        sm_90a:
          q1: *q1
          q4: {<<: *q1, block_queries: 4}
        cdna: &cdna_hi32 {q1: *cdna_q1}
        default: {}
  glm_hi32_fp8_paged:
    like: glm_hi32_fp8
    batch: paged
    variants:
      select:
        sm_90a:
          q1: {<<: *q1, resident: 4, waves_per_eu: 4}
          q4: {<<: *q1, block_queries: 4, stages: 4}
        cdna: *cdna_hi32
        default: {q1: {<<: *balanced, block_keys: 32, across: 2, threads: 128, resident: 4}}
  deepseek_hi64_fp8_unfilled: {like: deepseek_hi64_fp8_paged, fill: false}
  glm_hi32_fp8_unfilled: {like: glm_hi32_fp8_paged, fill: false}
  decode_hi{heads}_{dtype}:
    each: {heads: [64, 32], dtype: [bf16, fp8]}
    block_queries: 1
    stream: true
    select:
      sm_90a: {schedule: specialized, stages: 3, block_keys: 128, waves_per_eu: 6, resident: 2}
      cdna: {across: 1, block_keys: 128, stages: 1, schedule: prefetch}
      default: {across: 2, block_keys: 64}
