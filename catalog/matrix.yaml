format: 1
groups:
  cdna: [gfx90a, gfx942, gfx950]
  rdna: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1200, gfx1201, gfx11-generic, gfx12-generic]
  amd: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1200, gfx1201, gfx1250,
        gfx11-generic, gfx12-generic]
archs: [gfx90a, gfx942, gfx950, gfx1100, gfx1151, gfx1201, gfx1250, gfx11-generic, gfx12-generic, sm_90a]
no_variants: [gfx11-generic, gfx12-generic, 20]  # Dispatch takes a variant from any LLVM.
only:
  sm_90a: [22]  # The driver compiles PTX again, so one version is enough.
  gfx11-generic: [22]
  gfx12-generic: [22]
# A compiler comes from the llvmlite wheel, from conda-forge `packages`, or from a `library` of your own (docs/toolchains.md).
llvm:
  20:
    packages:
      linux-64/libllvm20-20.1.8-hf7376ad_1.conda: bd2981488f63afbc234f6c7759f8363c63faf38dd0f4e64f48ef5a06541c12b4
  22:
    wheel: llvmlite
  23:
    packages: &llvm23
      linux-64/libllvm23-23.1.3-h474f4eb_0.conda: 7ce347e2da1502442d4df406101cfaf429927b7a9410badadd3f147d3cbf2d00
on_request:
  24:  # A pre-release. The wheel holds only its code generator, so LLVM 23 optimises.
    packages: *llvm23
    generator:
      triton-3.9.0-cp311-cp311-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl: 1622118a038b0c6e16fa4a0305da62c8b3c15904ee1cc4d4e65846a25969e41e
