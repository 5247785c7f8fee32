doc: Turns each row into probabilities.
matrix:
  arch: [amd, sm_90a]
configs:
  # A variant is named for the longest row that it reads only once.
  "{dtype}":
    each: {dtype: [bf16, f16]}
    select: {sm_90a: {threads: 512, elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
    variants:
      select:
        sm_90a:
          n128: {peel: true, threads: 128, rows: 16, elements: 16}
          n384: {peel: true, threads: 128, rows: 8, elements: 24}
          n768: {peel: true, threads: 128, rows: 4, elements: 24}
          n3072: {peel: true, threads: 128, elements: 24}
          n6144: {peel: true, threads: 256, elements: 24}
          n57344: {peel: true, threads: 512, elements: 16, shared: 96, waves_per_eu: 8}
          n114688: {peel: true, threads: 512, elements: 16, shared: 96, cluster: 2, waves_per_eu: 8}
          n229376: {peel: true, threads: 512, elements: 16, shared: 96, cluster: 4, waves_per_eu: 8}
        default: {}
  bf16_aligned:
    align: 8
    variants:
      select:
        sm_90a: &aligned
          n64: {threads: 128, rows: 32, elements: 16}
          n128: {threads: 128, rows: 16, elements: 16}
          n256: {threads: 128, rows: 16, elements: 32}
          n512: {threads: 128, rows: 8, elements: 32}
          n1024: {threads: 128, rows: 4, elements: 32}
          n2048: {threads: 128, rows: 2, elements: 32}
          n4096: {threads: 128, elements: 32}
          n8192: {threads: 256, elements: 32}
          n65536: {threads: 512, elements: 32, shared: 96, waves_per_eu: 8}
          n131072: {threads: 512, elements: 32, shared: 96, cluster: 2, waves_per_eu: 8}
          n196608: {threads: 256, elements: 32, shared: 64, cluster: 8, waves_per_eu: 8}
        default:
          n256: {rows: 16}
  f16_aligned:
    dtype: f16
    align: 8
    variants: {select: {sm_90a: *aligned, default: {}}}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
  bf16_vocabulary: {align: 8, threads: 1024, elements: 32}
  f32:
    dtype: f32
    select: {sm_90a: {threads: 512, elements: 8}, default: {}}
    variants:
      select:
        sm_90a:
          n128: {peel: true, threads: 128, rows: 16, elements: 16}
          n256: {peel: true, threads: 128, rows: 8, elements: 16}
          n512: {peel: true, threads: 128, rows: 4, elements: 16}
          n1024: {peel: true, threads: 128, rows: 4, elements: 32}
          n4096: {peel: true, threads: 256, elements: 16}
          n8192: {peel: true, threads: 256, elements: 32}
          n163840: {peel: true, threads: 256, elements: 32, shared: 48, cluster: 8, waves_per_eu: 6}
        default: {}
