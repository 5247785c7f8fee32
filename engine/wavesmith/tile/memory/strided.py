"""Where the elements of a tensor lie in global memory."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Self

from wavesmith.errors import WavesmithError
from wavesmith.interface.records import PassedTensor
from wavesmith.ir import Value
from wavesmith.ir.types import GLOBAL
from wavesmith.tile.core.context import current, emit, program
from wavesmith.tile.core.form import Rename
from wavesmith.tile.core.functions import maximum
from wavesmith.tile.core.sizes import Extent, Size, combine, expression
from wavesmith.tile.core.values import Index, Numeric, Val, as_index, raw, renamed
from wavesmith.tile.memory.elements import ItemSize, in_bytes, least_run, size_of

_WORD = 2**32 - 1


def _wide_quotient(index: Index, divisor: Extent) -> Val:
    # A GPU has no integer division. For operands below 2³¹, a // b is exactly a × ⌈2⁶² / b⌉ >> 62.
    reciprocal = Val(raw(combine("cdiv", 2**62, Size(expression(divisor), dtype="i64"))))
    wide = Val(raw(index)).to("i64") & _WORD
    return (wide * (reciprocal >> 32 & _WORD) + (wide * (reciprocal & _WORD) >> 32 & _WORD)) >> 30 & _WORD


def quotient(index: Index, divisor: Extent) -> Val:
    """index // divisor, by a reciprocal that the host works out, which is faster than `//` by a size. The index is
    not negative, and the divisor is positive."""
    return _wide_quotient(index, divisor).to("i32")


def quotient_and_remainder(index: Index, divisor: Extent) -> tuple[Val, Val]:
    """By `quotient`. The divisor may be 0 in a launch that then has no workgroups, or does not use the results."""
    whole = quotient(index, maximum(divisor, 1))
    return whole, index - whole * divisor


def skipped(name: str, row: Index, dtype: str) -> Val:
    """The bytes in the gaps before a row, as an i64."""
    return _wide_quotient(row, Size(f"{name}.inner")) * in_bytes(Size(f"{name}.gap", dtype="i64"), dtype)


@dataclass(frozen=True, eq=False)
class Strided:
    name: str
    dtype: str
    shape: tuple[Extent, ...]
    strides: tuple[Extent, ...]
    align: int
    """In elements."""
    writable: bool
    leading: bool = False
    corner: tuple[Index, ...] = ()
    """Where index 0 lies in the argument, if this is a part of it."""

    def renamed(self, rename: Rename) -> Self:
        """Internal."""
        return replace(self, corner=tuple(renamed(each, rename) for each in self.corner)) if self.corner else self

    @property
    def itemsize(self) -> ItemSize:
        return size_of(self.dtype)

    def check_writable(self) -> None:
        if not self.writable:
            raise WavesmithError(f"{self.name} is declared with reads(), so it cannot be written.")
        program().written.setdefault(self.name, len(program().launches))

    def _check_intact(self) -> None:
        """The simulator checks `in_place` within a launch. This checks it from one launch to the next."""
        whole = program()
        for output in whole.outputs_over(self.name):
            if whole.written.get(output, math.inf) < len(whole.launches):
                raise WavesmithError(f"{self.name} is read after an earlier launch wrote {output}, which is in_place.")

    def check_rank(self, items: Sequence[object]) -> None:
        if len(items) != (rank := len(self.shape)):
            has = f"{self.name} has {rank} dimension{'s' * (rank != 1)}, not {len(items)}."
            row = " A window of it has shape=(n,) and is a row, and .T makes that a column." * (rank == 1)
            raise WavesmithError(has + row)

    def measure(self, axis: int, stride: Index) -> Callable[[Index], Index]:
        """Internal. What gives the bytes in so many steps along a dimension. Only the last has half bytes."""
        if least_run(self.dtype) > 1 and axis == len(self.shape) - 1:
            return lambda count: in_bytes(count, self.dtype)
        step = in_bytes(stride, self.dtype)
        return lambda count: count * step

    def offset(self, index: Sequence[Index], dtype: str = "i64") -> Val:
        """Internal. Of an element, in bytes."""
        self.check_rank(index)
        total: Index = 0
        for axis, (each, stride) in enumerate(zip(map(as_index, index), self.strides, strict=True)):
            if not isinstance(each, int) or each:
                left, right = (part.to(dtype) if isinstance(part, Numeric) else part for part in (each, stride))
                total = total + self.measure(axis, right)(left)
                if self.leading and axis == 0:
                    # Before the other dimensions, so that all of a row's accesses share one sum.
                    total = total + skipped(self.name, each, self.dtype)
        return Val(raw(total, dtype))

    def pointer(self, *index: Index) -> Value:
        self._check_intact()
        if self.corner:
            index = tuple(start + at for start, at in zip_longest(self.corner, index, fillvalue=0))
        base = current().parameter(self.name, GLOBAL, PassedTensor(self.name))
        return emit("global.offset", base, self.offset(index).value) if index else base
