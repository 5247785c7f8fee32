doc: Quantises with a scale for each 128 columns of a row, for //gemm/scaled:fp8_block and block-scaled experts.
extends: //pointwise/quantize
configs:
  bf16_fp8:
    like: null
    quantize: fp8
    scaling: block
    smooth: false
    align: 8
    elements: 32
    waves_per_eu: {select: {sm_90a: 8, default: 0}}
    variants:
      select:
        sm_90a:
          n128: {align: 16, threads: 128, rows: 16, elements: 16}
          n1024: {align: 16, threads: 128, rows: 4}
          n2048: {align: 16, threads: 128, elements: 16}
          n8192: {align: 16, threads: 512, elements: 16}
        default: {}
