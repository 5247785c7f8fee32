"""What the families that multiply matrices share."""

from dataclasses import dataclass

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Tile:
    m: int = t.param(multiple=8, minimum=8, maximum=512, doc="Rows of the result that a workgroup takes.")
    n: int = t.param(multiple=8, minimum=8, maximum=512, doc="Columns of the result that a workgroup takes.")
    k: int = t.param(multiple=16, minimum=16, maximum=512, doc="Depth of one step.")


@dataclass(frozen=True, kw_only=True)
class TiledSpec(t.PipelineSpec, t.SchedulerSpec):
    tile: Tile = t.param(tuning=True, doc="The work of one workgroup.")
    side: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="The side of the matrix instruction; 0 is the widest."
    )
    band: int = t.param(8, minimum=1, maximum=64, tuning=True, doc="Rows of tiles that run together.")

    def tiling(
        self, m: t.Size | int, n: t.Size | int, layers: t.Size | int = 1, *, k: t.Size | int = 0, splits: int = 1
    ) -> t.Tiling:
        sides, step = (self.tile.m, self.tile.n), self.tile.k
        return t.Tiling(
            m, n, sides, band=self.band, resident=self.resident, layers=layers, k=k, step=step, splits=splits
        )

    def product(self, dtype: str) -> t.Product:
        return t.Product(self.tile.m, self.tile.n, self.tile.k, dtype, side=self.side)
