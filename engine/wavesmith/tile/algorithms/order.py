"""The order in which workgroups take the tiles of a matrix."""

from collections.abc import Iterator

from wavesmith.tile.algorithms.scheduler import TileScheduler, is_one
from wavesmith.tile.core.functions import cdiv, minimum
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val


class Tiling:
    """Iterating gives the first row and column of each tile that this workgroup takes. Launch `blocks` workgroups.

    Tiles that run at one time form bands `band` tiles high, so that they share operands in the cache.
    With `resident` workgroups to a compute unit, each takes many tiles; with 0, each takes one.
    `layers` repeats the matrix, as for a batch; `layered()` also gives each tile's layer.
    `k`, `step` and `splits` go to its `scheduler`. To split k, iterate over that, and `place` each tile.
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
        k: Extent = 0,
        step: int = 1,
        splits: int = 1,
    ) -> None:
        self.tile, self.band, self.resident, self.layers = tile, band, resident, layers
        self.down, self.across = cdiv(rows, tile[0]), cdiv(columns, tile[1])
        self.per_layer = self.down * self.across
        self.count = self.per_layer * layers
        self.scheduler = TileScheduler(self.count, k=k, step=step, splits=splits, resident=resident, gathered=True)
        self.blocks = self.scheduler.blocks

    def __iter__(self) -> Iterator[tuple[Val, Val]]:
        return ((row, column) for _, row, column in self.layered())

    def layered(self) -> Iterator[tuple[Index, Val, Val]]:
        return (self.place(work.tile) for work in self.scheduler)

    def place(self, tile: Val) -> tuple[Index, Val, Val]:
        """The layer, first row and first column of one of the scheduler's tiles."""
        layer, index = (0, tile) if is_one(self.layers) else (tile // self.per_layer, tile % self.per_layer)
        band, within = index // (self.band * self.across), index % (self.band * self.across)
        height = minimum(self.down - band * self.band, self.band)
        return layer, (band * self.band + within % height) * self.tile[0], within // height * self.tile[1]
