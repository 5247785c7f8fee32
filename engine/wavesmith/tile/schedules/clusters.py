"""Finds the windows that several workgroups of a cluster load, at the same steps, so that one copy serves them all."""

from wavesmith.ir import Block, Op, Value
from wavesmith.ir.needs import Graph, needs_in, reached
from wavesmith.ir.table import Effects
from wavesmith.tile.copy.tma import Peers, shareable
from wavesmith.tile.core.form import Stated, values_in
from wavesmith.tile.memory.staging import Hold, Step
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.schedules.base import first_step, may_change


class Sharing:
    def __init__(self, form: Block, cluster: int, whole: bool) -> None:
        """Unless the grid is of `whole` clusters, a window is shared by all of a cluster or by none."""
        self._cluster, self._needs = cluster, needs_in(form)
        sizes = [size for size in (4, 2) if size < cluster and whole]
        self._choices = [Peers(cluster), *(Peers(size, apart) for size in sizes for apart in (1, cluster // size))]

    def of(self, served: Op) -> list[Peers | None]:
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

        def widest(source: Source) -> Peers | None:
            fitting = (peers for peers in self._choices if shareable(source, peers.size))
            return next((peers for peers in fitting if _alike(needs, served, values_in(source.renamed), peers)), None)

        # Every workgroup of the cluster waits for each stage of every other.
        return list(map(widest, sources)) if _alike(needs, served, [], self._choices[0]) else []


def _alike(needs: Graph, served: Op, values: list[Value], peers: Peers) -> bool:
    """Whether these values, and how often `served` runs, are the same among the peers."""
    needs = needs | {item: [] for item in needs if _is_common(item, peers)}
    items = reached(needs, [served, *values]) - {served}
    return not any(_is_block_id(item) if isinstance(item, Value) else _differs(item) for item in items)


def _is_common(item: Op | Value, peers: Peers) -> bool:
    """Whether it is a quotient or a remainder of the workgroup's id that drops all in which the peers' ids differ."""
    if not isinstance(item, Op) or item.name not in ("arith.divu", "arith.remu") or not _is_block_id(item.operands[0]):
        return False
    if not (divisor := item.operands[1].op) or divisor.name != "const":
        return False
    number = int(str(divisor.attributes["bits"]))
    return (number % (peers.size * peers.apart) if item.name == "arith.divu" else peers.apart % number) == 0


def _is_block_id(value: Value) -> bool:
    return bool(value.op and value.op.name == "block.id" and value.op.attributes["axis"] == "x")


def _differs(op: Op) -> bool:
    effects = op.definition.effects
    return bool(effects & (Effects.WRITES | Effects.ORDERS)) or (bool(effects & Effects.READS) and may_change(op))
