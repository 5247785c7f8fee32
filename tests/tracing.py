"""Traces a test's kernel, and runs it on the simulator behind the runtime's own checks."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from wavesmith import tile as t
from wavesmith.dtypes import BITS, numpy_dtype
from wavesmith.interface.manifest import Manifest
from wavesmith.runtime.devices.host import Simulator
from wavesmith.runtime.kernel import Kernel
from wavesmith.targets import ARCHS

BOTH_WAVES = pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
"""One has waves of 64 and masks through buffers. The other has waves of 32 and masks with branches."""


class _InMemory(Simulator):
    def load(self, cell):
        return cell.module


def trace(kernel, arch="gfx942", **plan):
    return t.trace(lambda _: kernel(), t.PipelineSpec(**plan), ARCHS[arch], "test", Path(__file__).parent)


def build(kernel, arch="gfx942", **plan):
    """`kernel()` declares its arguments and launches. The result is called as any built kernel is."""
    traced = trace(kernel, arch, **plan)
    manifest = Manifest({"label": "//test", "sha256": "", "arch": arch, "flavor": 22, "spec": {}, **traced.interface})
    return Kernel(SimpleNamespace(manifest=manifest, module=traced.module), _InMemory())


def run(body, *arrays, arch="gfx942", grid=1, align=1, threads=128, **plan):
    """Runs `body(*tensors)` on arrays of fixed shapes. The last is the output, and is returned."""
    names = {numpy_dtype(name): name for name in BITS}

    def kernel():
        tensors = [
            t.updates(f"x{i}", names[x.dtype], *x.shape, align=min(align, 16 // x.itemsize))
            for i, x in enumerate(arrays)
        ]
        t.launch(grid)(lambda: body(*tensors))

    build(kernel, arch, threads=threads, **plan)(*arrays)
    return arrays[-1]


def filled(shape, dtype="f32", value=-99):
    """An exact-size array, so that the simulator refuses any access outside it."""
    return np.full(shape, value).astype(numpy_dtype(dtype))


def small(shape, dtype="f32", seed=0):
    """Integers that every type holds, and whose sums of products are exact."""
    return np.random.default_rng([seed, *np.atleast_1d(shape)]).integers(-4, 5, shape).astype(numpy_dtype(dtype))


def counted(shape, dtype="i32"):
    return np.arange(np.prod(shape)).reshape(shape).astype(numpy_dtype(dtype))


def whole(tensor):
    return tensor.window(*[0] * len(tensor.shape), shape=tensor.shape)


def assert_same(got, want):
    np.testing.assert_array_equal(np.asarray(got).astype("f8"), np.asarray(want).astype("f8"))
