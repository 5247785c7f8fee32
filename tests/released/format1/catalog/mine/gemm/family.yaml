format: 1
extends: //gemm/dense
doc: Multiplies two matrices, with an optional bias and activation.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 32}
tune:
  tile: [{m: 128, n: 128}, {m: 128, n: 256}, {m: 256, n: 128}, {m: 256, n: 256}]
  stages: {select: {sm_90a: [3, 4], default: [1, 2, 3]}}
  band: [4, 8, 16]
configs:
  bf16: {dtype: bf16, prefer: {default: true}}
  f16: {dtype: f16, prefer: {default: true}}
  "{dtype}_aligned":
    each: {dtype: [bf16, f16]}
    <<: &aligned
      align: 8
      select:
        cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
        gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: multistage, deeper: 1}
        sm_90a: {tile: {n: 256, k: 64}, schedule: specialized, stages: 4, resident: 1, band: 16}
        default: {}
  bf16_any_n: {<<: *aligned, any_n: true}
  "{dtype}_large":
    each: {dtype: [bf16, f16]}
    matrix: {arch: [cdna]}
    # With fewer than 192 tiles, a quarter of the compute units or more would be idle.
    prefer: {when: m >= 256 and n >= 256 and m * n >= 192 * 256 * 256}
    align: 8
    whole_steps: true
    tile: {m: 256, n: 256, k: 64}
    threads: 512
    schedule: pingpong
    select:
      gfx950: {stages: 2, deeper: 1}
      default: {stages: 1}
  bf16_bias: {<<: *aligned, bias: true}
  bf16_bias_{activation}: {<<: *aligned, bias: true, each: {activation: [relu, gelu, silu]}}
  bf16_batched: {<<: *aligned, batched: true}
  # The two products of a linear layer's backward pass.
  bf16_b_transposed: {<<: *aligned, b_transposed: true}
  bf16_both_transposed: {<<: *aligned, a_transposed: true, b_transposed: true}
  bf16_decode:
    prefer: {when: m <= 32}
    <<: &thin
      stream: true
      align: 8
      select:
        cdna: {tile: {m: 16, n: 64, k: 128}}
        sm_90a: {tile: {m: 16, n: 64, k: 128}, threads: 128, schedule: specialized, stages: 5}
        default: {tile: {m: 16, n: 64, k: 64}, threads: 128}
  bf16_split_k: {<<: *thin, splits: 4, prefer: {rank: 2, when: m <= 32 and n <= 2048 and k >= 2048}}
