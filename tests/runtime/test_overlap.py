"""Outputs may be their inputs only exactly, and only where the kernel says so."""

import random

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from runtime.made import Recorder, array, rows, write
from wavesmith.runtime import ArgumentError, open_kernel
from wavesmith.runtime.kernel import describe
from wavesmith.runtime.overlap import share_bytes


def test_shared_bytes_are_found_as_numpy_finds_them():
    rng, memory, verdicts = random.Random(0), np.zeros(4096, np.uint8), []

    def view():
        shape = [rng.randint(1, 5) for _ in range(rng.randint(1, 3))]
        size = rng.choice([1, 2, 4])
        strides = [rng.choice([0, 1, 2, 3, 7, 8, 16, 21, 32, 64]) * size for _ in shape]
        return as_strided(memory[rng.randint(0, 40) * size :][:size].view(f"i{size}"), shape, strides)

    for _ in range(3000):
        first, second = view(), view()
        addresses, layouts = describe([first, second], 0)
        verdicts.append(share_bytes(*layouts, addresses[1] - addresses[0]))
        assert verdicts[-1] == np.shares_memory(first, second), layouts
    assert 500 < sum(verdicts) < 2500


WIDE = array(4000, 32)


@pytest.mark.parametrize(
    ("x", "y", "taken"),
    [
        (WIDE[:, :8], WIDE[:, :8], True),
        (WIDE[:, :8], WIDE[:, 8:16], True),
        (WIDE[0::2], WIDE[1::2], True),
        (WIDE[:, :8], WIDE[:, 4:12], False),
        (WIDE[1:, :8], WIDE[:-1, :8], False),
        (WIDE[:2000, :8], WIDE[::2, :8], False),
        (WIDE[1999:3999, :8], WIDE[:2000, :8], False),
    ],
    ids=["the same", "side by side", "alternate rows", "shifted", "a row apart", "other strides", "one row shared"],
)
def test_only_an_exact_alias_is_in_place(tmp_path, x, y, taken):
    kernel = open_kernel(write(tmp_path, rows())[0], Recorder())
    tensors = x, y, array(len(x), dtype="f32")
    if taken:
        assert kernel.plan(*tensors).launches
    else:
        with pytest.raises(ArgumentError, match=r"x and y overlap.*need the same address and strides"):
            kernel.plan(*tensors)
