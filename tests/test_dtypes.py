import ml_dtypes
import numpy as np
import pytest

from wavesmith.dtypes import PACKED, TYPES, numpy_dtype, pack, unpack


@pytest.mark.parametrize("name", [name for name in TYPES if name != "bool"])
def test_each_record_agrees_with_ml_dtypes(name):
    record = TYPES[name]
    info = (ml_dtypes.finfo if record.kind == "float" else ml_dtypes.iinfo)(numpy_dtype(name))
    assert record.bits == info.bits
    assert record.largest == (float if record.kind == "float" else int)(info.max)
    assert record.bytes(6) == 6 * info.bits // 8


def test_the_first_of_two_elements_is_the_low_nibble():
    assert pack(np.array([[1, -2, -8, 7]], ml_dtypes.int4)).tolist() == [[0xE1, 0x78]]
    assert unpack(np.array([0xF1], np.uint8), "f4e2m1").astype(float).tolist() == [0.5, -6]


@pytest.mark.parametrize("name", PACKED)
def test_every_byte_survives_unpacking_and_packing(name):
    every = np.arange(256, dtype=np.uint8).reshape(16, 16).T
    assert np.array_equal(pack(unpack(every, name)), every)


def test_what_is_not_pairs_of_nibbles_is_refused():
    with pytest.raises(ValueError, match="must be even"):
        pack(np.zeros(3, ml_dtypes.uint4))
    with pytest.raises(ValueError, match="only 4-bit"):
        pack(np.zeros(4, np.uint8))
    with pytest.raises(ValueError, match="an array of bytes"):
        unpack(np.zeros(4, np.int32), "u4")
