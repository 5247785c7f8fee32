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
    cdna: {threads: 64, across: 1, block: {keys: 16}}  # Lone waves share no softmax, and four fit in 64 KiB of LDS.
    rdna: {threads: 256, across: 8, shared_queries: true}
    sm_90a: {block: {keys: 64}, threads: 128, across: 1, resident: 3}  # As many as fit on an SM.
    default: {threads: 128}
configs:
  # A variant is named for its queries and keys in a step.
  d128: &d128
    <<: &short_heads
      block: {keys: 64}
      select:
        cdna: &lone {block: {keys: 32}}
        rdna: &four_waves {threads: 128, across: 4, shared_queries: {select: {gfx1201: false, default: true}}}
        gfx1100: {}  # Four waves run out of registers.
        gfx1151: {}
        sm_90a: &two_resident {schedule: specialized, stages: 3, resident: 2, waves_per_eu: 4}
        default: {}
    variants:
      select:
        sm_90a: &hopper
          8x64: {block: {queries: 8}, stages: 2, resident: 3, waves_per_eu: 6}
          64x128: {block: {queries: 64, keys: 128}, resident: 1, waves_per_eu: 2, lazy: true}
        gfx1250: {}  # LLVM 23 gives 64x32 the erratum wmma-valu-gap.
        default: &amd
          64x32:
            block: {queries: 64, keys: 32}
            threads: 256
            resident: 2
            side: 16
            select:
              cdna: {across: 1}
              default: {across: 2, shared_queries: true}
  d64:
    <<: *short_heads
    head_dim: 64
    select:
      rdna: *four_waves
      sm_90a: {schedule: specialized, stages: 3, resident: 3, waves_per_eu: 6}
      default: {}
    variants:
      select:
        sm_90a:
          64x64: {block: {queries: 64}, resident: 2, waves_per_eu: 4, lazy: true}
        gfx1250: {}
        default: *amd
  d128_f16:
    <<: *d128
    dtype: f16
  d128_fp8:
    <<: *short_heads
    fp8: true
    select:
      cdna: *lone
      rdna: *four_waves
      sm_90a: {block: {queries: 8}, waves_per_eu: 3, resident: 3}
      default: {}
    variants:
      select:
        sm_90a:
          64x64: {block: {queries: 64}, resident: 2, waves_per_eu: 2, lazy: true}
        default: {}
  d256: &d256
    head_dim: 256
    select:
      sm_90a: {schedule: specialized, stages: 3, resident: 1, waves_per_eu: 2}
      default: {}
    variants:
      select:
        sm_90a:
          64x64: {block: {queries: 64}, lazy: true}
        default: {}
  mistral_d128: {<<: *short_heads, sliding: true, variants: {select: {sm_90a: *hopper, default: {}}}}
  gemma2_d256: {<<: *d256, sliding: true, soft_cap: 50, variants: {}}
