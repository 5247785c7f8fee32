"""NVIDIA GPUs, through the driver API of `cuda-bindings`, in the primary context that torch uses too."""

import ctypes
import functools
import importlib
import struct
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.runtime.binding import Launch, Value
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.base import Step, Tensors
from wavesmith.runtime.devices.gpu import Gpu, Module, NoGpuError
from wavesmith.runtime.manifest import SCALAR_CODES, size_of
from wavesmith.runtime.tensors import Layout

_CALLS = {
    "allocate": "cuMemAlloc",
    "free": "cuMemFree",
    "allocate_async": "cuMemAllocAsync",
    "free_async": "cuMemFreeAsync",
    "fill_async": "cuMemsetD8Async",
    "upload": "cuMemcpyHtoD",
    "download": "cuMemcpyDtoH",
    "synchronize": "cuCtxSynchronize",
}
_RESOURCES = {"vgprs": "NUM_REGS", "lds_bytes": "SHARED_SIZE_BYTES", "scratch_bytes": "LOCAL_SIZE_BYTES"}
# The copy engine needs to know more than an element's size only when it reduces.
_MAP_TYPES = {"f16": "FLOAT16", "bf16": "BFLOAT16", "f32": "FLOAT32", "i16": "UINT16", "i32": "INT32", "i64": "INT64"}


@functools.cache
def _driver() -> Any:
    try:
        driver = importlib.import_module("cuda.bindings.driver")
    except ModuleNotFoundError:
        raise NoGpuError("CUDA needs wavesmith[cuda], which is not installed.") from None
    try:
        (status,) = driver.cuInit(0)
    except RuntimeError:
        raise NoGpuError("CUDA's driver is not installed.") from None
    if status:
        raise NoGpuError(f"CUDA reports {status.name}.")
    return driver


def _call(name: str, *args: Any) -> Any:
    status, *results = getattr(_driver(), name)(*args)
    if status:
        raise WavesmithError(f"{name} failed with {status.name}.")
    return results[0] if results else None


class Cuda(Gpu):
    def __init__(self, ordinal: int) -> None:
        super().__init__(ordinal)
        self._driver = _driver()
        if ordinal >= (count := _call("cuDeviceGetCount")):
            raise NoGpuError(f"there is no cuda:{ordinal}; CUDA has {count} GPUs here.")
        device = _call("cuDeviceGet", ordinal)
        major, minor, self.units = (
            _call(
                "cuDeviceGetAttribute", getattr(self._driver.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}"), device
            )
            for name in ("COMPUTE_CAPABILITY_MAJOR", "COMPUTE_CAPABILITY_MINOR", "MULTIPROCESSOR_COUNT")
        )
        self.name = self.memory = f"cuda:{ordinal}"
        self.arch = f"sm_{major}{minor}{'a' if major >= 9 else ''}"
        self.model = _call("cuDeviceGetName", 256, device).partition(b"\0")[0].decode()
        self._context = _call("cuDevicePrimaryCtxRetain", device)
        self._tensor_map = functools.lru_cache(maxsize=4096)(self._encode)
        self._modules: dict[str, Module] = {}

    @classmethod
    def current(cls) -> int:
        status, device = _driver().cuCtxGetDevice()
        return 0 if status else int(device)

    def __enter__(self) -> None:
        if status := self._driver.cuCtxPushCurrent(self._context)[0]:
            raise WavesmithError(f"cuCtxPushCurrent failed with {status.name}.")

    def __exit__(self, *error: object) -> None:
        self._driver.cuCtxPopCurrent()

    def call(self, operation: str, *args: Any) -> Any:
        return _call(_CALLS[operation], *args)

    def load(self, cell: BuiltCell) -> Module:
        """A module stays loaded for good, since a captured graph may outlive every Python object that made it."""
        if loaded := self._modules.get(cell.manifest.sha256):
            return loaded
        module = Module(cell.code() + b"\0")
        with self:
            handle = self._compile(module.code, cell.where("code"))
            for launch in cell.manifest.launches:
                module.functions[launch.symbol] = function = _call(
                    "cuModuleGetFunction", handle, launch.symbol.encode()
                )
                # Past 48 KiB, shared memory has to be asked for.
                most = max(each.dynamic_lds for each in cell.manifest.launches if each.symbol == launch.symbol)
                _call("cuFuncSetAttribute", function, self._attribute("MAX_DYNAMIC_SHARED_SIZE_BYTES"), most)
        return self._modules.setdefault(cell.manifest.sha256, module)

    def resources(self, program: Module) -> dict[str, dict[str, int]]:
        with self:
            return {
                symbol: {
                    key: _call("cuFuncGetAttribute", self._attribute(name), function)
                    for key, name in _RESOURCES.items()
                }
                for symbol, function in program.functions.items()
            }

    def prepare(self, program: Module, launch: Launch, tensors: Tensors) -> Step:
        parts = [
            struct.pack(SCALAR_CODES[arg.dtype], arg.number).ljust(8, b"\0")
            if isinstance(arg, Value)
            else self._tensor_map(*tensors[arg.index], arg.box, arg.swizzle)
            if arg.box
            else tensors[arg.index][0].to_bytes(8, "little")
            for arg in launch.args
        ]
        # The driver gets a pointer to each argument and lays them out itself: only it knows where a tensor map goes.
        values = ctypes.create_string_buffer(b"".join(parts))
        pointers = (ctypes.c_void_p * len(parts))()
        address = ctypes.addressof(values)
        for index, part in enumerate(parts):
            pointers[index] = address
            address += len(part)
        launch_kernel, table = self._driver.cuLaunchKernel, ctypes.addressof(pointers)
        fixed = program.functions[launch.symbol], *launch.grid, *launch.block, launch.dynamic_lds

        def step(stream: int, _keep: object = (values, pointers)) -> None:
            if status := launch_kernel(*fixed, stream, table, 0)[0]:
                raise WavesmithError(f"launching {launch.symbol} failed with {status.name}.")

        return step

    def _attribute(self, name: str) -> Any:
        return getattr(self._driver.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{name}")

    def _compile(self, ptx: bytes, where: str) -> Any:
        log, option = bytearray(8192), self._driver.CUjit_option
        options = [option.CU_JIT_ERROR_LOG_BUFFER, option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
        status, module = self._driver.cuModuleLoadDataEx(ptx, 2, options, [log, len(log)])
        if status:
            said = log.partition(b"\0")[0].decode(errors="replace")
            raise WavesmithError(f"the driver refused it with {status.name}. {said}".strip(), where)
        return module

    @functools.cached_property
    def _zeros(self) -> Any:
        return self.empty([256], "i8", fill=0)

    def _encode(self, address: int, layout: Layout, box: tuple[int, ...], swizzle: int) -> bytes:
        driver, size = self._driver, size_of(layout.dtype)
        shape, strides = layout.shape, [stride * size for stride in layout.strides]
        if 0 in shape:
            # A map cannot be empty. One over a single zero reads as zeros everywhere, as an empty one would.
            address, shape, strides = self._zeros.address, (1,) * len(box), [16] * len(box)
        with self:
            encoded = _call(
                "cuTensorMapEncodeTiled",
                getattr(driver.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{_MAP_TYPES.get(layout.dtype, 'UINT8')}"),
                len(box),
                address,
                [driver.cuuint64_t(extent) for extent in shape[::-1]],
                # A map of one dimension has no strides, but the driver still wants an array.
                [driver.cuuint64_t(stride) for stride in strides[-2::-1] or [16]],
                [driver.cuuint32_t(extent) for extent in box[::-1]],
                [driver.cuuint32_t(1) for _ in box],
                driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
                getattr(driver.CUtensorMapSwizzle, f"CU_TENSOR_MAP_SWIZZLE_{f'{swizzle}B' if swizzle else 'NONE'}"),
                driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
            )
        return ctypes.string_at(encoded.getPtr(), 128)
