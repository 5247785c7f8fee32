"""Windows whose rows are consecutive pixels of NHWC images, as an implicit GEMM takes them (im2col)."""

from dataclasses import dataclass
from typing import NamedTuple

from wavesmith.interface.records import Walk
from wavesmith.tile.core.context import current
from wavesmith.tile.core.functions import both, cdiv, maximum, minimum
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val, operation, raw
from wavesmith.tile.layout.layouts import Offset
from wavesmith.tile.memory.strided import Strided, quotient
from wavesmith.tile.memory.windows import Access, Window, offset_type


class Course(NamedTuple):
    """As a `Walk`, along one axis, and perhaps known only at launch."""

    lower: Extent
    upper: Extent
    stride: Extent


def _lengths(tensor: Strided, courses: tuple[Course, ...]) -> list[Extent]:
    return [extent + (each.upper - each.lower) for extent, each in zip(tensor.shape[1:3], courses, strict=True)]


def places(tensor: Strided, courses: tuple[Course, ...]) -> list[Extent]:
    """How many a walk stops at, down an image and across it."""
    return [cdiv(length, each.stride) for length, each in zip(_lengths(tensor, courses), courses, strict=True)]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pixels(Window):
    """Its origin is a tap's row and column, the number of its first place, and its first channel."""

    courses: tuple[Course, ...]
    """Down an image, and across it."""

    @property
    def walk(self) -> Walk | None:
        """For a tensor map, which needs both axes to be alike, and known when it is built."""
        numbers = [number for course in self.courses for number in course if isinstance(number, int)]
        return Walk(*numbers[:3]) if len(numbers) == 6 and numbers[:3] == numbers[3:] else None

    def place(self, number: Index) -> tuple[Val, Val, Val]:
        """The image, row and column of one of the walk's places."""
        down, across = (maximum(count, 1) for count in places(self.tensor, self.courses))
        line = quotient(number, across)
        image, (tall, wide) = quotient(line, down), self.courses
        i = (line - image * down) * tall.stride + tall.lower
        return image, i, (number - line * across) * wide.stride + wide.lower

    def locate(self, row: Offset, column: Offset) -> Access:
        tensor, (r, s, first, channel), (top, left) = self.tensor, self.origin, (c.lower for c in self.courses)
        (images, height, width, channels), (rows, columns) = self.limits, self.plain_shape
        dtype = "i64"
        if current().arch.has("buffer"):
            down, across = places(tensor, self.courses)
            spanned = minimum(cdiv(rows - 1, maximum(down * across, 1)) + 1, tensor.shape[0])
            box = spanned, *_lengths(tensor, self.courses), columns
            dtype = offset_type(tensor, box, f"the images that {rows} pixels of {tensor.name} lie in", (1, 2))
        start, (image, i, j) = self.place(first)[0], self.place(first + row.varying + row.fixed)
        at = Val(raw(column.varying + column.fixed))
        inside = [operation("arith.cmp", *pair, test="ult") for pair in ((i + r, height), (j + s, width))]
        return Access(
            tensor.pointer(start, r + top, s + left, channel),
            tensor.offset((image - start, i - top, j - left, at), dtype),
            both(image < images, *inside, at + channel < channels),
            self.enabled,
        )
