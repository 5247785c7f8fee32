"""Checks one tensor's strides, and gives the ones that its kernel is told."""

import math
from collections.abc import Sequence

from wavesmith.dtypes import PACKED
from wavesmith.interface.expressions import ArgumentError
from wavesmith.interface.records import TensorArgument, carrier, size_of
from wavesmith.runtime.tensors import Layout


def flattened(tensor: TensorArgument, shape: tuple[int, ...]) -> tuple[int, ...]:
    """The shape that the kernel sees: its first extent is the product of the leading ones."""
    count = len(shape) - len(tensor.shape) + 1
    return (math.prod(shape[:count]), *shape[count:])


def settle(tensor: TensorArgument, given: Layout) -> tuple[Layout, dict[str, int]]:
    """Checks the strides that matter, and puts valid ones in the place of those that do not.

    The layout has the declared rank, or one more if its leading dimensions need two strides. With it come the values
    that a manifest's expressions may use.
    """
    dtype, (_, shape, steps, memory, _) = carrier(tensor.dtype), given
    empty, rank = 0 in shape, len(tensor.shape)
    if tensor.leading and (len(shape) != rank or rank == 1):
        shape, steps = _in_two_strides(tensor, given)
    strides, step, first_dense = list(steps), tensor.align // size_of(dtype), len(shape) - tensor.dense
    packed, nested = 1, True
    for axis in range(len(shape) - 1, -1, -1):
        extent, stride, dense = shape[axis], strides[axis], axis >= first_dense
        if extent == 1 or empty:
            stride = strides[axis] = packed if dense else -(-packed // step) * step
        elif dense and stride != packed:
            which = "dimension" if tensor.dense == 1 else f"{tensor.dense} dimensions"
            raise _refusal(tensor, given, f"and its last {which} must be contiguous.")
        elif stride < 0:
            raise _refusal(tensor, given, "and none may be negative.")
        elif not dense and stride % step:
            raise _refusal(tensor, given, f"and outer ones must be multiples of {step} ({tensor.align} bytes).")
        if stride < packed:
            packed, nested = max(packed, stride * extent), False
        elif extent:
            packed = stride * extent
    # Where each dimension steps over all the inner ones, no two elements can meet.
    if not nested and tensor.access != "in":
        reach = 1
        for stride, extent in sorted(zip(strides, shape, strict=True)):
            if extent > 1 and stride < reach:
                raise _refusal(tensor, given, "so its elements overlap, and the kernel writes to it.")
            reach += stride * (extent - 1)
    told = [*strides[1:], shape[1], strides[0] - shape[1] * strides[1]] if len(shape) > rank else [*strides, 1, 0]
    if tensor.dtype in PACKED:
        told = [*in_nibbles(told[:rank]), told[rank], 2 * told[rank + 1]]
    named = named_strides(tensor.name, told[:rank])
    if tensor.leading:
        named[f"{tensor.name}.inner"], named[f"{tensor.name}.gap"] = told[rank:]
    return Layout(dtype, shape, tuple(strides), memory, tensor.access != "in"), named


def _in_two_strides(tensor: TensorArgument, given: Layout) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A shape and strides for the same elements in the same order, with one or two leading dimensions."""
    count = len(given.shape) - len(tensor.shape) + 1
    axes: list[tuple[int, int]] = []
    for extent, stride in zip(given.shape[:count], given.strides, strict=False):
        if axes and (axes[-1][1] == stride * extent or 0 in given.shape):
            axes[-1] = axes[-1][0] * extent, stride
        elif extent != 1:
            axes.append((extent, stride))
    # With one number for each row, the kernel takes the inner stride to be 1.
    if not axes or (len(tensor.shape) == 1 and axes[-1][1] != 1 and 0 not in given.shape):
        axes.append((1, 1))
    if len(axes) > 2:
        raise _refusal(tensor, given, "and its leading dimensions must be ones that two strides describe.")
    extents, strides = zip(*axes, strict=True)
    return extents + given.shape[count:], strides + given.strides[count:]


def _refusal(tensor: TensorArgument, layout: Layout, why: str) -> ArgumentError:
    return ArgumentError(f"{tensor.name} has strides {list(layout.strides)}, {why}")


def in_nibbles(strides: Sequence[int]) -> list[int]:
    """A 4-bit tensor's strides in elements, from those of its bytes."""
    return [*(2 * stride for stride in strides[:-1]), 1]


def named_strides(name: str, strides: Sequence[int]) -> dict[str, int]:
    return {f"{name}.stride{axis}": stride for axis, stride in enumerate(strides)}
