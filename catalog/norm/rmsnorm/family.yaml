doc: Divides each row by its root mean square, with an optional residual and quantisation.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}":
    each: {dtype: [bf16, f16]}
    select: {sm_90a: {elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
  "{dtype}_aligned": {each: {dtype: [bf16, f16]}, align: 8}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
  bf16_128: {doc: "Each head's queries and keys, as in Qwen3.", length: 128, align: 8, rows: 16, elements: 8}
  bf16_residual: {residual: true, align: 8, elements: 32}
  bf16_int8: {quantize: int8, align: 16, threads: 128, elements: 32}
  bf16_residual_fp8: {residual: true, quantize: fp8, align: 16, threads: 128, elements: 32}
  bf16_int8_7168: {quantize: int8, length: 7168, align: 16, elements: 32}
