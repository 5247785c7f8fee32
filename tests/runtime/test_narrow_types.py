"""Tensors of 4-bit values are passed as bytes, and their kernels are told of elements."""

import pytest

from runtime.made import Foreign, Recorder, array, nibbles, write
from wavesmith.dtypes import PACKED
from wavesmith.runtime import ArgumentError, open_kernel


def opened(folder, dtype="f4e2m1"):
    return open_kernel(write(folder, nibbles(dtype))[0], Recorder())


def u8(*shape):
    return array(*shape, dtype="u8")


@pytest.mark.parametrize("dtype", PACKED)
def test_sizes_and_strides_count_4_bit_elements(tmp_path, dtype):
    plan = opened(tmp_path, dtype).plan(u8(2, 4, 48)[:, :3, :32], u8(2, 3, 2), u8(6, 32))
    assert plan.launches[0].numbers[4:] == [64, 96, 1, 3, 96, 64]
    assert [layout.span for layout in plan.layouts[2:]] == [6 * 32, 6 * 32]


def test_scales_come_in_their_own_type_or_as_bytes(tmp_path):
    kernel = opened(tmp_path)
    for scales in (array(3, 1, dtype="f8e8m0"), u8(3, 1), Foreign(u8(3, 1))):
        kernel(u8(3, 16), scales, u8(3, 16))
    assert len(kernel.device.launched) == 3
    with pytest.raises(ArgumentError, match="scales is i8, and must be f8e8m0 or u8"):
        kernel(u8(3, 16), array(3, 1, dtype="i8"), u8(3, 16))


def test_values_with_a_byte_each_are_refused(tmp_path):
    with pytest.raises(ArgumentError, match="w is i4, and must be u8, with two i4 values in each byte"):
        opened(tmp_path, "i4")(array(3, 32, dtype="i4"), u8(3, 1), u8(3, 16))


def test_a_misfit_is_told_in_bytes_and_in_elements(tmp_path):
    with pytest.raises(ArgumentError, match=r"y has shape \[3, 32\] in bytes, or \[3, 64\] in 4-bit .* = \[3, 32\]"):
        opened(tmp_path)(u8(3, 16), u8(3, 1), u8(3, 32))


def test_halves_of_one_array_overlap_only_where_they_share_a_byte(tmp_path):
    kernel, both = opened(tmp_path), u8(3, 32)
    kernel(both[:, :16], u8(3, 1), both[:, 16:])
    with pytest.raises(ArgumentError, match="w and y overlap"):
        kernel(both[:, :16], u8(3, 1), both[:, 15:31])


@pytest.mark.gpu
def test_torch_s_own_narrow_types_are_taken(tmp_path):
    import torch

    from wavesmith.bench.problem import normal

    w, scales = normal((3, 32), "f4e2m1").cpu().view(torch.float4_e2m1fn_x2), normal((3, 1), "f8e8m0").cpu()
    assert ((scales.float() >= 1 / 8) & (scales.float() <= 8)).all()
    for given in ((w, scales), (Foreign(w), Foreign(scales))):
        assert opened(tmp_path).plan(*given, u8(3, 16)).values["k"] == 32
    with pytest.raises(ArgumentError, match="w is float4_e2m1fn_x2, and must be u8"):
        opened(tmp_path, "i4").plan(w, scales, u8(3, 16))
