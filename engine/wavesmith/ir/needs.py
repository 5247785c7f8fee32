"""What each op and value of a block cannot do without."""

from collections.abc import Iterable

from wavesmith.ir.ops.control import LOOPS, WHILE, YIELD
from wavesmith.ir.program import Block, Op, Value

Graph = dict[Op | Value, list[Op | Value]]


def needed(block: Block, roots: Iterable[Op]) -> set[Op | Value]:
    """The ops and values of a block that `roots` cannot do without."""
    return reached(needs_in(block), roots)


def needs_in(block: Block) -> Graph:
    needs: Graph = {}
    _link(block, [], needs)
    return needs


def reached(needs: Graph, roots: Iterable[Op | Value]) -> set[Op | Value]:
    work: list[Op | Value] = list(roots)
    live: set[Op | Value] = set()
    while work:
        if (item := work.pop()) not in live:
            live.add(item)
            work += needs.get(item, ())
    return live


def _link(block: Block, owner: list[Op], needs: Graph) -> None:
    for op in block.ops:
        if op.definition is YIELD:
            continue
        controls = op.results[:1] if op.definition is WHILE else op.operands[:3] if op.regions else op.operands
        needs[op] = [*controls, *owner]
        for region in op.regions:
            _link(region, [op], needs)
        for index, result in enumerate(op.results):
            needs[result] = [op, *(region.ops[-1].operands[index] for region in op.regions)]
            if op.definition in LOOPS:
                operand, argument = LOOPS[op.definition]
                needs[result].append(op.operands[operand + index])
                needs[op.regions[0].arguments[argument + index]] = [result]
