doc: Picks the highest-scoring keys of each query, exactly.
matrix:
  arch: [amd, sm_90a]
tune:
  threads: [256, 512, 1024]
  share: [8, 16]
configs:
  k64: {k: 64, threads: 256, share: 4}
  k{k}: {each: {k: [512, 1024, 2048]}}
