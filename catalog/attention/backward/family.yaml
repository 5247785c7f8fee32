doc: The gradients of //attention/prefill's queries, keys and values.
matrix:
  arch: [amd, sm_90a]
defaults:
  select:
    sm_90a: {block: {queries: 64, keys: 128}, dq_block: {queries: 128, keys: 128}, schedule: specialized}
    rdna: {block: {queries: 16, keys: 64}, dq_block: {queries: 64, keys: 32}, across: 2, stages: 1, shared: true}
    cdna: &cdna {block: {queries: 32, keys: 128}, dq_block: {queries: 128, keys: 32}, stages: 1}
    default: {<<: *cdna, block: {queries: 32, keys: 64}, across: 2}
tune:
  stages: {select: {sm_90a: [2, 3], default: [1, 2]}}
configs:
  causal_d128: {}
  causal_d128_deterministic: {deterministic: true}
  causal_d128_packed: {packed: true}
