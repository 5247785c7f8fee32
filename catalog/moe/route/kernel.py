"""experts[t, :] = the `chosen` experts with the largest keys, best first, with ties to the lower index.
weights[t, :] = their scores, which with `normalize` are divided by their sum.

| `scoring` | Score | Key | Scalars |
|---|---|---|---|
| `softmax` | softmax(logits[t, :]) | the logit | |
| `sigmoid` | sigmoid(logits[t, e]) | the score, plus bias[e] if there is a `bias` | `scale` multiplies the weights |

With `most_groups` over 1, the experts form `groups` equal runs, and only the `chosen_groups` runs whose two largest
keys have the largest sums are chosen from. Both scalars are 1 by default, which leaves no expert out.

The (token, expert) pairs are then sorted by expert, and within one by token, into rows for //gemm/grouped:
expert e has the rows from starts[e] up to starts[e + 1], sources[r] is row r's token, and slots[t, j] is a pair's row.

A NaN logit or key counts as -inf, and a logit of -inf has a weight of 0. So under softmax a row of nothing else gets
the first `chosen` experts, with weights of 0, and logits of +inf share all the weight equally. With no tokens, starts
is all zeros.
"""

import math
from dataclasses import dataclass
from operator import add
from typing import Literal, cast

from catalog.moe import sorting
from catalog.moe.route.choosing import WIDTH, in_best_groups, lane, largest, ordered, places, shared
from catalog.moe.sorting import MOST_CHOSEN, MOST_EXPERTS, MOST_TOKENS, Sorter
from catalog.row.lanes import across
from wavesmith import tile as t

THREADS = 256
LANES = 16
"""That share one token's logits, where the counts are fixed. Otherwise it is `WIDTH`."""
CLUSTER = 8
TOKENS = 4
"""That a compute unit chooses for side by side, with a SIMD for each, where the counts are not fixed."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    experts: int = t.param(
        0, minimum=0, maximum=MOST_EXPERTS, tuning=True, doc="Fixes the number of experts; 0 reads it from the logits."
    )
    chosen: int = t.param(
        0, minimum=0, maximum=16, tuning=True, doc="Fixes the experts to a token (top-k); 0 reads it from the weights."
    )
    most_experts: int = t.param(
        512,
        power_of_two=True,
        minimum=MOST_CHOSEN,
        maximum=MOST_EXPERTS,
        tuning=True,
        doc="The most experts that a call may have, unless `experts` fixes them.",
    )
    together: bool = t.param(
        False, tuning=True, doc="For few tokens: one launch chooses and sorts, in one cluster or else one workgroup."
    )
    scoring: Literal["softmax", "sigmoid"] = t.param("softmax", unnamed=("softmax",), doc="Turns logits into scores.")
    normalize: bool = t.param(True, unnamed=(False,), doc="A token's weights add up to 1, or to `scale`.")
    bias: bool = t.param(
        False, doc="Takes an f32 for each expert, last, which bears on the choice and not the weights."
    )
    most_groups: int = t.param(
        1,
        power_of_two=True,
        maximum=16,
        doc="The most groups in group-limited routing. Each has up to most_experts / most_groups experts.",
    )
    dtype: Literal["f32", "bf16", "f16"] = t.param("f32", doc="Of the logits.")

    def __post_init__(self) -> None:
        if bool(self.experts) != bool(self.chosen):
            raise t.SpecError("must fix both experts and chosen, or neither.", "experts" if self.experts else "chosen")
        if self.chosen > self.experts:
            raise t.SpecError(f"cannot choose {self.chosen} of {self.experts} experts.", "chosen")
        if self.scoring == "sigmoid" and self.experts:
            raise t.SpecError("reads the counts from the tensors under sigmoid scoring. Leave them out.", "experts")
        if self.scoring == "softmax" and (self.bias or self.most_groups > 1):
            raise t.SpecError("needs sigmoid scoring for a bias or groups.", "bias" if self.bias else "most_groups")


def _power(score: t.Kind, top: t.Kind) -> t.Kind:
    """exp(score - top), which is 0 for a score of -inf and 1 for one of +inf."""
    return t.where(score == top, (top > -math.inf).to("f32"), t.exp(score - top))


def kernel(spec: Spec) -> None:
    (_fixed_counts if spec.experts else _any_counts)(spec)


def _any_counts(spec: Spec) -> None:
    most, is_sigmoid = spec.most_groups, spec.scoring == "sigmoid"
    tokens = t.size("tokens", tile=2 * TOKENS, maximum=MOST_TOKENS)
    count = t.size("count", tile=spec.most_experts // 8, minimum=1, maximum=spec.most_experts)
    chosen = t.size("chosen", tile=4, minimum=1, maximum=MOST_CHOSEN)
    logits, weights = t.reads("logits", spec.dtype, tokens, count), t.writes("weights", "f32", tokens, chosen)
    experts = t.writes("experts", "i32", tokens, chosen, dense=2)
    starts, sources = t.writes("starts", "i32", count + 1), t.writes("sources", "i32", tokens * chosen)
    slots = t.writes("slots", "i32", tokens, chosen, dense=2)
    bias = t.reads("bias", "f32", count) if spec.bias else None
    scale = t.scalar("scale", "f32", default=1.0) if is_sigmoid else None
    t.require(chosen <= count, "a token cannot choose more experts than there are")
    room, run = spec.most_experts // most, spec.most_experts // WIDTH
    size: t.Size | int = room
    if most > 1:
        groups, kept = t.scalar("groups", "i32", default=1), t.scalar("chosen_groups", "i32", default=1)
        t.require(t.minimum(kept, groups - kept + 1) >= 1, "chosen_groups must be from 1 to groups")
        each, limited = count // t.maximum(groups, 1), t.clamp(groups - 1, 0, 1)
        t.require(each * groups == count, "groups must divide the number of experts")
        fits = t.minimum(most - groups, t.minimum(each - 2, room - each))
        t.require(limited * fits >= 0, f"there may be up to {most} groups, each of 2 to {room} experts")
        t.require(chosen <= kept * each, "a token cannot choose more experts than its chosen groups have")
        size = limited * each + (1 - limited) * room

    def scored(logit: t.Val) -> t.Val:
        return t.sigmoid(ordered(logit)) if is_sigmoid else ordered(logit)

    def route(token: t.Val) -> None:
        """Each group has an equal share of the lanes, which it may not fill."""
        row, within = t.minimum(token, tokens - 1), lane() * run % room
        first = lane() * run // room * size + within
        real = places(run) < t.minimum(size - within, count - first)
        # Clamped and not masked, so that the loads are all in flight together.
        ids = [t.minimum(first + place, count - 1) for place in range(run)]
        keys = values = scored(t.vector(*[logits[row, each] for each in ids]))
        if bias:
            keys = ordered(keys + t.vector(*[bias[each] for each in ids]))
        allowed = t.variable(t.where(real, keys, math.nan))
        if most > 1:
            with t.when(kept < groups):
                allowed.assign(t.where(in_best_groups(t.where(real, keys, -math.inf), most, kept), allowed, math.nan))
        winner = largest(allowed, first, chosen)
        score = t.where(lane() < chosen, scored(logits[row, winner]), 0.0 if is_sigmoid else -math.inf)
        if scale is not None:
            weight = (score / (across(add, score, WIDTH) + 1e-20) if spec.normalize else score) * scale
        else:
            top, among = shared(score, 0), score if spec.normalize else t.where(real, values, -math.inf)
            weight = _power(score, top) / t.maximum(across(add, t.fold(_power(among, top), "sum"), WIDTH), 1.0)
        with t.when((token < tokens) & (lane() < chosen)):
            experts[token, lane()], weights[token, lane()] = winner, weight

    sorter, cycles = Sorter(experts, starts, sources, slots), 1000 + 120 * run
    if not spec.together:

        @t.launch(
            t.cdiv(tokens, TOKENS), threads=TOKENS * WIDTH, cost=t.Cost(pieces=t.cdiv(tokens, TOKENS), cycles=cycles)
        )
        def choose() -> None:
            route(t.block_id() * TOKENS + t.thread_id() // WIDTH)

        sorter.launch()
        return
    blocks, in_wave = CLUSTER if t.target().has("tma") else 1, t.target().wave // WIDTH
    cost = t.Cost(pieces=blocks, steps=t.cdiv(tokens, TOKENS * blocks), cycles=cycles)

    @t.launch(blocks, threads=sorting.THREADS, cluster=blocks, cost=cost)
    def choose_and_sort() -> None:
        wave = t.uniform(t.thread_id() // t.target().wave) * blocks + t.block_id()
        for first in t.loop(wave * in_wave, tokens, blocks * sorting.THREADS // WIDTH):
            route(first + t.thread_id() // WIDTH % in_wave)
        t.cluster_barrier()
        sorter.run(sorter.share(blocks))


def _fixed_counts(spec: Spec) -> None:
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
        scores = ordered(loaded)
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
