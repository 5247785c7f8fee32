"""Code that Wavesmith did not generate. It needs Triton, so it runs only with `pytest -m triton`."""

import struct

import ml_dtypes
import numpy as np
import pytest

from emulator.kernels import lanes
from wavesmith.emulator import Program

pytestmark = [pytest.mark.triton, pytest.mark.filterwarnings("ignore::UserWarning")]
every_arch = pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1151", "gfx1201", "gfx1250"])
NAMES = {"bfloat16": "*bf16", "float16": "*fp16", "float32": "*fp32", "int8": "*i8", "int32": "*i32", "uint8": "*u8"}


def run(name, arch, grid, *args, **constants):
    from triton import compile
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource

    from emulator import triton_kernels

    function, arrays = getattr(triton_kernels, name), [arg for arg in args if isinstance(arg, np.ndarray)]
    sizes = args[len(arrays) :]
    types = [NAMES[array.dtype.name] for array in arrays] + ["i32"] * len(sizes) + ["constexpr"] * len(constants)
    # As Triton's own launcher does, tell it what is aligned and what is small enough for buffer instructions.
    hints = {(index,): [["tt.divisibility", 16], ["tt.pointer_range", 32]] for index in range(len(arrays))}
    hints |= {(index,): [["tt.divisibility", 16]] for index, size in enumerate(sizes, len(arrays)) if size % 16 == 0}
    source = ASTSource(function, dict(zip(function.arg_names, types, strict=True)), constants, hints)
    kernel = compile(source, target=GPUTarget("hip", arch, lanes(arch)))
    # Triton adds two pointers of its own, for scratch memory that these kernels do not use.
    kernarg = struct.pack(f"{len(arrays)}Q{len(sizes)}i2Q", *(array.ctypes.data for array in arrays), *sizes, 0, 0)
    block = kernel.metadata.num_warps * lanes(arch), 1, 1
    Program(kernel.asm["hsaco"]).launch(name, grid, block, kernel.metadata.shared, kernarg, arrays)
    return kernel


@every_arch
@pytest.mark.parametrize(
    ("dtype", "total", "m", "n", "k"),
    [
        (ml_dtypes.bfloat16, np.float32, 144, 80, 208),
        (np.float16, np.float32, 131, 77, 201),
        (np.int8, np.int32, 130, 80, 144),
    ],
)
def test_gemm(arch, dtype, total, m, n, k):
    rng = np.random.default_rng(0)
    a, b, c = rng.integers(-99, 99, (m, k)), rng.integers(-99, 99, (k, n)), np.zeros((m, n), total)
    run("gemm", arch, (3, 2, 1), a.astype(dtype), b.astype(dtype), c, m, n, k, TILE=64)
    assert (c == a @ b).all()


@every_arch
def test_softmax(arch):
    x, y = np.random.default_rng(0).standard_normal((5, 1001), np.float32), np.zeros((5, 1001), np.float32)
    run("softmax", arch, (5, 1, 1), x, y, 1001, TILE=1024)
    want = np.exp(x.astype(np.float64))
    np.testing.assert_allclose(y, want / want.sum(axis=1, keepdims=True), rtol=1e-6)


@every_arch
def test_causal_attention(arch):
    q, k, v, out = np.random.default_rng(0).standard_normal((4, 144, 64)).astype(np.float16)
    run("attention", arch, (3, 1, 1), q, k, v, out, 144, TILE=64)
    weights = np.tril(np.exp(q.astype(np.float64) @ k.T / 8))
    np.testing.assert_allclose(out, weights / weights.sum(axis=1, keepdims=True) @ v, atol=2e-3)


@every_arch
def test_histogram_scan_and_sort(arch):
    x = np.random.default_rng(0).integers(10**6, size=(3, 256), dtype=np.int32)
    bins, out = np.zeros(37, np.int32), np.zeros_like(x)
    run("integers", arch, (3, 1, 1), x, bins, out, 37, TILE=256)
    assert (bins == np.bincount(x.ravel() % 37)).all()
    assert (out == np.cumsum(x // 37, axis=1) + np.sort(x)).all()


@pytest.mark.parametrize("arch", ["gfx950", "gfx1250"])
@pytest.mark.parametrize("side", [16, 64])
@pytest.mark.parametrize("formats", [("e4m3", "e5m2"), ("e4m3", "e2m1"), ("e2m1", "e2m1")])
def test_block_scaled_gemm(arch, side, formats):
    types = {"e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2, "e2m1": ml_dtypes.float4_e2m1fn}
    rng, c = np.random.default_rng(0), np.zeros((side, side), np.float32)
    values, scales = rng.integers(-4, 5, (2, side, 256)), rng.integers(125, 130, (2, side, 8))
    codes = [each.astype(types[name]).view(np.uint8) for each, name in zip(values, formats, strict=True)]
    a, b = (x[:, ::2] | x[:, 1::2] << 4 if name == "e2m1" else x for x, name in zip(codes, formats, strict=True))
    kernel = run("mx_gemm", arch, (1, 1, 1), a, b, *scales.astype("u1"), c, SIDE=side, A=formats[0], B=formats[1])
    assert (f"v_mfma_scale_f32_{min(side, 32)}x" if arch == "gfx950" else "v_wmma_scale_f32_") in kernel.asm["amdgcn"]
    left, right = values * (2.0 ** (scales - 127)).repeat(32, axis=2)
    assert (c == left @ right.T).all()
