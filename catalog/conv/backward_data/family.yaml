doc: The gradient of a 2-D convolution with respect to its NHWC images.
matrix:
  arch: [amd, sm_90a]
defaults: {filter: null, stride: null, padding: null, dilation: null, groups: null}
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}, align: 1, tile: {m: 64, n: 64, k: 32}}
  bf16_aligned:
    tile: {m: 128, n: 128, k: 32}
    select:
      cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
      gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {tile: {k: 64}, schedule: multistage, stages: 3}
      default: {}
    # A variant is named for its tile, and for its cluster in tiles down and across.
    variants:
      select:
        sm_90a:
          128x256_c2x1: &wide
            same_stride: 1
            tile: {n: 256}
            schedule: specialized
            stages: 4
            resident: 1
            cluster: 2
            producer_registers: 40
          256x128_c2x1: {<<: *wide, tile: {m: 256}}
          256x64: &thin {<<: *wide, tile: {m: 256, n: 64}, cluster: 1}
          128x128_split: &split {<<: *thin, tile: {n: 128}, stages: 6, stream_k: true}
          64x64_split: {<<: *split, tile: {m: 64, n: 64, k: 128}, threads: 128}
          128x256_c2x1_stride2: {<<: *wide, same_stride: 2, producer_registers: 56}
          128x128_stride2: {<<: *split, stream_k: false, same_stride: 2, producer_registers: 56}
          256x64_stride2: {<<: *thin, same_stride: 2, producer_registers: 56}
        default: {}
