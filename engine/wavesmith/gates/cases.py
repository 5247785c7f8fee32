"""The shapes that a kernel is tested at: a covering set derived from its tiles, and the family's own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from types import ModuleType
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.gates.signature import Signature, outer_axis, round_up
from wavesmith.interface.expressions import UNITS, names_in
from wavesmith.interface.records import SizeArgument

Case = dict[str, Any]

LARGE_ELEMENTS = 1 << 23
"""The most elements in a derived GPU case: enough for more tiles than an H100 has SMs, and a quick reference."""
LOOP_TRIPS = 6
"""Whole trips in the long case of a size that no grid covers: more than a pipeline has stages, so its ring wraps."""
WIDE = 40
"""Workgroups that some case passes along each grid axis: several bands of tiles, and rounds over the chiplets."""
GROWN_ELEMENTS = 1 << 24
"""The most elements in a case that was grown to widen a grid or to repeat a loop."""


def describe(case: Case) -> str:
    return " ".join(key if value is True else f"{key}={value}" for key, value in case.items()) or "its only shape"


def legal(size: SizeArgument, wanted: int) -> int:
    """The least value from `wanted` on that the size takes, or else its greatest."""
    return min(round_up(max(wanted, size.minimum, 1), size.multiple), size.maximum // size.multiple * size.multiple)


def _under(size: SizeArgument) -> int:
    return legal(size, (size.tile - 1) // size.multiple * size.multiple)


def _ragged(size: SizeArgument, tiles: int) -> int:
    """Whole tiles and a tail, which is odd where it may be, so that it ends inside a vector."""
    return legal(size, tiles * size.tile + (size.tile * 3 // 8 | 1))


def _broadest(signature: Signature) -> Case:
    """Tails everywhere, two workgroups along each grid size, and three trips of each loop."""
    return {name: _ragged(size, 1 if name in signature.grid_names else 2) for name, size in signature.sizes.items()}


def smallest(signature: Signature) -> Case:
    return {name: legal(size, min(_under(size), 3)) for name, size in signature.sizes.items()}


def _placements(signature: Signature) -> Iterator[Case]:
    """The other ways to pass tensors that the kernel says it takes."""
    broadest = _broadest(signature)
    for name, tensor in signature.tensors.items():
        for source in tensor.in_place:
            yield broadest | {"in_place": f"{name}:{source}"}
    for rows in dict.fromkeys(tensor.shape[0] for tensor in signature.tensors.values() if tensor.leading):
        if isinstance(rows, str) and rows in signature.sizes:
            yield broadest | {rows: 3 * max(broadest[rows], 2), "leading": 3}


def _boundaries(signature: Signature, gpu: bool) -> Iterator[Case]:
    sizes, small = signature.sizes, smallest(signature)
    yield _broadest(signature)
    yield {name: legal(size, 1) for name, size in sizes.items()}
    yield {name: legal(size, size.tile) for name, size in sizes.items()}
    for turn in range(3):
        yield {
            name: (_under(size), legal(size, size.tile + 1), legal(size, 1))[(place + turn) % 3]
            for place, (name, size) in enumerate(sizes.items())
        }
    yield {name: legal(size, max(_under(size), 2)) for name, size in sizes.items()} | {"sliced": True}
    yield from _placements(signature)
    for name, size in sizes.items():
        long = small | {name: _ragged(size, 4 if name in signature.grid_names else LOOP_TRIPS)}
        strided = any(outer_axis(tensor, name) is not None for tensor in signature.tensors.values())
        # A GPU needs poison around a tensor to show a stray write, and a far tensor has none.
        yield from [long] * (gpu or not strided) + [long | {"far": name}] * strided
        if size.minimum == 0:
            yield small | {name: 0}
    for tiles in (12, 8, 5, 3):
        large = {name: _ragged(size, tiles) for name, size in sizes.items()}
        if sizes and signature.elements(large) <= LARGE_ELEMENTS:
            yield large | {"gpu_only": True}
            break


def _with_legal_sizes(signature: Signature, case: Case) -> Case:
    return case | {name: round_up(case[name], size.multiple) for name, size in signature.sizes.items()}


def adjusted(signature: Signature, reference: ModuleType, spec: Any, sizes: Case) -> list[Case]:
    """What the family makes of some sizes, less what the kernel does not take."""
    sizes = _with_legal_sizes(signature, sizes)
    changes = reference.adjust(spec, dict(sizes)) if hasattr(reference, "adjust") else sizes
    listed = [changes] if isinstance(changes, dict) else changes or []
    cases = (_with_legal_sizes(signature, sizes | change) for change in listed)
    return [case for case in cases if not signature.refusal(case)]


def grown(signature: Signature, reference: ModuleType, spec: Any, start: Case, name: str, tiles: int) -> Case | None:
    """`start` with so many tiles and a tail along one size, if the family and the kernel take it."""
    cases = adjusted(signature, reference, spec, start | {name: _ragged(signature.sizes[name], tiles)})
    return next((case for case in cases if signature.elements(case) <= GROWN_ELEMENTS), None)


def _least(grow: Callable[[int], Case | None], enough: Callable[[Case], bool]) -> Case | None:
    """The case with about the fewest tiles that is `enough`. It doubles them, and then looks between the last two."""
    begun = False
    for power in range(20):
        if (last := grow(2 << power)) and not enough(last):
            begun = True
            continue
        between = map(grow, range(1 << power, (2 << power) + 1, max(1, 1 << power >> 4)))
        taken = False
        for case in filter(None, between):
            if enough(case):
                return case
            taken = True
        if begun and not taken:  # It has passed a limit.
            return None
        begun |= taken
    return None


def _widened(signature: Signature, reference: ModuleType, spec: Any, axis: Any, units: Sequence[Case]) -> Case | None:
    """A case that takes a grid axis past WIDE. One size grows, and the axis's other sizes span two tiles if that is
    not much more work, so that an index which is taken apart has no part that is always 0."""
    sizes = signature.sizes
    names = sorted((name for name in sizes if name in names_in(axis)), key=lambda name: sizes[name].tile == 1)
    small, found = smallest(signature), []
    for device in units:
        for others in ({name: _ragged(sizes[name], 1) for name in names}, dict.fromkeys(sizes, 0)):
            start = small | {name: legal(sizes[name], value) for name, value in others.items()} | device
            for name in names:
                grow = partial(grown, signature, reference, spec, start, name)
                if case := _least(grow, lambda case: signature.value(axis, case, case[UNITS]) > WIDE):
                    found.append(case)
                if found and signature.workgroups(found[-1], found[-1][UNITS]) <= 4 * WIDE:
                    return found[-1]
        if found:
            break
    return min(found, key=lambda case: signature.workgroups(case, case[UNITS]), default=None)


def narrow_axes(signature: Signature, cases: Sequence[Case], units: int) -> list[Any]:
    """The grid axes that depend on the call, and that no case takes past WIDE."""
    varying = (axis for axis in signature.grid_axes if not isinstance(axis, int))
    return [axis for axis in varying if all(signature.value(axis, case, units) <= WIDE for case in cases)]


def cases_for(signature: Signature, reference: ModuleType, spec: Any, *, gpu: bool, units: int = 2) -> list[Case]:
    """Every case for one device. The first is the broadest, for a run that can afford only one."""
    derived = _boundaries(signature, gpu)
    found = [case for sizes in derived for case in adjusted(signature, reference, spec, sizes)]
    for own in reference.cases(spec) if hasattr(reference, "cases") else []:
        case = _with_legal_sizes(signature, _broadest(signature) | own)
        if refusal := signature.refusal(case):
            raise WavesmithError(f"cases() gives {describe(case)}, which this config does not take: {refusal}.")
        found.append(case)
    found = [case for case in found if gpu or not case.get("gpu_only")]
    for axis in narrow_axes(signature, found, units) if found else ():
        # Off the GPU, a grid that is sized to the device widens only if the device seems larger.
        devices = [units] if gpu or UNITS not in names_in(axis) else [units, WIDE + 3, 1024]
        wide = axis in narrow_axes(signature, found, units) and _widened(
            signature, reference, spec, axis, [{UNITS: count} for count in devices]
        )
        if wide:
            found.append({key: value for key, value in wide.items() if (key, value) != (UNITS, units)})
    unique = {describe(case): case for case in found}
    if not unique:
        raise WavesmithError(
            "no case is left to run. Make the derived ones valid in adjust(), or give some in cases()."
        )
    return list(unique.values())
