"""reshape, join, split and bit casts that change a width."""

import numpy as np
import pytest

from any_type import assert_same_bits, codes, declared, run
from tracing import BOTH_WAVES, trace, whole
from wavesmith import tile as t
from wavesmith.dtypes import PACKED, numpy_dtype, pack, unpack
from wavesmith.errors import WavesmithError


def check(function, x, want, layout, moves, arch, llvm=None):
    """`moves` is how elements pass between threads: not at all, between lanes or through shared memory."""

    def body(x, y):
        whole(y).store(function(whole(x).load(t.blocked(x.shape, *layout))))

    arrays = x, np.zeros_like(want, order="C")
    assert_same_bits(run(body, *arrays, arch=arch, llvm=llvm, align=1)[-1], want)
    names = {op.name for op in trace(declared(body, arrays, 1), arch, threads=128).module.walk()}
    assert ("shared" if "shared.store" in names else "lanes" if "wave.swap" in names else None) == moves


@BOTH_WAVES
@pytest.mark.parametrize(
    ("source", "target", "layout", "dtype", "moves"),
    [
        ((16, 64), (128, 8), (4,), "i32", None),
        ((16, 64), (1, 1024), (2, 0), "i16", None),
        ((16, 96), (48, 32), (1, 0), "i32", "shared"),
        ((3, 512), (12, 128), (4,), "i32", None),
        ((1, 1536), (3, 512), (2,), "i32", None),
        ((64, 96), (32, 192), (1, 0), "i32", "shared"),
        ((32, 96), (96, 32), (8,), "i16", "shared"),
        ((5, 3), (3, 5), (1,), "i32", None),
        ((16, 64), (32, 32), (8,), "u4", None),
        ((32, 96), (96, 32), (8,), "u4", "shared"),
    ],
)
def test_reshape_keeps_the_order_of_rows(source, target, layout, dtype, moves, arch):
    x = codes(source, dtype)
    check(lambda tile: t.reshape(tile, target), x, x.reshape(target), layout, moves, arch)


@BOTH_WAVES
@pytest.mark.parametrize("shape", [(32, 32), (48, 96)])
@pytest.mark.parametrize(("axis", "layout", "moves"), [(1, (4,), None), (1, (1,), "lanes"), (0, (2, 0), None)])
def test_split_gives_the_even_and_the_odd_and_join_interleaves(shape, axis, layout, moves, arch):
    x = codes(shape, "i32")
    odd, even = (x.take(range(first, shape[axis], 2), axis) for first in (1, 0))
    swapped = np.stack([odd, even], axis + 1).reshape(shape)
    check(lambda tile: t.split(tile, axis)[1], x, odd, layout, moves, arch)
    check(lambda tile: t.join(*t.split(tile, axis)[::-1], axis), x, swapped, layout, moves, arch)


def test_split_and_join_go_through_shared_memory_between_waves():
    x = codes((64, 2), "i32")
    check(lambda tile: t.split(tile)[0], x, x[:, :1], (1, 0), "shared", "gfx942")
    check(
        lambda tile: t.join(tile, t.rearrange(tile, t.blocked((64, 2), 1))),
        x,
        x.repeat(2, 1),
        (1, 0),
        "shared",
        "gfx942",
    )


def viewed(x, source, target):
    raw = np.ascontiguousarray(pack(x) if source in PACKED else x).view("u1")
    return unpack(raw, target) if target in PACKED else raw.view(numpy_dtype(target))


@pytest.mark.parametrize(("arch", "llvm"), [("gfx942", 22), ("sm_90a", None)])
@pytest.mark.parametrize(
    ("source", "target", "run_", "moves"),
    [
        ("i32", "u4", 1, None),
        ("i64", "i16", 2, None),
        ("u8", "f4e2m1", 1, None),
        ("i4", "i32", 16, None),
        ("u4", "u8", 2, None),
        ("i16", "i64", 1, "lanes"),
        ("u4", "i32", 2, "lanes"),
    ],
)
def test_a_bit_cast_changes_the_length_of_rows(source, target, run_, moves, arch, llvm):
    x = codes((24, 96), source)
    check(lambda tile: t.bitcast(tile, target), x, viewed(x, source, target), (run_,), moves, arch, llvm)
    if not moves:
        check(lambda tile: tile.bits(target), x, viewed(x, source, target), (run_,), moves, arch)


def test_a_bit_cast_can_go_down_the_columns():
    x = codes((6, 128), "i32")
    check(lambda tile: t.bitcast(tile, "i16", 0), x, viewed(x.T, "i32", "i16").T, (1,), None, "gfx942")


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: t.reshape(x, (4, 4)), "6 × 64 cannot be reshaped to 4 × 4"),
        (lambda x: t.reshape(x, (384,)), "has 2 sides"),
        (lambda x: t.reshape(t.thread_id(), (1, 1)), "takes a register tile"),
        (lambda x: t.join(x, x.to("f32")), "join cannot take"),
        (lambda x: t.bitcast(x, "i32", 0), "axis 0 of a tile of 6 × 64 is not a multiple of 4"),
        (lambda x: x.bits("i32"), r"4 neighbours that make one i32. Use bitcast\(\)"),
    ],
)
def test_shapes_that_do_not_fit_are_refused(function, message):
    with pytest.raises(WavesmithError, match=message):
        run(lambda x: function(whole(x).load(t.blocked((6, 64), 1))), codes((6, 64), "i8"))
