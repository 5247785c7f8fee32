"""What 16-bit and fp8 products cost on Hopper, with constants that are fitted to measured times."""

from dataclasses import astuple, replace
from typing import Any

from catalog.gemm.common import Extent
from catalog.gemm.splitting import Tiles
from wavesmith import tile as t

WARPGROUP, ROWS = 128, 64
"""The threads of a wgmma, and the rows of its first operand."""
COPY_START = 800
"""Nanoseconds that realigning adds beside its loads: the product's launch overlaps the rest."""


class FittedTiles(Tiles):
    """Each method gives the `cost` arguments of `launch`, for one way of loading the operands."""

    def by_tma(self, pitches: tuple[Extent, Extent], flipped: bool, stored: int) -> dict[str, Any]:
        """`stored` is what the epilogue takes for each result, as bytes outside the loop."""
        spec, (rounds, split), (m, n, k) = self.spec, self._turns(), astuple(self.spec.tile)
        read, staged, results = 2 * self._read(flipped), 2 * k * (m + n), self._height * n
        waiting = max((0.68 * read + 0.42 * staged) / 128 - 2 * m * n * k / 4096, 0)
        return {
            "cycles": waiting + 115 * (self._groups > 1),
            "loaded": 9 * staged // 8 + t.minimum(self._missing, m) * (k // (2 * self._tiling.cluster[1])),
            "outside": rounds * (3 * m * n // 4 + 3600 // max(spec.resident, 1) + stored * results)
            + split * results * 2,
            "requested": t.maximum(self.requested("bf16", pitches), self._absent(2)) // 16 * 17,
            "start": 2030 + 280 * spec.stream_k + staged // 136,
        }

    def in_fp8(self, blocked: bool, lagging: bool) -> dict[str, Any]:
        """By TMA, where each 128 of k is multiplied apart and then added. With `blocked` it has scales of its own."""
        spec, (rounds, split), (m, n, k) = self.spec, self._turns(), astuple(self.spec.tile)
        resident, multiplying, results = max(spec.resident, 1), 2 * m * n * k / 8192, self._height * n
        # A lone warpgroup leaves the tensor cores idle while it adds.
        alone = self._groups * resident == 1
        waiting = max((0.75 if alone else 0.07) * multiplying, 1.4 * self._read(False) / 128 - multiplying)
        return {
            "cycles": waiting + 80 * (self._groups > 1) + k / 128 * (35 * blocked + 40 * (alone and not lagging)),
            "loaded": k * (m + 6 * n // 5) + t.minimum(self._missing, m) * (3 * k // (8 * self._tiling.cluster[1])),
            "outside": rounds * (13 * m * n // 10 + 7300 // resident + results // 4) + split * results * 4,
            "requested": t.maximum(self.requested("fp8"), self._absent(1)),
            "start": 2400 + 220 * spec.stream_k + n * k // 220,
        }

    def by_elements(self, align: int) -> dict[str, Any]:
        tile, (rounds, split) = self.spec.tile, self._turns()
        outside = (rounds + 2 * split) * (7 * tile.m * tile.n // 2)
        # Pairs and more can be copied asynchronously, which hides most of the wait.
        rate, latency = (7, 430) if align == 1 else (4 * align, 150)
        return self._by_threads((tile.m + tile.n) * tile.k / rate, latency) | {"outside": outside}

    def by_dots(self, transposed: bool) -> dict[str, Any]:
        return self._by_threads(self.spec.tile.n * self.spec.tile.k * (0.116 if transposed else 0.087), 400)

    def _by_threads(self, cycles: float, latency: int) -> dict[str, Any]:
        """Issuing the loads takes `cycles` of each iteration, and so many nanoseconds of their wait are not hidden."""
        start = 2100 + latency * self._steps_of_piece()
        return {"cycles": cycles, "flops": 0, "loaded": 0, "requested": 0, "outside": 0, "start": start}

    @property
    def _groups(self) -> int:
        return max(self.spec.threads // WARPGROUP, 1)

    def _read(self, flipped: bool) -> int:
        """The elements that an iteration reads from shared memory. Each wgmma reads all of its second operand, so
        this sets the pace of a narrow tile."""
        m, n, k = astuple(self.spec.tile)
        first, second = (n, m) if flipped or m % (ROWS * self._groups) else (m, n)
        return int(k * (first + first // ROWS * second))

    @property
    def _missing(self) -> Extent:
        return self._rows_loaded() - self._m

    def _absent(self, size: int) -> Extent:
        """As requests: rows past m are served one at a time for the whole GPU, each as slowly as six real ones."""
        tiling = self._tiling
        return self._missing * tiling.across * (self._steps * tiling.layers * (6 * size * self.spec.tile.k))

    def _combine_cost(self, splits: Extent, slots: Extent, traffic: Extent) -> t.Cost:
        return replace(super()._combine_cost(splits, slots, traffic), steps=0, start=1200 + 110 * splits)
