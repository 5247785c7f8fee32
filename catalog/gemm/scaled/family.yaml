doc: Multiplies fp8 or int8 matrices, with scales for each tensor, row or 128-wide block.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 64}
  select:
    cdna: {tile: {k: 128}, waves_per_eu: 2, stages: 1}
    gfx950: {tile: {k: 128}, waves_per_eu: 2, schedule: fastest, deeper: 1}
    sm_90a: {tile: {n: 256, k: 128}, schedule: specialized, stages: 4, resident: 1, band: 16}
    default: {}
configs:
  "{dtype}_{scaling}": {each: {dtype: [fp8, i8], scaling: [tensor, row]}}
  fp8_block: {scaling: block, select: {sm_90a: {schedule: alternating, tile: {n: 128}, stages: 6}, default: {}}}
