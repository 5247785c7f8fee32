"""What `wavesmith.open` returns: the kernels of a build folder or a bundle, by label."""

import re
from os import PathLike
from pathlib import Path

from wavesmith.errors import WavesmithError, suggest
from wavesmith.runtime.cell import BuiltCell, Files, Folder
from wavesmith.runtime.devices import Device, open_device
from wavesmith.runtime.kernel import Kernel

_MANIFEST = re.compile(r"(?P<family>.+)/(?P<config>[^/]+)/(?P<arch>\w+)-llvm(?P<flavor>\d+)\.json")
_FAMILY = re.compile(r"/(/\w[\w-]*)+")

Builds = dict[str, dict[int, str]]
"""The names of one config's manifests, by arch and flavor."""


class Library:
    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        if not self.path.exists():
            raise WavesmithError("there is no such build folder or bundle. Run scons first.", str(path))
        self._files: Files = Folder(self.path)

    def labels(self) -> list[str]:
        return list(self._configs(""))

    def kernel(
        self, label: str, *, arch: str | None = None, llvm: int | None = None, device: str | Device = "gpu"
    ) -> Kernel:
        """One config. `device` is "gpu", "cuda:N", "hip:N", "simulator" or "emulator"; the last two need `arch`."""
        family = label.partition(":")[0]
        configs = self._configs(family[2:]) if _FAMILY.fullmatch(family) else {}
        if label not in configs:
            raise WavesmithError(f"there is no {label} here.{suggest(label, self.labels())}", str(self.path))
        opened = open_device(device)
        return Kernel(self._cell(label, configs[label], _arch(arch, opened), llvm, opened), opened)

    def _configs(self, folder: str) -> dict[str, Builds]:
        configs: dict[str, Builds] = {}
        for name in self._files.manifests(folder):
            if found := _MANIFEST.fullmatch(name):
                builds = configs.setdefault(f"//{found['family']}:{found['config']}", {})
                builds.setdefault(found["arch"], {})[int(found["flavor"])] = name
        return configs

    def _cell(self, label: str, builds: Builds, arch: str, llvm: int | None, device: Device) -> BuiltCell:
        if arch not in builds:
            raise WavesmithError(f"{label} is here for {', '.join(builds)}, and not for {arch}.", str(self.path))
        flavors = builds[arch]
        if llvm is None:
            # The newest compiler that the installed runtime knows; failing that, the nearest to it.
            llvm = max((flavor for flavor in flavors if flavor <= (device.llvm or flavor)), default=min(flavors))
        if llvm not in flavors:
            built = ", ".join(map(str, flavors))
            raise WavesmithError(f"{label} is here for {arch} from LLVM {built}, and not {llvm!r}.", str(self.path))
        return BuiltCell(self._files, flavors[llvm])


def _arch(arch: str | None, device: Device) -> str:
    if arch is None and device.arch is None:
        raise WavesmithError(f'the {device.name} can stand in for several archs. Name one, such as arch="gfx942".')
    if arch and (reason := device.cannot_run(arch)):
        raise WavesmithError(f"{arch} was asked for, and {reason}.")
    return str(arch or device.arch)
