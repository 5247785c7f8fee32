"""The epilogue: what is done to a tile's sums on their way to memory."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wavesmith.errors import WavesmithError, suggest
from wavesmith.tile.core.context import effect, target
from wavesmith.tile.core.control import thread_id, when
from wavesmith.tile.core.functions import ACTIVATIONS
from wavesmith.tile.core.values import Index
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.tensors import Tensor
from wavesmith.tile.memory.windows import Window

SECTOR = 32
"""The bytes that a cache fills at a time."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Epilogue:
    """activation(total × `scales` × `row_scale`[row] × `column_scale`[column] + `bias`[column]), in f32.

    Each term is optional, and is a 1-D tensor. Each of `scales` has one element. `activation` is one of `ACTIVATIONS`.
    """

    scales: Sequence[Tensor] = ()
    row_scale: Tensor | None = None
    column_scale: Tensor | None = None
    bias: Tensor | None = None
    activation: str = "none"

    def __post_init__(self) -> None:
        if self.activation not in ACTIVATIONS:
            hint = suggest(self.activation, ACTIVATIONS)
            raise WavesmithError(f"an activation is one of {', '.join(ACTIVATIONS)}, not {self.activation!r}.{hint}")

    def prefetch(self, row: Index, column: Index, shape: tuple[int, int]) -> None:
        """Call it before a tile's main loop, so that `store` does not wait for device memory. AMD has no such hint."""
        places = [(scale, 0, 1) for scale in self.scales] + [(self.row_scale, row, shape[0])]
        for tensor, first, count in [*places, (self.column_scale, column, shape[1]), (self.bias, column, shape[1])]:
            if tensor and target().has("nvptx"):
                offset = thread_id() * (SECTOR // tensor.itemsize)
                with when((offset < count) & (offset + first < tensor.shape[0])):
                    effect("global.prefetch", tensor.pointer(offset + first))

    def store(self, total: Tile, output: Window) -> None:
        """Finishes a tile and writes it. Its row and column are the last two indices of the window's origin."""
        if output.transposed or (self.row_scale and output.box[-2:] != total.shape):
            raise WavesmithError(
                "an epilogue's window cannot be transposed, and with a row_scale its rows lie along one dimension."
            )
        (height, width), column = total.shape, output.origin[-1]
        result = _f32(total)
        if self.scales:
            first, *rest = (scale[0].to("f32") for scale in self.scales)
            result = result * math.prod(rest, start=first)
        if self.row_scale:
            result = result * _f32(self.row_scale.window(output.origin[-2], shape=(height,)).T.load(total))
        if self.column_scale:
            result = result * _f32(self.column_scale.window(column, shape=(width,)).load(total))
        if self.bias:
            result = result + _f32(self.bias.window(column, shape=(width,)).load(total))
        output.store(ACTIVATIONS[self.activation](result))


def _f32(tile: Tile) -> Tile:
    return tile if tile.dtype == "f32" else tile.to("f32")
