"""The order in which workgroups take the tiles of a matrix."""

from collections.abc import Iterator

from wavesmith.tile.core.context import target
from wavesmith.tile.core.control import block_id, loop
from wavesmith.tile.core.functions import cdiv, minimum, where
from wavesmith.tile.core.sizes import UNITS, Extent
from wavesmith.tile.core.values import Index, Result, Val


class Tiling:
    """Iterating gives the first row and column of each tile that this workgroup takes. Launch `blocks` workgroups.

    Tiles that run at one time form bands `band` tiles high, so that they share operands in the cache.
    With `resident` workgroups to a compute unit, each takes many tiles; with 0, each takes one.
    `layers` repeats the matrix, as for a batch; `layered()` also gives each tile's layer.
    """

    def __init__(
        self,
        rows: Extent,
        columns: Extent,
        tile: tuple[int, int],
        *,
        band: int = 8,
        resident: int = 0,
        layers: Extent = 1,
    ) -> None:
        self.tile, self.band, self.resident = tile, band, resident
        self.down, self.across = cdiv(rows, tile[0]), cdiv(columns, tile[1])
        self.per_layer = self.down * self.across
        self.count = self.per_layer * layers
        self.blocks = minimum(self.count, UNITS * resident) if resident else self.count

    def __iter__(self) -> Iterator[tuple[Val, Val]]:
        return ((row, column) for _, row, column in self.layered())

    def layered(self) -> Iterator[tuple[Result, Val, Val]]:
        first = by_chiplet(block_id(), self.blocks)
        for index in loop(first, self.count, self.blocks) if self.resident else (first,):
            layer, index = (
                (0, index) if self.count is self.per_layer else (index // self.per_layer, index % self.per_layer)
            )
            band, within = index // (self.band * self.across), index % (self.band * self.across)
            height = minimum(self.down - band * self.band, self.band)
            yield layer, (band * self.band + within % height) * self.tile[0], within // height * self.tile[1]


def gathered_ids(across: Index, down: Index) -> tuple[Val, Val]:
    """Both ids of a workgroup in a 2-D grid, where those with the same second id read the same data, and so are put
    on one chiplet. A single row stays dealt out in turn, which balances workgroups that come longest first."""
    if target().chiplets == 1:
        return block_id(0), block_id(1)
    index = where(down > 1, by_chiplet(block_id(0) + block_id(1) * across, across * down), block_id(0))
    return index % across, index // across


def by_chiplet(block: Val, blocks: Index) -> Result:
    """Renumbers the workgroups so that those on one chiplet, which share an L2 cache, are consecutive."""
    chiplets = target().chiplets
    if chiplets == 1:
        return block
    chiplet = block % chiplets
    return chiplet * (blocks // chiplets) + minimum(chiplet, blocks % chiplets) + block // chiplets
