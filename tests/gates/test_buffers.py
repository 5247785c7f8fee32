import numpy as np
import pytest

from wavesmith.dtypes import FLOATS, FP8, INTEGERS, PACKED
from wavesmith.gates.buffers import Buffer
from wavesmith.interface.records import TensorArgument


def buffer(access="out", dtype="f16", shape=(3, 5), values=None, align=16, dense=1, sliced=False):
    tensor = TensorArgument("x", access, dtype, shape, align, dense)
    return Buffer(tensor, shape, values, sliced=sliced)


@pytest.mark.parametrize("dtype", [*FLOATS, *FP8, *INTEGERS])
def test_an_output_starts_as_a_value_that_no_kernel_means(dtype):
    values = buffer(dtype=dtype).values()
    assert (values < -1).all() if dtype in INTEGERS else np.isnan(values).all()


def test_rows_are_padded_only_as_far_as_alignment_asks():
    assert buffer(align=2).strides == (5, 1)
    assert buffer(align=16).strides == (8, 1)
    assert buffer(align=16, shape=(2, 3, 5), dense=2).strides == (16, 5, 1)


def test_a_slice_has_gaps_and_no_more_alignment_than_was_asked_for():
    sliced = buffer(shape=(3, 8), sliced=True)
    assert sliced.strides[0] > 8
    assert sliced.strides[0] % 8 == 0
    assert sliced.array.ctypes.data % 32 == 16


@pytest.mark.parametrize("element", [-1, 5, 21])
def test_a_write_before_between_or_after_the_rows_is_damage(element):
    output = buffer()
    output.array[...] = 1
    assert output.damage() is None
    output.memory[output.offset + 2 * element] ^= 1
    assert f"outside x was written, {element} elements from its start" in output.damage()


def test_a_changed_input_is_damage_even_when_it_compares_equal():
    source = buffer("in", values=0.0)
    source.array[1, 2] = -0.0
    assert source.damage() == "the input x[1, 2] was overwritten"


@pytest.mark.parametrize("dtype", PACKED)
def test_4_bit_values_are_passed_as_bytes_and_read_as_numbers(dtype):
    source = buffer("in", dtype, (2, 4), [[0, 1, 2, 3], [4, 6, 0, 1]], align=4)
    assert (source.strides, source.array.strides) == ((8, 1), (4, 1))
    assert source.array[0].tolist() == ([0x20, 0x54] if dtype == "f4e2m1" else [0x10, 0x32])
    assert source.values().tolist() == [[0, 1, 2, 3], [4, 6, 0, 1]]
    source.array[1, 1] ^= 0x10
    assert source.damage() == "the input x[1, 3] was overwritten"


def test_a_write_past_a_4_bit_row_is_damage():
    output = buffer(dtype="u4", shape=(2, 4), align=4)
    output.memory[output.offset + 2] = 0
    assert "outside x was written, 4 elements from its start" in output.damage()
