"""AMD GPUs, through AMD's own `rocm-bindings-hip`."""

import functools
import importlib
import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.records import LaunchRecipe
from wavesmith.runtime.binding import Launch
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.base import Addresses, Prepared, pack
from wavesmith.runtime.devices.gpu import Gpu, Module, NoGpuError
from wavesmith.runtime.packing import Rows
from wavesmith.runtime.tensors import Layout

_CALLS = {
    "allocate": "hipMalloc",
    "free": "hipFree",
    "allocate_async": "hipMallocAsync",
    "free_async": "hipFreeAsync",
    "fill_async": "hipMemsetD8Async",
    "copy_async": "hipMemcpyDtoDAsync",
    "upload": "hipMemcpyHtoD",
    "download": "hipMemcpyDtoH",
    "synchronize": "hipDeviceSynchronize",
}
_RESOURCES = {"vgprs": "NUM_REGS", "lds_bytes": "SHARED_SIZE_BYTES", "scratch_bytes": "LOCAL_SIZE_BYTES"}
_BUFFER_POINTER, _BUFFER_SIZE, _END = 1, 2, 3
_DISABLE_TIMING = 2

LLVM_SINCE = {(0, 0): 20, (7, 2): 22, (7, 13): 23}
"""The LLVM that ROCm ships, from each release on. Releases before 7.0 get our oldest flavor."""


@functools.cache
def _runtime() -> Any:
    try:
        hip = importlib.import_module("rocm.bindings.hip")
    except ModuleNotFoundError:
        raise NoGpuError("HIP needs wavesmith[hip], which is not installed.") from None
    try:
        (status,) = hip.hipInit(0)
    except RuntimeError:
        raise NoGpuError("HIP's libamdhip64 is not installed.") from None
    if status:
        raise NoGpuError(f"HIP reports {status.name}.")
    return hip


def _call(name: str, *args: Any) -> Any:
    status, *results = getattr(_runtime(), name)(*args)
    if status:
        raise WavesmithError(f"{name} failed with {status.name}.")
    return results[0] if results else None


class _Previous(threading.local):
    def __init__(self) -> None:
        self.ordinals: list[int] = []


@dataclass(eq=False)
class _Block:
    """Memory that is kept for workspaces."""

    size: int
    event: Any
    """Marks the end of its last use, which was on `stream`."""
    stream: int | None
    """None while it is borrowed."""


class Hip(Gpu):
    def __init__(self, ordinal: int) -> None:
        super().__init__(ordinal)
        if ordinal >= (count := _call("hipGetDeviceCount")):
            raise NoGpuError(f"there is no hip:{ordinal}; HIP has {count} GPUs here.")
        properties = _call("hipGetDeviceProperties", ordinal)
        self.name = self.memory = f"hip:{ordinal}"
        # The name goes on with the features that are on, as in "gfx942:sramecc+:xnack-".
        self.arch = properties.gcnArchName.partition(":")[0]
        self.model, self.units = properties.name, properties.multiProcessorCount
        release = divmod(_call("hipRuntimeGetVersion") // 100_000, 100)
        self.llvm = max(llvm for since, llvm in LLVM_SINCE.items() if since <= release)
        self._previous = _Previous()
        self._modules: dict[str, Module] = {}
        self._blocks: dict[int, _Block] = {}
        self._lending = threading.Lock()

    @classmethod
    def current(cls) -> int:
        status, ordinal = _runtime().hipGetDevice()
        if status:
            raise NoGpuError(f"HIP reports {status.name}.")
        return int(ordinal)

    def is_current(self) -> bool:
        return bool(_call("hipGetDevice") == self.ordinal)

    def __enter__(self) -> None:
        if (previous := _call("hipGetDevice")) != self.ordinal:
            _call("hipSetDevice", self.ordinal)
        self._previous.ordinals.append(previous)

    def __exit__(self, *error: object) -> None:
        if (previous := self._previous.ordinals.pop()) != self.ordinal:
            _call("hipSetDevice", previous)

    def call(self, operation: str, *args: Any) -> Any:
        return _call(_CALLS[operation], *args)

    def borrow(self, size: int, stream: int) -> int:
        """HIP's own pool can lose what a kernel writes (docs/errata.md), so only a graph, which must, uses it."""
        if _call("hipStreamIsCapturing", stream or None):
            return super().borrow(size, stream)
        with self._lending:
            for address, block in self._blocks.items():
                if block.size < size or block.stream is None:
                    continue
                if block.stream == stream or not _runtime().hipEventQuery(block.event)[0]:
                    # One handle can name two streams, as hipStreamPerThread does.
                    _call("hipStreamWaitEvent", stream or None, block.event, 0)
                    block.stream = None
                    return address
            size = 1 << (size - 1).bit_length()
            address = int(_call("hipMalloc", size))
            self._blocks[address] = _Block(size, _call("hipEventCreateWithFlags", _DISABLE_TIMING), None)
            return address

    def give_back(self, address: int, stream: int) -> None:
        if block := self._blocks.get(address):
            _call("hipEventRecord", block.event, stream or None)
            block.stream = stream
        else:
            super().give_back(address, stream)

    def copy_2d(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None:
        kind = _runtime().hipMemcpyKind.hipMemcpyDeviceToDevice
        _call("hipMemcpy2DAsync", *target, *source, width, height, kind, stream or None)

    def load(self, cell: BuiltCell) -> Module:
        """A module stays loaded for good, since a captured graph may outlive every Python object that made it."""
        if loaded := self._modules.get(cell.manifest.sha256):
            return loaded
        module = Module(cell.code())
        with self:
            handle = _call("hipModuleLoadData", module.code)
            for launch in cell.manifest.launches:
                module.functions[launch.symbol] = _call("hipModuleGetFunction", handle, launch.symbol.encode())
        return self._modules.setdefault(cell.manifest.sha256, module)

    def resources(self, program: Module) -> dict[str, dict[str, int]]:
        attributes = {
            key: getattr(_runtime().hipFunction_attribute, f"HIP_FUNC_ATTRIBUTE_{n}") for key, n in _RESOURCES.items()
        }
        with self:
            return {
                symbol: {key: _call("hipFuncGetAttribute", name, function) for key, name in attributes.items()}
                for symbol, function in program.functions.items()
            }

    def prepare(self, program: Module, recipe: LaunchRecipe, tensors: int) -> Prepared:
        function, launch_kernel = program.functions[recipe.symbol], _runtime().hipModuleLaunchKernel

        def start(launch: Launch, layouts: Sequence[Layout], addresses: Addresses, stream: int, blocks: object) -> None:
            values = array("B", pack(launch, addresses))
            size = array("Q", [len(values)])
            extra = array("Q", [_BUFFER_POINTER, values.buffer_info()[0], _BUFFER_SIZE, size.buffer_info()[0], _END])
            shape = *launch.grid, *launch.block, launch.dynamic_lds
            if status := launch_kernel(function, *shape, stream or None, None, extra.buffer_info()[0])[0]:
                raise WavesmithError(f"launching {launch.symbol} failed with {status.name}.")

        return start
