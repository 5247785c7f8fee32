"""out[t, h, :] = sum over visible s of softmax(score[t, h, s]) × v[b, s, g, :]
score[t, h, s] = scale × q[t, h, :] · k[b, s, g, :], soft-capped, less slopes[h] × |p - s|
lse[t, h]      = log of the softmax's denominator, which with `sinks` has exp(sinks[h]) as one more term
k[b, s]        = k_cache[table[b, s // page_size], s % page_size], and likewise v

Sequence b has the queries from q_starts[b] up to q_starts[b + 1], and lengths[b] keys, which include the queries' own.
So its last query stands at p = lengths[b] - 1. A query sees the keys s <= p, or with `causal=0` also the later ones. A
`window` above 0 hides the keys s <= p - window. Query head h reads key head g = h // (heads / kv_heads).

Starts are clamped to the rows, and must not fall, except to -1s that pad their end. Rows in no sequence are not
written. A length is clamped from 0 to what the table can hold. A query that sees no key gives zeros, and an lse of -inf
or its sink. A page outside the cache, such as -1, reads as zeros. Slots past a sequence's length, and pages and table
entries that no query sees, may hold anything. A NaN reaches no other sequence, but one in v can reach the queries that
the mask hides it from. Any size may be 0, and out may be q if they have one shape.

A tile's rows are a few tokens of one sequence, each with the heads that share a key head. The first launch gives each
workgroup an equal share of all the tiles' keys, by the lengths on the device. The second joins the tiles that this
splits. It is left out if the table or the window allows only short sequences.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from catalog.attention.cache import CacheSpec, cost_of, fitted, shares_of
from catalog.attention.parts import Cuts, Parts
from catalog.attention.softmax import Softmax, exponent_factor, head_group, joined, log_sum, peak_of, squashed
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(CacheSpec):
    sinks: bool = t.param(False, doc="Takes `sinks`: for each head, a logit that joins the softmax and has no value.")
    alibi: bool = t.param(
        False, unnamed=(False,), doc="Takes `slopes`: each head's ALiBi penalty for a key's distance."
    )
    page_multiple: int = t.param(
        1, power_of_two=True, tuning=True, doc="Divides page_size. Above 1, tiles load by TMA or buffer loads."
    )

    @property
    def widens(self) -> bool:
        """Whether fp8 is staged as it is, since a producer cannot convert, and widened by those that multiply it."""
        return self.fp8 and self.schedule == "specialized"


class Queries(NamedTuple):
    """A tile's `tokens`, from row `first` of q and from `position` in a `sequence` of `length` keys."""

    sequence: t.Val
    first: t.Val
    tokens: t.Val
    position: t.Val
    length: t.Val


def staged(
    spec: Spec, paged: t.Pages, caches: Sequence[t.Tensor], sequence: t.Val, keys: t.Span, head: t.Val, q: t.Tensor
) -> list[t.Source]:
    """An iteration's keys, and its values transposed. A weight of zero would not hide a NaN among the values, so those
    past the end are cleared."""
    height, run = spec.block.keys, spec.page_multiple
    k: t.Source
    v: t.Source
    if run == 1:
        k, v = (spec.gather(paged, each, sequence, keys, head, q) for each in caches)
    elif height % run:
        raise t.SpecError("needs a page_multiple that divides block.keys.", "page_multiple")
    elif run < height:
        k, box = (paged.window(each, sequence, keys, head, height=height, run=run) for each in caches)
        v = box.until(1, t.clamp(keys.stop - keys.start, 0, height))
    else:
        page, slot = paged.sequence(sequence).at(keys.start)
        assert isinstance(page, t.Val)
        k, box = (
            each.window(t.uniform(page), slot, head, 0, shape=(1, height, 1, n))
            for each, n in zip(caches, (spec.head_dim, spec.width), strict=True)
        )
        v = box.until(1, t.clamp(keys.stop - keys.start + slot, 0, paged.size))
    return [k, v.T] if spec.widens else [k.staged_as(spec.dtype), v.staged_as(spec.weights).T]


def widened(tile: t.SharedTile, product: t.Product) -> t.SharedTile | t.Tile:
    """Keys or values as their product takes them, if they were staged as fp8."""
    dtype = product.dtypes[1]
    if tile.dtype == dtype:
        return tile
    if product.layout.shape[0] < 64:
        return tile.load(product.operand_layout(1)).to(dtype)
    t.barrier()  # Other waves may still be multiplying the last iteration's.
    wide = t.shared_tile(dtype, tile.shape, inner=tile.inner)
    wide.store(tile.load(t.blocked(tile.shape, 8, tile.inner)).to(dtype))
    t.publish()
    return wide


def kernel(spec: Spec) -> None:
    spec = fitted(spec)
    dim, width, rows, keys = spec.head_dim, spec.width, spec.block.queries, spec.block.keys
    total, batch = t.size("tokens", tile=rows, maximum=2**30), t.size("batch")
    heads, kv_heads, pages = t.size("heads"), t.size("kv_heads"), t.size("pages")
    run, hopper = spec.page_multiple, t.target().has("nvptx")
    page_size = t.size("page_size", tile=max(run, 16), multiple=run)
    table_width = t.size("table_width", tile=max(1, keys // max(run, 16)))
    q = t.reads("q", spec.dtype, total, heads, dim, align=8)
    k, v = spec.caches(pages, page_size, kv_heads, align=16 if spec.widens else 8)
    paged = t.Pages(t.reads("table", "i32", batch, table_width), t.reads("lengths", "i32", batch), pages, page_size)
    # On AMD, the guess would cost the larger tiles registers that they lack.
    starts = t.Segments(t.reads("q_starts", "i32", batch + 1), total, alike=hopper)
    out = t.writes("out", spec.dtype, total, heads, width, align=8, in_place=q if width == dim else ())
    lse = t.writes("lse", "f32", total, heads) if spec.lse else None
    k_scale, v_scale = (t.reads(name, "f32", 1) if spec.fp8 else None for name in ("k_scale", "v_scale"))
    sinks = t.reads("sinks", "f32", heads) if spec.sinks else None
    slopes = t.reads("slopes", "f32", heads) if spec.alibi else None
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    window, causal = t.scalar("window", "i32", default=0), t.scalar("causal", "i32", default=1)
    t.require(window >= 0, "window must be positive, or 0 for none")
    t.require((causal >= 0) & (causal <= 1), "causal must be 0 or 1")
    t.require(paged.capacity <= 2**30, "a row of the table must hold no more than 2³⁰ keys")
    group = head_group(heads, kv_heads)

    # A tile's rows are so many `tokens`, each with `fold` heads. A token's heads take so many `lanes` of workgroups.
    fold = t.clamp(group, 1, rows)
    tokens, blocks = t.clamp(total, 1, rows // fold), t.cdiv(group, fold)
    lanes, tiles = kv_heads * blocks, starts.blocks(tokens)
    behind, ahead = t.minimum(window + (window < 1) * paged.capacity, paged.capacity), (1 - causal) * total
    longest = t.minimum(behind + ahead + tokens + (run - 1), paged.capacity)

    def queries_of(tile: t.Val, per_lane: bool = False) -> Queries:
        sequence, first, own = starts.tile(tile, tokens, per_lane=per_lane)
        length = paged.sequence(sequence).length
        length, left = length if per_lane else t.uniform(length), own.stop - first
        return Queries(sequence, first, t.minimum(left, tokens), length - left, length)

    def reach(own: Queries, token: t.Kind) -> tuple[t.Kind, t.Kind]:
        """The first key that a tile's token sees, and the one after its last."""
        after = token + own.position + 1
        return after - behind, t.minimum(after + ahead, own.length)

    def keys_of(own: Queries) -> tuple[t.Val, t.Val]:
        """The first of a tile's keys, and their count."""
        first = t.maximum(reach(own, t.constant(0))[0], 0)
        first = first // run * run
        return first, t.where(own.tokens > 0, t.maximum(reach(own, own.tokens - 1)[1] - first, 0), 0)

    shares, most = shares_of(
        spec, tiles, lambda tile: keys_of(queries_of(tile, True))[1], longest, lanes, together=1 if hopper else 4
    )
    # A share has parts of two tiles at most, so the sum of its number and that of a tile's first share is unique.
    slots = shares.cuts * 2 * shares.count
    parts, cuts = Parts(slots * tokens, heads, width, run=4 if rows < 32 else 8), Cuts(shares, tiles)
    # ALiBi adds to scores that are already scaled and capped.
    plain = replace(spec, soft_cap=None) if slopes else spec

    def scaling() -> t.Val:
        return scale * k_scale[0] if k_scale else scale

    def remaining() -> t.Val:
        return t.constant(1.0) if slopes else scaling()

    def closing(logarithm: t.Kind, sink: Callable[[t.Tensor], t.Kind]) -> tuple[t.Kind | None, t.Kind]:
        """The share of a row's weight that its sink leaves, and its final lse."""
        return joined(logarithm, sink(sinks))[::2] if sinks else (None, logarithm)

    def by_fold() -> Callable[[t.Kind], t.Kind]:
        """Gives row // fold. `uniform` keeps LLVM from hoisting each row's result into a register of its own."""
        inverse = t.uniform(2**16 // fold + 1)
        return lambda row: row * inverse >> 16

    def attend(share: t.Val, lane: t.Val, piece: t.Piece, own: Queries) -> None:
        kv_head = lane // blocks
        head, hidden = kv_head * group + lane % blocks * fold, keys_of(own)[0]
        start, stop = (each + hidden for each in piece.positions)

        def folded(tensor: t.Tensor, columns: int, first: t.Val = own.first, step: t.Index = 1) -> t.Source:
            """The tile's rows of a tensor that is indexed by head, by token and head, or also by column."""
            # An opaque zero keeps each tensor's address from being hoisted into registers that the main loop needs.
            token_of, zero = by_fold(), t.uniform(fold) >> 16 if hopper else 0

            def place(row: t.Val, column: t.Val) -> tuple[Sequence[t.Index], t.Val]:
                token = token_of(row)
                at = head + row - token * fold
                index = (
                    (first + token * step, at, column + zero)[: len(tensor.shape)] if len(tensor.shape) > 1 else (at,)
                )
                return index, (token < own.tokens) & (at < (kv_head + 1) * group)

            return tensor.gather((rows, columns), place)

        def row_tokens() -> t.Tile:
            # Spare rows see what the last token does, since one that saw nothing would keep a lazy softmax slow.
            return t.minimum(by_fold()(t.indices(softmax.scoring, 0)), own.tokens - 1)

        def visible(key: t.Val) -> t.Tile:
            (low, high), at = reach(own, row_tokens()), t.indices(softmax.scoring, 1, key)
            # From the thread's own first key, the others are at constant distances.
            base = at.elements()[0]
            return (at - base < high - base) & (at - base >= low - base)

        def sources(key: t.Index) -> list[t.Source]:
            return staged(spec, paged, (k, v), own.sequence, t.Span(key, stop), kv_head, q)

        softmax = Softmax(plain, dim, width, remaining(), spec.weights)
        clear_start, clear_stop = reach(own, own.tokens - 1)[0], reach(own, t.constant(0))[1]
        slope = folded(slopes, 1).load(softmax.top) if slopes else None
        with t.when(start < stop), softmax.scoring.resident(folded(q, dim), 0, shared=spec.shared_queries) as q_tile:
            for key, (k_tile, v_tile) in t.pipeline(sources, start, stop, keys):
                scores = softmax.scoring.multiply(q_tile, widened(k_tile, softmax.scoring))
                if slope is not None:
                    cap, distance = spec.soft_cap, t.indices(scores, 1, key) - (row_tokens() + own.position)
                    scaled = squashed(scores, scaling(), cap) * cap if cap else scores * scaling()
                    scores.assign(t.fma(abs(distance.to("f32")), -slope, scaled))
                softmax.add(
                    scores,
                    widened(v_tile, softmax.total.product),
                    partial(visible, key),
                    (key < clear_start) | (key + keys > clear_stop),
                )
        with t.when((piece.parts == 1) & (own.tokens > 0)):
            result, logarithm = softmax.finish()
            left, logarithm = closing(logarithm, lambda each: folded(each, 1).load(softmax.top))
            result = result if left is None else result * t.rearrange(left, result)
            folded(out, width).store(result * v_scale[0] if v_scale else result)
            if lse:
                folded(lse, 1).store(logarithm)
        with t.when(piece.parts > 1):
            parts.store(softmax, partial(folded, first=share + piece.first, step=slots))

    # The host sees no length, so it takes the sequences to be equally long, and to fill the table or the cache.
    each = t.cdiv(total, t.maximum(batch, 1))
    length = t.minimum(longest, t.maximum(pages * page_size // t.maximum(batch, 1), each))
    # Tokens that do not divide among them are taken for one chunk, beside sequences that decode.
    alike, chunk = batch * t.cdiv(each, tokens), t.cdiv(t.maximum(total - batch + 1, 0), tokens)
    mixed = each * batch > total
    filled = alike + mixed * (t.minimum(chunk + batch - 1, total) - alike)
    # Too short a tile for a long chunk loses more than the reverse, so the chunk is taken to be nearly the longest.
    seen = length - causal * t.minimum(each, length) // 2
    seen += mixed * 3 * (longest - length) * chunk // t.maximum(4 * filled, 1)
    traffic = (batch * length * kv_heads * spec.itemsize + 2 * total * heads) * (dim + width)
    cost = cost_of(spec, shares, lanes, filled, seen, longest, traffic, run == 1)

    @t.launch(shares.count * lanes, cost=cost)
    def attention() -> None:
        share, lane = t.block_id() // lanes, t.block_id() % lanes

        found: list[Queries] = []

        def look_up(tile: t.Val) -> t.Val:
            found.append(queries_of(tile))
            return keys_of(found[-1])[1]

        paged.prefetch()
        pieces = shares.pieces(share, look_up)
        record = cuts.recorder(share, lane == 0)
        for piece in pieces:
            record(piece, partial(t.vector, found[-1].first, found[-1].tokens, 2 * share))
            attend(share, lane, piece, found[-1])

    def find(index: t.Val) -> tuple[list[t.Val], t.Val, t.Val]:
        record, token = cuts[index // tokens], index % tokens
        return [record[0] + token], token * slots + record[2], t.where(token < record[1], record[3], 0)

    def factor() -> t.Val | float:
        return exponent_factor(plain, remaining())

    def finish(index: Sequence[t.Index], result: t.Val, top: t.Val, mass: t.Val) -> None:
        left, logarithm = closing(
            log_sum(top, mass, factor(), peak_of(spec, spec.weights)), lambda each: each[index[1]]
        )
        result = result if left is None else result * left
        out[*index] = result * v_scale[0] if v_scale else result
        if lse:
            with t.when(index[-1] == 0):
                lse[*index[:-1]] = logarithm

    parts.join(cuts.count * tokens, most, find, factor, finish)
