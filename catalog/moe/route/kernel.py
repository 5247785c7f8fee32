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
from typing import Literal, cast

from catalog.moe.sorting import MOST_CHOSEN, MOST_EXPERTS, MOST_TOKENS, sort_by_expert
from wavesmith import tile as t

THREADS = 256
LANES = 16
"""That share one token's logits, where the counts are fixed. Otherwise it is a lane for each of `MOST_CHOSEN`."""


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


def _ordered(values: t.Tile) -> t.Tile:
    """With -inf for each NaN. That frees NaN, which loses to any number, to mark what cannot be chosen."""
    return t.where(values.to("f32") > -math.inf, values.to("f32"), -math.inf)


def _take_best(left: t.Tile, ids: t.Tile, past: int) -> tuple[t.Tile, t.Tile, t.Tile]:
    """The largest of each row, its id, and the row without it. `past` is above every id."""
    best = t.reduce(left, "max")
    winner = t.reduce(t.where(left == best, ids, past), "min")
    return best, winner, t.where(ids == winner, math.nan, left)


def _power(score: t.Tile, top: t.Tile) -> t.Tile:
    """exp(score - top), which is 0 for a score of -inf and 1 for one of +inf."""
    return t.where(score == top, (top > -math.inf).to("f32"), t.exp(score - top))


def _in_best_groups(keys: t.Tile, ids: t.Tile, most: int, kept: t.Size) -> t.Tile:
    """Each group has an equal part of a row of keys, and what it does not fill is NaN."""
    tokens, width = keys.shape
    members, own = (t.reshape(t.full(keys, each), (tokens * most, width // most)) for each in (keys, ids))
    best, _, others = _take_best(members, own, width)
    sums = t.where(best >= -math.inf, _ordered(best + t.reduce(others, "max")), math.nan)
    left = t.variable(t.reshape(sums, (tokens, most)))
    for _ in t.loop(0, kept):
        left.assign(_take_best(left, t.indices(left, 1), most)[2])
    passed_over = t.reshape(left, (tokens * most, 1)) >= -math.inf
    return t.reshape(t.where(passed_over, math.nan, members), keys.shape)


def kernel(spec: Spec) -> None:
    (_fixed_counts if spec.experts else _any_counts)(spec)


def _any_counts(spec: Spec) -> None:
    shape, most, is_sigmoid = (THREADS // MOST_CHOSEN, spec.most_experts), spec.most_groups, spec.scoring == "sigmoid"
    tokens = t.size("tokens", tile=shape[0], maximum=MOST_TOKENS)
    count = t.size("count", tile=shape[1] // 8, minimum=1, maximum=shape[1])
    chosen = t.size("chosen", tile=4, minimum=1, maximum=MOST_CHOSEN)
    logits, weights = t.reads("logits", spec.dtype, tokens, count), t.writes("weights", "f32", tokens, chosen)
    experts = t.writes("experts", "i32", tokens, chosen, dense=2)
    starts, sources = t.writes("starts", "i32", count + 1), t.writes("sources", "i32", tokens * chosen)
    slots = t.writes("slots", "i32", tokens, chosen, dense=2)
    bias = t.reads("bias", "f32", count) if spec.bias else None
    scale = t.scalar("scale", "f32", default=1.0) if is_sigmoid else None
    t.require(chosen <= count, "a token cannot choose more experts than there are")
    room = shape[1] // most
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

    @t.launch(t.cdiv(tokens, shape[0]), threads=THREADS)
    def choose() -> None:
        first, layout = t.block_id() * shape[0], t.blocked(shape, shape[1] // MOST_CHOSEN)

        # Clamped and not masked, so that the loads are all in flight together.
        def place(row: t.Val, column: t.Val) -> tuple[list[t.Index], bool]:
            return [
                t.minimum(first + row, tokens - 1),
                t.minimum(column // room * size + column % room, count - 1),
            ], True

        columns = t.indices(layout, 1)
        ids = columns // room * size + columns % room
        ids = t.where((columns % room < size) & (ids < count), ids, shape[1])
        keys = values = _ordered(logits.gather(shape, place, run=1).load(layout))
        if is_sigmoid:
            keys = values = t.sigmoid(values)
        if bias:
            terms = bias.gather((1, shape[1]), lambda row, column: (place(row, column)[0][1:], True), run=1)
            keys = _ordered(keys + terms.load(layout))
        left = t.variable(t.where(ids < shape[1], keys, math.nan))
        if most > 1:
            with t.when(kept < groups):
                left.assign(_in_best_groups(left, ids, most, kept))
        # Lane j of a token keeps its j-th choice.
        lanes = t.blocked((shape[0], MOST_CHOSEN), 1)
        winners, scores = t.variable(t.full(lanes, 0)), t.variable(t.full(lanes, 0.0 if is_sigmoid else -math.inf))
        for turn in t.loop(0, chosen):
            best, winner, others = _take_best(left, ids, shape[1])
            score = t.reduce(t.where(ids == winner, values, 0.0), "sum") if bias else best
            left.assign(others)
            winners.assign(t.where(t.indices(lanes, 1) == turn, winner, winners))
            scores.assign(t.where(t.indices(lanes, 1) == turn, score, scores))
        if scale is not None:
            result = (scores / (t.reduce(scores, "sum") + 1e-20) if spec.normalize else scores) * scale
        else:
            top = t.reduce(scores, "max")
            among = scores if spec.normalize else t.where(ids < shape[1], values, -math.inf)
            result = _power(scores, top) / t.maximum(t.reduce(_power(among, top), "sum"), 1.0)
        experts.window(first, 0, shape=winners.shape).store(winners)
        weights.window(first, 0, shape=result.shape).store(result)

    sort_by_expert(experts, starts, sources, slots)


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
        scores = _ordered(loaded)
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
