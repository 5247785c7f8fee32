"""Loops, branches and barriers on the GPU, and the thread's place in the grid."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, cast

from wavesmith.errors import WavesmithError
from wavesmith.ir import Value
from wavesmith.tile.core.context import check_axis, current, effect, emit, state
from wavesmith.tile.core.form import Statement
from wavesmith.tile.core.kinds import Kind
from wavesmith.tile.core.lanes import as_words, word_by_word
from wavesmith.tile.core.regions import checked
from wavesmith.tile.core.sizes import Size
from wavesmith.tile.core.values import Condition, Index, Operand, Val, apply, known_multiple, raw

_VECTOR_AND_SCALAR = 6


def settle() -> None:
    """Waits for the multiplies in flight."""
    current().pending.settle()


def _count(*bounds: Value) -> int:
    """A loop's iterations if its bounds are constants, and otherwise 0."""
    known = [each.op.attributes["bits"] for each in bounds if each.op and each.op.name == "const"]
    match known:
        case [int(start), int(stop), int(step)] if step > 0:
            return len(range(start, stop, step))
    return 0


@contextmanager
def counting(start: Index, stop: Index, step: Index, unroll: str = "never") -> Iterator[Val]:
    """A loop that may leave multiplies in flight from one iteration to the next."""
    if isinstance(step, int) and step <= 0:
        raise WavesmithError(f"a loop's step must be positive, not {step}.")
    launch = current()
    settle()
    first, last, stride = raw(start), raw(stop), raw(step)
    with (
        checked("loop", _count(first, last, stride)) as closing,
        launch.builder.loop(first, last, stride, unroll) as index,
    ):
        launch.multiples[index] = min(known_multiple(start), known_multiple(step))
        launch.loops += 1
        yield Val(index)
        closing()
        launch.loops -= 1


def loop(start: Index, stop: Index, step: Index = 1, *, unroll: str = "never") -> Iterator[Val]:
    """A loop that runs on the GPU, and whose body is traced once. `unroll` is never, auto or full.

    Only a `variable` takes a value from one iteration to the next, or out of the loop.
    """
    with counting(start, stop, step, unroll) as index:
        yield index
        settle()


@contextmanager
def when(condition: Condition) -> Iterator[None]:
    """Runs the block on the GPU, in the threads where the condition holds."""
    settle()
    with checked("branch", condition is True) as closing, current().builder.when(raw(condition)):
        yield
        closing()
        settle()


@contextmanager
def otherwise() -> Iterator[None]:
    """The other branch of the `when` that has just ended."""
    with checked("branch") as closing, current().builder.otherwise():
        yield
        closing()
        settle()


@contextmanager
def guard(condition: Condition) -> Iterator[None]:
    """A branch around memory accesses. It leaves multiplies in flight, and is free if Python knows it is taken."""
    if condition is True:
        yield
    else:
        with current().builder.when(raw(condition)):
            yield


class Carried:
    """Refuses `+=` and the like where Python's meaning, a new value under the old name, would lose the change."""

    loops: int
    """Those that it was made in."""

    def _in_place(self, other: Operand) -> Self:
        if current().loops > self.loops:
            raise WavesmithError(
                "`+=` and the like make a new value, which the next iteration would not see. Use .assign()."
            )
        return cast("Self", NotImplemented)

    __iadd__ = __isub__ = __imul__ = __itruediv__ = __ifloordiv__ = __imod__ = _in_place
    __iand__ = __ior__ = __ixor__ = __ilshift__ = __irshift__ = _in_place


class Var(Carried, Val):
    """A `Val` that loops and branches carry, and that `assign` changes. `variable` makes one."""

    def __init__(self, initial: Operand) -> None:
        self._variable, self.loops = current().builder.variable(raw(initial)), current().loops

    @property
    def value(self) -> Value:
        return self._variable.value

    def assign(self, value: Operand) -> None:
        """Replaces its value with one of the same type."""
        current().builder.assign(self._variable, raw(value, self.dtype))

    def copy(self) -> Val:
        return Val(self.value)


@dataclass(frozen=True, eq=False)
class Barrier(Statement):
    memory: str


def barrier(*, memory: str = "shared") -> None:
    """Waits for every thread that runs the body, and orders their accesses to `shared` or to `all` memory."""
    if memory not in ("shared", "all"):
        raise WavesmithError(f"a barrier's memory is one of shared, all, not {memory!r}.")
    current().pending.before_barrier()
    state(Barrier(memory))


def pin(*, arithmetic: bool = True) -> None:
    """Keeps AMD's instruction scheduler from moving anything across this point, or anything but plain arithmetic."""
    if current().arch.has("amdgcn"):
        effect("schedule.barrier", allow=0 if arithmetic else _VECTOR_AND_SCALAR)


def thread_id() -> Val:
    """The thread's index in its workgroup."""
    return Val(emit("thread.id"))


def block_id(axis: int = 0) -> Val:
    """The workgroup's index in the grid."""
    check_axis(axis, 3)
    return Val(emit("block.id", axis="xyz"[axis]))


def uniform(value: Val | Size) -> Val:
    """Promises that a scalar is equal across the wave, so that it can live in a scalar register."""
    return Val(word_by_word(lambda word: emit("wave.uniform", word), value.value))


def wave_id() -> Val:
    """The wave's index in its workgroup."""
    return Val(current().wave)


def swap(value: Kind, distance: int) -> Kind:
    """A butterfly shuffle: the value of the lane whose index is this one's XOR `distance`, a power of two."""
    return apply(lambda each: as_words(lambda words: emit("wave.swap", words, distance=distance), each), value)


def shuffle(value: Val | Size, lane: Index) -> Val:
    """A scalar from another lane of the wave."""
    return Val(word_by_word(lambda word: emit("wave.shuffle", word, raw(lane)), value.value))


def ballot(condition: Val | Size) -> Val:
    """An i64 with bit i set where the condition holds in lane i."""
    return Val(emit("wave.ballot", condition.value))
