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
  "{dtype}": {each: {dtype: [bf16, f16]}}
  bf16_gather:
    gather: true
    select: {sm_90a: {schedule: multistage}, default: {}}
  bf16_decode:
    prefer: {when: rows <= 32 * groups}
    stream: true
    band: 1
    select:
      sm_90a: {tile: {m: 32, n: 128, k: 128}, stages: 5, resident: 1}
      default: {tile: {m: 32, n: 128, k: 64}}
