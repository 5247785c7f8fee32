doc: Gives each row a mean of 0 and a variance of 1, then scales and shifts it.
matrix:
  arch: [amd, sm_90a]
backward:
  same: [dtype]
  calls:
  - family: //norm/backward
    spec: {norm: layer}
    tensors: {dy: y.grad, dx: x.grad, dgamma: gamma.grad, dbeta: beta.grad}
configs:
  # A variant is named for the longest row that it reads only once.
  "{dtype}":
    each: {dtype: [bf16, f16]}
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
    waves_per_eu: {select: {sm_90a: 10, default: 0}}
    variants:
      select:
        sm_90a: &aligned
          n64: {threads: 128, rows: 32, elements: 16, waves_per_eu: 0}
          n128: {threads: 128, rows: 16, elements: 16, waves_per_eu: 0}
          n256: {threads: 128, rows: 16, elements: 32, waves_per_eu: 0}
          n512: {threads: 128, rows: 8, elements: 32, waves_per_eu: 0}
          n1024: {threads: 128, rows: 4, elements: 32, waves_per_eu: 0}
          n2048: {threads: 128, rows: 2, elements: 32, waves_per_eu: 0}
          n4096: {threads: 128, elements: 32, waves_per_eu: 0}
          n8192: {threads: 256, elements: 32, waves_per_eu: 0}
          n65536: {threads: 512, elements: 32, shared: 96, waves_per_eu: 8}
          n131072: {threads: 512, elements: 32, shared: 96, cluster: 2, waves_per_eu: 8}
          n196608: {threads: 256, elements: 32, shared: 64, cluster: 8, waves_per_eu: 8}
        default:
          n256: {rows: 16}
  f16_aligned:
    dtype: f16
    align: 8
    waves_per_eu: {select: {sm_90a: 10, default: 0}}
    variants: {select: {sm_90a: *aligned, default: {}}}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
