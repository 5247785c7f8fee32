doc: Multiplies 16-bit activations by int4 or MXFP4 weights, as checkpoints pack them.
matrix:
  arch: [amd, sm_90a]
tune:
  stages: {select: {sm_90a: [3, 4, 5], default: [1, 2]}}
  pieces: {select: {sm_90a: [1, 2, 4], default: [1]}}
  ahead: [1, 2]
configs:
  bf16_int4_g{group}:
    each: {group: [32, 128]}
    <<: &prefill
      prefer: {default: true}
      tile: {m: 128, n: 128, k: 64}
      select:
        cdna: {stages: 1}
        sm_90a: {tile: {m: 256}, schedule: specialized, stages: 5, resident: 1, pieces: 2, ahead: 2}
        default: {tile: {m: 64}}
  f16_int4_g128_zeros: {<<: *prefill, dtype: f16, zeros: true}
  bf16_mxfp4: {<<: *prefill, weights: mxfp4, group: 32}

  bf16_int4_g32_decode:
    group: 32
    <<: &decode
      prefer: {when: m <= 32}
      stream: true
      tile: {m: 16, n: 64, k: 256}
      select:
        cdna: {}
        sm_90a: &hopper {threads: 128, schedule: specialized, stages: 5, interleaved: true, pieces: 4}
        default: &rdna {tile: {k: 128}, threads: 128}
  bf16_int4_g128_decode:
    <<: *decode
    select: {cdna: {}, sm_90a: {<<: *hopper, stages: 3, pieces: 1}, default: *rdna}
  f16_int4_g128_zeros_decode: {<<: *decode, dtype: f16, zeros: true}
  bf16_mxfp4_decode: {<<: *decode, weights: mxfp4, group: 32}
  bf16_int4_g128_split_k:
    <<: *decode
    prefer: {rank: 3, when: m <= 16 and n <= 4096 and k >= 8192}
    splits: 4
    select: {cdna: {}, sm_90a: {<<: *hopper, stages: 3}, default: *rdna}
  # TMA is slow to fill the rows of a tile that lie past m.
  bf16_int4_g128_m8:
    <<: *hopper
    matrix: {arch: [sm_90a]}
    prefer: {rank: 2, when: m <= 8}
    stream: true
    stages: 3
    tile: {m: 8, n: 64, k: 256}

  bf16_int4_g{group}_m64:
    each: {group: [32, 128]}
    <<: &medium
      matrix: {arch: [sm_90a]}
      prefer: {rank: 2, when: m > 16 and m <= 128}
      stream: true
      tile: {m: 64, n: 64, k: 128}
      threads: 128
      schedule: specialized
      stages: 4
      pieces: 2
      ahead: 2
  f16_int4_g128_zeros_m64: {<<: *medium, dtype: f16, zeros: true}
  bf16_mxfp4_m64: {<<: *medium, weights: mxfp4, group: 32}
