doc: Multiplies MXFP8 or MXFP4 matrices, which have an e8m0 scale for each 32 along k.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 64}
  select:
    # The scaled instructions are up to 128 deep. Elsewhere a step is widened to bf16, and so is shallower.
    gfx950: {tile: {k: 128}, waves_per_eu: 2, schedule: multistage}
    gfx1250: {tile: {k: 128}, schedule: multistage, stages: 3}
    cdna: {waves_per_eu: 2}
    # Two workgroups fit a compute unit, so one can widen while the other multiplies.
    sm_90a: {schedule: multistage, waves_per_eu: 4, band: 16}
    default: {}
configs:
  mxfp8:
    variants:
      select:
        gfx950:
          256x256: &large
            tile: {m: 256, n: 256, k: 128}
            threads: 512
            waves_per_eu: 0
            schedule: pingpong
            deeper: 1
            repack: true
            scale_align: 4
        default: {}
  mxfp4:
    a: f4e2m1
    b: f4e2m1
    variants:
      select:
        gfx950:
          256x256: {<<: *large, tile: {m: 256, n: 256, k: 256}, scale_align: 8}
        default: {}
  mxfp8_mxfp4: {b: f4e2m1}
  # With k a multiple of 128, one load brings four scales. That matters where no widening hides the loads.
  mxfp8_aligned: &aligned {scale_align: 4, matrix: {arch: [gfx950, gfx1250]}}
  mxfp4_aligned: {<<: *aligned, a: f4e2m1, b: f4e2m1}
