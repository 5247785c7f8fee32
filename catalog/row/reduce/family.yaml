doc: Reduces each row to its sum, mean, max or min.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16_{op}: {each: {op: [sum, mean, max, min]}}
  f16_sum: {dtype: f16, op: sum}
  bf16_sum_aligned: {op: sum, align: 8, elements: 32}
