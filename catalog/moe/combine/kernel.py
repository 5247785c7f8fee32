"""y[t, :] = sum over j of weights[t, j] × x[slots[t, j], :], with weights and slots as //moe/route writes them.

To that are added, if the config has them, residual[t, :] and sigmoid(shared_gate[t, 0]) × shared[t, :].

A slot outside x, such as -1, is skipped whatever its weight, and a token with no other sums to zero. A NaN reaches only
the tokens whose slots name its row, even with a weight of 0. With no tokens there is no work.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.moe.sorting import MOST_CHOSEN
from wavesmith import tile as t

THREADS = 128
COLUMNS = 8 * THREADS
AT_ONCE = 4
"""The rows that are loaded together, unless `chosen` is fixed."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    chosen: int = t.param(
        0, minimum=0, maximum=16, tuning=True, doc="Fixes the experts to a token (top-k); 0 reads it from the weights."
    )
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of x, y and what else is added.")
    residual: bool = t.param(False, doc="Takes a matrix like y, after the slots, and adds it. It may be y.")
    shared: bool = t.param(False, doc="Takes a shared expert's results and its gate's f32 logits, before y.")


def kernel(spec: Spec) -> None:
    tokens, n = t.size("tokens"), t.size("n", tile=COLUMNS, multiple=8)
    chosen = spec.chosen or t.size("chosen", tile=AT_ONCE, minimum=1, maximum=MOST_CHOSEN)
    x = t.reads("x", spec.dtype, tokens * chosen, n, align=8)
    weights, slots = t.reads("weights", "f32", tokens, chosen), t.reads("slots", "i32", tokens, chosen)
    residual = t.reads("residual", spec.dtype, tokens, n, align=8) if spec.residual else None
    shared = t.reads("shared", spec.dtype, tokens, n, align=8) if spec.shared else None
    gate = t.reads("shared_gate", "f32", tokens, 1) if spec.shared else None
    y = t.writes("y", spec.dtype, tokens, n, align=8, in_place=[each for each in (residual, shared) if each])

    @t.launch((tokens, t.cdiv(n, COLUMNS)), threads=THREADS)
    def combine() -> None:
        token, column = t.block_id(0), t.block_id(1) * COLUMNS

        def own(matrix: t.Tensor) -> t.Window:
            return matrix.window(token, column, shape=(1, COLUMNS))

        def added(total: t.Tile | None, choices: Sequence[t.Index], places: Sequence[t.Val]) -> t.Tile:
            rows = [x.window(slot, column, shape=(1, COLUMNS)).streamed().load() for slot in places]
            total = t.full(rows[0], 0.0) if total is None else total
            for choice, slot, row in zip(choices, places, rows, strict=True):
                total = t.fma(row.to("f32"), t.where(slot < x.shape[0], weights[token, choice], 0.0), total)
            return total

        total = own(residual).load().to("f32") if residual else None
        if shared and gate:
            gated = own(shared).load().to("f32") * t.sigmoid(gate[token, 0])
            total = gated if total is None else total + gated
        if spec.chosen:
            choices = range(spec.chosen)
            own(y).store(added(total, choices, [t.capped(slots[token, choice], x.shape[0]) for choice in choices]))
            return
        running = t.variable(t.full(t.blocked((1, COLUMNS), 8), 0.0) if total is None else total)
        for first in t.loop(0, chosen, AT_ONCE):
            some = [t.minimum(first + turn, chosen - 1) for turn in range(AT_ONCE)]
            found = [t.where(first + turn < chosen, slots[token, choice], -1) for turn, choice in enumerate(some)]
            running.assign(added(running, some, [t.capped(slot, x.shape[0]) for slot in found]))
        own(y).store(running)
