"""Removes what no effect depends on, carried values and whole loops included."""

from wavesmith.ir import Block, Kernel, Op, Value
from wavesmith.ir.needs import needed
from wavesmith.ir.ops.control import LOOPS, YIELD


def remove_dead_code(kernel: Kernel) -> None:
    _sweep(kernel.body, needed(kernel.body, [op for op in kernel.body.walk() if not op.definition.removable]))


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
        if op.definition in LOOPS:
            for values, first in zip((op.operands, op.regions[0].arguments), LOOPS[op.definition], strict=True):
                values[first:] = [values[first + index] for index in kept]
