doc: The RMS norm of each head's output, times a SiLU or sigmoid gate, that ends a linear-attention layer.
matrix:
  arch: [amd, sm_90a]
configs:
  "{dtype}":
    doc: Reads heads of up to 128 once, and takes any multiple of 8.
    each: {dtype: [bf16, f16]}
    align: 8
    rows: 16
    select: {sm_90a: {threads: 128, elements: 16}, default: {elements: 8}}
    variants: {select: {sm_90a: {n64: {rows: 32}, n256: {threads: 256}}, default: {}}}
