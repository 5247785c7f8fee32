doc: Max, average and sum pools on NHWC images.
matrix:
  arch: [amd, sm_90a]
defaults: {filter: null, stride: null, padding: null, dilation: null}
configs:
  bf16_{op}: {each: {op: [max, average]}}
