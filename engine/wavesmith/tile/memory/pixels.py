"""Windows whose rows are consecutive pixels of NHWC images, as an implicit GEMM takes them (im2col)."""

from dataclasses import dataclass

from wavesmith.interface.records import Walk
from wavesmith.tile.core.context import current
from wavesmith.tile.core.functions import both, cdiv, maximum, minimum
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val, operation, raw
from wavesmith.tile.layout.layouts import Offset
from wavesmith.tile.memory.strided import Strided, quotient
from wavesmith.tile.memory.windows import Access, Window, offset_type


def places(tensor: Strided, walk: Walk) -> list[Extent]:
    """How many a walk stops at, down an image and across it."""
    return [cdiv(extent + (walk.upper - walk.lower), walk.stride) for extent in tensor.shape[1:3]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pixels(Window):
    """Its origin is a tap's row and column, the number of its first place, and its first channel."""

    walk: Walk

    def place(self, number: Index) -> tuple[Val, Val, Val]:
        """The image, row and column of one of the walk's places."""
        down, across = (maximum(count, 1) for count in places(self.tensor, self.walk))
        line = quotient(number, across)
        image, stride, lower = quotient(line, down), self.walk.stride, self.walk.lower
        return image, (line - image * down) * stride + lower, (number - line * across) * stride + lower

    def locate(self, row: Offset, column: Offset) -> Access:
        tensor, (r, s, first, channel), lower = self.tensor, self.origin, self.walk.lower
        (images, height, width, channels), (rows, columns) = self.limits, self.plain_shape
        dtype = "i64"
        if current().arch.has("buffer"):
            down, across = places(tensor, self.walk)
            spanned = minimum(cdiv(rows - 1, maximum(down * across, 1)) + 1, tensor.shape[0])
            box = spanned, *(extent + (self.walk.upper - lower) for extent in tensor.shape[1:3]), columns
            dtype = offset_type(tensor, box, f"the images that {rows} pixels of {tensor.name} lie in", (1, 2))
        start, (image, i, j) = self.place(first)[0], self.place(first + row.varying + row.fixed)
        at = Val(raw(column.varying + column.fixed))
        inside = [operation("arith.cmp", *pair, test="ult") for pair in ((i + r, height), (j + s, width))]
        return Access(
            tensor.pointer(start, r + lower, s + lower, channel),
            tensor.offset((image - start, i - lower, j - lower, at), dtype),
            both(image < images, *inside, at + channel < channels),
            self.enabled,
        )
