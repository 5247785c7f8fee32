doc: The gradients of an RMS norm's or a layer norm's rows, weights and biases.
matrix:
  arch: [amd, sm_90a]
defaults:
  select: {sm_90a: {resident: 2, waves_per_eu: 4}, default: {resident: 3}}
configs:
  # A variant is named for the longest row that it reads only once.
  bf16_rms:
    variants:
      select:
        sm_90a: &hopper
          n128: {rows: 32}
          n512: {rows: 8}
          n1024: {rows: 4}
          n2048: {rows: 2}
          n8192: {threads: 512, resident: 1}
        default: {}
  bf16_layer:
    norm: layer
    variants:
      select:
        sm_90a: {<<: *hopper, n128: {threads: 128, rows: 16, resident: 3, waves_per_eu: 3}}  # With more waves, it spills.
        default: {}
  bf16_rms_wide:
    doc: Reads rows of up to 8,192 only once.
    matrix: {arch: [amd]}
    threads: 512
    resident: 2
