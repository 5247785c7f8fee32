"""Work queues: a counter in global memory hands out the items, so a workgroup that is done early takes more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.ir.types import I32
from wavesmith.tile.core.context import current, emit, state
from wavesmith.tile.core.control import guard, settle
from wavesmith.tile.core.form import Rename, Statement
from wavesmith.tile.core.ordering import repeating
from wavesmith.tile.core.values import Index, Val, as_index, raw
from wavesmith.tile.memory.tensors import Tensor


@dataclass(frozen=True, eq=False)
class NextItem(Statement):
    """Gives the whole workgroup one number from a counter."""

    counter: Value

    def renamed(self, rename: Rename) -> "NextItem":
        return NextItem(rename(self.counter))

    def results(self) -> Sequence[Type]:
        return (I32,)

    def draw(self) -> Value:
        """For the one thread that takes it."""
        return emit("global.atomic", self.counter, raw(1), kind="add")


def work_queue(counter: Tensor, count: Index, *, at: Index = 0) -> Iterator[Val]:
    """An atomic work queue, which gives each number below `count` to one workgroup, in rising order.

    `counter[at]` is an i32 that is zero at launch, such as a zeroed workspace. Every thread must reach the loop.
    """
    if not isinstance(counter, Tensor) or counter.dtype != "i32" or len(counter.shape) != 1:
        raise WavesmithError("a work queue's counter is a tensor of i32 with one dimension.")
    counter.check_writable()
    pointer, count = counter.pointer(at), as_index(count)
    with repeating() as going:
        current().pending.before_barrier()
        item = Val(state(NextItem(pointer))[0])
        going.assign(item < count)
        with guard(item < count):
            yield item
            settle()
