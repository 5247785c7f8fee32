"""What `wavesmith.open` returns: the kernels of a build folder or a bundle, by label."""

import functools
import re
from os import PathLike
from pathlib import Path
from typing import Any

from wavesmith.errors import WavesmithError, suggest
from wavesmith.runtime.bundle import Bundle
from wavesmith.runtime.cell import BuiltCell, Files, Folder
from wavesmith.runtime.devices import Device, open_device
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.kernel import Kernel
from wavesmith.targets.errata import why_unsound
from wavesmith.targets.generics import best_for

_MANIFEST = re.compile(r"(?P<family>.+)/(?P<config>[^/]+)/(?P<arch>[\w-]+)-llvm(?P<flavor>\d+)\.json")
_FAMILY = re.compile(r"/(/\w[\w-]*)+")

Builds = dict[str, dict[int, str]]
"""The names of one config's manifests, by arch and flavor."""


class Library:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        if not self.path.exists():
            raise WavesmithError("there is no such build folder or bundle. Run scons first.", str(path))
        self._files: Files = Folder(self.path) if self.path.is_dir() else Bundle(self.path)

    def labels(self) -> list[str]:
        """Those of the configs. A variant's is its config's, a dot and its own name."""
        return list(dict.fromkeys(label.partition(".")[0] for label in self._configs("")))

    def kernel(
        self, label: str, *, arch: str | None = None, llvm: int | None = None, device: str | Device = "gpu"
    ) -> Kernel:
        """One config's own code, or one variant's.

        `device` is "gpu", "cuda:N", "hip:N", "simulator" or "emulator"; the last two need `arch`.
        """
        family = label.partition(":")[0]
        configs = self._configs(family[2:]) if _FAMILY.fullmatch(family) else {}
        if label not in configs:
            raise self._unknown(label, label)
        opened = open_device(device)
        return Kernel(self._cell(label, configs[label], _arch(arch, opened), llvm, opened), opened)

    def family(
        self,
        label: str,
        /,
        *,
        arch: str | None = None,
        llvm: int | None = None,
        device: str | Device = "gpu",
        **spec: Any,
    ) -> Family:
        """A callable that picks a config or variant for each call, from those whose spec has the values in `spec`.

        `label` is a family's, or one config's, which leaves that config and its variants.
        """
        family, colon, _ = label.partition(":")
        found = self._configs(family[2:]) if _FAMILY.fullmatch(family) else {}
        if not (configs := {name: builds for name, builds in found.items() if _includes(label, name)}):
            raise self._unknown(label, label if colon else f"family {label}")
        opened = open_device(device)
        arch = _arch(arch, opened)
        if not (usable := {name: own for name, builds in configs.items() if (own := best_for(arch, builds))}):
            archs = sorted({each for builds in configs.values() for each in builds})
            raise WavesmithError(f"{label} is here for {', '.join(archs)}, and not for {arch}.", str(self.path))
        names = [name for name, own in usable.items() if llvm in configs[name][own]] or list(usable)
        cells = [self._cell(name, configs[name], arch, llvm, opened) for name in names]
        beside = functools.partial(self.family, arch=arch, llvm=llvm, device=opened)
        return Family(label, [Kernel(cell, opened) for cell in cells], spec, beside)

    def _unknown(self, label: str, what: str) -> WavesmithError:
        """Offers the config's variants, or else the family's configs, or else the families."""
        every, family = list(self._configs("")), label.partition(":")[0]
        known = [name for name in every if name.partition(".")[0] == label.partition(".")[0]]
        known = known or [name for name in self.labels() if name.partition(":")[0] == family]
        hint = suggest(label, known) if known else suggest(family, (name.partition(":")[0] for name in every))
        return WavesmithError(f"there is no {what} here.{hint}", str(self.path))

    def _configs(self, folder: str) -> dict[str, Builds]:
        configs: dict[str, Builds] = {}
        for name in self._files.manifests(folder):
            if found := _MANIFEST.fullmatch(name):
                builds = configs.setdefault(f"//{found['family']}:{found['config']}", {})
                builds.setdefault(found["arch"], {})[int(found["flavor"])] = name
        return configs

    def _cell(self, label: str, builds: Builds, chip: str, llvm: int | None, device: Device) -> BuiltCell:
        if not (arch := best_for(chip, builds)):
            raise WavesmithError(f"{label} is here for {', '.join(builds)}, and not for {chip}.", str(self.path))
        flavors = builds[arch]
        if llvm is None:
            llvm = device.flavor([flavor for flavor in flavors if not why_unsound(arch, flavor)] or flavors)
        if llvm not in flavors:
            built = ", ".join(map(str, flavors))
            raise WavesmithError(f"{label} is here for {arch} from LLVM {built}, and not {llvm!r}.", str(self.path))
        return BuiltCell(self._files, flavors[llvm])


def _includes(label: str, name: str) -> bool:
    return label in (name, name.partition(".")[0], name.partition(":")[0])


def _arch(arch: str | None, device: Device) -> str:
    if arch is None and device.arch is None:
        raise WavesmithError(f'the {device.name} can stand in for several archs. Name one, such as arch="gfx942".')
    if arch and (reason := device.cannot_run(arch)):
        raise WavesmithError(f"{arch} was asked for, and {reason}.")
    return str(arch or device.arch)
