doc: Multiplies two matrices, with an optional bias, activation, gate, elementwise terms and residual.
matrix:
  arch: [amd, sm_90a]
backward:
  same: [dtype]
  calls:
  - {family: //gemm/dense, spec: {a_transposed: false, b_transposed: true}, tensors: {a: c.grad, b: b, c: a.grad}}
  - {family: //gemm/dense, spec: {a_transposed: true, b_transposed: true}, tensors: {a: c.grad, b: a, c: b.grad}}
defaults:
  tile: {m: 128, n: 128, k: 32}
tune:
  tile: [{m: 128, n: 128}, {m: 128, n: 256}, {m: 256, n: 128}, {m: 256, n: 256}]
  stages: {select: {sm_90a: [3, 4], default: [1, 2, 3]}}
  band: [4, 8, 16]
configs:
  # These take what no other config does: tiles that span 2 GiB, at any alignment.
  bf16: {dtype: bf16, wide_offsets: true, prefer: {default: true}}
  f16: {dtype: f16, wide_offsets: true, prefer: {default: true}}
  bf16_any_n:
    any_n: true
    <<: &aligned
      align: 8
      select:
        cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
        gfx942: {tile: {k: 64}, waves_per_eu: 2, stages: 1, threads: 512, schedule: pingpong}
        gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: multistage, deeper: 1}
        sm_90a: {tile: {n: 256, k: 64}, schedule: specialized, stages: 4, resident: 1, band: 16}
        default: {}
  "{dtype}_large":
    each: {dtype: [bf16, f16]}
    matrix: {arch: [cdna]}
    align: 8
    <<: &large
      whole_steps: true
      tile: {m: 256, n: 256, k: 64}
      threads: 512
      waves_per_eu: 0
      schedule: pingpong
      side: 16
      select:
        gfx950: {stages: 2, deeper: 1}
        default: {stages: 1}
  bf16_decode: &thin
    stream: true
    align: 8
    select:
      cdna: {tile: {m: 16, n: 64, k: 256}, stages: 1}
      sm_90a: {tile: {m: 16, n: 64, k: 128}, threads: 128, schedule: specialized, stages: 5}
      default: {tile: {m: 16, n: 64, k: 64}, threads: 128}
  bf16_split_k: {<<: *thin, splits: 4}

  # A variant is named for its tile, and for its cluster in tiles down and across.
  bf16_bias_{activation}:
    <<: *aligned
    bias: true
    each: {activation: [relu, gelu, silu]}
    variants:
      select:
        sm_90a: &hopper_few
          16x64_split: &h16x64 {tile: {m: 16, n: 64, k: 128}, threads: 128, stages: 8, stream_k: true}
          64x64_c1x4_split: &h64x64
            <<: &split {stream_k: true, least_saving: 4}
            tile: {m: 64, n: 64, k: 128}
            threads: 128
            stages: 6
            cluster: 4
            cluster_n: 4
            ragged: 4
          128x64_c1x4_split: &h128x64
            {<<: *split, tile: {m: 128, n: 64, k: 64}, stages: 8, cluster: 4, cluster_n: 4, ragged: 4}
          128x192_c2x1_split: &h128x192 {<<: *split, tile: {m: 128, n: 192, k: 64}, stages: 5, cluster: 2, ragged: 4}
        default: &amd_few
          16x64_split: &amd_thin
            stream_k: true
            stream: true
            resident: 2
            select:
              cdna: {tile: {m: 16, n: 64, k: 128}, threads: 256, schedule: prefetch, stages: 1, deeper: 0}
              default: {tile: {m: 16, n: 64, k: 64}, threads: 128}
  bf16_batched:
    <<: *aligned
    batched: true
    variants:
      select:
        sm_90a:
          16x64_split: *h16x64
          64x64_c1x4_split: *h64x64
          64x128_split: &h64x128 {<<: *split, tile: {m: 64, n: 128, k: 64}, threads: 128, stages: 8}
          128x64_c1x4_split: *h128x64
          128x128_c2x1_split: &h128x128 {<<: *h128x192, tile: {m: 128, n: 128, k: 64}, stages: 6}
        default: *amd_few
  # The two products of a linear layer's backward pass.
  bf16_both_transposed: {<<: *aligned, a_transposed: true, b_transposed: true}
  bf16_b_transposed:
    <<: *aligned
    b_transposed: true
    variants:
      select:
        sm_90a:
          <<: &hopper
            16x64_split: *h16x64
            32x64_c1x4_split: {<<: *h64x64, tile: {m: 32, n: 64, k: 128}, stages: 8}
            64x32: {tile: {m: 64, n: 32, k: 128}, threads: 128, stages: 8}
            64x64_c1x4: {<<: *h64x64, stream_k: false}
            128x64_c1x4_split: *h128x64
            128x128_c2x1_split: *h128x128
            128x192_c2x1_split: *h128x192
            128x256_c2x1_split: &h128x256 {<<: *h128x192, tile: {m: 128, n: 256, k: 64}, stages: 4}
            192x128_c1x2_split: {<<: *h128x192, tile: {m: 192, n: 128, k: 64}, cluster_n: 2, flipped: true}
            16x64_split_realign: {<<: *h16x64, least_saving: 4, stream: true, realign: true, any_n: true}
            64x64_split_realign:
              {tile: {m: 64, n: 64, k: 64}, threads: 128, resident: 2, waves_per_eu: 4, stream_k: true,
               least_saving: 8, realign: true, any_n: true, coalesce: true}
            128x128_split_realign:
              {<<: *h128x128, cluster: 1, least_saving: 8, realign: true, any_n: true, coalesce: true}
            16x64_split_unaligned: &unaligned
              {<<: *split, tile: {m: 16, n: 64, k: 64}, threads: 128, schedule: prefetch, stages: 2, align: 1,
               resident: 6}
          64x192_split: {<<: *h64x128, tile: {m: 64, n: 192, k: 64}, stages: 6}
          128x128_c2x2_split: {<<: *h128x128, cluster: 4, cluster_n: 2}
          160x128_c2x1_split: {<<: *h128x192, tile: {m: 160, n: 128, k: 64}}
          256x128_c1x2_split: {<<: *h128x256, tile: {m: 256, n: 128, k: 64}, cluster_n: 2, ragged: 8}
          1x64_split_dots: &dots
            {<<: *unaligned, dots: true, tile: {m: 8, n: 64, k: 64}, stages: 1, resident: 8, least_saving: 2}
        default: &amd
          16x64_split: *amd_thin
          64x64_split:
            tile: {m: 64, n: 64}
            stream_k: true
            select: {gfx942: {threads: 256, schedule: prefetch, resident: 4}, default: {resident: 2}}
          128x128_realign: {realign: true, any_n: true}
        cdna: &cdna {<<: *amd, 256x256: *large}
  "{dtype}_aligned":
    <<: *aligned
    each: {dtype: [bf16, f16]}
    variants:
      select:
        sm_90a: &hopper_all
          <<: *hopper
          64x32_c1x4_split: {<<: *h64x64, tile: {m: 64, n: 32, k: 128}, stages: 8, least_saving: 8}
          64x128_split: *h64x128
          128x32_c1x4_split: {<<: *h128x64, tile: {m: 128, n: 32, k: 128}, stages: 5}
          128x96_c2x1_split: {<<: *h128x192, tile: {m: 128, n: 96, k: 64}, stages: 7}
          128x128_c1x4_split: {<<: *h128x128, cluster: 4, cluster_n: 4}
          128x160_c2x1_split: &h128x160 {<<: *h128x192, tile: {m: 128, n: 160, k: 64}}
          128x224_c2x1_split: &h128x224 {<<: *h128x256, tile: {m: 128, n: 224, k: 64}}
          160x256_c2x1_split: {<<: *h128x256, tile: {m: 160, n: 256, k: 64}}
          1x8_split_dots: {<<: *dots, tile: {m: 8, n: 8, k: 512}, waves_per_eu: 5}
          16x64_split_pairs: &pairs {<<: *unaligned, schedule: multistage, stages: 4, align: 2, any_n: true, resident: 4}
          32x64_split_pairs: {<<: *pairs, tile: {m: 32, n: 64, k: 64}}
          16x64_split_any_n: {<<: *h16x64, least_saving: 4, stream: true, any_n: true}
          128x192_any_n: {tile: {m: 128, n: 192, k: 64}, ragged: 4, any_n: true, coalesce: true}
        rdna: &rdna
          <<: *amd
          256x128: {tile: {m: 256, n: 128, k: 64}, whole_steps: true, stages: 1}
        default: *amd
  bf16_bias: {<<: *aligned, bias: true, variants: {select: {sm_90a: *hopper_all, cdna: *cdna, rdna: *rdna, default: *amd}}}
  f16_bias:
    <<: *aligned
    dtype: f16
    bias: true
    variants: {select: {sm_90a: *hopper_few, default: {}}}
  bf16_bias_residual:
    like: bf16_residual
    bias: true
    select: {sm_90a: {tile: {n: 192}}, default: {}}  # 256 columns spill.
    variants: {select: {sm_90a: *hopper_few, default: {}}}
  bf16_residual:
    <<: *aligned
    residual: true
    fetch: {select: {sm_90a: true, default: false}}
    variants:
      select:
        sm_90a:
          16x64_split: {<<: *h16x64, least_saving: 4}
          64x64_c1x4_split: *h64x64
          64x128_split: *h64x128
          128x64_c1x4_split: *h128x64
          128x128_c2x1_split: *h128x128
          128x160_c2x1_split: *h128x160
          128x192_c2x1_split: *h128x192
          128x256_c2x1_split: *h128x256
        default: *amd_few
  bf16_swiglu:
    <<: *aligned
    activation: silu
    gated: halves
    variants:
      select:
        sm_90a:
          16x128_split: {<<: *split, tile: {m: 16, n: 128, k: 128}, threads: 128, stages: 5, stream: true}
          64x128_c1x4_split: {<<: *h64x64, tile: {m: 64, n: 128, k: 64}, stages: 8}
          128x128_c2x2_split: {<<: *h128x128, cluster: 4, cluster_n: 2}
          128x224_c2x1_split: *h128x224
          128x256_c2x1_split: *h128x256
        default:
          16x128_split:
            <<: *amd_thin
            tile: {m: 16, n: 128, k: 64}
            threads: 128
            select: {cdna: {schedule: prefetch, stages: 1, deeper: 0}, default: {}}
  # Logits, of a router or a vocabulary: any n, and often too few tiles to fill the GPU without split-K.
  bf16_f32: &logits
    f32_output: true
    align: 8
    any_n: true
    stream_k: true
    tile: {m: 64, n: 64}
    select:
      cdna: {tile: {k: 64}, resident: 2}
      sm_90a: {tile: {k: 128}, threads: 128, schedule: specialized, stages: 6, resident: 1, ragged: 4}
      default: {resident: 2}
    variants:
      select:
        sm_90a:
          16x64: {<<: *h16x64, ragged: 1}
          128x192_c2x1: {tile: {m: 128, n: 192, k: 64}, threads: 256, stages: 4, cluster: 2, any_n: false}
        default: {}
  bf16_f32_bias: {<<: *logits, bias: true}
  # The gated residual of a diffusion transformer.
  bf16_mul_add_bias:
    like: bf16_bias_residual
    residual: false
    elementwise: mul add
    select: {sm_90a: {tile: {n: 128}, stages: 6}, default: {}}  # 192 columns spill.
    variants:
      select:
        sm_90a:
          {16x64_split: *h16x64, 64x64_c1x4_split: *h64x64, 128x64_c1x4_split: *h128x64, 128x128_c2x1_split: *h128x128}
        default: {}
  # It takes any alignment: on AMD, f32 multiplies are slow enough to hide loads of single elements.
  f32:
    dtype: f32
    select:
      cdna: {tile: {k: 16}, waves_per_eu: 2}
      sm_90a: {tile: {m: 32, n: 64}, threads: 128, stream_k: true, resident: 4}
      default: {tile: {m: 64, k: 16}}
    variants:
      select:
        sm_90a:
          # 256 columns spill.
          128x192_split: &hopper_f32
            {tile: {m: 128, n: 192, k: 16}, threads: 256, align: 4, schedule: specialized, stages: 6, resident: 1}
          128x128_split_realign: {<<: *hopper_f32, tile: {m: 128, n: 128, k: 16}, realign: true, any_n: true}
          64x64_split: &small_f32
            {<<: *hopper_f32, tile: {m: 64, n: 64}, threads: 128, stages: 4, resident: 2, waves_per_eu: 4}
          16x128_split: {<<: *small_f32, tile: {m: 16, n: 128}, stream: true}
        default: {}
