"""Finds the windows that every workgroup of a cluster loads, at the same steps, so that one copy can serve them all."""

from wavesmith.ir import Block, Op, Value
from wavesmith.ir.needs import Graph, needs_in, reached
from wavesmith.ir.table import Effects
from wavesmith.tile.copy.tma import shareable
from wavesmith.tile.core.form import Stated, values_in
from wavesmith.tile.memory.staging import Hold, Step
from wavesmith.tile.schedules.base import first_step, may_change


class Sharing:
    def __init__(self, form: Block, cluster: int) -> None:
        self._cluster, self._needs = cluster, needs_in(form)

    def of(self, served: Op) -> list[bool]:
        """For each source of a pipeline's loop, or of a resident tile's statement."""
        stated = first_step(served) if served.regions else served
        assert isinstance(stated, Stated)
        statement, present = stated.statement, dict(zip(stated.held, stated.operands, strict=True))
        needs = self._needs.copy()
        if isinstance(statement, Step):
            fragment, sources = statement.sources.fragment, statement.sources.shapes
            needs |= needs_in(fragment.block)
            present = {own: present[held] for own, held in fragment.outer.items()}
        else:
            assert isinstance(statement, Hold)
            sources, needs[served] = [statement.source], needs[served][len(served.operands) :]
        needs |= {own: [now] for own, now in present.items() if own is not now}
        for item in filter(self._is_of_cluster, list(needs)):
            needs[item] = []
        return [
            shareable(source, self._cluster) and self._alike(needs, served, values_in(source.renamed))
            for source in sources
        ]

    def _alike(self, needs: Graph, served: Op, values: list[Value]) -> bool:
        """Whether these values, and how often `served` runs, are the same throughout a cluster."""
        items = reached(needs, [served, *values]) - {served}
        return not any(_is_block_id(item) if isinstance(item, Value) else _differs(item) for item in items)

    def _is_of_cluster(self, item: Op | Value) -> bool:
        """Whether it divides the workgroup's id by a multiple of the cluster's size."""
        if not isinstance(item, Op) or item.name != "arith.divu" or not _is_block_id(item.operands[0]):
            return False
        divisor = item.operands[1].op
        return bool(divisor and divisor.name == "const" and int(str(divisor.attributes["bits"])) % self._cluster == 0)


def _is_block_id(value: Value) -> bool:
    return bool(value.op and value.op.name == "block.id" and value.op.attributes["axis"] == "x")


def _differs(op: Op) -> bool:
    effects = op.definition.effects
    return bool(effects & (Effects.WRITES | Effects.ORDERS)) or (bool(effects & Effects.READS) and may_change(op))
