"""Holds a kernel's Python to what it says. The body of a loop or a branch is traced once, whatever the GPU does, so
what would depend on how often it runs is refused."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType

from wavesmith.errors import WavesmithError
from wavesmith.tile.core.bytecode import ANY_KEY, Flow, flow_of
from wavesmith.tile.core.context import current, program
from wavesmith.tile.core.rebinding import Line, Slot, Snapshot, Uses, differences, has_ended, is_library
from wavesmith.tile.core.values import Numeric

_SKIPS = (
    "return, continue and break cannot leave a when() or an otherwise(): what they skip would be skipped in every "
    "thread. Put that code under otherwise(), or under when() with the opposite condition."
)
_LEFT = (
    "a loop on the GPU cannot use break or return, and must be iterated to its end. Give it an earlier stop, or put "
    "its body under when(), with a variable() that says whether to go on."
)
_COUNTS = (
    "{}() would take one step, since the body of a loop on the GPU is traced once. Work from the loop's own index, "
    "or count in a variable()."
)
_CARRIED = "`{0}` is rebound in a loop on the GPU, whose body is traced once, so the next iteration would not see it."
_AFTER = "`{0}` is changed in a {1} on the GPU and read after it, at line {2}, but would change even if that never ran."
_FORM = " Make it a variable() before the {0} and change it with .assign(), or {1}."


@dataclass
class _Region:
    line: str
    """Where it starts, or where it was abandoned."""
    frames: list[Snapshot]


@dataclass
class _Body:
    frame: FrameType
    open: list[_Region] = field(default_factory=list)

    def frames(self) -> Iterator[FrameType]:
        """Those of the kernel's own code, innermost first."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame is not self.frame:
            if not is_library(frame.f_globals.get("__name__")):
                yield frame
            frame = frame.f_back

    def check_ended(self, depth: int) -> None:
        if len(self.open) > depth:
            raise WavesmithError(_LEFT, self.open[depth].line)


_BODY: ContextVar[_Body | None] = ContextVar("body", default=None)


def run_checked(body: Callable[[], None]) -> None:
    """Runs a launch's body, and checks the regions that it opens."""
    token = _BODY.set(running := _Body(sys._getframe()))
    try:
        body()
        running.check_ended(0)
    finally:
        _BODY.reset(token)


@contextmanager
def checked(kind: str, runs: int = 0) -> Iterator[Callable[[], None]]:
    """Goes around the builder's `loop` or `branch`, and gives what to call just before that closes.

    `runs` is how often the body runs, if Python knows that.
    """
    if not (body := _BODY.get()):
        yield lambda: None
        return
    depth = len(body.open)
    region = _Region(current().builder.locate(), [Snapshot(frame) for frame in body.frames()])
    body.open.append(region)
    try:
        yield lambda: body.check_ended(depth + 1)
    except GeneratorExit:
        # Python drops what a generator raises while it is being discarded.
        running = list(body.frames())
        left = (each.frame for each in region.frames if each.frame in running and _has_moved_on(each))
        region.line = next((_where((frame.f_code, frame.f_lineno)) for frame in left), region.line)
        raise
    body.open.pop()
    running = list(body.frames())
    for before in region.frames:
        if before.frame in running and runs != 1:
            _check(before, kind, may_skip=not runs)


def _has_moved_on(before: Snapshot) -> bool:
    flow, offset = flow_of(before.frame.f_code), before.frame.f_lasti
    return offset != before.offset and flow.steps[flow.place(offset)].opname not in ("YIELD_VALUE", "RESUME")


def _where(line: Line) -> str:
    return f"{os.path.relpath(line[0].co_filename, program().root)}:{line[1]}"


def _refuse(cause: str, line: Line) -> WavesmithError:
    return WavesmithError(cause, _where(line))


def _check(before: Snapshot, kind: str, *, may_skip: bool) -> None:
    frame, flow = before.frame, flow_of(before.frame.f_code)
    start, here = flow.place(before.offset), flow.place(frame.f_lasti)
    if here != start and (line := flow.skips(here)):
        raise _refuse(_SKIPS, (flow.code, line))
    repeats = kind == "loop" and flow.iterates(here)
    if repeats:
        _check_header(before, flow, here)
    for slot, old, new in before.changes():
        if not (changed := differences(old, new)):
            continue
        shared = slot.owner is not None or slot.name not in flow.code.co_varnames or slot.name in flow.code.co_cellvars
        if not shared and not slot.key and not flow.may_read(here, slot.name):
            continue
        uses = Uses(slot, flow, {**frame.f_globals, **before.names()} if shared else {})
        form = _FORM.format(kind, "work it out from the loop's index" if kind == "loop" else "choose it with where()")
        if new is None and isinstance(old, Numeric):
            form = f" mma() and assign() work in place, and return None. Leave out the `{slot} =`."
        resized = slot.key == (ANY_KEY,)
        if kind == "loop" and not resized and (write := uses.carried(here) if repeats else uses.updated()):
            raise _refuse(_CARRIED.format(slot) + form, write)
        # What each iteration sets afresh is right after a loop that surely runs.
        settled = not may_skip and not resized and uses.kills
        if not settled and not has_ended(changed) and (reads := uses.first_reads(flow.following(here)[repeats:])):
            raise _refuse(_AFTER.format(slot, kind, flow.line(reads[0])) + form, _write(uses, start, here))


def _write(uses: Uses, start: int, end: int) -> Line:
    """Where the region's body changes the slot."""
    inside = uses.writes.keys() & uses.flow.reached([start + 1], lambda place: place == end)
    return uses.writes[min(inside)] if inside else (uses.flow.code, uses.flow.line(start))


def _check_header(before: Snapshot, flow: Flow, head: int) -> None:
    """`enumerate` and `zip` keep their place where no snapshot shows it."""
    first, *_ = flow.header(head)
    name = next((flow.steps[at].argval for at in (first, first + 1) if flow.steps[at].opname == "LOAD_GLOBAL"), None)
    if name not in ("enumerate", "zip") or name in before.frame.f_globals:
        return
    target = next(place for place in range(head + 1, len(flow.steps)) if flow.accesses.get(place))
    if name == "zip" or Uses(Slot(flow.accesses[target].name), flow, {}).first_reads([target + 1], head):
        raise _refuse(_COUNTS.format(name), (flow.code, flow.line(head)))
