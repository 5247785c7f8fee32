format: 1
groups:
  cdna: [gfx90a, gfx942, gfx950]
  rdna: [gfx1100, gfx1151, gfx1201]
  amd: [gfx90a, gfx942, gfx950, gfx1100, gfx1151, gfx1201, gfx1250]
archs: [gfx90a, gfx942, gfx950, gfx1100, gfx1151, gfx1201, gfx1250, sm_90a]
# A compiler comes from the llvmlite wheel, from conda-forge `packages`, or from a `library` of your own (docs/toolchains.md).
only: {sm_90a: [22]}  # The driver compiles PTX again, so one version is enough.
variants: [22, 23]  # Dispatch takes these beside a config's build from any LLVM.
llvm:
  20:
    packages:
      linux-64/libllvm20-20.1.8-hf7376ad_1.conda: bd2981488f63afbc234f6c7759f8363c63faf38dd0f4e64f48ef5a06541c12b4
  22:
    wheel: llvmlite
  23:
    packages:
      linux-64/libllvm23-23.1.3-h474f4eb_0.conda: 7ce347e2da1502442d4df406101cfaf429927b7a9410badadd3f147d3cbf2d00
