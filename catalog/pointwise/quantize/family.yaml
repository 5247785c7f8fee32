doc: Smooths the columns, and quantises each row with its own scale.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16_int8:
    quantize: int8
    select: {sm_90a: {elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
  bf16_{quantize}_aligned: {each: {quantize: [int8, fp8]}, align: 16, threads: 128, elements: 32}
