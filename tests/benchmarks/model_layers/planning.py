"""Kernels that are chosen and checked as on a GPU, and never run."""

import functools

import torch
from serving import Kernels

import wavesmith
from wavesmith.runtime.devices.host import Simulator


class Idle(Simulator):
    def __init__(self, units: int) -> None:
        super().__init__()
        self.units, self.calls = units, []

    def decode(self, cell):
        return cell

    def prepare(self, program, recipe, tensors):
        return lambda *launch: None

    def lend(self, size, stream, torch):
        return 0

    def take_back(self, address, stream, torch):
        pass

    def zero(self, address, size, stream):
        pass

    def copy_rows(self, target, source, width, height, stream):
        self.calls.append(f"a copy of {width * height:,} bytes, to or from a packed temporary")


class Planned(Kernels):
    def __init__(self, source: str, arch: str, units: int) -> None:
        self.memory, self.device = "cpu", Idle(units)
        self._family = functools.cache(functools.partial(wavesmith.open(source).family, device=self.device, arch=arch))

    def __call__(self, label, **spec):
        family = self._family(label, **spec)

        def call(*tensors, **scalars):
            shapes = " ".join(str(list(each.shape)) for each in tensors[:2])
            self.device.calls.append(f"{family.choose(*tensors, **scalars).manifest.label} {shapes}")
            return family(*tensors, **scalars)

        return call

    def weight(self, *parts, dtype=torch.bfloat16):
        return self.empty(sum(map(len, parts)), *parts[0].shape[1:], dtype=dtype)
