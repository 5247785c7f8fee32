"""y[batch, n, m] = x[batch, m, n], bit for bit, NaNs and infinities included.

batch may be given as any leading dimensions that two strides describe, or as none. It cannot run in place.
With any size 0 nothing is done.
"""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32", "i8"] = t.param("bf16", doc="Of x and y.")
    align: int = t.param(
        1, power_of_two=True, maximum=16, tuning=True, doc="Divides m, n, and every address and stride, in elements."
    )
    threads: int = t.param(
        256, minimum=32, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    side: int = t.param(
        64,
        power_of_two=True,
        minimum=16,
        maximum=256,
        tuning=True,
        doc="The rows, and the columns, of a workgroup's square tile.",
    )


def kernel(spec: Spec) -> None:
    side, batch = spec.side, t.size("batch")
    m, n = t.size("m", tile=side, multiple=spec.align), t.size("n", tile=side, multiple=spec.align)
    x = t.reads("x", spec.dtype, batch, m, n, align=spec.align, leading=True)
    y = t.writes("y", spec.dtype, batch, n, m, align=spec.align, leading=True)
    down, across = t.cdiv(m, side), t.cdiv(n, side)

    @t.launch(batch * down * across, threads=spec.threads)
    def transpose() -> None:
        matrix, within = t.block_id() // (down * across), t.block_id() % (down * across)
        row, column = within % down * side, within // down * side
        source = x.window(matrix, row, column, shape=(1, side, side))
        target = y.window(matrix, column, row, shape=(1, side, side)).T
        target.store(t.rearrange(source.load(), target.natural_layout()))
