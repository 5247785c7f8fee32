"""Where a case's tensors lie during its launch: far apart, in place, as views with more dimensions, or on a GPU."""

import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from wavesmith.dtypes import numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.gates.buffers import Buffer
from wavesmith.gates.signature import outer_axis, round_up
from wavesmith.interface.records import carrier
from wavesmith.runtime import DeviceArray, Gpu
from wavesmith.runtime.tensors import Layout

FAR_BYTES = 10 << 30
"""From end to end of a far tensor: most of it lies past 4 GiB, and some past 2³¹ elements of any type."""
FAR_BYTES_ON_A_GPU = 5 << 30
"""There the gaps take real memory."""


class NoRoomError(WavesmithError):
    """The GPU has too little memory for a far case."""


def sparse(shape: tuple[int, ...], dtype: str) -> NDArray[Any]:
    """Zeros in a sparse file, so that a tensor of many GiB costs only the pages that are touched."""
    with tempfile.TemporaryFile() as file:
        return np.asarray(np.memmap(file, numpy_dtype(dtype), "w+", shape=shape))


@dataclass(frozen=True, eq=False)
class Placed:
    """A tensor as the kernel is given it. Everything is in bytes."""

    dtype: str
    memory: NDArray[Any]
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    pieces: Sequence[slice] = (slice(None),)
    """The parts of `memory` that hold anything."""

    @staticmethod
    def of(buffer: Buffer) -> "Placed":
        array = buffer.array
        return Placed(carrier(buffer.tensor.dtype), buffer.memory, buffer.offset, array.shape, array.strides)

    @property
    def array(self) -> NDArray[Any]:
        return np.ndarray(self.shape, numpy_dtype(self.dtype), self.memory, self.offset, self.strides)


def spread(buffers: Mapping[str, Buffer], size: str, span: int, takes: Callable[..., bool]) -> dict[str, Placed]:
    """Puts each tensor's steps along `size` as far apart as the kernel `takes`, up to `span` from end to end."""
    placed = {name: Placed.of(buffer) for name, buffer in buffers.items()}
    for name, buffer in buffers.items():
        axis = outer_axis(buffer.tensor, size)
        if axis is None or buffer.shape[axis] < 2 or not buffer.array.size:
            continue
        near, unit, steps = placed[name], buffer.tensor.align, buffer.shape[axis]
        slab = buffer.memory.size
        memory, low, high = sparse((span + slab,), "i8"), round_up(slab, unit) // unit, span // (steps - 1) // unit
        middle = high
        while low <= high:
            strides = (*near.strides[:axis], middle * unit, *near.strides[axis + 1 :])
            trial = replace(near, memory=memory, offset=0, strides=strides)
            if takes(*(each.array for each in (placed | {name: trial}).values())):
                placed[name], low = trial, middle + 1
            else:
                high = middle - 1
            middle = (low + high) // 2
        if (far := placed[name]) is not near:
            used = 1 + sum((extent - 1) * step for extent, step in zip(near.shape, near.strides, strict=True))
            used += buffer.array.itemsize - 1 - (steps - 1) * near.strides[axis]
            starts = range(0, steps * far.strides[axis], far.strides[axis])
            placed[name] = replace(far, pieces=[slice(start, start + used) for start in starts])
    return placed


def unfolded(buffer: Buffer, outer: int) -> Buffer:
    """A buffer whose rows are split into `outer` runs, with gaps between the runs and between the rows."""
    shape = (outer, buffer.shape[0] // outer, *buffer.shape[1:])
    return Buffer(buffer.tensor, shape, buffer.elements.reshape(shape), sliced=True)


def run_on_gpu(gpu: Gpu, tensors: Sequence[Placed], launch: Callable[..., None]) -> None:
    """Calls `launch` on copies of the tensors, with all that lies around them, and copies them back."""
    if all(len(each.pieces) == 1 for each in tensors):
        _run_on_gpu(gpu, tensors, launch)
        return
    # Several processes check kernels at once, and the GPU has room for one far case.
    with FileLock(Path(tempfile.gettempdir(), f"wavesmith-far-{os.getuid()}.lock")):
        _run_on_gpu(gpu, tensors, launch)


def _run_on_gpu(gpu: Gpu, tensors: Sequence[Placed], launch: Callable[..., None]) -> None:
    copies, moves, views = {}, [], []
    for each in dict.fromkeys(tensors):
        try:
            copies[each] = gpu.empty(each.memory.shape, "i8")
        except WavesmithError as error:
            raise NoRoomError(error.cause) if len(each.pieces) > 1 else error from None
        for start, stop, _ in (piece.indices(len(each.memory)) for piece in each.pieces):
            moves.append((copies[each].address + start, each.memory.ctypes.data + start, stop - start))
    for each in tensors:
        strides = tuple(stride // numpy_dtype(each.dtype).itemsize for stride in each.strides)
        layout = Layout(each.dtype, each.shape, strides, gpu.memory)
        views.append(DeviceArray(gpu, copies[each].address + each.offset, layout, copies[each]))
    for there, here, size in moves:
        gpu.copy("upload", there, here, size)
    launch(*views)
    for there, here, size in moves:
        gpu.copy("download", here, there, size)
