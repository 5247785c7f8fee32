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
  i8_tensor: {dtype: i8}
  fp8_{scaling}:
    each: {scaling: [tensor, row]}
    # A variant is named for its tile, and for its cluster in tiles down and across.
    variants: &variants
      select:
        sm_90a:
          8x64_split: &thinnest
            <<: &thin
              {tile: {m: 16, n: 64, k: 256}, threads: 128, stages: 5, resident: 2, waves_per_eu: 4, stream: true}
            tile: {m: 8, n: 64, k: 256}
            lag: 1
            stream_k: true
          64x16_c1x4: &narrow
            {tile: {m: 64, n: 16, k: 512}, threads: 128, stages: 5, lag: 3, cluster: 4, cluster_n: 4, ragged: 4}
          64x32_c1x2: &pair {<<: *narrow, tile: {m: 64, n: 32, k: 256}, stages: 8, lag: 1, cluster: 2, cluster_n: 2}
          64x64_c1x4_split: &small
            {<<: *narrow, tile: {m: 64, n: 64, k: 256}, stages: 7, lag: 1, stream_k: true, least_saving: 2}
          64x96_c1x2: {<<: *pair, tile: {m: 64, n: 96, k: 256}, stages: 5}
          64x128: &two {tile: {m: 64, n: 128, k: 128}, threads: 128, stages: 3, resident: 2, waves_per_eu: 4}
          128x64_c1x4_split: &tall {<<: *small, tile: {m: 128, n: 64, k: 256}, threads: 256, stages: 4}
          128x64x128_c2x2_split: {<<: *tall, tile: {m: 128, n: 64, k: 128}, stages: 8, least_saving: 4, cluster_n: 2}
          128x96_c1x2_split: {<<: *tall, tile: {m: 128, n: 96, k: 256}, stages: 3, cluster: 2, cluster_n: 2}
          128x128: {tile: {n: 128}, stages: 6, lag: 1, ragged: 4}
          128x128x256_c1x4_split: &square {<<: *tall, tile: {m: 128, n: 128, k: 256}, stages: 3}
          128x128x256_c2x2_split: {<<: *square, cluster_n: 2, ragged: 2}
          128x160_c2x1_split:
            {tile: {n: 160}, stages: 5, stream_k: true, least_saving: 4, cluster: 2, schedule: alternating, ragged: 4}
          128x192_c1x2: {tile: {n: 192}, stages: 5, cluster: 2, cluster_n: 2, ragged: 4}
          128x192_c2x1_split: {tile: {n: 192}, stages: 5, stream_k: true, cluster: 2, schedule: alternating, ragged: 2}
          128x256_c2x1: {cluster: 2, ragged: 2}
        default: &amd
          16x64_split:
            stream_k: true
            stream: true
            resident: 2
            tile: {m: 16, n: 64, k: 128}
            select: {cdna: {tile: {k: 256}, schedule: prefetch, stages: 1, deeper: 0}, default: {threads: 128}}
          64x64_split: {tile: {m: 64, n: 64}, stream_k: true, resident: 2}
        cdna: &cdna
          <<: *amd
          256x256: &large
            tile: {m: 256, n: 256}
            threads: 512
            side: 16
            whole_steps: true
            waves_per_eu: 0
            schedule: pingpong
  i8_row:
    dtype: i8
    scaling: row
    variants:
      select:
        sm_90a:
          <<: &any_type
            16x64: *thin
            32x64_split: {<<: *thin, tile: {m: 32, n: 64, k: 128}, stages: 8, stream_k: true}
            64x32_c1x4: {tile: {m: 64, n: 32, k: 512}, threads: 128, stages: 4, cluster: 4, cluster_n: 4}
            64x64: {<<: *two, tile: {m: 64, n: 64, k: 128}, stages: 6}
            64x128: *two
          128x64_c1x4_split:
            {tile: {m: 128, n: 64, k: 128}, stages: 8, stream_k: true, cluster: 4, cluster_n: 4, ragged: 4}
          128x128_c2x2_split:
            {tile: {m: 128, n: 128, k: 128}, stages: 6, stream_k: true, cluster: 4, cluster_n: 2,
             schedule: alternating, ragged: 4}
          128x128x256: {tile: {m: 128, n: 128, k: 256}, stages: 3, schedule: alternating, ragged: 2}
          128x128x256_c2x1_split: &stacked
            {tile: {m: 128, n: 128, k: 256}, stages: 3, stream_k: true, cluster: 2, schedule: alternating, ragged: 2}
          128x256_c1x2: {cluster: 2, cluster_n: 2, schedule: alternating, ragged: 4}
        gfx942: *cdna
        gfx950: *cdna
        default: *amd  # 256x256 spills on gfx90a.
  fp8_block:
    scaling: block
    select: {sm_90a: {tile: {n: 128}, stages: 6}, default: {}}
    variants:
      select:
        sm_90a:
          <<: *any_type
          8x64_split: *thinnest
          128x64_c1x2_split: {<<: *tall, least_saving: 0, cluster: 2, cluster_n: 2}
          128x128x256_c2x1_split: {<<: *stacked, schedule: specialized, lag: 1}
          64x16_c1x4: *narrow
          64x64_c1x4_split: *small
          64x32: {tile: {m: 64, n: 32, k: 512}, threads: 128, stages: 4, lag: 3}
          128x128x256: {tile: {n: 128, k: 256}, stages: 3, lag: 1, ragged: 2}
          128x256_c1x2: {tile: {n: 256}, stages: 4, cluster: 2, cluster_n: 2, ragged: 4}
        cdna:
          <<: *amd
          256x128: {<<: *large, tile: {m: 256, n: 128}, select: {gfx950: {stages: 3, deeper: 0}, default: {}}}
        default: *amd
  fp8_block_swiglu:
    scaling: block
    activation: silu
    gated: halves
    select:
      sm_90a: {cluster: 2, cluster_n: 2, schedule: alternating, ragged: 4}
      default: {tile: {m: 64}, stream_k: true, resident: 2}
    variants:
      select:
        sm_90a:
          32x128_split:
            {tile: {m: 32, n: 128}, threads: 128, schedule: specialized, stages: 8, stream_k: true, stream: true,
             cluster: 1, cluster_n: 1}
        default: {}
  fp8_row_f16:
    scaling: row
    result: f16
    variants: {select: {sm_90a: {16x64: *thin}, default: {}}}
