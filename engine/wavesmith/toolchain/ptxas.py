"""NVIDIA's assembler, from its wheel. It is only asked what it makes of PTX: the driver assembles what is launched."""

import importlib.metadata
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from wavesmith.errors import WavesmithError

WHEEL = "nvidia-cuda-nvcc-cu12"
MISSING = "ptxas is not installed. `pip install 'wavesmith[ptxas]'` adds it."

_KERNEL = re.compile(
    r"Function properties for (?P<symbol>\S+)\s+(?P<scratch_bytes>\d+) bytes stack frame, "
    r"(?P<spill_bytes>\d+) bytes spill stores.*\n.*Used (?P<vgprs>\d+) registers"
)
_REMARK = re.compile(r"^ptxas.*?(?:warning\s*: |info\s*: (?=\(C\d+\)|Potential Performance Loss))(.*)", re.MULTILINE)
_LOSSES = ("Potential Performance Loss", "warpgroup.wait is injected")


@dataclass(frozen=True)
class Assembled:
    version: str
    kernels: dict[str, dict[str, int]]
    """By symbol: `vgprs`, `scratch_bytes` and `spill_bytes`, of one thread. Scratch includes the room for spills."""
    remarks: list[str]
    """Warnings and numbered notes, in ptxas's words."""

    @staticmethod
    def read(version: str, ptx: bytes, log: str) -> "Assembled":
        found = [match.groupdict() for match in _KERNEL.finditer(log)]
        kernels = {
            each["symbol"]: {name: int(each[name]) for name in ("vgprs", "scratch_bytes", "spill_bytes")}
            for each in found
        }
        if not kernels or len(kernels) != len(re.findall(rb"^(?:\.visible )?\.entry ", ptx, re.MULTILINE)):
            raise WavesmithError(f"ptxas {version} did not give each kernel's figures. It said:\n{log}")
        return Assembled(version, kernels, _REMARK.findall(log))

    @property
    def resources(self) -> dict[str, int]:
        """Each figure's largest value among the kernels."""
        kernels = list(self.kernels.values())
        return {name: max(kernel[name] for kernel in kernels) for name in kernels[0]}

    @property
    def losses(self) -> list[str]:
        """The remarks that say it made slower code than was asked for: serialised wgmma, or no setmaxnreg."""
        return [remark for remark in self.remarks if any(loss in remark for loss in _LOSSES)]


def installed() -> str | None:
    """The wheel's version."""
    try:
        return importlib.metadata.version(WHEEL)
    except importlib.metadata.PackageNotFoundError:
        return None


def assemble(ptx: bytes, arch: str) -> str:
    """Gives ptxas's log."""
    program = importlib.metadata.distribution(WHEEL).locate_file("nvidia/cuda_nvcc/bin/ptxas")
    with tempfile.TemporaryDirectory(prefix="wavesmith-") as folder:
        Path(folder, "kernel.ptx").write_bytes(ptx)
        command = [str(program), "--verbose", f"--gpu-name={arch}", "kernel.ptx"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        except OSError as error:
            raise WavesmithError(f"ptxas cannot be run: {error.strerror}. Install {WHEEL} again.") from None
    if done.returncode:
        raise WavesmithError(f"ptxas refuses the PTX: {done.stderr.strip() or f'it ended with {done.returncode}.'}")
    return done.stderr
