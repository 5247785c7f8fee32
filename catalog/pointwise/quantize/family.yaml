doc: Quantises with a scale for each row, after optional smoothing.
matrix:
  arch: [amd, sm_90a]
configs:
  # A variant is named for the longest row that it reads only once.
  bf16_int8:
    quantize: int8
    select: {sm_90a: {elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
    variants:
      select:
        sm_90a:
          n128: {peel: true, threads: 128, rows: 16, elements: 16}
          n384: {peel: true, threads: 128, rows: 8, elements: 24}
          n768: {peel: true, threads: 128, rows: 4, elements: 24}
          n3072: {peel: true, threads: 128, elements: 24}
          n4096: {peel: true, threads: 256, elements: 16}
          n32768: {peel: true, threads: 512, elements: 16, shared: 48, waves_per_eu: 8}
          n65536: {peel: true, threads: 512, elements: 16, shared: 48, cluster: 2, waves_per_eu: 8}
          n131072: {peel: true, threads: 512, elements: 16, shared: 48, cluster: 4, waves_per_eu: 8}
        default: {}
  bf16_{quantize}_aligned:
    each: {quantize: [int8, fp8]}
    align: 16
    threads: 128
    elements: 32
    variants:
      select:
        sm_90a:
          n64: {align: 8, threads: 128, rows: 32, elements: 16}
          n128: {align: 8, threads: 128, rows: 16, elements: 16}
          n256: {align: 8, threads: 128, rows: 16, elements: 32}
          n512: {align: 8, threads: 128, rows: 8, elements: 32}
          n1024: {align: 8, threads: 128, rows: 4, elements: 32}
          n2048: {align: 8, threads: 128, rows: 2, elements: 32}
          n4096: {align: 8, threads: 128, elements: 32}
          n8192: {align: 8, threads: 256, elements: 32}
          n32768: {align: 8, threads: 512, elements: 16, shared: 48, waves_per_eu: 8}
          n65536: {align: 8, threads: 512, elements: 16, shared: 48, cluster: 2, waves_per_eu: 8}
          n131072: {align: 8, threads: 512, elements: 16, shared: 48, cluster: 4, waves_per_eu: 8}
        default: {}
  f16_{quantize}_aligned: {each: {quantize: [int8, fp8]}, dtype: f16, align: 16, threads: 128, elements: 32}
