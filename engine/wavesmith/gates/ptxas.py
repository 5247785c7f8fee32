"""The ptxas gate: NVIDIA's assembler takes each PTX, and makes of it the code that was meant, with no GPU."""

from collections.abc import Iterator
from pathlib import Path

from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import digest, keep, seal, unseal
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import Check, Job
from wavesmith.toolchain import ptxas
from wavesmith.toolchain.ptxas import MISSING, Assembled

LOGS = Path(".wavesmith/ptxas")
"""What ptxas said of each cell, from the project's root."""


def assembled(root: Path, code: str, arch: str, version: str) -> Assembled:
    """Runs ptxas once for each PTX and version, whoever asks. `code` is a path from the root."""
    if (here := ptxas.installed()) != version:  # A cluster's workers have packages of their own.
        raise WavesmithError(f"needs ptxas {version}, and this machine has {here or 'none'}.")
    ptx, kept = (root / code).read_bytes(), root / LOGS / f"{digest(code)[:32]}.log"
    key = digest(version, arch, ptx)
    log = unseal(key, kept.read_bytes()) if kept.is_file() else None
    if log is None:
        try:
            log = ptxas.assemble(ptx, arch).encode()
        except WavesmithError as error:
            raise WavesmithError(error.cause, code) from None
        keep(kept, seal(key, log))
    return Assembled.read(version, ptx, log.decode())


def of_cell(cell: Cell) -> Assembled | None:
    """None for a cell that is not PTX, and with no ptxas."""
    version = cell.code_suffix == "ptx" and ptxas.installed()
    return assembled(cell.family.root, cell.output("ptx"), cell.arch, version) if version else None


def check(root: Path, code: str, arch: str, version: str, budget: int) -> str:
    from wavesmith.gates.gpu import check_resources

    result = assembled(root, code, arch, version)
    spills = [
        f"{symbol} spills {used['spill_bytes']:,} bytes a thread. Lower its tile or waves_per_eu."
        for symbol, used in result.kernels.items()
        if used["spill_bytes"]
    ]
    if faults := spills + result.losses:
        raise WavesmithError("\n".join(f"ptxas {version}: {fault}" for fault in faults))
    registers = check_resources(result.kernels, budget, b"vprintf" in (root / code).read_bytes())
    return "\n".join([f"{registers} with ptxas {version}", *result.remarks])


def plan(catalog: Catalog) -> Iterator[Check]:
    version = ptxas.installed()
    for cell in catalog.cells:
        if cell.code_suffix == "ptx":
            code, budget = cell.output("ptx"), cell.values["register_budget"]
            settings = {"code": code, "arch": cell.arch, "version": version, "budget": budget}
            job = Job(f"{__name__}:check", (code,), settings)
            yield Check("ptxas", cell.label, cell.arch, (cell.flavor,), job if version else MISSING)
