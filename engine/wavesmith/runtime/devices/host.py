"""The two devices that run on the CPU: the simulator runs a cell's IR, and the emulator its machine code."""

import contextlib
import ctypes
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wavesmith.dtypes import numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.runtime.binding import Launch, Value
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.base import Blocks, Device, Step, Tensors, pack
from wavesmith.runtime.expressions import ArgumentError
from wavesmith.runtime.manifest import PassedTensor, size_of
from wavesmith.runtime.tensors import Layout


class Host(Device):
    memory = "cpu"
    units = 2

    def run(self, steps: Sequence[Step], stream: int, blocks: Blocks | None) -> list[Any]:
        return [step(blocks) for step in steps]

    def stream(self, stream: Any, torch: Any) -> int:
        if stream is not None:
            raise ArgumentError(f"the {self.name} has no streams.")
        return 0

    @contextlib.contextmanager
    def workspace(self, parts: Sequence[tuple[int, bool]], stream: int, torch: Any) -> Iterator[tuple[int, ...]]:
        # All ones is a NaN in most float types, so reading what was never written shows in the result.
        buffers = [np.zeros(size + 256, "u1") if zeroed else np.full(size + 256, 0xFF, "u1") for size, zeroed in parts]
        yield tuple(buffer.ctypes.data + -buffer.ctypes.data % 256 for buffer in buffers)


class Simulator(Host):
    name = "simulator"

    def cannot_run(self, arch: str) -> str | None:
        return None

    def load(self, cell: BuiltCell) -> Any:
        from wavesmith import ir

        module = ir.parse_module(cell.read("ir").decode(), cell.where("ir"))
        ir.attach_lines(module, cell.read("lines").decode().splitlines())
        return module

    def prepare(self, program: Any, launch: Launch, tensors: Tensors) -> Step:
        from wavesmith import simulator

        def passed(arg: Value | PassedTensor) -> Any:
            if isinstance(arg, Value):
                return arg.number
            array = array_at(*tensors[arg.index])
            return simulator.TensorMap(array, arg.box, arg.swizzle) if arg.box else array

        args = [passed(arg) for arg in launch.args]
        grid: Any = launch.grid
        return lambda blocks: simulator.run(program, launch.symbol, grid, args, blocks=_chosen(blocks, launch))


class Emulator(Host):
    name = "emulator"

    def __init__(self) -> None:
        try:
            from wavesmith import emulator
        except ModuleNotFoundError as error:
            raise WavesmithError(f"the emulator needs {error.name}. Install wavesmith[build].") from None
        self._emulator = emulator

    def cannot_run(self, arch: str) -> str | None:
        reason = self._emulator.why_not_run(arch)
        return reason and f"the emulator does not run that: {reason.rstrip('.')}"

    def load(self, cell: BuiltCell) -> Any:
        return self._emulator.Program(cell.code())

    def prepare(self, program: Any, launch: Launch, tensors: Tensors) -> Step:
        buffers = [array_at(*tensor) for tensor in tensors]
        args = launch.symbol, launch.grid, launch.block, launch.dynamic_lds, pack(launch, tensors), buffers
        return lambda blocks: program.launch(*args, blocks=_chosen(blocks, launch))


def array_at(address: int, layout: Layout) -> NDArray[Any]:
    """A view of memory that someone else keeps alive."""
    memory = (ctypes.c_char * layout.span).from_address(address) if layout.span else bytearray(1)
    strides = [stride * size_of(layout.dtype) for stride in layout.strides] if layout.span else None
    array: NDArray[Any] = np.ndarray(layout.shape, numpy_dtype(layout.dtype), memoryview(memory), strides=strides)
    array.flags.writeable = layout.writable
    return array


def _chosen(blocks: Blocks | None, launch: Launch) -> list[tuple[int, int, int]] | None:
    return None if blocks is None else list(blocks(launch))
