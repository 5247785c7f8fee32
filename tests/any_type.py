"""Runs a kernel on tensors of any type: on the simulator, or compiled and on the emulator."""

from types import SimpleNamespace

import numpy as np

from emulator.kernels import FLAVORS
from tracing import build, trace
from wavesmith import tile as t
from wavesmith.dtypes import PACKED, TYPES, numpy_dtype, pack, unpack
from wavesmith.interface.manifest import Manifest
from wavesmith.lower import lower
from wavesmith.runtime.devices.host import Emulator
from wavesmith.runtime.kernel import Kernel
from wavesmith.toolchain import Toolchain, compile_llvm

NAMES = {numpy_dtype(name): name for name in TYPES}


def compiled(traced, llvm):
    result = compile_llvm(lower(traced.module, llvm), traced.module.arch, Toolchain.from_entry(llvm, FLAVORS[llvm]))
    assert not result.resources["scratch_bytes"]  # LLVM casts a vector of 4-bit lanes by way of the stack.
    return result


def _emulated(kernel, arch, llvm, **plan):
    from wavesmith.emulator import Program

    class InMemory(Emulator):
        def load(self, cell):
            return Program(compiled(traced, llvm).code)

    traced = trace(kernel, arch, **plan)
    fields = {"label": "//test", "sha256": "", "arch": arch, "flavor": llvm, "spec": {}, **traced.interface}
    return Kernel(SimpleNamespace(manifest=Manifest(fields)), InMemory())


def declared(body, arrays, align=32):
    def kernel():
        tensors = [
            t.updates(f"x{i}", NAMES[x.dtype], *x.shape, align=min(align, 128 // TYPES[NAMES[x.dtype]].bits))
            for i, x in enumerate(arrays)
        ]
        t.launch(1)(lambda: body(*tensors))

    return kernel


def run(body, *arrays, arch="gfx942", llvm=None, align=32, threads=128, **plan):
    """Gives what `body(*tensors)` leaves in each array. 4-bit ones have an element to a byte here."""
    kernel, names = declared(body, arrays, align), [NAMES[x.dtype] for x in arrays]
    passed = [pack(x) if name in PACKED else x.copy() for x, name in zip(arrays, names, strict=True)]
    plan["threads"] = threads
    (_emulated(kernel, arch, llvm, **plan) if llvm else build(kernel, arch, **plan))(*passed)
    return [unpack(x, name) if name in PACKED else x for x, name in zip(passed, names, strict=True)]


def codes(shape, dtype, seed=0):
    """Random bits."""
    size, bits = numpy_dtype(dtype).itemsize, TYPES[dtype].bits
    return np.random.default_rng(seed).integers(0, 1 << bits, shape, f"u{size}").view(numpy_dtype(dtype))


def assert_same_bits(got, want):
    assert got.dtype == want.dtype
    np.testing.assert_array_equal(got.view(f"u{got.itemsize}"), want.view(f"u{want.itemsize}"))
