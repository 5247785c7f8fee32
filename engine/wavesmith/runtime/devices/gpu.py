"""What HIP and CUDA share: streams, workspaces, and device memory for programs that have no tensor library."""

import contextlib
import weakref
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from wavesmith.dtypes import BITS, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import ArgumentError
from wavesmith.interface.records import size_of
from wavesmith.runtime.devices.base import Device
from wavesmith.runtime.packing import Rows
from wavesmith.runtime.tensors import Layout, dense_strides, describer
from wavesmith.targets.generics import runnable_on


class NoGpuError(WavesmithError):
    """There is no GPU, or no driver or bindings to reach it with."""


class Gpu(Device):
    """The methods that name a driver call need it to be current."""

    arch: str
    model: str

    @abstractmethod
    def __init__(self, ordinal: int) -> None:
        self.ordinal = ordinal

    @classmethod
    @abstractmethod
    def current(cls) -> int:
        """The ordinal of the thread's current GPU. Raises NoGpuError."""

    @abstractmethod
    def call(self, operation: str, *args: Any) -> Any:
        """Makes the driver's call for one of the operations that both vendors define alike."""

    @abstractmethod
    def copy_2d(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None: ...

    @abstractmethod
    def resources(self, program: Any) -> dict[str, dict[str, int]]: ...

    def cannot_run(self, arch: str) -> str | None:
        return None if arch in runnable_on(self.arch) else f"this GPU ({self.model}) is {self.arch}"

    def stream(self, stream: Any, torch: Any) -> int:
        if stream is None:
            # What Triton and torch's own compiler call. The public way costs as much as the rest of a launch.
            raw = torch and getattr(torch._C, "_cuda_getCurrentRawStream", None)
            return raw(self.ordinal) if raw else 0
        if hasattr(stream, "__cuda_stream__"):
            return int(stream.__cuda_stream__()[1])
        try:
            return int(getattr(stream, "cuda_stream", stream))
        except (TypeError, ValueError):
            raise ArgumentError(f"stream must be a stream or its handle, and is a {type(stream).__name__}.") from None

    def lend(self, size: int, stream: int, torch: Any) -> int:
        # Both allocators are ordered by the stream and can be captured in a graph. torch's is the cheaper, and this is
        # what its `caching_allocator_alloc` calls once it has made the device current.
        if torch:
            return int(torch._C._cuda_cudaCachingAllocator_raw_alloc(size, stream))
        return self.borrow(size, stream)

    def take_back(self, address: int, stream: int, torch: Any) -> None:
        if torch:
            torch._C._cuda_cudaCachingAllocator_raw_delete(address)
        else:
            self.give_back(address, stream)

    def zero(self, address: int, size: int, stream: int) -> None:
        self.call("fill_async", address, 0, size, stream)

    def borrow(self, size: int, stream: int) -> int:
        """The address of memory for the stream's next work."""
        return int(self.call("allocate_async", size, stream))

    def give_back(self, address: int, stream: int) -> None:
        """Frees borrowed memory, once the stream has done what it holds now."""
        self.call("free_async", address, stream)

    def copy_rows(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None:
        if height == 1:  # One row may be wider than any pitch that a 2-D copy takes.
            self.call("copy_async", target.address, source.address, width, stream)
        else:
            self.copy_2d(target, source, width, height, stream)

    def synchronize(self) -> None:
        """Waits for all work on this GPU, and raises if any of it faulted."""
        with self:
            self.call("synchronize")

    def empty(self, shape: Sequence[int], dtype: str, fill: int | None = None) -> "DeviceArray":
        """A dense array, with each byte set to `fill` if that is given."""
        return self._allocate(Layout(dtype, tuple(shape), dense_strides(shape), self.memory), fill)

    def upload(self, array: Any) -> "DeviceArray":
        """A copy of a NumPy array, with the same strides."""
        address, layout = describer(type(array))(array, 0)  # type: ignore[arg-type]
        if layout.memory != "cpu" or min(layout.strides, default=0) < 0:
            raise ArgumentError("only an array on the CPU, with no negative stride, can be uploaded.")
        copy = self._allocate(layout._replace(memory=self.memory, writable=True), None)
        self.copy("upload", copy.address, address, layout.span)
        return copy

    def copy(self, direction: str, target: int, source: int, size: int) -> None:
        """Waits before and after, so that it is ordered with work on every stream."""
        with self:
            self.call("synchronize")
            if size:
                self.call(direction, target, source, size)
                self.call("synchronize")

    def release(self, operation: str, handle: Any) -> None:
        # After a fault the driver refuses every call, and that has been reported already.
        with contextlib.suppress(WavesmithError), self:
            self.call(operation, handle)

    def _allocate(self, layout: Layout, fill: int | None) -> "DeviceArray":
        if layout.dtype not in BITS:
            raise ArgumentError(f"no kernel takes {layout.dtype}. The types are {', '.join(BITS)}.")
        if min(layout.shape, default=0) < 0:
            raise ArgumentError(f"an array cannot have shape {list(layout.shape)}.")
        with self:
            array = DeviceArray(self, int(self.call("allocate", max(layout.span, 1))), layout)
            weakref.finalize(array, self.release, "free", array.address).atexit = False
            if fill is not None and layout.span:
                self.call("fill_async", array.address, fill, layout.span, 0)
                self.call("synchronize")
        return array


@dataclass(eq=False)
class Module:
    """A loaded code object's functions, by symbol."""

    code: bytes = field(repr=False)
    functions: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class DeviceArray:
    """GPU memory that kernels take as a tensor. It is freed when the last view of it is dropped."""

    gpu: Gpu
    address: int
    layout: Layout
    base: "DeviceArray | None" = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.layout.shape

    def describe_tensor(self, stream: int) -> tuple[int, Layout]:
        return self.address, self.layout

    def __getitem__(self, index: slice | tuple[slice, ...]) -> "DeviceArray":
        shape, strides, offset = list(self.layout.shape), list(self.layout.strides), 0
        for axis, part in enumerate(index if isinstance(index, tuple) else (index,)):
            if not isinstance(part, slice) or (part.step or 1) < 0:
                raise IndexError("a DeviceArray takes only slices that run forwards")
            kept = range(shape[axis])[part]
            offset += kept.start * strides[axis]
            shape[axis], strides[axis] = len(kept), strides[axis] * kept.step
        layout = self.layout._replace(shape=tuple(shape), strides=tuple(strides))
        return DeviceArray(self.gpu, self.address + offset * size_of(layout.dtype), layout, self.base or self)

    def download(self) -> Any:
        """A NumPy copy with the same strides, once the GPU has finished its work."""
        import numpy as np

        layout = self.layout
        memory = np.empty(max(layout.span, 1), np.uint8)
        self.gpu.copy("download", memory.ctypes.data, self.address, layout.span)
        strides = [stride * size_of(layout.dtype) for stride in layout.strides] if layout.span else None
        return np.ndarray(layout.shape, numpy_dtype(layout.dtype), memory, strides=strides)

    def write(self, values: Any) -> None:
        """Sets its elements, and leaves what lies between them."""
        staged = self.download()
        staged[...] = values
        self.gpu.copy("upload", self.address, staged.ctypes.data, self.layout.span)
