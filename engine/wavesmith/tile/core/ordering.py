"""Fences and waits, by which a workgroup sees what another has written."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.ordering import ORDERINGS
from wavesmith.tile.core.context import current, effect
from wavesmith.tile.core.control import Var, barrier, guard, settle, thread_id, when
from wavesmith.tile.core.regions import checked
from wavesmith.tile.core.values import Val


def _check(what: str, given: str, allowed: tuple[str, ...]) -> None:
    if given not in allowed:
        raise WavesmithError(f"{what} is one of {', '.join(allowed)}, not {given!r}.")


def fence(scope: str = "device", order: str = "acq_rel") -> None:
    """Orders this thread's accesses, as its `workgroup` or the `device` sees them. A `release` comes before the atomic
    or the barrier that announces them, and an `acquire` after the one that learns of them."""
    _check("a fence's scope", scope, ("workgroup", "device"))
    _check("a fence's order", order, ORDERINGS)
    effect("fence", scope=scope, order=order)


@contextmanager
def ordered(order: str, what: str, allowed: tuple[str, ...] = ORDERINGS) -> Iterator[None]:
    """Gives an order to the atomic access inside."""
    _check(f"the order of {what}", order, ("relaxed", *allowed))
    if order in ("release", "acq_rel"):
        fence(order="release")
    yield
    if order in ("acquire", "acq_rel"):
        fence(order="acquire")


@contextmanager
def repeating() -> Iterator[Var]:
    """A loop that each thread leaves after the iteration in which it makes the variable false."""
    launch = current()
    settle()
    going = Var(True)
    with checked("loop") as closing, launch.builder.repeat(going._variable):
        launch.loops += 1
        yield going
        closing()
        settle()
        launch.loops -= 1


def wait_until(condition: Callable[[], Val], *, per_thread: bool = False) -> None:
    """The workgroup waits until `condition()` holds, and then sees all that was released before it came to hold.

    One thread polls, so the condition may take a lock. It must read by `atomic` or `load(order=)`.
    With `per_thread`, each thread that gets here polls for itself, and there is no barrier.
    """
    with nullcontext() if per_thread else when(thread_id() == 0):
        with repeating() as going:
            met = condition()
            if not isinstance(met, Val) or str(met.value.type) != "bool":
                raise WavesmithError("wait_until takes a function that gives one condition, which the GPU works out.")
            if not any(op.name.startswith("global.atomic") for op in current().builder.block.walk()):
                raise WavesmithError(
                    'nothing in this condition can change. Read the flag inside it, with load(order="relaxed").'
                )
            going.assign(~met)
            with guard(going):
                effect("sleep")
        fence(order="acquire")
    if not per_thread:
        barrier(memory="all")
