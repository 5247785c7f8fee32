"""Tensors whose strides reach too far for a kernel go through packed temporaries.

engine/native/launching/layouts.cpp makes the same copies.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from wavesmith.interface.records import TensorArgument, size_of
from wavesmith.runtime.tensors import Layout

FAR = 2**31
"""The span from which a tensor may be packed. It is also past the greatest pitch of a driver's 2-D copy."""


class Rows(NamedTuple):
    """One side of a 2-D copy."""

    address: int
    pitch: int


class Packing(NamedTuple):
    place: int
    given: Layout
    packed: Layout

    def copies(self, address: int, temporary: int) -> Iterator[tuple[Rows, Rows, int, int]]:
        """The caller's rows and the temporary's, then their width in bytes and their count."""
        width = size = size_of(self.given.dtype)
        axes: list[tuple[int, int, int]] = []
        inner_first = zip(self.given.shape[::-1], self.given.strides[::-1], self.packed.strides[::-1], strict=True)
        for extent, far, near in ((extent, a * size, b * size) for extent, a, b in inner_first if extent > 1):
            if not axes and far == near == width:
                width *= extent
            elif axes and (far, near) == (axes[-1][0] * axes[-1][1], axes[-1][0] * axes[-1][2]):
                axes[-1] = (axes[-1][0] * extent, *axes[-1][1:])
            else:
                axes.append((extent, far, near))
        # One copy takes the longest axis whose pitches the driver allows.
        allowed = [axis for axis in axes if width <= axis[1] < FAR and axis[2] < FAR]
        height, far, near = longest = max(allowed, default=(1, width, width))
        axes = [axis for axis in axes if axis is not longest]
        for index in itertools.product(*(range(extent) for extent, _, _ in axes)):
            there, here = (sum(at * axis[side] for at, axis in zip(index, axes, strict=True)) for side in (1, 2))
            yield Rows(address + there, far), Rows(temporary + here, near), width, height


def packing(place: int, tensor: TensorArgument, given: Layout) -> Packing | None:
    """How a far-strided tensor would be packed, in the tightest strides that its kernel takes."""
    step, strides, reach = tensor.align // size_of(tensor.dtype), [], 1
    for depth, extent in enumerate(given.shape[::-1]):
        strides.append(reach if depth < tensor.dense else -(-reach // step) * step)
        reach = strides[-1] * extent
    packed = given._replace(strides=tuple(strides[::-1]))
    return Packing(place, given, packed) if given.span >= FAR and packed.span < given.span else None
