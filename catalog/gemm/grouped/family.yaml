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
