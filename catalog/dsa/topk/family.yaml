doc: Picks the highest-scoring keys of each query, exactly.
matrix:
  arch: [amd, sm_90a]
defaults:
  sampled: {select: {sm_90a: false, default: true}}
tune:
  threads: [256, 512, 1024]
  share: [8, 16, 32]
configs:
  k64: {k: 64, threads: 256, share: 4}
  k{k}:
    each: {k: [512, 1024]}
    variants:
      select:
        sm_90a:
          cluster8: &cluster8 {splits: 8, share: 32, clustered: true}
          split16: &split16 {splits: 16, threads: 256, share: 32}
        default: {split16: {splits: 16}}
  k2048:
    k: 2048
    variants:
      select:
        sm_90a:
          256x64: {threads: 256, share: 64}
          512x32: {share: 32}
          cluster4: {<<: *cluster8, splits: 4}
          cluster8: *cluster8
          split16: *split16
        default: {split16: {splits: 16}}
  k16_paged: {like: k64, k: 16, paged: true, doc: For the small models of the examples.}
  k2048_paged: {like: k2048, paged: true}
