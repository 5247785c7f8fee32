"""The parity gate: IR text survives a round trip, and the Python and native engines make the same of any text.

There is no way to skip it: a library that is missing or does not load fails every check.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from wavesmith.catalog import Catalog
from wavesmith.errors import WavesmithError
from wavesmith.gates import invalid_ir
from wavesmith.gates.checks import Check, Job, by_arch
from wavesmith.gates.mutations import mutations
from wavesmith.gates.samples import sample_module
from wavesmith.ir import Module, format_module, parse_module
from wavesmith.lower import lower
from wavesmith.native import LOWERING
from wavesmith.native.engine import NativeEngine

MUTATED_BYTES = 2_000_000
"""Of IR text for each family, since a mutation costs in proportion to its length."""
MUTATIONS_OF_A_SAMPLE = 3


def require_same(want: str, got: str, what: str) -> None:
    if want == got:
        return
    for number, (wanted, found) in enumerate(itertools.zip_longest(want.split("\n"), got.split("\n")), 1):
        if wanted != found:
            raise WavesmithError(f"{what} differs at line {number}:\n- {wanted}\n+ {found}")


def _outcome(attempt: Callable[[], str]) -> str | WavesmithError:
    try:
        return attempt()
    except WavesmithError as error:
        return error


def compare(engine: NativeEngine, text: str, llvm: int, name: str = "<ir>") -> list[WavesmithError]:
    """Holds both engines to the same LLVM text, or to an error on the same line. Gives their errors, if any."""
    python = _outcome(lambda: lower(parse_module(text, name), llvm))
    native = _outcome(lambda: engine.lower(text.encode(errors="surrogateescape"), llvm, name).decode())
    if isinstance(python, str) and isinstance(native, str):
        require_same(python, native, f"The native engine's LLVM {llvm} text (+) for {name}")
        return []
    if isinstance(python, WavesmithError) and isinstance(native, WavesmithError) and python.where == native.where:
        return [python, native]
    errors = [outcome for outcome in (python, native) if isinstance(outcome, WavesmithError)]
    lines = text.split("\n")
    shown = "".join(f"\n{error.where}: {lines[int(str(error.where).rsplit(':')[-1]) - 1][:200]}" for error in errors)
    python, native = ("accepted" if isinstance(outcome, str) else outcome for outcome in (python, native))
    raise WavesmithError(f"The engines disagree on {name}.\nPython: {python}\nnative: {native}{shown}")


def _compare_mutations(engine: NativeEngine, text: str, count: int, llvm: int, name: str) -> None:
    for number, mutated in enumerate(itertools.islice(mutations(text, name), count)):
        compare(engine, mutated, llvm, f"mutation {number} of {name}")


def check(root: Path, ir: str, lowered: list[tuple[int, str]], mutate: bool) -> None:
    """The files in `lowered` are the Python engine's, which the build has just brought up to date."""
    engine, text = NativeEngine(root / LOWERING), (root / ir).read_text()
    require_same(text, format_module(parse_module(text, ir)), f"{ir}, parsed and printed again,")
    for flavor, name in lowered:
        native = engine.lower(text.encode(), flavor, ir).decode()
        require_same((root / name).read_text(), native, f"The native engine's text (+) for {name}")
    if mutate:
        _compare_mutations(engine, text, min(max(MUTATED_BYTES // len(text), 8), 200), lowered[0][0], ir)


def check_invalid(root: Path) -> None:
    engine = NativeEngine(root / LOWERING)
    for text, line, cause in invalid_ir.cases():
        errors = compare(engine, text, 22)
        if not errors or any(error.where != f"<ir>:{line}" or cause not in error.cause for error in errors):
            said = "".join(f"\n{error}" for error in errors)
            raise WavesmithError(
                f"Both engines must refuse line {line} of this IR with '{cause}'.{said}\n{text[:2000]}"
            )


def check_samples(root: Path, arch: str, flavors: Iterable[int]) -> None:
    engine, module = NativeEngine(root / LOWERING), sample_module(arch)
    text = format_module(module)
    for flavor in flavors:
        if errors := compare(engine, text, flavor, f"the samples for {arch}"):
            raise errors[0]
    for kernel in module.kernels:
        alone = format_module(Module(arch, [kernel]))
        _compare_mutations(engine, alone, MUTATIONS_OF_A_SAMPLE, max(flavors), f"{kernel.name} for {arch}")


def plan(catalog: Catalog) -> Iterator[Check]:
    flavors_of: dict[str, set[int]] = {}
    mutated: set[str] = set()
    for (label, arch), cells in by_arch(catalog).items():
        ir, lowered = cells[0].output("ir"), [(cell.flavor, cell.output("ll")) for cell in cells]
        family, flavors = label.partition(":")[0], tuple(cell.flavor for cell in cells)
        settings = {"ir": ir, "lowered": lowered, "mutate": family not in mutated}
        job = Job(f"{__name__}:check", (LOWERING, ir, *(name for _, name in lowered)), settings)
        yield Check("parity", label, arch, flavors, job)
        mutated.add(family)
        flavors_of.setdefault(arch, set()).update(flavors)
    # These are about the engines and not about a cell, so they go under the label of the whole catalog.
    yield Check("parity", "//...", "", (), Job(f"{__name__}:check_invalid", (LOWERING,), {}))
    for arch, chosen in flavors_of.items():
        job = Job(f"{__name__}:check_samples", (LOWERING,), {"arch": arch, "flavors": sorted(chosen)})
        yield Check("parity", "//...", arch, (), job)
