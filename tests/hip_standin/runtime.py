"""The calls of the stand-in, each held to what `hip_runtime_api.h` says of it. Parameters have HIP's names."""

import ctypes
import itertools
import struct
import threading
import traceback

import numpy as np
from rocm.bindings import hip

from wavesmith.emulator import EmulatorError, Program
from wavesmith.toolchain import read_code_object

Error = hip.hipError_t
MODEL = "libamdhip64 stand-in (the emulator, not a GPU)"
_BUFFER_POINTER, _BUFFER_SIZE, _END = 1, 2, 3
_ATTRIBUTES = {
    "HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK": ".max_flat_workgroup_size",
    "HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES": ".group_segment_fixed_size",
    "HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES": ".private_segment_fixed_size",
    "HIP_FUNC_ATTRIBUTE_NUM_REGS": ".vgpr_count",
}


class Refused(Exception):
    pass


def require(condition, error=Error.hipErrorInvalidValue):
    if not condition:
        raise Refused(error)


def give(pointer, type, value):
    require(pointer)
    type.from_address(pointer).value = value


class StandIn:
    """Work is queued, as on a GPU, and runs only at a call that waits. A fault then fails every later call."""

    def __init__(self, archs):
        self.archs, self.version = archs, 70_125_424
        self.calls, self.faults, self.keep, self.loaded = [], [], [], []
        self.capturing = set()
        """Streams that report a graph capture. Their work runs all the same."""
        self.memory = [{} for _ in archs]
        self._current = threading.local()
        self._queue, self._handles, self._numbers = [], {}, itertools.count(0x1000, 0x10)

    @property
    def device(self):
        return getattr(self._current, "device", 0)

    def entry(self, name):
        def call(*args):
            self.calls.append(name)
            if name == "hipGetErrorString":
                return self.hipGetErrorString(*args)
            try:
                require(self.archs, Error.hipErrorNoDevice)
                require(not self.faults, Error.hipErrorLaunchFailure)
                getattr(self, name)(*args)
            except Refused as refusal:
                return refusal.args[0]
            except Exception:  # ctypes would swallow it, and report success.
                traceback.print_exc()
                return Error.hipErrorUnknown
            return Error.hipSuccess

        return call

    def _handle(self, pointer, *contents):
        handle = next(self._numbers)
        give(pointer, ctypes.c_void_p, handle)
        self._handles[handle] = contents

    def _lookup(self, handle, kind):
        require(self._handles.get(handle, "?")[0] == kind, Error.hipErrorInvalidHandle)
        return self._handles[handle][1:]

    def _bytes(self, address, size):
        for start, array in self.memory[self.device].items():
            if address and start <= address and address + size <= start + len(array):
                return array[address - start :][:size]
        raise Refused(Error.hipErrorInvalidValue)

    def _enqueue(self, stream, work):
        if stream:
            require(self._lookup(stream, "stream") == (self.device,), Error.hipErrorInvalidHandle)
        self._queue.append(work)

    def hipInit(self, flags):
        require(flags == 0)

    def hipRuntimeGetVersion(self, runtimeVersion):
        give(runtimeVersion, ctypes.c_int, self.version)

    def hipGetErrorString(self, hipError):
        self.keep.append(ctypes.create_string_buffer(Error(hipError).name.encode()))
        return ctypes.addressof(self.keep[-1])

    def hipGetDeviceCount(self, count):
        give(count, ctypes.c_int, len(self.archs))

    def hipGetDevice(self, deviceId):
        give(deviceId, ctypes.c_int, self.device)

    def hipSetDevice(self, deviceId):
        require(0 <= deviceId < len(self.archs), Error.hipErrorInvalidDevice)
        self._current.device = deviceId

    def hipGetDeviceProperties(self, prop, deviceId):
        require(prop)
        require(0 <= deviceId < len(self.archs), Error.hipErrorInvalidDevice)
        arch, layout = self.archs[deviceId], hip.hipDeviceProp_t
        ctypes.memset(prop, 0, layout().c_sizeof())
        layout.fromObj(prop).multiProcessorCount = 2
        ctypes.memmove(prop, MODEL.encode(), len(MODEL))
        name = arch + (":sramecc+:xnack-" if arch.startswith("gfx9") else "")
        ctypes.memmove(prop + _arch_name_offset(), name.encode(), len(name))

    def hipStreamCreate(self, stream):
        self._handle(stream, "stream", self.device)

    def hipStreamIsCapturing(self, stream, pCaptureStatus):
        self._enqueue(stream, lambda: None)
        give(pCaptureStatus, ctypes.c_int, stream in self.capturing)

    def hipEventCreateWithFlags(self, event, flags):
        require(flags in (hip.hipEventDefault, hip.hipEventDisableTiming))
        self._handle(event, "event", [])

    def hipEventRecord(self, event, stream):
        (pending,) = self._lookup(event, "event")
        self._enqueue(stream, pending.pop)
        pending.append(stream)

    def hipEventQuery(self, event):
        require(not self._lookup(event, "event")[0], Error.hipErrorNotReady)

    def hipStreamWaitEvent(self, stream, event, flags):
        require(flags == 0)
        self._lookup(event, "event")
        self._enqueue(stream, lambda: None)

    def hipStreamSynchronize(self, stream):
        self._enqueue(stream, lambda: None)
        self.hipDeviceSynchronize()

    def hipDeviceSynchronize(self):
        try:
            while self._queue:
                self._queue.pop(0)()
        except EmulatorError as error:
            self.faults.append(str(error))
            raise Refused(Error.hipErrorLaunchFailure) from None

    def hipMalloc(self, ptr, size):
        require(size < 1 << 32, Error.hipErrorOutOfMemory)
        padded = np.full(size + 256, 0xFF, np.uint8)
        array = padded[-padded.ctypes.data % 256 :][:size]
        give(ptr, ctypes.c_void_p, array.ctypes.data if size else None)
        if size:
            self.memory[self.device][array.ctypes.data] = array

    def hipMallocAsync(self, dev_ptr, size, stream):
        self._enqueue(stream, lambda: None)
        self.hipMalloc(dev_ptr, size)

    def hipFree(self, ptr):
        self.hipFreeAsync(ptr, None)
        self.hipDeviceSynchronize()

    def hipFreeAsync(self, dev_ptr, stream):
        memory = self.memory[self.device]
        require(not dev_ptr or dev_ptr in memory)
        self._enqueue(stream, lambda: memory.pop(dev_ptr, None))

    def hipMemsetD8Async(self, dest, value, count, stream):
        target = self._bytes(dest, count)
        self._enqueue(stream, lambda: target.fill(value))

    def hipMemcpyDtoDAsync(self, dst, src, sizeBytes, stream):
        target, source = self._bytes(dst, sizeBytes), self._bytes(src, sizeBytes)
        self._enqueue(stream, lambda: np.copyto(target, source))

    def hipMemcpy2DAsync(self, dst, dpitch, src, spitch, width, height, kind, stream):
        require(kind == hip.hipMemcpyKind.hipMemcpyDeviceToDevice, Error.hipErrorInvalidMemcpyDirection)
        require(all(width <= pitch < 1 << 31 for pitch in (dpitch, spitch)), Error.hipErrorInvalidPitchValue)
        for row in range(height):
            self.hipMemcpyDtoDAsync(dst + row * dpitch, src + row * spitch, width, stream)

    def hipMemcpyHtoD(self, dst, src, sizeBytes):
        require(src)
        self.hipDeviceSynchronize()
        ctypes.memmove(self._bytes(dst, sizeBytes).ctypes.data, src, sizeBytes)

    def hipMemcpyDtoH(self, dst, src, sizeBytes):
        require(dst)
        self.hipDeviceSynchronize()
        ctypes.memmove(dst, self._bytes(src, sizeBytes).ctypes.data, sizeBytes)

    def hipModuleLoadData(self, module, image):
        require(image)
        require(ctypes.string_at(image, 4) == b"\x7fELF", Error.hipErrorInvalidImage)
        # The call has no length. An image ends with its section headers.
        start, size, count = struct.unpack("<40xQ10xHH2x", ctypes.string_at(image, 64))
        code = ctypes.string_at(image, start + size * count)
        read = read_code_object(code)
        card = self.archs[self.device]
        generic = f"{card[:5]}-generic" if card[:6] in ("gfx110", "gfx115", "gfx120") and read.version >= 6 else None
        require(read.arch in (card, generic), Error.hipErrorNoBinaryForGpu)
        self.loaded.append(read.arch)
        self._handle(module, "module", self.device, Program(code), read.kernels)

    def hipModuleUnload(self, module):
        self._lookup(module, "module")
        del self._handles[module]

    def hipModuleGetFunction(self, function, module, kname):
        require(kname)
        symbol = ctypes.string_at(kname).decode()
        require(symbol in self._lookup(module, "module")[2], Error.hipErrorNotFound)
        self._handle(function, "function", module, symbol)

    def hipFuncGetAttribute(self, value, attrib, hfunc):
        module, symbol = self._lookup(hfunc, "function")
        metadata = self._lookup(module, "module")[2][symbol].metadata
        give(value, ctypes.c_int, metadata[_ATTRIBUTES[hip.hipFunction_attribute(attrib).name]])

    def hipModuleLaunchKernel(
        self, f, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
        stream, kernelParams, extra,
    ):  # fmt: skip
        module, symbol = self._lookup(f, "function")
        device, program, kernels = self._lookup(module, "module")
        grid, block = (gridDimX, gridDimY, gridDimZ), (blockDimX, blockDimY, blockDimZ)
        metadata = kernels[symbol].metadata
        require(device == self.device, Error.hipErrorInvalidDevice)
        require(all(0 < count * size < 1 << 32 for count, size in zip(grid, block, strict=True)))
        require(np.prod(block) <= metadata[".max_flat_workgroup_size"])
        require(not (kernelParams and extra))
        arguments = [arg for arg in metadata.get(".args", []) if not arg[".value_kind"].startswith("hidden")]
        kernarg = b""
        if extra:
            first, values, second, size, end = (ctypes.c_void_p * 5).from_address(extra)
            require((first, second, end) == (_BUFFER_POINTER, _BUFFER_SIZE, _END) and values and size)
            kernarg = ctypes.string_at(values, ctypes.c_size_t.from_address(size).value)
        elif arguments:
            require(kernelParams)
            for argument, value in zip(
                arguments, (ctypes.c_void_p * len(arguments)).from_address(kernelParams), strict=True
            ):
                kernarg = kernarg.ljust(argument[".offset"], b"\0") + ctypes.string_at(value, argument[".size"])
        memory = self.memory[device]
        self._enqueue(stream, lambda: program.launch(symbol, grid, block, sharedMemBytes, kernarg, memory.values()))


def _arch_name_offset():
    """The bindings can read `gcnArchName` and cannot write it, so ask them where they read it from."""
    size = hip.hipDeviceProp_t().c_sizeof()
    for offset in range(0, size, 4):
        probe = ctypes.create_string_buffer(bytes(offset) + b"x", size + 2)
        if hip.hipDeviceProp_t.fromObj(ctypes.addressof(probe)).gcnArchName == "x":
            return offset
    raise AssertionError("hipDeviceProp_t has no gcnArchName")
