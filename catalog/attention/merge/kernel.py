"""lse[r]    = log(exp(a_lse[r]) + exp(b_lse[r]))
out[r, :] = exp(a_lse[r] - lse[r]) × a[r, :] + exp(b_lse[r] - lse[r]) × b[r, :], in f32, and rounded once

A row is one head of one query. Rows may be given as any leading dimensions that two strides describe. For lses that
are stored as [heads, tokens], transpose a, b and out to match. out may be a or b, and lse may be a_lse or b_lse.

An lse of -inf, or of +inf as FlashAttention-2 writes, marks a part that saw no key, whose row may hold anything. If
both are so, the result is zeros, with an lse of -inf. A NaN reaches only its own row. Either size may be 0.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.attention.softmax import joined
from wavesmith import tile as t

RUN, RUNS, THREADS = 8, 256, 128
"""A workgroup takes as many whole rows as make up `RUNS` runs of `RUN` columns, so few lanes idle at any head size."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of a, b and out.")


def kernel(spec: Spec) -> None:
    rows, dim = t.size("rows", tile=16), t.size("dim", tile=128, multiple=RUN)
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
    across = t.maximum(dim // RUN, 1)
    height = t.maximum(RUNS // across, 1)

    @t.launch(t.cdiv(rows, height), threads=THREADS)
    def merge() -> None:
        first = t.block_id() * height

        def located(run: t.Val) -> tuple[t.Val, t.Val, t.Val]:
            """A run's row and first column, and whether that row is this workgroup's."""
            row, place = t.quotient_and_remainder(run, across)
            return first + row, place * RUN, row < t.minimum(rows - first, height)

        def runs(tensor: t.Tensor, start: t.Index) -> t.Source:
            def place(run: t.Val, within: t.Val) -> tuple[Sequence[t.Index], t.Val]:
                row, column, own = located(run + start)
                return (row, column + within), own & (column < dim)

            return tensor.gather((RUNS, RUN), place)

        def each_run(tensor: t.Tensor, *, once: bool = False) -> t.Source:
            def place(run: t.Val, _: t.Val) -> tuple[Sequence[t.Index], t.Val]:
                row, column, own = located(run)
                return (row,), own & (column == 0) if once else own

            return tensor.gather((RUNS, 1), place)

        def load(start: t.Index) -> list[t.Tile]:
            return [runs(each, start).load().to("f32") for each in (a, b)]

        def store(start: t.Index, parts: list[t.Tile]) -> None:
            one, other = (
                t.where(log == -math.inf, 0.0, x * share) for log, x, share in zip(logs, parts, shares, strict=True)
            )
            runs(out, start).store(one + other)

        parts = load(0)
        given = [each_run(each).load(parts[0]) for each in (a_lse, b_lse)]
        logs = [t.where(each == math.inf, -math.inf, each) for each in given]
        *shares, logarithm = joined(*logs)
        store(0, parts)
        # Only a row that has the workgroup to itself goes on.
        for start in t.loop(RUNS, across, RUNS):
            store(start, load(start))
        t.barrier(memory="all")  # In place, all of a row's threads read the lse that one of them writes.
        each_run(lse, once=True).store(logarithm)
