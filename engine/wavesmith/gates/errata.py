"""The errata gate: no linked AMD code object holds a form that is known to go wrong on its chip."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wavesmith.catalog import Catalog
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import Check, Job
from wavesmith.targets import ARCHS
from wavesmith.targets.errata import Erratum, errata_of
from wavesmith.targets.listing import Listing
from wavesmith.toolchain import disassembler, read_code_object


@dataclass(frozen=True)
class Finding:
    erratum: Erratum
    symbol: str
    places: list[list[tuple[int, str]]]
    """The address and text of the instructions at each place."""

    def __str__(self) -> str:
        erratum, more = self.erratum, len(self.places) - 1
        first = ", then ".join(f"`{text}` at {address:#x}" for address, text in self.places[0])
        if setting := erratum.feature or erratum.option:
            advice = f"This LLVM did not obey `{setting}`. Use another LLVM version."
        else:
            advice = "No setting avoids it. Use another LLVM version, or change the config's tile or schedule."
        return (
            f"{self.symbol}: {first}{f', and {more:,} more' * bool(more)}.\n"
            f"Erratum {erratum.name}: {erratum.fault} ({', '.join(erratum.sources)}). {advice}"
        )


def scan(code: bytes, flavor: int) -> list[Finding]:
    """Every banned form in a linked code object, whether or not a launch can reach it."""
    read, findings = read_code_object(code), []
    errata = [erratum for erratum in errata_of(read.arch) if erratum.affects(flavor) or not erratum.ambiguous]
    for symbol, span in read.functions.items():
        instructions = disassembler(read.arch)(read.image[span.start : span.stop], span.start)
        listing = Listing(instructions, kernel=symbol in read.kernels)
        if unread := listing.find(r"\.long"):
            where = listing.addresses[unread[0]]
            raise WavesmithError(f"{symbol} cannot be scanned: the word at {where:#x} is no {read.arch} instruction.")
        for erratum in errata:
            places = [[(listing.addresses[at], listing.texts[at]) for at in place] for place in erratum.form(listing)]
            if places:
                findings.append(Finding(erratum, symbol, places))
    return findings


def check(root: Path, code: str, flavor: int) -> None:
    if findings := scan((root / code).read_bytes(), flavor):
        raise WavesmithError("\n".join(map(str, findings)), code)


def plan(catalog: Catalog) -> Iterator[Check]:
    for cell in catalog.cells:
        if ARCHS[cell.arch].has("amdgcn"):
            code = cell.output(cell.code_suffix)
            job = Job(f"{__name__}:check", (code,), {"code": code, "flavor": cell.flavor})
            work = job if errata_of(cell.arch) else f"no erratum is recorded for {cell.arch}."
            yield Check("errata", cell.label, cell.arch, (cell.flavor,), work)
