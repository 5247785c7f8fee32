doc: Divides each row by its root mean square, with an optional residual and quantisation.
matrix:
  arch: [amd, sm_90a]
backward:
  same: [dtype, offset]
  calls:
  - {family: //norm/backward, spec: {norm: rms}, tensors: {dy: y.grad, dx: x.grad, dgamma: gamma.grad}}
configs:
  # A variant is named for the longest row that it holds. One with an s streams, and takes none longer.
  "{dtype}":
    each: {dtype: [bf16, f16]}
    select: {sm_90a: {elements: 8}, default: {}}  # With more masked loads, ptxas waits for each in turn.
    variants:
      select:
        sm_90a:
          s256: {stages: 3, waves_per_eu: 4, threads: 128, rows: 16, elements: 32}
          s1024: {stages: 3, waves_per_eu: 4, threads: 128, rows: 4, elements: 32}
          s4096: {stages: 3, waves_per_eu: 4, threads: 128, elements: 32}
          s16384: {stages: 3, waves_per_eu: 4, threads: 256, elements: 64}
          s32768: {stages: 3, waves_per_eu: 4, threads: 512, elements: 64}
          s131072: {stages: 3, waves_per_eu: 4, threads: 256, elements: 64, cluster: 8}
          s262144: {stages: 3, waves_per_eu: 4, threads: 512, elements: 64, cluster: 8}
          n229376: {peel: true, threads: 512, elements: 16, shared: 96, cluster: 4, waves_per_eu: 8}
        default: {}
  bf16_aligned:
    align: 8
    variants:
      select:
        sm_90a: &aligned
          n64: {threads: 128, rows: 32, elements: 16}
          n128: {threads: 128, rows: 16, elements: 16}
          n256: {threads: 128, rows: 16, elements: 32}
          n512: {threads: 128, rows: 8, elements: 32}
          n1024: {threads: 128, rows: 4, elements: 32}
          n2048: {threads: 128, rows: 2, elements: 32}
          n4096: {threads: 128, elements: 32}
          n8192: {threads: 256, elements: 32}
          n65536: {threads: 512, elements: 32, shared: 96, waves_per_eu: 8}
          n131072: {threads: 512, elements: 32, shared: 96, cluster: 2, waves_per_eu: 8}
          n196608: {threads: 256, elements: 32, shared: 64, cluster: 8, waves_per_eu: 8}
        default:
          n256: {rows: 16}
  f16_aligned:
    dtype: f16
    align: 8
    variants: {select: {sm_90a: *aligned, default: {}}}
  bf16_4096: {length: 4096, align: 8}
  bf16_7168: {length: 7168, align: 8, elements: 32}
  bf16_128: {doc: "Each head's queries and keys, as in Qwen3.", length: 128, align: 8, rows: 16, elements: 8}
  bf16_residual:
    residual: true
    align: 8
    elements: 32
    variants: &fused
      select:
        sm_90a:
          n128: {align: 8, threads: 128, rows: 16, elements: 16}
          n512: {align: 8, threads: 128, rows: 8, elements: 32}
          n2048: {align: 8, threads: 128, rows: 2, elements: 32}
          n57344: {align: 8, threads: 512, elements: 16, shared: 96, waves_per_eu: 8}
          n229376: {align: 8, threads: 512, elements: 16, shared: 96, cluster: 4, waves_per_eu: 8}
        default: {}
  bf16_int8: {quantize: int8, align: 16, threads: 128, elements: 32, variants: *fused}
  bf16_residual_fp8: {residual: true, quantize: fp8, align: 16, threads: 128, elements: 32, variants: *fused}
  bf16_int8_7168: {quantize: int8, length: 7168, align: 16, elements: 32}
  bf16_offset:
    doc: "1 + weight, as in Gemma and Qwen3-Next."
    offset: true
    align: 8
    elements: 32
    variants: &short {select: {sm_90a: {n2048: {align: 8, threads: 128, rows: 2, elements: 32}}, default: {}}}
  bf16_residual_offset: {like: bf16_offset, residual: true}
  bf16_fp8_block:
    doc: Feeds //gemm/scaled:fp8_block.
    quantize: fp8
    scaling: block
    align: 8
    elements: 32
    waves_per_eu: {select: {sm_90a: 8, default: 0}}  # Left to choose, ptxas spills.
    variants:
      select:
        sm_90a:
          n128: {align: 16, threads: 128, rows: 16, elements: 16}
          n1024: {align: 16, threads: 128, rows: 4}
          n4096: {align: 16, threads: 128}
          n8192: {align: 16, threads: 512, elements: 16, waves_per_eu: 8}
        default: {}
  bf16_residual_fp8_block: {like: bf16_fp8_block, residual: true, waves_per_eu: {select: {sm_90a: 4, default: 0}}}
  f16_residual: {like: bf16_residual, dtype: f16, variants: *short}
  f16_int8: {like: bf16_int8, dtype: f16, variants: {}}
  f16_residual_fp8: {like: bf16_residual_fp8, dtype: f16, variants: {}}
