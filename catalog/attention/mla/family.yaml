doc: Dense latent attention (MLA) over a paged cache, for any number of queries in each sequence.
matrix:
  arch: [amd, sm_90a]
defaults:
  select:
    cdna: {block: {queries: 32, keys: 32}, across: 2, side: 16, stages: 1}
    rdna: {block: {queries: 32, keys: 16}, across: 4, stages: 1, shared_queries: true}
    sm_90a: {block: {queries: 64, keys: 64}, across: 2, schedule: specialized, led: true, resident: 1}
    default: {block: {queries: 64, keys: 32}, across: 2, shared_queries: true}
configs:
  h{heads}: {each: {heads: [128, 16]}}
