"""Runs a test's kernel on the simulator, as machine code on the emulator, or on the GPU."""

import hashlib
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest

import tracing
from emulator.kernels import FLAVORS
from wavesmith import emulator
from wavesmith.interface.manifest import Manifest
from wavesmith.lower import lower
from wavesmith.runtime import find_gpu
from wavesmith.runtime.devices.host import Emulator
from wavesmith.runtime.kernel import Kernel
from wavesmith.toolchain import Toolchain, compile_llvm


class _InMemory(Emulator):
    def load(self, cell):
        return emulator.Program(cell.code())


def compiled(traced, arch, llvm=22):
    return compile_llvm(lower(traced.module, llvm), arch, Toolchain.from_entry(llvm, FLAVORS[llvm])).code


class Place(NamedTuple):
    device: str
    arch: str
    plan: dict
    llvm: int = 22

    def run(self, kernel, *arrays, **plan):
        """`kernel()` declares its arguments and launches. Gives the last array."""
        plan = {"threads": 128} | self.plan | plan
        if self.device == "simulator":
            tracing.build(kernel, self.arch, **plan)(*arrays)
            return arrays[-1]
        traced = tracing.trace(kernel, self.arch, **plan)
        code = compiled(traced, self.arch, self.llvm)
        fields = {"label": "//test", "sha256": hashlib.sha256(code).hexdigest(), "arch": self.arch, "spec": {}}
        manifest = Manifest({**fields, "flavor": self.llvm, **traced.interface})
        cell = SimpleNamespace(manifest=manifest, code=lambda: code, where=str)
        if self.device == "emulator":
            Kernel(cell, _InMemory())(*arrays)
            return arrays[-1]
        import torch

        raw = [torch.from_numpy(array.view(f"i{array.itemsize}")).cuda() for array in arrays]
        Kernel(cell, find_gpu())(
            *(each.view(getattr(torch, a.dtype.name)) for each, a in zip(raw, arrays, strict=True))
        )
        for each, array in zip(raw, arrays, strict=True):
            np.copyto(array, each.cpu().numpy().view(array.dtype))
        return arrays[-1]


def place(device, arch, llvm=22, **plan):
    name = "-".join(map(str, (device, arch, *[llvm] * (device == "emulator"), *plan.values())))
    return pytest.param(Place(device, arch, plan, llvm), id=name, marks=[pytest.mark.gpu] * (device == "gpu"))


EVERYWHERE = pytest.mark.parametrize(
    "at",
    [
        *(place("simulator", arch) for arch in ("gfx942", "gfx1250", "sm_90a")),
        place("emulator", "gfx90a", 20),
        place("emulator", "gfx942", 22),
        place("emulator", "gfx950", 23),
        place("emulator", "gfx1100", 22),
        place("emulator", "gfx1151", 23),
        place("emulator", "gfx1201", 20),
        place("emulator", "gfx1250", 23),
        place("gpu", "sm_90a"),
    ],
)
_HOPPER = [("multistage", 128), ("specialized", 128), ("alternating", 256)]
EVERY_SCHEDULE = pytest.mark.parametrize(
    "at",
    [
        place("simulator", "gfx1100", schedule="prefetch"),
        place("emulator", "gfx1201", schedule="prefetch"),
        *(place(device, "gfx950", schedule="multistage", threads=256) for device in ("simulator", "emulator")),
        place("emulator", "gfx1250", 23, schedule="multistage"),
        place("simulator", "gfx950", schedule="pingpong", threads=512),
        place("emulator", "gfx942", schedule="pingpong", threads=512),
        *(place(device, "sm_90a", schedule=name, threads=n) for device in ("simulator", "gpu") for name, n in _HOPPER),
    ],
)
