"""A stand-in for `<hip/hip_runtime.h>`, and with it the two compiles that check a file where there is no ROCm."""

import ctypes
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from wavesmith.errors import WavesmithError
from wavesmith.hip.file import ANY_CLANG, flags
from wavesmith.hip.host import Host
from wavesmith.targets import Arch
from wavesmith.toolchain.compiler import link, zig
from wavesmith.toolchain.packages import DEVICE_LIBRARIES, fetch

CLANG = 22
"""The major version of the clang in the ziglang wheel."""
_MESSAGE_LIMIT = 4000

_HEADER = """\
#pragma once
#include <stdint.h>
#ifdef __HIP__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
extern "C" __device__ int printf(const char*, ...);
#else
#define __global__
#endif
enum hipError_t { hipSuccess, hipErrorInvalidValue };
typedef struct ihipStream_t* hipStream_t;
struct dim3 {
  uint32_t x, y, z;
  dim3(uint32_t x, uint32_t y, uint32_t z) : x(x), y(y), z(z) {}
};
extern "C" { void (*standin_record)(const char* name, hipStream_t, const uint64_t* numbers, const char*, uint64_t); }
inline hipError_t hipGetLastError() { return hipSuccess; }
inline hipError_t hipMemsetAsync(void* to, int byte, uint64_t count, hipStream_t stream) {
  const uint64_t numbers[7] = {uint64_t(to), uint64_t(byte), count};
  standin_record("hipMemsetAsync", stream, numbers, "", 0);
  return hipSuccess;
}
template <class... P, class... A>
void standin_launch(const char* name, void (*)(P...), dim3 grid, dim3 block, uint32_t lds, hipStream_t stream, A... a) {
  char bytes[8 * sizeof...(P) + 1] = {};
  uint64_t end = 0;
  [[maybe_unused]] auto put = [&](auto x) {
    end = (end + sizeof x - 1) / sizeof x * sizeof x;
    __builtin_memcpy(bytes + end, &x, sizeof x);
    end += sizeof x;
  };
  (put(static_cast<P>(a)), ...);
  const uint64_t numbers[7] = {grid.x, grid.y, grid.z, block.x, block.y, block.z, lds};
  standin_record(name, stream, numbers, bytes, end);
}
#define hipLaunchKernelGGL(kernel, ...) standin_launch(#kernel, kernel, __VA_ARGS__)
"""
_RECORDER = ctypes.CFUNCTYPE(
    None, ctypes.c_char_p, ctypes.c_uint64, ctypes.POINTER(ctypes.c_uint64), ctypes.c_void_p, ctypes.c_uint64
)
_CTYPES = {"int32_t": ctypes.c_int32, "int64_t": ctypes.c_int64, "float": ctypes.c_float}


def _compile(source: str, arguments: Sequence[str], whole: bool) -> bytes:
    """A shared object. No header of this machine's can reach it, and a warning is an error."""
    with tempfile.TemporaryDirectory(prefix="wavesmith-") as name:
        folder = Path(name)
        (folder / "hip").mkdir()
        (folder / "hip/hip_runtime.h").write_text(_HEADER)
        (folder / "source.hip").write_text(source, "utf-8")
        headers = "-nostdinc", "-isystem", ".", "-isystem", str(zig().parent / "lib/include")
        command = [str(zig()), "clang", *headers, "-Werror", *arguments, "source.hip", "-o", "source.o"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise WavesmithError(f"clang did not compile the HIP source:\n{done.stderr[:_MESSAGE_LIMIT].strip()}")
        return link((folder / "source.o").read_bytes(), whole)


def compile_kernels(source: str, arch: Arch, *more: str) -> bytes:
    """The HSACO of a file, compiled with the flags that the file states."""
    library, whole = "-nogpulib", True
    if ") printf(" in source:
        (ockl,) = fetch(DEVICE_LIBRARIES).rglob("ockl.bc")
        # For an arch that is newer than the library, its functions stay undefined.
        if whole := ockl.with_name(f"oclc_isa_version_{arch.name[3:]}.bc").is_file():
            library = f"--rocm-device-lib-path={ockl.parent}"
    # Asked for an object, the driver would look for an lld of its own.
    device = "-x", "hip", "--cuda-device-only", "-nogpuinc", "-S", "-Xclang", "-emit-obj", "-mcode-object-version=5"
    return _compile(
        source, [*device, library, f"-D{ANY_CLANG}", "-Wno-pass-failed", "-fuse-cuid=none", *flags(arch), *more], whole
    )


class Call(NamedTuple):
    """What a host function asked of HIP."""

    name: str
    stream: int
    numbers: tuple[int, ...]
    """A launch's grid, block and dynamic LDS; or the address, byte and count of a memset, and then zeros."""
    arguments: bytes = b""


class HostFunction:
    """A file's host part, compiled for this machine. It launches nothing, and reads no tensor."""

    def __init__(self, library: ctypes.CDLL, host: Host) -> None:
        self._library, self._host = library, host
        members: list[tuple[str, Any]] = [(each.name, _CTYPES.get(each.type, ctypes.c_void_p)) for each in host.fields]
        members += [(".workspace", ctypes.c_void_p), (".workspace_bytes", ctypes.c_int64)]
        self._structure: Any = type("Arguments", (ctypes.Structure,), {"_fields_": members})

    def _arguments(self, values: Mapping[str, float]) -> Any:
        """Members that `values` leaves out have the defaults that the file gives them."""
        self._library.standin_defaults(ctypes.byref(arguments := self._structure()))
        for name, _ in self._structure._fields_:
            if name in values:
                setattr(arguments, name, values[name])
        return ctypes.byref(arguments)

    def workspace(self, values: Mapping[str, float]) -> int:
        function = self._library[f"{self._host.name}_workspace"]
        function.restype = ctypes.c_int64
        return int(function(self._arguments(values)))

    def launch(self, values: Mapping[str, float], stream: int = 0) -> list[Call] | str:
        """Its calls of HIP, or the reason that it refuses."""
        calls, why = [], ctypes.c_char_p()

        def record(name: bytes, on: int, numbers: Any, arguments: int, size: int) -> None:
            calls.append(Call(name.decode(), on, tuple(numbers[:7]), ctypes.string_at(arguments, size)))

        recorder = _RECORDER(record)
        ctypes.c_void_p.in_dll(self._library, "standin_record").value = ctypes.cast(recorder, ctypes.c_void_p).value
        function = self._library[f"{self._host.name}_launch"]
        refused = function(self._arguments(values), ctypes.c_void_p(stream), ctypes.byref(why))
        return (why.value or b"").decode() if refused and not calls else calls


@contextmanager
def host_function(source: str, host: Host) -> Iterator[HostFunction]:
    source += f'extern "C" void standin_defaults({host.name}_args* args) {{ *args = {{}}; }}\n'
    with tempfile.NamedTemporaryFile(prefix="wavesmith-", suffix=".so") as file:
        file.write(_compile(source, ["-x", "c++", "-std=c++17", "-fPIC", "-fno-exceptions", "-c"], whole=False))
        file.flush()
        library = ctypes.CDLL(file.name)
        try:
            yield HostFunction(library, host)
        finally:
            ctypes.CDLL(None).dlclose(ctypes.c_void_p(library._handle))
