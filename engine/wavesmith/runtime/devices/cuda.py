"""NVIDIA GPUs, through the driver API of `cuda-bindings`, in the primary context that torch uses too."""

import ctypes
import functools
import importlib
import itertools
import struct
from collections.abc import Callable, Sequence
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.runtime.binding import Launch
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.base import Addresses, Prepared, Step
from wavesmith.runtime.devices.gpu import Gpu, Module, NoGpuError
from wavesmith.runtime.manifest import SCALAR_CODES, LaunchRecipe, PassedScalar, PassedTensor, size_of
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
        self._encoder = functools.lru_cache(maxsize=1024)(self._make_encoder)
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

    def prepare(self, program: Module, recipe: LaunchRecipe) -> Prepared:
        # The driver gets a pointer to each argument and lays them out itself: only it knows where a tensor map goes.
        # One buffer holds those pointers, and then what they point to.
        codes = [
            f"{SCALAR_CODES[a.dtype]}0Q" if isinstance(a, PassedScalar) else "128s" if a.box else "Q"
            for a in recipe.args
        ]
        *offsets, size = itertools.accumulate(map(struct.calcsize, codes), initial=8 * len(codes))
        form, buffer_type = struct.Struct("Q" * len(codes) + "".join(codes)), ctypes.c_char * size
        tensors = [(place, arg) for place, arg in enumerate(recipe.args) if isinstance(arg, PassedTensor)]
        function, launch_kernel = program.functions[recipe.symbol], self._driver.cuLaunchKernel

        def at(launch: Launch, layouts: Sequence[Layout], addresses: Addresses) -> Step:
            fixed = function, *launch.grid, *launch.block, launch.dynamic_lds
            values, buffer = launch.numbers.copy(), buffer_type()
            with self:
                for place, arg in tensors:
                    values[place] = addresses[arg.index]
                    if arg.box:
                        values[place] = self._encoder(layouts[arg.index], arg.box, arg.swizzle)(values[place])
            table = ctypes.addressof(buffer)
            form.pack_into(buffer, 0, *[table + offset for offset in offsets], *values)

            def step(stream: int, _keep: object = buffer) -> None:
                if status := launch_kernel(*fixed, stream, table, 0)[0]:
                    raise WavesmithError(f"launching {launch.symbol} failed with {status.name}.")

            return step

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

    def _make_encoder(self, layout: Layout, box: tuple[int, ...], swizzle: int) -> Callable[[int], bytes]:
        """Gives the tensor map for an address."""
        driver, size = self._driver, size_of(layout.dtype)
        shape, strides, instead = layout.shape, [stride * size for stride in layout.strides], None
        if 0 in shape:
            # A map cannot be empty. One over a single zero reads as zeros everywhere, as an empty one would.
            shape, strides, instead = (1,) * len(box), [16] * len(box), self._zeros.address
        kind = getattr(driver.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{_MAP_TYPES.get(layout.dtype, 'UINT8')}")
        rest = (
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

        # Weights keep their addresses while activations move.
        @functools.lru_cache(maxsize=256)
        def encode(address: int) -> bytes:
            status, encoded = driver.cuTensorMapEncodeTiled(kind, len(box), instead or address, *rest)
            if status:
                raise WavesmithError(f"cuTensorMapEncodeTiled failed with {status.name}, for {layout}.")
            return ctypes.string_at(encoded.getPtr(), 128)

        return encode
