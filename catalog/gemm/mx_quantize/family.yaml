doc: Quantises rows to MXFP8 or MXFP4, with an e8m0 scale for each 32 elements.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16_mxfp8: {element: f8e4m3}
  bf16_mxfp4: {element: f4e2m1}
