doc: Gives each row a mean of 0 and a variance of 1, then scales and shifts it.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}": {each: {dtype: [bf16, f16]}}
  "{dtype}_aligned": {each: {dtype: [bf16, f16]}, align: 8, waves_per_eu: {select: {sm_90a: 10, default: 0}}}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
