"""Products of block-scaled, mixed and f32 operands, and of operands in registers on either side."""

from pathlib import Path

import numpy as np
import pytest

from tracing import assert_same, build, filled, small, trace, whole
from wavesmith import tile as t
from wavesmith.dtypes import BITS, PACKED, TYPES, numpy_dtype, pack
from wavesmith.errors import WavesmithError
from wavesmith.gates import testing
from wavesmith.runtime import find_gpu
from wavesmith.targets import ARCHS

KINDS = ["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250", "sm_90a"]
E4M3, E5M2, FP4, SCALE = "f8e4m3", "f8e5m2", "f4e2m1", "f8e8m0"


def staged(window, like):
    tile = t.shared_tile(window.dtype, window.shape)
    tile.store(window.load())
    t.publish()
    return tile


def loaded(window, like):
    return window.load(like)


def anyhow(window, like):
    return window.load()


def multiplying(shape, dtypes, ways=(staged, staged), **options):
    """`ways` bring a, b and any scales to the product."""
    (m, n, k), scaled = shape, len(ways) == 4

    def kernel():
        sides = list(zip("ab", dtypes, (m, n), strict=True))
        tensors = [t.reads(name, dtype, rows, k, align=64 // BITS[dtype]) for name, dtype, rows in sides]
        tensors += [t.reads(f"{name}_scale", SCALE, rows, k // 32) for name, _, rows in sides if scaled]
        c = t.writes("c", "f32" if any(TYPES[dtype].kind == "float" for dtype in dtypes) else "i32", m, n)

        @t.launch(1)
        def body():
            product = t.Product(m, n, k, dtypes, scaled=scaled, **options)
            likes = [product.operand_layout(0), product.operand_layout(1)]
            likes += [product.scale_layout(0), product.scale_layout(1)] if scaled else []
            a, b, *scales = (way(whole(each), like) for way, each, like in zip(ways, tensors, likes, strict=True))
            whole(c).store(product.multiply(a, b, scales=scales))

    return kernel


def values(shape, dtype, seed):
    """Integers span their type. Floats are small whole numbers, so that every sum is exact."""
    record = TYPES[dtype]
    if record.kind == "float":
        return small(shape, dtype, seed)
    least = -record.largest - 1 if record.kind == "signed" else 0
    return np.random.default_rng(seed).integers(least, record.largest + 1, shape).astype(numpy_dtype(dtype))


def check(arch, shape, dtypes, ways=(staged, staged), **options):
    (m, n, k), rng = shape, np.random.default_rng(0)
    a, b = values((m, k), dtypes[0], 1), values((n, k), dtypes[1], 2)
    scales = [2.0 ** rng.integers(-2, 3, (rows, k // 32)) for rows in (m, n) if len(ways) == 4]
    c = filled((m, n), "f32" if any(TYPES[dtype].kind == "float" for dtype in dtypes) else "i32")
    arguments = [pack(each) if dtype in PACKED else each for each, dtype in zip((a, b), dtypes, strict=True)]
    call = build(multiplying(shape, dtypes, ways, **options), arch)
    call(*arguments, *(each.astype(numpy_dtype(SCALE)) for each in scales), c)
    left, right = (each.repeat(32, axis=1) for each in scales) if scales else (1, 1)
    assert_same(c, (a.astype("f8") * left) @ (b.astype("f8") * right).T)


def ops(arch, *arguments, **options):
    return [op.name for op in trace(multiplying(*arguments, **options), arch).module.kernels[0].body.walk()]


def instructions(arch, *arguments, **options):
    return {name.removeprefix("mma.") for name in ops(arch, *arguments, **options) if name.startswith("mma.")}


@pytest.mark.parametrize("arch", KINDS)
@pytest.mark.parametrize(
    ("dtypes", "ways"),
    [
        ((E4M3, FP4), (staged, staged, loaded, loaded)),
        ((FP4, FP4), (loaded, staged, staged, anyhow)),
        ((E5M2, E4M3), (anyhow, loaded, anyhow, staged)),
    ],
)
def test_each_scale_covers_its_own_32_of_k(arch, dtypes, ways):
    check(arch, (128, 32, 256), dtypes, ways)


@pytest.mark.parametrize("arch", ["gfx942", "gfx950", "gfx1250", "sm_90a"])
@pytest.mark.parametrize("shape", [(16, 64, 128), (64, 96, 32), (48, 64, 96), (64, 16, 384)])
def test_a_scaled_product_may_be_thin_shallow_or_no_power_of_two(arch, shape):
    check(arch, shape, (FP4, E4M3), (staged, staged, loaded, loaded))


@pytest.mark.parametrize(
    ("arch", "side", "name"),
    [
        ("gfx950", 0, "mfma_scale_32x32x64_f4e2m1_f8e4m3"),
        ("gfx950", 16, "mfma_scale_16x16x128_f4e2m1_f8e4m3"),
        ("gfx1250", 0, "wmma_scale_16x16x128_f4e2m1_f8e4m3"),
    ],
)
def test_the_scaled_instruction_is_used_where_there_is_one(arch, side, name):
    assert instructions(arch, (128, 128, 128), (E4M3, FP4), [loaded] * 4, side=side) == {name}


@pytest.mark.parametrize("arch", KINDS)
@pytest.mark.parametrize(
    "dtypes",
    [(E5M2, E5M2), (E4M3, E5M2), (FP4, FP4), ("u8", "u8"), ("u8", "i8"), ("i8", "i4"), ("f16", "u4"), (E4M3, "bf16")],
)
def test_any_two_narrow_types_multiply_exactly(arch, dtypes):
    check(arch, (64, 64, 128), dtypes)


def test_integers_that_go_through_floats_stay_exact_past_24_bits():
    a, c = np.full((32, 640), 255, np.uint8), filled((32, 32), "i32")
    a[:, 0] = 2
    build(multiplying((32, 32, 640), ("u8", "u8")), "gfx942")(a, a, c)
    assert_same(c, 639 * 255**2 + 4)


@pytest.mark.parametrize("arch", KINDS)
@pytest.mark.parametrize("ways", [(staged, staged), (anyhow, loaded)])
def test_an_f32_product_keeps_all_24_bits_and_an_infinity(arch, ways):
    a, b, c = np.random.default_rng(0).standard_normal((48, 32), "f4"), np.eye(32, dtype="f4")[::-1], filled((48, 32))
    a[0, 0] = np.inf
    build(multiplying((48, 32, 32), ("f32", "f32"), ways), arch)(a, b.copy(), c)
    assert_same(c[1:], a[1:, ::-1])
    assert c[0, -1] == np.inf
    check(arch, (64, 16, 12), ("f32", "f32"), ways)


def test_f16_by_bf16_is_an_f32_product():
    assert instructions("gfx942", (64, 64, 32), ("f16", "bf16")) == {"mfma_32x32x2_f32"}
    check("gfx1100", (64, 64, 32), ("f16", "bf16"))


@pytest.mark.parametrize("arch", ["gfx942", "gfx1100", "sm_90a"])
@pytest.mark.parametrize("shape", [(128, 64, 32), (16, 64, 48), (64, 48, 64)])
@pytest.mark.parametrize("ways", [(staged, loaded), (loaded, staged), (loaded, loaded), (anyhow, anyhow)])
def test_either_operand_or_both_may_be_in_registers(arch, shape, ways):
    check(arch, shape, ("bf16", "bf16"), ways, in_registers=int(ways[0] is staged))


@pytest.mark.parametrize("arch", KINDS)
@pytest.mark.parametrize("operand", [0, 1])
@pytest.mark.parametrize("dtype", ["bf16", "u4"])
def test_an_operand_in_its_own_layout_makes_no_trip_through_shared_memory(arch, operand, dtype):
    def unwritten(window, like):
        return t.shared_tile(window.dtype, window.shape)

    turn = -1 if operand else 1
    names = ops(arch, (128, 128, 64), (dtype, "bf16")[::turn], (loaded, unwritten)[::turn], in_registers=operand)
    assert "shared.store" not in names and "barrier" not in names


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda x: t.Product(64, 64, 64, "bf16", scaled=True), "block scales are for f8e4m3"),
        (lambda x: t.Product(64, 64, 48, E4M3, scaled=True), "multiple of 32"),
        (lambda x: t.Product(64, 64, 64, (E4M3, SCALE)), "cannot multiply f8e8m0"),
        (lambda x: t.Product(64, 64, 64, (E4M3,)), "one for a and one for b"),
        (lambda x: t.Product(64, 64, 64, E4M3).scale_layout(0), "has no scales"),
        (lambda x: t.Product(64, 64, 64, E4M3).operand_layout(2), "0 for a, or 1 for b"),
        (lambda x: t.Product(64, 64, 64, E4M3).multiply(x, x, scales=(x, x)), "if it is scaled=True"),
        (lambda x: t.Product(64, 64, 64, E4M3, scaled=True).multiply(x, x), "if it is scaled=True"),
        (lambda x: t.Product(64, 64, 64, E4M3, scaled=True).multiply(x, x, scales=(x, x)), r"\(64, 2\) of f8e8m0"),
    ],
)
def test_a_misuse_is_refused(make, message):
    with pytest.raises(WavesmithError, match=message):
        trace(lambda: t.launch(1)(lambda: make(t.shared_tile(E4M3, (64, 64)))))


def verify(arch, device, **changes):
    subject = testing.build("//test/product:default", arch, device, root=Path(__file__).parent / "products", **changes)
    subject.verify({"m": 130, "n": 40, "k": 288})


@pytest.mark.parametrize(
    ("arch", "llvm", "a", "b"),
    [
        *((arch, llvm, "f32", "f32") for arch, llvm in (("gfx90a", 20), ("gfx950", 23), ("gfx1100", 22))),
        ("gfx942", 22, "u8", "i8"),
        ("gfx1100", 20, "i8", "u8"),
        ("gfx1201", 23, E4M3, E5M2),
        ("gfx950", 22, E5M2, E4M3),
        ("gfx950", 20, FP4, E4M3),
    ],
)
def test_the_compiled_code_is_right(arch, llvm, a, b):
    verify(arch, "emulator", llvm=llvm, a=a, b=b)


PIPELINED = pytest.mark.parametrize(
    "changes",
    [
        *({"held": "ab", "schedule": name, "stages": 3} for name in ("prefetch", "multistage", "specialized")),
        {"held": "b", "schedule": "alternating", "stages": 3},
        {"held": "b", "in_registers": 1, "schedule": "specialized", "stages": 3},
        *({"a": a, "b": b} for a, b in (("f32", "f32"), (E4M3, E5M2), ("u8", "u8"), ("u8", "i8"), ("bf16", "i4"))),
    ],
    ids=str,
)


@PIPELINED
def test_each_way_to_multiply_on_hopper_runs_in_a_pipeline(changes):
    verify("sm_90a", "simulator", **changes)


@pytest.mark.gpu
@PIPELINED
def test_each_way_to_multiply_runs_on_the_gpu(changes):
    arch = find_gpu().arch
    verify(arch, "gpu", **changes | ({} if ARCHS[arch].has("tma") else {"schedule": "prefetch", "stages": 1}))
