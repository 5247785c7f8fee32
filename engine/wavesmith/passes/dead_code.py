"""Removes what no effect depends on, carried values and whole loops included."""

from collections.abc import Iterable

from wavesmith.ir import Block, Kernel, Op, Value
from wavesmith.ir.ops.control import FOR, YIELD


def remove_dead_code(kernel: Kernel) -> None:
    _sweep(kernel.body, needed(kernel.body, [op for op in kernel.body.walk() if not op.definition.removable]))


def needed(block: Block, roots: Iterable[Op]) -> set[Op | Value]:
    """The ops and values of a block that `roots` cannot do without."""
    needs: dict[Op | Value, list[Op | Value]] = {}
    _link(block, [], needs)
    work: list[Op | Value] = list(roots)
    live: set[Op | Value] = set()
    while work:
        if (item := work.pop()) not in live:
            live.add(item)
            work += needs.get(item, ())
    return live


def _link(block: Block, owner: list[Op], needs: dict[Op | Value, list[Op | Value]]) -> None:
    """Records what each op and value cannot do without."""
    for op in block.ops:
        if op.definition is YIELD:
            continue
        controls = op.operands[:3] if op.regions else op.operands
        needs[op] = [*controls, *owner]
        for region in op.regions:
            _link(region, [op], needs)
        for index, result in enumerate(op.results):
            needs[result] = [op, *(region.ops[-1].operands[index] for region in op.regions)]
            if op.definition is FOR:
                needs[result].append(op.operands[3 + index])
                needs[op.regions[0].arguments[1 + index]] = [result]


def _sweep(block: Block, live: set[Op | Value]) -> None:
    block.ops = [op for op in block.ops if op in live or op.definition is YIELD]
    for op in block.ops:
        if not op.regions:
            continue
        kept = [index for index, result in enumerate(op.results) if result in live]
        op.results = [op.results[index] for index in kept]
        for region in op.regions:
            region.ops[-1].operands = [region.ops[-1].operands[index] for index in kept]
            _sweep(region, live)
        if op.definition is FOR:
            op.operands[3:] = [op.operands[3 + index] for index in kept]
            op.regions[0].arguments[1:] = [op.regions[0].arguments[1 + index] for index in kept]
