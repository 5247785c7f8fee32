"""Which branches and loops of a module have run, over any number of launches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from wavesmith.ir import Block, Kernel, Op
from wavesmith.ir.ops.control import FOR, IF


def _is_mask(op: Op) -> bool:
    return op.definition is IF and all(inner.line in ("", op.line) for inner in op.regions[0].ops)


@dataclass
class Coverage:
    runs: Counter[Block] = field(default_factory=Counter)
    """For a loop's body, the most iterations that one thread made in a row. For a branch, 1 once it was taken."""

    def note(self, block: Block, count: int = 1) -> None:
        if count > self.runs[block]:
            self.runs[block] = count

    def gaps(self, kernel: Kernel) -> Iterator[tuple[Op, Block]]:
        """Each branch that was never taken and each loop that never repeated. Code that never ran is not searched."""
        # One masked access of a tile is a branch for each register, all on one line. They count as one.
        taken = {op.line for op in kernel.body.walk() if _is_mask(op) and self.runs[op.regions[0]]}
        return (gap for gap in self._gaps(kernel.body) if not (_is_mask(gap[0]) and gap[0].line in taken))

    def _gaps(self, block: Block) -> Iterator[tuple[Op, Block]]:
        for op in block.ops:
            for region in op.regions:
                # A missing `else` is a region that only yields.
                acts = any(inner.name != "yield" for inner in region.ops)
                if acts and self.runs[region] < (2 if op.definition is FOR else 1):
                    yield op, region
                if self.runs[region]:
                    yield from self._gaps(region)
