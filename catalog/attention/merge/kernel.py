"""lse[r]    = log(exp(a_lse[r]) + exp(b_lse[r]))
out[r, :] = exp(a_lse[r] - lse[r]) × a[r, :] + exp(b_lse[r] - lse[r]) × b[r, :], in f32, and rounded once

A row is one head of one query. Rows may be given as any leading dimensions that two strides describe. For lses that
are stored as [heads, tokens], transpose a, b and out to match. out may be a or b, and lse may be a_lse or b_lse.

An lse of -inf, or of +inf as FlashAttention-2 writes, marks a part that saw no key, whose row may hold anything. If
both are so, the result is zeros, with an lse of -inf. A NaN reaches only its own row. Either size may be 0.
"""

import math
from dataclasses import dataclass
from typing import Literal

from catalog.attention.softmax import joined
from wavesmith import tile as t

ROWS, COLUMNS, THREADS = 8, 128, 128
"""Of a tile, which gives each thread 16 bytes of each part."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of a, b and out.")


def kernel(spec: Spec) -> None:
    rows, dim = t.size("rows", tile=ROWS), t.size("dim", tile=COLUMNS, multiple=8)
    align = 4 if spec.dtype == "f32" else 8
    (a, a_lse), (b, b_lse) = (
        (
            t.reads(name, spec.dtype, rows, dim, align=align, leading=True),
            t.reads(f"{name}_lse", "f32", rows, leading=True),
        )
        for name in "ab"
    )
    out = t.writes("out", spec.dtype, rows, dim, align=align, leading=True, in_place=[a, b])
    lse = t.writes("lse", "f32", rows, leading=True, in_place=[a_lse, b_lse])

    @t.launch(t.cdiv(rows, ROWS), threads=THREADS)
    def merge() -> None:
        first = t.block_id() * ROWS

        def box(tensor: t.Tensor, column: t.Index) -> t.Window:
            return tensor.window(first, column, shape=(ROWS, COLUMNS))

        def each_row(tensor: t.Tensor) -> t.Source:
            return tensor.gather((ROWS, 1), lambda row, _: ((first + row,), first + row < rows))

        def load(column: t.Index) -> list[t.Tile]:
            return [box(each, column).load().to("f32") for each in (a, b)]

        def store(column: t.Index, parts: list[t.Tile]) -> None:
            one, other = (
                t.where(log == -math.inf, 0.0, x * share) for log, x, share in zip(logs, parts, shares, strict=True)
            )
            box(out, column).store(one + other)

        # The first columns load beside the lses, so that a head of up to `COLUMNS` waits for memory once.
        parts = load(0)
        given = [each_row(each).load(parts[0]) for each in (a_lse, b_lse)]
        logs = [t.where(each == math.inf, -math.inf, each) for each in given]
        *shares, logarithm = joined(*logs)
        store(0, parts)
        for column in t.loop(COLUMNS, dim, COLUMNS):
            store(column, load(column))
        t.barrier(memory="all")  # In place, all of a row's threads read the lse that one of them writes.
        each_row(lse).store(logarithm)
