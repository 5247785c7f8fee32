doc: Turns each row into probabilities.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}":
    each: {dtype: [bf16, f16]}
    select: {sm_90a: {threads: 512, elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
  "{dtype}_aligned": {each: {dtype: [bf16, f16]}, align: 8}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
  bf16_vocabulary: {align: 8, threads: 1024, elements: 32, prefer: {rank: 1, when: n > 32768}}
