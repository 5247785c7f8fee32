doc: A depthwise 2-D convolution on NHWC images, with a bias.
matrix:
  arch: [amd, sm_90a]
defaults: {filter: null, stride: null, padding: null, dilation: null, strip: 4, threads: 128, waves_per_eu: 4}
configs:
  bf16:
    variants:
      select:
        sm_90a:
          3x3: {only_filter: 3, only_stride: 1}
          3x3_stride2: {only_filter: 3, only_stride: 2, strip: 2}
          5x5: {only_filter: 5, only_stride: 1, strip: 7, waves_per_eu: 2}
          7x7: {only_filter: 7, only_stride: 1, strip: 7, waves_per_eu: 2}
        default: {}
