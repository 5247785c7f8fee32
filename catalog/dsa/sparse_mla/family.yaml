doc: Latent attention over the keys that top-k chose for each query.
matrix:
  arch: [amd, sm_90a]
defaults:
  select:
    cdna: {block: {queries: 32, keys: 32}, across: 2, side: 16, stages: 1}
    rdna: {block: {queries: 32, keys: 16}, across: 4, stages: 1, shared_queries: true}
    sm_90a: {block: {queries: 64, keys: 64}, across: 2, schedule: specialized}
    default: {block: {queries: 64, keys: 32}, across: 2, shared_queries: true}
configs:
  deepseek_h128:
    heads: 128
    <<: &many_heads
      select:
        sm_90a: {led: true, resident: 1}
        default: {}
    variants:
      select:
        gfx942:
          128x16: &wide
            matrix: {llvm: [22, 23]}  # LLVM 20 spills.
            block: {queries: 128, keys: 16}
            threads: 512
            across: 1
            stages: 2
            lazy: true
            staged_indices: true
            shared_columns: 64
        gfx950:
          128x32: {<<: *wide, block: {queries: 128, keys: 32}, stages: 2, shared_columns: 320}
        default: {}
  glm_h64: {<<: *many_heads, heads: 64}
  sharded_h16:
    doc: DeepSeek's heads, shared among eight GPUs.
    heads: 16
    select:
      sm_90a: {block: {queries: 16}, threads: 128, across: 1}
      cdna: {block: {queries: 16}, threads: 128}
      default: {}
  fp8_h{heads}:
    each: {heads: [128, 64, 32]}
    fp8: true
    select:
      sm_90a: {block: {keys: 32}, schedule: prefetch, led: true, resident: 1}
      default: {}
  fp8_h16:
    heads: 16
    fp8: true
    select:
      sm_90a: {block: {queries: 16}, across: 2, schedule: prefetch}
      cdna: {block: {queries: 16}, across: 4}
      default: {}
