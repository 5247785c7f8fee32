"""y[t, :] = sum over j of weights[t, j] × x[slots[t, j], :], with weights and slots as //moe/route writes them.

A slot outside x, such as -1, is skipped whatever its weight, and a token with no other gives zeros. A NaN reaches only
the tokens whose slots name its row, even with a weight of 0. With no tokens there is no work.
"""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

THREADS = 128
COLUMNS = 8 * THREADS


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    chosen: int = t.param(minimum=1, maximum=16, doc="Experts to a token.")
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of x and y.")


def kernel(spec: Spec) -> None:
    tokens, n = t.size("tokens"), t.size("n", tile=COLUMNS, multiple=8)
    x = t.reads("x", spec.dtype, tokens * spec.chosen, n, align=8)
    weights, slots = t.reads("weights", "f32", tokens, spec.chosen), t.reads("slots", "i32", tokens, spec.chosen)
    y = t.writes("y", spec.dtype, tokens, n, align=8)

    @t.launch((tokens, t.cdiv(n, COLUMNS)), threads=THREADS)
    def combine() -> None:
        token, column = t.block_id(0), t.block_id(1) * COLUMNS
        places = [t.capped(slots[token, place], x.shape[0]) for place in range(spec.chosen)]
        rows = [x.window(slot, column, shape=(1, COLUMNS)).streamed().load() for slot in places]
        total = t.full(rows[0], 0.0)
        for place, (slot, row) in enumerate(zip(places, rows, strict=True)):
            total = t.fma(row.to("f32"), t.where(slot < x.shape[0], weights[token, place], 0.0), total)
        y.window(token, column, shape=total.shape).store(total)
