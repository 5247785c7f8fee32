"""out[t, h, :] = sum over visible s of softmax(scale × q[t, h, :] · k[s, g, :]) × v[s, g, :]
lse[t, h]    = log of the sum over visible s of exp(scale × q[t, h, :] · k[s, g, :])

Query head h reads key head g = h // (heads / kv_heads). The last query lines up with the last key, so query t stands
at p = t + Sk - Sq. A causal mask shows it the keys s <= p, and a sliding one those with p - window < s <= p. A query
that sees no key gives zeros, and an lse of -inf.

With `packed`, sequences lie end to end, and sequence b has the queries from q_starts[b] up to q_starts[b + 1], and
likewise the keys. Starts are clamped to the rows, and must not fall, except to -1s that pad their end. Rows that are in
no sequence are not written, and do not affect the result. Any size may be 0. Unless `packed`, out may be q
if they have one shape.

A `folded` variant takes few queries on many keys. It splits the keys, and a second launch joins the sums.

A NaN reaches no other sequence, and one in q no other row. One in v can also reach the queries that the mask hides it
from, as in torch, since their weight of 0 multiplies it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from catalog.attention.parts import Parts
from catalog.attention.prefill import order
from catalog.attention.softmax import HeadsSpec, Softmax, exponent_factor, head_group, log_sum, peak_of
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(HeadsSpec):
    mask: Literal["none", "causal", "sliding"] = t.param(
        "causal", unnamed=("none", "sliding"), doc="A sliding mask takes the scalar `window`."
    )
    packed: bool = t.param(False, doc="Sequences of varying lengths, with q_starts and k_starts in place of a batch.")
    folded: bool = t.param(
        False,
        tuning=True,
        doc="For few queries: the heads that share keys share a tile's rows, and unless `packed`, keys are split.",
    )


def kernel(spec: Spec) -> None:
    dim, width, queries, keys = spec.head_dim, spec.width, spec.block.queries, spec.block.keys
    bounds = t.size("bounds", minimum=1) if spec.packed else 0
    count = bounds - 1 if spec.packed else t.size("batch")
    batch = () if spec.packed else (count,)
    sq, sk = t.size("Sq", tile=queries, maximum=2**30), t.size("Sk", tile=keys, maximum=2**30)
    heads, kv_heads = t.size("heads"), t.size("kv_heads")
    q = t.reads("q", spec.dtype, *batch, sq, heads, dim, align=8)
    k, v = (t.reads(name, spec.dtype, *batch, sk, kv_heads, n, align=8) for name, n in (("k", dim), ("v", width)))
    if spec.packed:
        q_starts, k_starts = (t.Segments(t.reads(f"{x}_starts", "i32", bounds), n) for x, n in (("q", sq), ("k", sk)))
    # The last tile of a packed sequence also loads queries of the next, which another workgroup writes.
    out = t.writes(
        "out", spec.dtype, *batch, sq, heads, width, align=8, in_place=() if spec.packed or width != dim else q
    )
    lse = t.writes("lse", "f32", *batch, sq, heads) if spec.lse else None
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    sharing = head_group(heads, kv_heads)
    if spec.mask == "sliding":
        window = t.scalar("window", "i32")
        t.require(window > 0, "window must be positive")

    # A tile's rows are so many `tokens`, each with `fold` heads. One key head's queries take so many `lanes` of tiles.
    fold = t.clamp(sharing, 1, queries) if spec.folded else 1
    tokens, lanes = queries // fold, t.cdiv(sharing, fold)
    slots = q_starts.blocks(tokens) if spec.packed else t.cdiv(sq, tokens)
    columns = kv_heads * lanes * (1 if spec.packed else count)
    tiles, longest = slots * columns, t.minimum(window + tokens, sk) if spec.mask == "sliding" else sk
    t.require(tiles < 2**30, "the blocks of queries, over all heads, must number less than 2³⁰")
    splitting = spec.folded and not spec.packed
    splits = order.splits_to_fill(tiles, t.cdiv(longest, keys), t.UNITS * (spec.resident or 2)) if splitting else 1
    if splitting:
        joined = (splits > 1) * count * sq
        parts = Parts(joined * splits, heads, width)

    def length(tensor: t.Tensor) -> int:
        return dim if tensor is q or tensor is k else width

    def attend(lead: tuple[t.Val, ...], lane: t.Val, query: t.Val, split: t.Index, rows: t.Span, seen: t.Span) -> None:
        kv_head = lane // lanes
        head = kv_head * sharing + lane % lanes * fold if spec.folded else lane

        def box(tensor: t.Tensor, row: t.Index, head: t.Val, height: int, stop: t.Index | None = None) -> t.Window:
            whole = tensor.window(*lead, row, head, 0, shape=(*[1] * len(lead), height, 1, length(tensor)))
            return whole.until(0, stop) if spec.packed and stop is not None else whole

        def folded(
            tensor: t.Tensor, columns: int, index: Callable[[t.Val, t.Val, t.Val], Sequence[t.Index]]
        ) -> t.Source:
            def place(row: t.Val, column: t.Val) -> tuple[Sequence[t.Index], t.Val]:
                token, own = query + row // fold, head + row % fold
                inside = (token < t.minimum(query + tokens, rows.stop)) & (own < (kv_head + 1) * sharing)
                return index(token, own, column), inside

            return tensor.gather((queries, columns), place)

        def own(tensor: t.Tensor, stop: t.Index | None = None) -> t.Source:
            if spec.folded:
                return folded(tensor, length(tensor), lambda *at: (*lead, *at))
            return box(tensor, query, head, queries, stop)

        def sources(key: t.Index) -> list[t.Window]:
            # Scores past the end are masked, but a weight of zero would not hide a NaN among the values.
            return [box(k, key, kv_head, keys), box(v, key, kv_head, keys, seen.stop).T]

        def reach(row: t.Kind) -> tuple[t.Kind | t.Index, t.Kind | t.Index]:
            """The first key that a query sees, and the one after its last."""
            stop = seen.stop if spec.mask == "none" else t.minimum(row + 1 - rows.stop, 0) + seen.stop
            return stop - t.minimum(window, sk) if spec.mask == "sliding" else seen.start, stop

        def visible(key: t.Val) -> t.Tile:
            (low, high), at = reach(t.indices(softmax.scoring, 0) // fold + query), t.indices(softmax.scoring, 1, key)
            # From the thread's own first key, the others are at constant distances.
            base = at.elements()[0]
            before = at - base < high - base
            return before & (at - base >= low - base) if spec.mask == "sliding" else before

        def write() -> None:
            result, logarithm = softmax.finish()
            own(out, rows.stop).store(result)
            if lse and spec.folded:
                folded(lse, 1, lambda token, head, _: (*lead, token, head)).store(logarithm)
            elif lse:
                column = lse.window(*lead, query, head, shape=(*[1] * len(lead), queries, 1))
                column.until(len(lead), rows.stop).store(logarithm)

        def slot(token: t.Val, *rest: t.Val) -> Sequence[t.Index]:
            return (lead[0] * sq + token) * splits + split, *rest

        softmax = Softmax(spec, dim, width, scale)
        (first, clear_stop), (clear_start, last) = reach(query), reach(query + (tokens - 1))
        whole = t.Span(t.maximum(first, seen.start), last)
        start, stop = whole if isinstance(splits, int) else order.part_of(whole, split, splits, keys)
        with softmax.scoring.resident(own(q), 0, shared=spec.shared_queries) as q_tile:
            for key, (k_tile, v_tile) in t.pipeline(sources, start, stop, keys):
                edge = (key < clear_start) | (key + keys > clear_stop)
                softmax.add(softmax.scoring.multiply(q_tile, k_tile), v_tile, partial(visible, key), edge)
        if splitting:
            with t.when(splits > 1):
                parts.store(softmax, partial(folded, index=slot))
            with t.otherwise():
                write()
        else:
            write()

    cached = order.CACHED // t.maximum(sk * (2 * (dim + width)), 1) * lanes
    section = t.maximum(cached, order.MIXED if spec.mask == "causal" else 1)
    pieces = tiles * splits
    workgroups = t.minimum(pieces, t.UNITS * spec.resident) if spec.resident else pieces

    each_sq, each_sk = (rows // t.maximum(count, 1) if spec.packed else rows for rows in (sq, sk))
    mean = each_sk - t.minimum(each_sq, each_sk) // 2 if spec.mask != "none" else each_sk
    # With few tiles, the longest sets the time.
    busiest = t.maximum(mean, each_sk // t.maximum(t.cdiv(pieces, t.UNITS), 1))
    steps = t.cdiv(t.minimum(busiest, longest) if spec.mask == "sliding" else busiest, keys * splits)
    cost = t.Cost(
        pieces=pieces,
        steps=steps + (2 if spec.folded else 1),
        loaded=2 * keys * (dim + width),
        flops=2 * queries * keys * (dim + width),
        cycles=0.02 * queries * keys,
        outside=queries * width * (6 if spec.folded else 2),
        traffic=(1 if spec.packed else count)
        * (sq * heads + (sk if spec.packed else longest) * kv_heads)
        * (2 * (dim + width)),
        resident=spec.resident,
    )

    @t.launch(workgroups, cost=cost)
    def prefill() -> None:
        for item in order.back_and_forth(pieces, t.UNITS * spec.resident) if spec.resident else [t.block_id()]:
            split, tile = (item // tiles, item % tiles) if splitting else (0, item)
            column, slot = order.longest_first(tile, slots, columns, t.minimum(section, columns))
            if spec.packed:
                sequence, query, rows = q_starts.tile(slot, tokens)
                with t.when(query < rows.stop):
                    attend((), column, query, split, rows, k_starts.span(sequence))
            else:
                across = kv_heads * lanes
                attend((column // across,), column % across, slot * tokens, split, t.Span(0, sq), t.Span(0, sk))

    def finish(index: Sequence[t.Index], result: t.Val, top: t.Val, mass: t.Val) -> None:
        out[*index] = result
        if lse:
            with t.when(index[-1] == 0):
                lse[*index[:-1]] = log_sum(top, mass, exponent_factor(spec, scale), peak_of(spec, spec.dtype))

    if splitting:
        factor = partial(exponent_factor, spec, scale)
        parts.join(joined, splits, lambda token: ((token // sq, token % sq), token * splits, splits), factor, finish)
