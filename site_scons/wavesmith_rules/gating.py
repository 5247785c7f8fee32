"""The commands that run the gates, and those that write goldens, docs and the report."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wavesmith.catalog.schema import FOLDER as SCHEMAS
from wavesmith.errors import WavesmithError
from wavesmith_rules import lint
from wavesmith_rules.request import Request

if TYPE_CHECKING:
    from wavesmith.gates.commands import Options

TIERS = ("simulator", "emulator", "hip", "gpu")


def _options(request: Request, named: Sequence[str] = ()) -> "Options":
    from wavesmith.gates.commands import Options

    given = request.options
    part, parts = map(int, given.get("shard", "1/1").split("/"))
    if not 1 <= part <= parts:
        raise WavesmithError(f"shard={part}/{parts} does not exist. In shard=I/N, I runs from 1 to N.")
    return Options(
        request.labels,
        request.archs,
        request.flavors,
        full=given.get("full") == "1",
        require_gpu="require" in given,
        seed=int(given.get("seed", 0)),
        shard=(part, parts),
        jobs=request.jobs,
        remote=given.get("remote"),
        named=named,
        unbuilt=request.unbuilt,
        native_built=request.declared_built,
    )


def _run(request: Request, gates: Sequence[str], named: Sequence[str], unit_tests: bool = False) -> int:
    from wavesmith.gates.commands import run

    return 0 if run(request.catalog, gates, _options(request, named), unit_tests=unit_tests) else 1


def _named_tiers(request: Request) -> Sequence[str]:
    return [tier for tier in TIERS if tier in request.options.get("tier", "").split(",")]


def _tiers(request: Request, usual: Sequence[str] = TIERS) -> Sequence[str]:
    tiers = _named_tiers(request) or usual
    if "require" in request.options and "gpu" not in tiers:
        raise WavesmithError("require=gpu needs the GPU tier, and tier= leaves it out.")
    return tiers


def test(request: Request) -> int:
    gates = ["goldens", "parity", "errata", "ptxas", *_tiers(request)]
    return _run(request, gates, _named_tiers(request), unit_tests=not request.labels)


def goldens(request: Request) -> int:
    return _run(request, ["goldens"], named=["goldens"])


def parity(request: Request) -> int:
    return _run(request, ["parity"], named=["parity"])


def errata(request: Request) -> int:
    return _run(request, ["errata"], named=["errata"])


def ptxas(request: Request) -> int:
    return _run(request, ["ptxas"], named=["ptxas"])


def numerics(request: Request) -> int:
    """The HIP tier says nothing of the code that a bundle ships, so here it runs only when it is named."""
    return _run(request, _tiers(request, [tier for tier in TIERS if tier != "hip"]), _named_tiers(request))


def bless(request: Request) -> int:
    from wavesmith.gates.commands import bless
    from wavesmith.report.reference import FOLDER, refresh

    bless(request.catalog, _options(request))
    # The reference lists each family's cells, so a new config makes it as stale as the goldens.
    if (request.root / FOLDER).is_dir():
        for line in refresh(request.root, request.catalog.families):
            print(line)
    return lint.schema(request) if (request.root / SCHEMAS).is_dir() else 0


def docs(request: Request) -> int:
    from wavesmith.report.reference import refresh

    print("\n".join(refresh(request.root, request.catalog.families)) or "The reference is up to date.")
    return 0


def report(request: Request) -> int:
    from wavesmith.bench import results
    from wavesmith.report import write_report

    results.heal(request.root)
    path = request.root / "build/report.html"
    print(write_report(request.catalog, path, compiles=bool(request.labels), jobs=request.jobs))
    return 0
