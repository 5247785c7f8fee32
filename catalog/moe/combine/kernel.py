"""y[t, :] = sum over j of weights[t, j] × x[slots[t, j], :], with weights and slots as //moe/route writes them.

To that are added, if the config has them, residual[t, :] and sigmoid(shared_gate[t, 0]) × shared[t, :].

A slot outside x, such as -1, is skipped whatever its weight, and a token with no other sums to zero. A NaN reaches only
the tokens whose slots name its row, even with a weight of 0. With no tokens there is no work.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.moe.sorting import MOST_CHOSEN
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    chosen: int = t.param(
        0, minimum=0, maximum=16, tuning=True, doc="Fixes the experts to a token (top-k); 0 reads it from the weights."
    )
    at_once: int = t.param(
        4, minimum=1, maximum=16, tuning=True, doc="The rows that are loaded together, unless `chosen` is fixed."
    )
    threads: int = t.param(128, power_of_two=True, minimum=64, maximum=1024, tuning=True, doc="Of a workgroup.")
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of x, y and what else is added.")
    residual: bool = t.param(False, doc="Takes a matrix like y, after the slots, and adds it. It may be y.")
    shared: bool = t.param(False, doc="Takes a shared expert's results and its gate's f32 logits, before y.")


def kernel(spec: Spec) -> None:
    columns, at_once = 8 * spec.threads, spec.chosen or spec.at_once
    tokens, n = t.size("tokens"), t.size("n", tile=columns, multiple=8)
    chosen = spec.chosen or t.size("chosen", tile=spec.at_once, minimum=1, maximum=MOST_CHOSEN)
    x = t.reads("x", spec.dtype, tokens * chosen, n, align=8)
    weights, slots = t.reads("weights", "f32", tokens, chosen), t.reads("slots", "i32", tokens, chosen)
    residual = t.reads("residual", spec.dtype, tokens, n, align=8) if spec.residual else None
    shared = t.reads("shared", spec.dtype, tokens, n, align=8) if spec.shared else None
    gate = t.reads("shared_gate", "f32", tokens, 1) if spec.shared else None
    y = t.writes("y", spec.dtype, tokens, n, align=8, in_place=[each for each in (residual, shared) if each])

    across, steps = t.cdiv(n, columns), t.cdiv(chosen, at_once)
    traffic = 2 * tokens * n * (chosen + sum((1, spec.residual, spec.shared)))
    cost = t.Cost(pieces=tokens * across, steps=steps, loaded=2 * columns * at_once, traffic=traffic)

    @t.launch(tokens * across, threads=spec.threads, cost=cost)
    def combine() -> None:
        token, part = t.quotient_and_remainder(t.block_id(), across)
        column = part * columns

        def own(matrix: t.Tensor) -> t.Window:
            return matrix.window(token, column, shape=(1, columns))

        # Lane j fetches choice j, so that no later row waits for its slot.
        lane = t.thread_id() % MOST_CHOSEN
        slot, weight = (each[token, t.minimum(lane, chosen - 1)] for each in (slots, weights))
        total = t.variable(own(residual).load().to("f32") if residual else t.full(t.blocked((1, columns), 8), 0.0))
        if shared and gate:
            total.assign(t.fma(own(shared).load().to("f32"), t.sigmoid(gate[token, 0]), total))
        used = t.within(slot, x.shape[0])
        slot, weight = t.where(used, slot, x.shape[0]), t.where(used, weight, 0.0)

        def of(value: t.Val, choice: t.Val, otherwise: t.Index) -> t.Val:
            return t.where(choice < chosen, t.shuffle(value, choice % MOST_CHOSEN), otherwise)

        for first in t.loop(0, chosen, at_once):
            choices = [first + turn for turn in range(at_once)]
            places = [t.uniform(of(slot, choice, x.shape[0])) for choice in choices]
            rows = [x.window(place, column, shape=(1, columns)).streamed().load() for place in places]
            for choice, row in zip(choices, rows, strict=True):
                total.assign(t.fma(row.to("f32"), of(weight, choice, 0), total))
        own(y).store(total)
