"""experts[t, :] = the `chosen` largest of logits[t, :], best first, with ties to the lower index.
weights[t, :] = their softmax, over all the experts or, with `normalize`, over the chosen.

The (token, expert) pairs are then sorted by expert, and within one by token, into rows for //gemm/grouped:
expert e has the rows from starts[e] up to starts[e + 1], sources[r] is row r's token, and slots[t, j] is a pair's row.

A NaN logit counts as -inf, and has a weight of 0. So a row of nothing else gets the first `chosen` experts, with
weights of 0. Logits of +inf share all the weight equally. With no tokens, starts is all zeros.
"""

import math
from dataclasses import dataclass
from typing import Literal, cast

from wavesmith import tile as t

THREADS = 256
LANES = 16
"""That share one token's logits."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    experts: int = t.param(minimum=1, maximum=1024, doc="How many experts there are.")
    chosen: int = t.param(minimum=1, maximum=16, doc="Experts to a token.")
    normalize: bool = t.param(True, unnamed=(False,), doc="A token's weights add up to 1.")
    dtype: Literal["f32", "bf16", "f16"] = t.param("f32", doc="Of the logits.")

    def __post_init__(self) -> None:
        if self.chosen > self.experts:
            raise t.SpecError(f"cannot choose {self.chosen} of {self.experts} experts.", "chosen")


def _power(score: t.Tile, top: t.Tile) -> t.Tile:
    """exp(score - top), which is 0 for a score of -inf and 1 for one of +inf."""
    return t.where(score == top, (top > -math.inf).to("f32"), t.exp(score - top))


def kernel(spec: Spec) -> None:
    chosen, shape = spec.chosen, (THREADS // LANES, max(LANES, 1 << (spec.experts - 1).bit_length()))
    tokens = t.size("tokens", tile=THREADS, maximum=2**26)
    logits = t.reads("logits", spec.dtype, tokens, spec.experts)
    weights, experts = t.writes("weights", "f32", tokens, chosen), t.writes("experts", "i32", tokens, chosen)
    starts, sources = t.writes("starts", "i32", spec.experts + 1), t.writes("sources", "i32", tokens * chosen)
    slots = t.writes("slots", "i32", tokens, chosen)

    @t.launch(t.cdiv(tokens, shape[0]), threads=THREADS)
    def choose() -> None:
        first = t.block_id() * shape[0]
        loaded = logits.window(first, 0, shape=shape).load(t.blocked(shape, shape[1] // LANES), fill=-math.inf)
        scores = t.where(loaded.to("f32") > -math.inf, loaded.to("f32"), -math.inf)
        left, columns, best = scores, t.indices(loaded, 1), []
        for place in range(chosen):
            best.append(t.reduce(left, "max"))
            # The columns past the last expert hold -inf, and lose every tie to a real one.
            winner = t.reduce(t.where(left == best[-1], columns, shape[1]), "min")
            experts.window(first, place, shape=winner.shape).store(winner)
            left = t.where(columns == winner, math.nan, left)  # A NaN loses every later round.
        powers = [_power(each, best[0]) for each in best]
        total = sum(powers) if spec.normalize else t.reduce(_power(scores, best[0]), "sum")
        for place, power in enumerate(powers):
            # The best has a power of 1, so only a row with nothing to choose sums to less.
            weights.window(first, place, shape=power.shape).store(power / t.maximum(total, 1.0))

    @t.launch(spec.experts + 1, threads=THREADS)
    def sort() -> None:
        expert, earlier = t.block_id(), t.variable(0)

        def choices(token: t.Val) -> list[t.Val]:
            return [experts[token, place] for place in range(chosen)]

        for token in t.loop(t.thread_id(), tokens, THREADS):
            earlier.assign(earlier + sum((each < expert).to("i32") for each in choices(token)))
        filled = t.variable(t.exclusive_sum(earlier)[1])
        with t.when(t.thread_id() == 0):
            starts[expert] = filled
        for first in t.loop(0, tokens, THREADS):
            token = first + t.thread_id()
            own = [(each == expert) & (token < tokens) for each in choices(t.minimum(token, tokens - 1))]
            before, total = t.exclusive_sum(cast("t.Val", sum(each.to("i32") for each in own)))
            row = filled + before
            for place, mine in enumerate(own):
                with t.when(mine):
                    sources[row], slots[token, place] = token, row
                row += mine.to("i32")
            filled.assign(filled + total)
