doc: Attention for any number of new tokens of each sequence, over a paged cache.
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
    # A producer finds each tile's sequence and pages, which takes more registers than plain TMA does.
    sm_90a: {block: {keys: 64}, threads: 128, across: 1, resident: 3, producer_registers: 40}
    default: {threads: 128}
configs:
  # A config's tile suits decode and a few speculative tokens. Most variants have more rows, for longer chunks.
  # Those with 16 or fewer fit more workgroups in an SM, which hides the start of each short sequence.
  d64: &d64
    head_dim: 64
    block: {keys: 64}
    select:
      rdna: &four_waves {threads: 128, across: 4, shared_queries: {select: {gfx1201: false, default: true}}}
      sm_90a: {schedule: specialized, stages: 3, resident: 3, waves_per_eu: 6}
      default: {}
    variants:
      rows128: &rows128
        block: {queries: 128, keys: 32}
        threads: 256
        across: 1
        stages: 2
        shared_queries: false
        resident: 2
        select:
          cdna: {waves_per_eu: 2}
          sm_90a:
            block: {keys: 64}
            schedule: alternating
            stages: 4
            resident: 1
            waves_per_eu: 3
            producer_registers: 88
            overhead: 4
            lazy: true
          default: {}
      select:
        sm_90a: &hopper_d64
          rows16_large_pages: {page_multiple: 16, resident: 4, waves_per_eu: 8}
          rows64: &two_of_64 {block: {queries: 64}, resident: 2, waves_per_eu: 4, lazy: true, overhead: 2}
          rows64_large_pages: {<<: *two_of_64, page_multiple: 16, schedule: staggered, producer_registers: 72}
          large_pages: &boxes
            page_multiple: 16
            block: {queries: 128, keys: 128}
            threads: 256
            schedule: staggered
            resident: 1
            waves_per_eu: 3
            producer_registers: 72
            lazy: true
            overhead: 4
        default: {}
  d64_sinks:
    <<: *d64
    sinks: true
    variants:
      rows128: *rows128
      select:
        sm_90a: *hopper_d64
        default:
          rows64: &rows64
            block: {queries: 64, keys: 32}
            threads: 256
            resident: 2
            side: 16
            select:
              cdna: {across: 1}
              default: {across: 2, shared_queries: true}
  d128: &d128
    block: {keys: 64}
    select:
      cdna: &lone {block: {keys: 32}}
      rdna: *four_waves
      gfx1151: {}  # Four waves run out of registers.
      sm_90a: &two_resident {schedule: specialized, stages: 3, resident: 2, waves_per_eu: 4}
      default: {}
    variants:
      rows128: *rows128
      select:
        sm_90a: &hopper
          rows8: {block: {queries: 8}, stages: 2, resident: 3, waves_per_eu: 6}
          rows64: {<<: *two_of_64, stages: 2}
          large_pages: {<<: *boxes, block: {queries: 128, keys: 96}}  # 128 keys spill.
        cdna:
          rows64: *rows64
          large_pages:
            <<: *rows128
            page_multiple: 32
            select:
              gfx942: &chained
                {block: {queries: 256}, threads: 512, schedule: fastest, stages: 4, lazy: true, resident: 1}
              gfx950: {<<: *chained, block: {queries: 256, keys: 64}, page_multiple: 64}
              default: {waves_per_eu: 2}
        default: {rows64: *rows64}
  d128_lse:
    <<: *d128
    lse: true
    select:
      cdna: *lone
      gfx90a: {<<: *lone, waves_per_eu: 2}  # With more registers to fill, LLVM 20 spills.
      rdna: *four_waves
      gfx1151: {}
      sm_90a: *two_resident
      default: {}
    variants: &fewer {rows128: *rows128, select: {sm_90a: *hopper, default: {}}}
  d128_f16:
    <<: *d128
    dtype: f16
    select:
      cdna: *lone
      rdna: *four_waves
      gfx1100: {}
      gfx1151: {}
      sm_90a: *two_resident
      default: {}
    variants: *fewer
  d128_fp8:
    fp8: true
    block: {keys: 64}
    select:
      cdna: *lone
      rdna: *four_waves
      sm_90a: {resident: 2, waves_per_eu: 2}
      default: {}
    variants:
      select:
        sm_90a:
          rows64: {block: {queries: 64}, resident: 2, waves_per_eu: 2, lazy: true, overhead: 2}
          large_pages: {<<: *two_resident, page_multiple: 16, stages: 4}
          rows8: {block: {queries: 8}, resident: 3, waves_per_eu: 3}
          rows8_large_pages:
            {schedule: specialized, block: {queries: 8}, page_multiple: 16, stages: 4, resident: 3, waves_per_eu: 6,
             producer_registers: 32}
          rows64_large_pages: {<<: [*two_of_64, *two_resident], page_multiple: 16}
        default: {rows128: *rows128}
  d256: &d256
    head_dim: 256
    select:
      sm_90a: {schedule: specialized, stages: 3, resident: 1, waves_per_eu: 2}
      default: {}
    variants:
      select:
        cdna: {rows64: {block: {queries: 64, keys: 32}, threads: 256, side: 16, resident: 2}}
        rdna: {rows32: {block: {queries: 32}, across: 4, resident: 1}}
        sm_90a: &hopper_d256 {rows64: {block: {queries: 64}, lazy: true, overhead: 2}}
        default: {rows64: {block: {queries: 64}, across: 1, resident: 2}}
  gemma2_d256: {<<: *d256, soft_cap: 50, variants: {select: {sm_90a: *hopper_d256, default: {}}}}
