"""Tensors whose first dimension stands for any leading dimensions that two strides describe.

The host passes the rows in one outer step, `inner`, and the `gap` that each outer step adds to the rows' own stride.
"""

import math
from dataclasses import dataclass, replace

from wavesmith.tile.core.values import Val, raw
from wavesmith.tile.layout.layouts import Offset
from wavesmith.tile.memory.windows import Access, Window


@dataclass(frozen=True, eq=False, kw_only=True)
class LeadingWindow(Window):
    """Its rows need not be evenly spaced, so each thread works out the 64-bit address of its own."""

    def locate(self, row: Offset, column: Offset) -> Access:
        if self.box[0] == 1:
            return super().locate(row, column)
        flat = row if self.row_dimensions else column
        below = math.prod(self.box[1 : self.row_dimensions or None])
        if below & below - 1:
            flat = Offset(flat.varying + flat.fixed, 0)
        first = self.origin[0] + flat.varying // below + flat.fixed // below
        rest = Offset._make(each % below if below > 1 else 0 for each in flat)
        one = replace(self, origin=(first, *self.origin[1:]), box=(1, *self.box[1:]))
        access = one.locate(rest, column) if self.row_dimensions else one.locate(row, rest)
        return Access(access.base, Val(raw(access.offset)).to("i64"), access.mask, True)
