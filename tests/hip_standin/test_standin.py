"""The stand-in must refuse what HIP refuses, or passing on it would mean nothing."""

import hip_standin


def test_the_standin_refuses_misuse_and_reports_a_fault_only_at_the_next_wait(tmp_path):
    script = """
        import ctypes
        from emulator.kernels import build
        from rocm.bindings import hip

        def show(what, result):
            print(what, result[0].name)
            return result[-1]

        def launch(grid, pointer):
            value, size = ctypes.c_uint64(int(pointer)), ctypes.c_size_t(8)
            extra = (ctypes.c_void_p * 5)(1, ctypes.addressof(value), 2, ctypes.addressof(size), 3)
            return hip.hipModuleLaunchKernel(function, grid, 1, 1, 64, 1, 1, 0, None, None, ctypes.addressof(extra))

        fill = "store i32 1, AT(i32, %out, %thread)"
        show("flags", hip.hipInit(1))
        show("arch", hip.hipModuleLoadData(build(fill, "gfx950", parameters="GLOBAL %out")))
        module = show("load", hip.hipModuleLoadData(build(fill, "gfx942", parameters="GLOBAL %out")))
        show("symbol", hip.hipModuleGetFunction(module, b"other"))
        function, memory = hip.hipModuleGetFunction(module, b"kernel")[1], hip.hipMalloc(255)[1]
        show("copy", hip.hipMemcpyHtoD(memory, bytes(256), 256))
        show("grid", launch(0, memory))
        hip.hipSetDevice(1)
        show("device", launch(1, memory))
        hip.hipSetDevice(0)
        show("launch", launch(1, memory))
        show("wait", hip.hipDeviceSynchronize())
        show("later", hip.hipMalloc(4))
        print("byte 252 from the start of uint8[255]" in standin.faults[0])
        print(ctypes.CDLL("libamdhip64.so").hipInit(0) == hip.hipError_t.hipErrorLaunchFailure)
    """
    assert hip_standin.run(script, tmp_path, "gfx942", "gfx942").splitlines() == [
        "flags hipErrorInvalidValue",
        "arch hipErrorNoBinaryForGpu",
        "load hipSuccess",
        "symbol hipErrorNotFound",
        "copy hipErrorInvalidValue",
        "grid hipErrorInvalidValue",
        "device hipErrorInvalidDevice",
        "launch hipSuccess",
        "wait hipErrorLaunchFailure",
        "later hipErrorLaunchFailure",
        "True",
        "True",
    ]
