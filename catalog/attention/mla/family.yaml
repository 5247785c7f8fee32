doc: Dense latent attention (MLA) over a paged cache, for any number of queries in each sequence.
matrix:
  arch: [amd, sm_90a]
defaults:
  select:
    cdna: {block: {queries: 32, keys: 32}, across: 2, side: 16, stages: 1}
    rdna: {block: {queries: 32, keys: 16}, across: 4, stages: 1, shared_queries: true}
    sm_90a: {block: {queries: 64, keys: 64}, across: 2, schedule: specialized, led: true, resident: 1}
    default: {block: {queries: 64, keys: 32}, across: 2, shared_queries: true}
configs:
  h16:
    heads: 16
    variants:
      select:
        sm_90a:
          rows16: {block: {queries: 16}}
          rows32: {block: {queries: 32}}
        default: {}
  h128:
    heads: 128
    # LLVM 23 gives taller blocks the erratum wmma-valu-gap.
    select: {gfx1250: {block: {queries: 16}, threads: 128, across: 4}, default: {}}
    variants:
      select:
        gfx942:
          128x16: &wide
            matrix: {llvm: [22, 23]}  # LLVM 20 spills.
            block: {queries: 128, keys: 16}
            threads: 512
            across: 1
            stages: 1
            lazy: true
            staged_indices: true
            shared_columns: 128
        gfx950:
          128x32: {<<: *wide, block: {queries: 128, keys: 32}, stages: 2, shared_columns: 320}
        default: {}
