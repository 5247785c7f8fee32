"""The shapes that a kernel is tested at: a covering set derived from its tiles, and the family's own."""

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.gates.signature import Argument, Signature, round_up

Case = dict[str, Any]

LARGE_ELEMENTS = 1 << 23
"""The most elements in a derived GPU case: enough for more tiles than an H100 has SMs, and a quick reference."""
LOOP_TRIPS = 6
"""Whole trips in the long case of a size that no grid covers: more than a pipeline has stages, so its ring wraps."""


def describe(case: Case) -> str:
    return " ".join(key if value is True else f"{key}={value}" for key, value in case.items()) or "its only shape"


def _legal(size: Argument, wanted: int) -> int:
    """The least value from `wanted` on that the size takes, or else its greatest."""
    multiple: int = size["multiple"]
    return int(min(round_up(max(wanted, size["minimum"], 1), multiple), size["maximum"] // multiple * multiple))


def _under(size: Argument) -> int:
    return _legal(size, (size["tile"] - 1) // size["multiple"] * size["multiple"])


def _ragged(size: Argument, tiles: int) -> int:
    """Whole tiles and a tail, which is odd where it may be, so that it ends inside a vector."""
    return _legal(size, tiles * size["tile"] + (size["tile"] * 3 // 8 | 1))


def _broadest(signature: Signature) -> Case:
    """Tails everywhere, two workgroups along each grid size, and three trips of each loop."""
    return {name: _ragged(size, 1 if name in signature.grid_names else 2) for name, size in signature.sizes.items()}


def _boundaries(signature: Signature) -> Iterator[Case]:
    sizes = signature.sizes
    small = {name: _legal(size, min(_under(size), 3)) for name, size in sizes.items()}
    yield _broadest(signature)
    yield {name: _legal(size, 1) for name, size in sizes.items()}
    yield {name: _legal(size, size["tile"]) for name, size in sizes.items()}
    for turn in range(3):
        yield {
            name: (_under(size), _legal(size, size["tile"] + 1), _legal(size, 1))[(place + turn) % 3]
            for place, (name, size) in enumerate(sizes.items())
        }
    yield {name: _legal(size, max(_under(size), 2)) for name, size in sizes.items()} | {"sliced": True}
    for name, size in sizes.items():
        yield small | {name: _ragged(size, 4 if name in signature.grid_names else LOOP_TRIPS)}
        if size["minimum"] == 0:
            yield small | {name: 0}
    for tiles in (12, 8, 5, 3):
        large = {name: _ragged(size, tiles) for name, size in sizes.items()}
        if sizes and signature.elements(large) <= LARGE_ELEMENTS:
            yield large | {"gpu_only": True}
            break


def _with_legal_sizes(signature: Signature, case: Case) -> Case:
    return case | {name: round_up(case[name], size["multiple"]) for name, size in signature.sizes.items()}


def adjusted(signature: Signature, reference: ModuleType, spec: Any, sizes: Case) -> list[Case]:
    """What the family makes of some sizes, less what the kernel does not take."""
    sizes = _with_legal_sizes(signature, sizes)
    changes = reference.adjust(spec, dict(sizes)) if hasattr(reference, "adjust") else sizes
    listed = [changes] if isinstance(changes, dict) else changes or []
    cases = (_with_legal_sizes(signature, sizes | change) for change in listed)
    return [case for case in cases if not signature.refusal(case)]


def cases_for(signature: Signature, reference: ModuleType, spec: Any, *, gpu: bool) -> list[Case]:
    """Every case for one device. The first is the broadest, for a run that can afford only one."""
    found = [case for derived in _boundaries(signature) for case in adjusted(signature, reference, spec, derived)]
    for own in reference.cases(spec) if hasattr(reference, "cases") else []:
        case = _with_legal_sizes(signature, _broadest(signature) | own)
        if refusal := signature.refusal(case):
            raise WavesmithError(f"cases() gives {describe(case)}, which this config does not take: {refusal}.")
        found.append(case)
    unique = {describe(case): case for case in found if gpu or not case.get("gpu_only")}
    if not unique:
        raise WavesmithError(
            "no case is left to run. Make the derived ones valid in adjust(), or give some in cases()."
        )
    return list(unique.values())
