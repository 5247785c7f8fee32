doc: Multiplies two matrices, with an optional bias and activation.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 32}
configs:
  bf16: {dtype: bf16}
  f16: {dtype: f16}
  "{dtype}_aligned": &aligned
    each: {dtype: [bf16, f16]}
    align: 8
    select:
      cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
      gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {tile: {n: 256, k: 64}, schedule: specialized, stages: 4, resident: 1}
      default: {}
  bf16_bias_{activation}:
    <<: *aligned
    each: {activation: [none, relu, gelu, silu]}
    bias: true
