doc: The gradient of a 2-D convolution with respect to its filters.
matrix:
  arch: [amd, sm_90a]
defaults: {filter: null, stride: null, padding: null, dilation: null, groups: null, stream_k: true}
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}, align: 1, tile: {m: 64, n: 64, k: 32}, resident: 4}
  bf16_aligned:
    tile: {m: 128, n: 128, k: 32}
    resident: 2
    select:
      cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
      gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: multistage}
      sm_90a: {tile: {k: 64}, schedule: multistage, stages: 3}
      default: {}
    # A variant is named for its panels: their filters, their channels, and how many a tile has side by side.
    variants:
      select:
        sm_90a:
          128x128x2: &wide {same_stride: 1, panels: 2, tile: {n: 256}, schedule: specialized, stages: 4, resident: 1}
          128x256_c2x1: {<<: *wide, panels: 1, cluster: 2}
          128x128: &square {<<: *wide, tile: {n: 128}, panels: 1, stages: 6}
          128x64x3: {<<: *wide, tile: {n: 192}, panels: 3, stages: 5, producer_registers: 40}
          64x64x3: &thin {<<: *wide, tile: {m: 64, n: 192}, panels: 3, stages: 6, threads: 128}
          64x64: {<<: *thin, tile: {m: 64, n: 64, k: 128}, panels: 1}
          128x128x2_stride2: {<<: *wide, same_stride: 2}
          128x128_stride2: {<<: *square, same_stride: 2}
          64x64x3_stride2: {<<: *thin, same_stride: 2}
        default: {}
