"""NVIDIA GPUs, through the driver API of `cuda-bindings`, in the primary context that torch uses too."""

import ctypes
import functools
import importlib
import struct
from array import array
from collections.abc import Sequence
from ctypes import byref, c_void_p
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.records import SCALAR_CODES, LaunchRecipe, PassedMap, PassedPixels, PassedScalar, Walk, size_of
from wavesmith.runtime.binding import Launch
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.base import Addresses, Prepared, Step
from wavesmith.runtime.devices.gpu import Gpu, Module, NoGpuError
from wavesmith.runtime.packing import Rows
from wavesmith.runtime.tensors import Layout

_CALLS = {
    "allocate": "cuMemAlloc",
    "free": "cuMemFree",
    "allocate_async": "cuMemAllocAsync",
    "free_async": "cuMemFreeAsync",
    "fill_async": "cuMemsetD8Async",
    "copy_async": "cuMemcpyDtoDAsync",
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


def _failed(action: str, status: int, more: str = "") -> WavesmithError:
    return WavesmithError(f"{action} failed with {_driver().CUresult(status).name}{more}.")


@functools.cache
def _map_options(
    dtype: str, box: tuple[int, ...], swizzle: int, walk: Walk | None
) -> tuple[int, tuple[bytes | int, ...]]:
    """What the driver's encoder takes before and after a tensor's address, shape and strides."""
    driver = _driver()
    kind = getattr(driver.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{_MAP_TYPES.get(dtype, 'UINT8')}")
    modes = (
        driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
        getattr(driver.CUtensorMapSwizzle, f"CU_TENSOR_MAP_SWIZZLE_{f'{swizzle}B' if swizzle else 'NONE'}"),
        driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
        driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )
    if walk:
        corners = (array("i", [corner] * 2).tobytes() for corner in (walk.lower, walk.upper))
        steps = array("I", [1, walk.stride, walk.stride, 1]).tobytes()
        return int(kind), (*corners, box[3], box[2], steps, *map(int, modes))
    return int(kind), (array("I", box[::-1]).tobytes(), array("I", [1] * len(box)).tobytes(), *map(int, modes))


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
        self._context = c_void_p(int(_call("cuDevicePrimaryCtxRetain", device)))
        # A launch's calls go straight to the library, since the bindings' conversions cost more than the calls do.
        self._library = ctypes.CDLL("libcuda.so.1")
        self._popped = byref(c_void_p())
        self._map_arguments = functools.lru_cache(maxsize=1024)(self._describe_map)
        self._modules: dict[str, Module] = {}

    @classmethod
    def current(cls) -> int:
        return int(_call("cuCtxGetDevice")) if int(_call("cuCtxGetCurrent")) else 0

    def __enter__(self) -> None:
        if status := self._library.cuCtxPushCurrent_v2(self._context):
            raise _failed("cuCtxPushCurrent", status)

    def __exit__(self, *error: object) -> None:
        self._library.cuCtxPopCurrent_v2(self._popped)

    def call(self, operation: str, *args: Any) -> Any:
        return _call(_CALLS[operation], *args)

    def copy_2d(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None:
        copy = self._driver.CUDA_MEMCPY2D()
        copy.srcMemoryType = copy.dstMemoryType = self._driver.CUmemorytype.CU_MEMORYTYPE_DEVICE
        (copy.dstDevice, copy.dstPitch), (copy.srcDevice, copy.srcPitch) = target, source
        copy.WidthInBytes, copy.Height = width, height
        _call("cuMemcpy2DAsync", copy, stream)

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

    def prepare(self, program: Module, recipe: LaunchRecipe) -> Prepared:
        # The driver gets a pointer to each argument and lays them out itself: only it knows where a tensor map goes.
        # One buffer holds a slot for each argument, of a tensor map's size and alignment, and then those pointers.
        tensors = [(place, arg.index) for place, arg in enumerate(recipe.args) if not isinstance(arg, PassedScalar)]
        maps = [(128 * n, arg, *self._encoder(arg)) for n, arg in enumerate(recipe.args) if isinstance(arg, PassedMap)]
        codes = [SCALAR_CODES[arg.dtype] if isinstance(arg, PassedScalar) else "Q" for arg in recipe.args]
        form = struct.Struct("".join(f"{code}0Q120x" for code in codes) + "Q" * len(codes))
        slots, buffer_type = 128 * len(codes), ctypes.c_char * (form.size + 64)
        function = c_void_p(int(program.functions[recipe.symbol]))
        launch_kernel = self._library.cuLaunchKernel

        def at(launch: Launch, layouts: Sequence[Layout], addresses: Addresses) -> Step:
            values, buffer = launch.numbers.copy(), buffer_type()
            skip = -(start := ctypes.addressof(buffer)) % 64
            for place, index in tensors:
                values[place] = addresses[index]
            form.pack_into(buffer, skip, *values, *range(start + skip, start + skip + slots, 128))
            if maps:
                with self:
                    for slot, arg, encode, walk in maps:
                        kind, rank, instead, rest = self._map_arguments(layouts[arg.index], arg.box, arg.swizzle, walk)
                        address = c_void_p(instead or addresses[arg.index])
                        if status := encode(byref(buffer, skip + slot), kind, rank, address, *rest):
                            raise _failed(encode.__name__, status, f", for {layouts[arg.index]}")
            # The reference keeps the buffer alive.
            return functools.partial(step, launch, byref(buffer, skip + slots))

        def step(launch: Launch, table: object, stream: int) -> None:
            symbol, (x, y, z), (wide, high, deep), shared, _, _ = launch
            if status := launch_kernel(function, x, y, z, wide, high, deep, shared, c_void_p(stream), table, None):
                raise _failed(f"launching {symbol}", status)

        return at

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

    def _encoder(self, arg: PassedMap) -> tuple[Any, Walk | None]:
        if isinstance(arg, PassedPixels):
            return self._library.cuTensorMapEncodeIm2col, arg.walk
        return self._library.cuTensorMapEncodeTiled, None

    def _describe_map(
        self, layout: Layout, box: tuple[int, ...], swizzle: int, walk: Walk | None
    ) -> tuple[int, int, int, Any]:
        """A map's type, its rank, any address to use in place of the tensor's, and the driver's other arguments."""
        size, (kind, options) = size_of(layout.dtype), _map_options(layout.dtype, box, swizzle, walk)
        shape, strides, instead = layout.shape, [stride * size for stride in layout.strides[-2::-1]], 0
        if 0 in shape:
            # A map cannot be empty. One over a single zero reads as zeros everywhere, as an empty one would.
            shape, strides, instead = (1,) * len(box), [16] * len(box), self._zeros.address
        # A map of one dimension has no strides, but the driver still wants an array.
        arrays = array("Q", shape[::-1]).tobytes(), array("Q", strides or [16]).tobytes()
        return kind, len(box), instead, arrays + options
