"""The tile-level form: what tracing a launch records, once, for a schedule to turn into thread-level IR.

It is IR in which statements stand for all that a schedule decides: allocations, barriers, copies and the bounds of each
run of multiplies. A schedule reads the form and writes new IR. It never changes either.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from wavesmith.ir import Block, Op, Type, Value
from wavesmith.ir.table import Definition, Effects

Rename = Callable[[Value], Value]

STATEMENT = Definition("statement", (), None, Effects.ORDERS, "Stands for a `Statement`.", None, ())


@dataclass(frozen=True, eq=False)
class Statement:
    def renamed(self, rename: Rename) -> Self:
        """With each IR value that it holds replaced."""
        return self

    def results(self) -> Sequence[Type]:
        return ()


@dataclass(eq=False, slots=True)
class Stated(Op):
    """A statement in its place. Its operands are the present names of the values that it `held` when it was made."""

    statement: Statement = field(default_factory=Statement)
    held: Sequence[Value] = ()

    def under(self, rename: Rename) -> Statement:
        names = dict(zip(self.held, map(rename, self.operands), strict=True))
        return self.statement.renamed(names.__getitem__) if names else self.statement


S = TypeVar("S", bound=Statement)


def statements(ops: Iterable[Op], kind: type[S]) -> list[S]:
    """Those of one kind, at any depth."""
    found = (op.statement for op in Block(ops=list(ops)).walk() if isinstance(op, Stated))
    return [statement for statement in found if isinstance(statement, kind)]


def values_in(renamed: Callable[[Rename], object]) -> list[Value]:
    """The values that something holds, given its `renamed`."""
    found: dict[Value, Value] = {}
    renamed(lambda value: found.setdefault(value, value))
    return list(found)


@dataclass(frozen=True)
class Fragment:
    """A function of the kernel's, traced once: such as where a pipeline loads from, given the position."""

    block: Block
    outer: Mapping[Value, Value]
    """The present name of each value that it takes from around it."""

    @staticmethod
    def of(block: Block, results: Iterable[Value]) -> "Fragment":
        ops = list(block.walk())
        made = {*block.arguments, *(value for op in ops for value in op.results)}
        made.update(value for op in ops for region in op.regions for value in region.arguments)
        used = [*(value for op in ops for value in op.operands), *results]
        return Fragment(block, {value: value for value in used if value not in made})

    def renamed(self, rename: Rename) -> "Fragment":
        return replace(self, outer={own: rename(value) for own, value in self.outer.items()})
