doc: Applies RoPE to new queries and keys in place, and writes the keys and values to a paged cache.
matrix:
  arch: [amd, sm_90a]
configs:
  # Each takes any head size, and any part of it rotated.
  "{dtype}": {each: {dtype: [bf16, f16]}}
  bf16_interleaved: {pairing: interleaved}
  bf16_fp8: {fp8: true}
  "{dtype}_norm":
    doc: Qwen3, and with gamma_offset=1 Qwen3-Next and Gemma 3.
    each: {dtype: [bf16, f16]}
    norm: true
  bf16_norm_fp8: {norm: true, fp8: true}
