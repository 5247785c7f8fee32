"""What a kernel's cases have not reached. Longer cases are found for its loops, and the rest is reported."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from wavesmith.catalog.modules import located
from wavesmith.gates.cases import WIDE, Case, describe, grown, narrow_axes, smallest
from wavesmith.gates.subject import Subject
from wavesmith.interface.expressions import names_in, show
from wavesmith.interface.records import PassedScalar
from wavesmith.ir import Block, Kernel, Op, Value
from wavesmith.ir.ops.control import FOR
from wavesmith.runtime.devices.host import Simulator
from wavesmith.simulator.machine import number

MOST_WORKGROUPS = 256
"""In a case that was grown for a loop."""
MOST_TILES = 512
"""Of a size that is grown for a loop whose step says nothing of how far to go."""


def _gaps(subject: Subject) -> Iterator[tuple[Kernel, Op, Block, int]]:
    if isinstance(device := subject.kernel.device, Simulator):
        for kernel in device.load(subject.kernel.cell).kernels:
            yield from ((kernel, *gap, device.coverage.runs[gap[1]]) for gap in device.coverage.gaps(kernel))


def _sources(kernel: Kernel, loop: Op) -> set[Value]:
    """Every value that a loop's bounds are computed from."""
    feeds: dict[Value, Sequence[Value]] = {}
    for op in kernel.body.walk():
        yielded = [value for region in op.regions for last in region.ops[-1:] for value in last.operands]
        feeds |= dict.fromkeys(op.results, (*op.operands, *yielded))
        for region in op.regions:
            feeds |= dict.fromkeys(region.arguments[1:], (*op.operands, *yielded))
            feeds |= dict.fromkeys(region.arguments[:1], op.operands[:3])
    found, waiting = set(), loop.operands[:3]
    while waiting:
        if (value := waiting.pop()) not in found:
            found.add(value)
            waiting += feeds.get(value, ())
    return found


def _levers(subject: Subject, kernel: Kernel, loop: Op) -> list[str]:
    """The sizes that a loop's bounds depend on, or that shape a tensor from which its bounds are read."""
    signature, sources = subject.signature, _sources(kernel, loop)
    (launch,) = (each for each in signature.interface.launches if each.symbol == kernel.name)
    passed = [arg for arg, value in zip(launch.args, kernel.body.arguments, strict=True) if value in sources]
    names = {name for arg in passed if isinstance(arg, PassedScalar) for name in names_in(arg.value)}
    # A length that is read from memory may count along any size.
    loaded = any(arg.kind != "scalar" for arg in passed)
    return sorted((name for name in signature.sizes if loaded or name in names), key=lambda name: name not in names)


def longer_cases(subject: Subject, earlier: Sequence[Case]) -> Iterator[Case]:
    """Grows one size after another until each loop has repeated. A case must have run before the next is asked for."""
    signature, units, tried = subject.signature, subject.kernel.device.units, set(map(describe, earlier))

    def candidates(kernel: Kernel, loop: Op) -> Iterator[Case]:
        step = loop.operands[2].op
        stride = number(step, "bits") if step and step.name == "const" else 1
        levers = _levers(subject, kernel, loop)
        for least in (0, MOST_TILES // 16, MOST_TILES):
            for name in levers:
                tiles = least or -(-2 * stride // signature.sizes[name].tile)
                with located(subject.root):
                    case = grown(signature, subject.reference, subject.spec, smallest(signature), name, tiles)
                longest = max(each[name] for each in earlier)
                if case and case[name] > longest and signature.workgroups(case, units) <= MOST_WORKGROUPS:
                    yield case

    def waiting() -> dict[Op, Kernel]:
        return {op: kernel for kernel, op, _, _ in _gaps(subject) if op.definition is FOR}

    seen: set[Op] = set()
    while loop := next((op for op in waiting() if op not in seen), None):
        seen.add(loop)
        for case in candidates(waiting()[loop], loop):
            if describe(case) not in tried:
                tried.add(describe(case))
                yield case
            if loop not in waiting():
                break


def notes(subject: Subject, cases: Sequence[Case]) -> list[str]:
    """What tracing had to say, and then what no case reached."""
    found = list(subject.kernel.manifest.raw.get("notes", ()))
    for _, op, region, runs in _gaps(subject):
        if op.definition is FOR:
            found.append(f"{op.line}: no case {'repeats' if runs else 'enters'} this loop.")
        else:
            line = op.line if region is op.regions[0] else region.ops[0].line
            found.append(f"{line}: no case takes this branch.")
    family = subject.kernel.manifest.label.partition(":")[0]
    for axis in narrow_axes(subject.signature, cases, subject.kernel.device.units):
        found.append(f"{family}: no case takes the grid axis {shorten(show(axis), 60)} past {WIDE} workgroups.")
    return list(dict.fromkeys(found))
