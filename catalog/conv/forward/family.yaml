doc: A 2-D convolution on NHWC images, with a bias and a ReLU.
matrix:
  arch: [amd, sm_90a]
defaults:
  tile: {m: 128, n: 128, k: 32}
  select:
    cdna: {tile: {k: 64}, waves_per_eu: 2, stages: 1}
    gfx950: {tile: {k: 64}, waves_per_eu: 2, schedule: fastest, deeper: 1}
    sm_90a: {tile: {k: 64}, schedule: fastest, stages: 4, resident: 1}
    default: {}
configs:
  # ResNet-50's 3 × 3 layers, by the side of their images.
  resnet50_56: {tile: {m: 256, n: 64}, deeper: 0, prefer: {when: filters <= 64}}
  resnet50_28: {patch: 4, tile: {m: {select: {sm_90a: 256, default: 128}}}}
  resnet50_14: {patch: 2, tile: &wide {n: {select: {sm_90a: 256, default: 128}}}, prefer: {when: height <= 14}}
  resnet50_7: {patch: 1, tile: *wide, resident: 0, prefer: {rank: 2, when: height <= 7}}
  resnet50_pointwise: {filter: 1, padding: 0, patch: 2}
  # A tile lies within one image, so 32-bit offsets reach it in any batch of large images. TMA needs no such help.
  large_images: &large {matrix: {arch: [amd]}, tile: {m: 256, n: 64}, patch: 16, deeper: 0, prefer: -1}
  large_images_pointwise: {<<: *large, filter: 1, padding: 0}
  resnet50_downsample: {<<: &gathered {select: {sm_90a: {schedule: multistage, resident: 0}, default: {}}}, stride: 2, patch: 2, tile: *wide}
  resnet50_stem:
    {filter: 7, stride: 2, padding: 3, align: 1, schedule: prefetch, stages: 2, resident: 0, tile: {n: 64, k: 32}}
  deeplab_dilated: {dilation: 2, padding: 2}
  resnext101_grouped: {<<: *gathered, groups: 32, patch: 2, tile: {n: 32, k: 64}}
