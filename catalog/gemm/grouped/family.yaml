doc: Multiplies each group of rows by its own matrix, as the experts of a mixture do.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 32}
  band: 2
  select:
    cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
    gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: fastest, deeper: 1}
    sm_90a: {tile: {n: 256, k: 64}, schedule: specialized, stages: 4}
    default: {}
configs:
  "{dtype}":
    each: {dtype: [bf16, f16]}
    variants:
      select:
        sm_90a:
          16x64: &thin {tile: {m: 16, n: 64, k: 128}, threads: 128, stages: 5, waves_per_eu: 4, stream: true, band: 1}
          16x64_planned: {<<: *thin, planned: true, resident: 2}
          64x128: {tile: {m: 64, n: 128}, threads: 128, waves_per_eu: 4, stream: true}
          128x192_planned: {tile: {n: 192}, planned: true, resident: 1, band: 8}
          256x128_planned: {tile: {m: 256, n: 128}, planned: true, resident: 1, band: 4}
        default: &amd
          32x128_planned: {tile: {m: 32, k: 64}, planned: true, resident: 2, stream: true, band: 1}
        cdna:
          <<: *amd
          256x256: {tile: {m: 256, n: 256}, threads: 512, side: 16, waves_per_eu: 0, schedule: pingpong}
  bf16_gather:
    gather: true
    select: {sm_90a: {schedule: multistage}, default: {}}
    variants:
      select:
        sm_90a:
          32x128_planned: {tile: {m: 32, n: 128}, threads: 128, planned: true, resident: 2, stream: true, band: 1}
        default: *amd
  bf16_decode:
    stream: true
    band: 1
    select:
      sm_90a: {tile: {m: 32, n: 128, k: 128}, stages: 5, resident: 1, planned: true}
      default: {tile: {m: 32, n: 128, k: 64}}

  # The first product of an expert gathers its tokens and is gated. The second does neither.
  bf16_swiglu:
    <<:
      - &swiglu {gather: true, gated: halves, activation: silu}
      - &permuted {permute: {select: {sm_90a: true, default: false}}}
    variants:
      select:
        sm_90a:
          <<: &hopper
            16x128_planned: &few
              {tile: {m: 16, n: 128, k: 64}, threads: 128, stages: 5, waves_per_eu: 4, planned: true, resident: 2,
               stream: true, band: 1}
            64x128: {tile: {m: 64, n: 128}, threads: 128, waves_per_eu: 4, stream: true}
            128x256_planned: {planned: true, resident: 1, band: 8}
          16x128x128_planned: {<<: *few, tile: {m: 16, n: 128, k: 128}, stages: 6, waves_per_eu: 0, resident: 1}
          64x128_gathering:  # Narrow experts, whose weights are too few to repay a copy of a.
            {<<: *few, tile: {m: 64, n: 128, k: 64}, permute: false, schedule: multistage, stages: 4, waves_per_eu: 2}
        default: *amd
  f16_swiglu:
    <<:
      - *swiglu
      - *permuted
      - &one_tile
        select: {sm_90a: {}, default: {tile: {m: 64}}}
        variants: {select: {sm_90a: *hopper, default: {}}}
    dtype: f16
  bf16_bias_down: {<<: *one_tile, bias: true}
  bf16_bias_clamped_swiglu:
    <<: [*one_tile, *permuted, &clamped {gather: true, bias: true, gated: interleaved, activation: clamped_silu}]

  fp8_block:
    weights: fp8_block
    planned: true
    select:
      cdna: {tile: {m: 64, k: 128}, resident: 2}
      sm_90a: {tile: {n: 128, k: 256}, stages: 3, lag: 1, resident: 1, band: 8}
      default: {tile: {m: 64, k: 64}, resident: 2}
    variants:
      select:
        sm_90a:
          16x128: &fp8_thin
            {tile: {m: 16, n: 128, k: 128}, threads: 128, schedule: specialized, stages: 5, resident: 2,
             waves_per_eu: 4, stream: true, band: 1}
          64x128: {<<: *fp8_thin, tile: {m: 64, n: 128, k: 128}, stages: 3}
        default: {}
  fp8_block_swiglu:
    like: fp8_block
    <<: *swiglu
    select: {sm_90a: {tile: {n: 256, k: 128}, stages: 4, lag: 0, cluster: 2}, default: {}}

  bf16_int4_g32: &int4
    weights: int4
    group: 32
    planned: true
    select:
      cdna: {tile: {m: 32, k: 128}, schedule: prefetch, stages: 2, deeper: 0, resident: 2, stream: true}
      sm_90a: {stages: 8, resident: 1, pieces: 2, ahead: 2, interleaved: true, band: 4}
      default: {tile: {m: 32, k: 64}, threads: 128, resident: 2, stream: true}
    variants:
      select:
        sm_90a:
          16x128:
            {tile: {m: 16, n: 128, k: 256}, stages: 4, resident: 2, waves_per_eu: 6, pieces: 4, stream: true, band: 1}
          32x256: {tile: {m: 32, k: 128}, threads: 512, band: 1}
          64x256: {tile: {m: 64, k: 128}, threads: 512, stages: 6, band: 1}
        default: {}
  bf16_int4_g32_swiglu:
    <<: [*int4, *swiglu]
    variants:
      select:
        sm_90a:  # A warpgroup takes gates and ups, so a tile has half the threads.
          16x128: &halves
            {tile: {m: 16, n: 128, k: 128}, threads: 128, stages: 5, resident: 3, waves_per_eu: 6, stream: true,
             band: 1}
          32x128: {<<: *halves, tile: {m: 32, n: 128, k: 128}, stages: 4}
          64x256: {tile: {m: 64, k: 128}, stages: 6, band: 1}
        default: {}
  bf16_mxfp4_bias: {<<: *int4, weights: mxfp4, bias: true}
  bf16_mxfp4_bias_clamped_swiglu: {<<: [*int4, *clamped], weights: mxfp4}
