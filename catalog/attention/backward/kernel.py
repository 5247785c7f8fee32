"""p[t, h, s]  = exp(scale × q[t, h, :] · k[s, g, :] - lse[t, h]) where query t sees key s, and otherwise 0
ds[t, h, s] = p[t, h, s] × dout[t, h, :] · (v[s, g, :] - out[t, h, :])
dq[t, h, :] = scale × sum over s of ds[t, h, s] × k[s, g, :]
dk[s, g, :] = scale × sum over t, and the heads h that read g, of ds[t, h, s] × q[t, h, :]
dv[s, g, :] = sum over the same t and h of p[t, h, s] × dout[t, h, :]

out and lse are what //attention/prefill gave, and dout is the gradient of out. Masks, grouped heads and packed
sequences are as there. A query that sees no key, a key that no query sees and a row that is in no sequence get zeros.
Any size may be 0. A NaN reaches no other sequence.

dk and dv are the same on every run. dq is summed by f32 atomics, so its last bit may vary, unless `deterministic`.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Literal

from catalog.attention.backward.sequences import Mask, Rows, Side
from catalog.attention.prefill import order
from catalog.attention.softmax import Block, head_group, rounded
from wavesmith import tile as t

SECTION = 8
"""With so many heads in a section, its short tiles even out its long ones."""
LONGEST = 256
"""The mean steps for a block of keys, above which several workgroups share it."""
PADDING = 32
"""The rows that a workgroup zeroes, at each end of a packed tensor."""
Place = Callable[[t.Index], tuple[t.Val, t.Val]]
"""Gives the block of queries, and the head, at a position of a pipeline."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.PipelineSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every tensor but lse and the starts.")
    head_dim: int = t.param(128, multiple=16, minimum=32, maximum=128, doc="The length of a head.")
    mask: Literal["none", "causal", "sliding"] = t.param(
        "causal", unnamed=("none", "sliding"), doc="A sliding mask takes the scalar `window`."
    )
    packed: bool = t.param(False, doc="Sequences of varying lengths, with q_starts and k_starts in place of a batch.")
    deterministic: bool = t.param(
        False, doc="dq is the same on every run. It has its own pass, so there are seven products, not five."
    )
    block: Block = t.param(tuning=True, doc="The keys that a workgroup holds, and the queries in one iteration.")
    dq_block: Block = t.param(tuning=True, doc="In dq's own pass, the queries that it holds, and an iteration's keys.")
    shared: bool = t.param(False, tuning=True, doc="What a workgroup holds stays in shared memory, to spare registers.")
    across: int = t.param(
        1, power_of_two=True, maximum=8, tuning=True, doc="Waves (warpgroups on Hopper) that share each held row."
    )
    side: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="The matrix instruction's M/N size; 0 is the largest."
    )


def kernel(spec: Spec) -> None:
    dim, queries, keys = spec.head_dim, spec.block.queries, spec.block.keys
    count = t.size("bounds", minimum=1) if spec.packed else t.size("batch")
    batch = () if spec.packed else (count,)
    sq, sk = t.size("Sq", tile=queries, maximum=2**30), t.size("Sk", tile=keys, maximum=2**30)
    heads, kv_heads = t.size("heads"), t.size("kv_heads")

    def declare(verb: Callable[..., t.Tensor], name: str, like_q: bool) -> t.Tensor:
        return verb(name, spec.dtype, *batch, *((sq, heads) if like_q else (sk, kv_heads)), dim, align=8)

    def side(name: str, rows: t.Size) -> Side:
        return Side(rows, t.Segments(t.reads(f"{name}_starts", "i32", count), rows) if spec.packed else count)

    q, k, v = (declare(t.reads, name, name == "q") for name in "qkv")
    q_side, k_side = side("q", sq), side("k", sk)
    out, lse = declare(t.reads, "out", True), t.reads("lse", "f32", *batch, sq, heads)
    dout = declare(t.reads, "dout", True)
    dq, dk, dv = (declare(t.writes, name, name == "dq") for name in ("dq", "dk", "dv"))
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    sharing, window = head_group(heads, kv_heads), None
    if spec.mask == "sliding":
        given = t.scalar("window", "i32")
        t.require(given > 0, "window must be positive")
        window = t.minimum(given, sk)

    q_slots, k_slots = q_side.slots(queries), k_side.slots(keys)
    q_tiles, k_tiles = q_side.layers * q_slots, k_side.layers * k_slots
    t.require(heads * q_tiles * queries < 2**31 - 2**20, "the queries, over all heads, must number less than 2³¹")
    t.require(heads * k_tiles < 2**30, "the blocks of keys, over all query heads, must number less than 2³⁰")
    each_sq = sq // t.maximum(count - 1, 1) if spec.packed else sq
    seeing = each_sq if spec.mask == "none" else each_sq // 2 if window is None else t.minimum(each_sq, window + keys)
    steps = t.cdiv(seeing, queries) * sharing
    # Several workgroups share a block of keys if there are too few blocks, or if one would take too many steps.
    splits = t.maximum(t.cdiv(2 * t.UNITS, t.maximum(k_tiles * kv_heads, 1)), t.cdiv(steps, LONGEST))
    splits = t.maximum(t.minimum(splits, sharing), 1)
    joined = (splits > 1) * k_tiles * kv_heads
    parts = t.workspace("parts", "f32", joined * splits, 2, keys, dim, align=4)
    # For each query of each slot, -lse in powers of two, and -dout · out, from which the sums of dout · v start.
    statistics = t.workspace("statistics", "f32", heads, 2, q_tiles * queries, align=4)
    sums = None if spec.deterministic else t.workspace("sums", "f32", heads, q_tiles, queries * dim, align=4)
    transposing = t.target().has("wgmma") or t.target().has("lds_transpose")

    def product(m: int, n: int, depth: int, across: int = spec.across) -> t.Product:
        return t.Product(m, n, depth, spec.dtype, across=across, side=16 if dim % 32 else spec.side)

    def both_ways(*windows: t.Window) -> list[t.Window]:
        """Where no read of shared memory can transpose, the pipeline also loads the transposes."""
        return [*windows, *(each.T for each in windows if not transposing)]

    def hide(scores: t.TileVar, mask: Mask, query: t.Val, key: t.Val, q_axis: int) -> t.Val:
        """Gives the factor that turns the scores into powers of two, and those that the mask hides into -inf."""
        sign = t.where(scale < 0.0, t.constant(-1.0), 1.0)
        with t.when(mask.cuts(query, key, scores.shape[q_axis], scores.shape[1 - q_axis])):
            shown = mask.shows(t.indices(scores, q_axis, query), t.indices(scores, 1 - q_axis, key))
            scores.assign(t.where(shown, scores, sign * -math.inf))
        return sign * t.maximum(abs(scale), 1e-30) * t.LOG2_E

    def query_tile() -> tuple[t.Val, t.Val, t.Val, Rows]:
        """Of a launch with a workgroup for each head and tile: those two, the tile's first row, and its sequence."""
        head, tile = t.block_id() % heads, t.block_id() // heads
        return head, tile, *q_side.tile(tile // q_slots, tile % q_slots, queries)

    @t.launch(heads * q_tiles, threads=256)
    def prepare() -> None:
        head, tile, query, rows = query_tile()
        result, gradient = (rows.box(each, query, head, queries).load().to("f32") for each in (out, dout))
        delta = t.reduce(result, "sum", weights=gradient)
        logarithm = rows.box(lse, query, head, queries).load(delta, fill=-math.inf)
        # A query that sees no key, or lies past the end, weighs every key by 0.
        shift = t.where(logarithm == -math.inf, -math.inf, logarithm * -t.LOG2_E)
        for index, column in enumerate((shift, -delta)):
            statistics.window(head, index, tile * queries, shape=(1, 1, queries)).T.store(column)
        if sums:
            sums.window(head, tile, 0, shape=(1, 1, queries * dim)).store(0.0)

    def by_heads(blocks: t.Span, kv_head: t.Val, split: t.Val) -> Iterator[tuple[t.Span, Place]]:
        """A pipeline for each of this workgroup's heads."""
        for member in t.loop(split, sharing, splits):
            yield blocks, partial(lambda own, step: (step, kv_head * sharing + own), member)

    def interleaved(blocks: t.Span, kv_head: t.Val, split: t.Val) -> Iterator[tuple[t.Span, Place]]:
        """One pipeline for all heads. Every block of keys starts from the last queries, so their reads meet in L2."""

        def place(position: t.Index) -> tuple[t.Val, t.Val]:
            pair = position * splits + split
            back, member = t.quotient_and_remainder(pair, sharing)
            return t.maximum(blocks.stop - 1 - back, 0), kv_head * sharing + member

        yield t.Span(0, t.cdiv(t.maximum((blocks.stop - blocks.start) * sharing - split, 0), splits)), place

    def for_keys(key: t.Val, kv_head: t.Val, split: t.Val, mask: Mask) -> tuple[t.Tile, t.Tile]:
        """dk and dv. Scores are transposed, so that p and ds go from registers into those two products."""
        scoring, rows, first_slot = product(keys, queries, dim), mask.queries, q_side.first_slot(mask.queries, queries)
        k_total, v_total = (product(keys, dim, queries).accumulator() for _ in "kv")
        k_box, v_box = (mask.keys.box(each, key, kv_head, keys) for each in (k, v))
        first, last = mask.seeing(t.Span(key, key + keys))
        with (
            scoring.resident(k_box, 0, shared=spec.shared) as k_tile,
            scoring.resident(v_box, 0, shared=spec.shared) as v_tile,
        ):
            if sums:
                spreading = product(queries, dim, keys, across=0)
                viewed = transposing and isinstance(k_tile, t.SharedTile)
                k_turned = k_tile.T if viewed else k_box.T.load(spreading.operand_layout(1))
                # With two stages, the barrier of one iteration also ends the reads of the one before.
                staging = t.shared_tile(spec.dtype, (keys, queries), inner=int(transposing), stages=2)
                stage = t.variable(0)
            blocks = t.Span(first // queries, t.cdiv(t.maximum(last, 0), queries))
            # On RDNA 3, LLVM spills registers in the interleaved loop.
            walk = by_heads if t.target().has("wmma_replicated") else interleaved
            for span, place in walk(blocks, kv_head, split):

                def sources(position: t.Index, place: Place = place) -> list[t.Window]:
                    step, head = place(position)
                    boxes = (rows.box(each, rows.start + step * queries, head, queries) for each in (q, dout))
                    own = statistics.window(head, 0, (first_slot + step) * queries, shape=(1, 2, queries))
                    return [own, *both_ways(*boxes)]

                for position, (own, q_tile, dout_tile, *turned) in t.pipeline(sources, *span, 1):
                    step, head = place(position)
                    q_turned, dout_turned = turned or (q_tile.T, dout_tile.T)
                    scores, dp = scoring.multiply(_afresh(k_tile), q_tile), scoring.accumulator()
                    dp.assign(own.part(0, 1, 1).load(scoring))
                    # What passes through uniform() gets no registers of its own to count in.
                    factor = hide(scores, mask, t.uniform(rows.start + step * queries), key, q_axis=1)
                    dp.mma(_afresh(v_tile), dout_tile)
                    p = t.exp2(t.fma(scores, factor, own.part(0, 0, 1).load(scoring)))
                    ds = rounded(p * dp, spec.dtype)
                    if sums:
                        staged = staging.stage(stage.copy())
                        staged.store(ds)
                        stage.assign(stage ^ 1)
                    v_total.mma(rounded(p, spec.dtype), dout_turned)
                    if sums:
                        t.publish()
                        addend = spreading.multiply(staged.T, _afresh(k_turned))
                    k_total.mma(ds, q_turned)
                    if sums:
                        _add(sums, (t.uniform(head), t.uniform(first_slot + step)), addend)
        return k_total * scale, v_total

    def store_keys(results: list[t.Tile], key: t.Val, kv_head: t.Val, rows: Rows) -> None:
        for tensor, result in zip((dk, dv), results, strict=True):
            rows.box(tensor, key, kv_head, keys).store(result)

    lanes = kv_heads * splits
    pieces, columns = k_tiles * lanes, k_side.layers * lanes
    last_columns = t.minimum(t.cdiv(t.UNITS + 1, t.maximum(k_slots, 1)), columns)
    cost = t.Cost(
        pieces=pieces,
        steps=t.cdiv(steps, splits) + 1,
        loaded=4 * queries * dim,
        flops=(10 if sums else 8) * queries * keys * dim,
        cycles=0.02 * queries * keys,
        outside=8 * keys * dim,
        traffic=8 * dim * q_side.layers * (sq * heads + sk * kv_heads),
    )

    @t.launch(pieces, cost=cost)
    def by_keys() -> None:
        # A column's workgroups read the same queries, so they run together. Only the last columns are mixed, with
        # their first keys first, so that the launch ends with short workgroups.
        item, early = t.block_id(), columns - last_columns
        late = t.maximum(item - early * k_slots, 0)
        column = t.where(late > 0, early + late % last_columns, item // k_slots)
        slot = t.where(late > 0, late // last_columns, item % k_slots)
        layer, lane = column // lanes, column % lanes
        key, rows = k_side.tile(layer, slot, keys)
        with t.when(key < rows.stop):
            mask = Mask(spec.mask != "none", window, q_side.of(rows.sequence), rows)
            results = [*for_keys(key, lane // splits, lane % splits, mask)]
            with t.when(splits == 1):
                store_keys(results, key, lane // splits, rows)
            with t.otherwise():
                piece = (layer * k_slots + slot) * lanes + lane
                for index, result in enumerate(results):
                    parts.window(piece, index, 0, 0, shape=(1, 1, keys, dim)).store(result)

    @t.launch((joined, keys // 16), threads=256)
    def join() -> None:
        kv_head, tile, row = t.block_id() % kv_heads, t.block_id() // kv_heads, t.block_id(1) * 16
        key, rows = k_side.tile(tile // k_slots, tile % k_slots, keys)
        with t.when(key + row < rows.stop):
            totals = [t.variable(t.full(t.blocked((16, dim), 4), 0.0)) for _ in "kv"]
            for piece in t.loop(t.block_id() * splits, (t.block_id() + 1) * splits):
                for index, total in enumerate(totals):
                    total.assign(total + parts.window(piece, index, row, 0, shape=(1, 1, 16, dim)).load(total))
            for tensor, total in zip((dk, dv), totals, strict=True):
                rows.box(tensor, key + row, kv_head, 16).store(total)

    def for_queries(query: t.Val, head: t.Val, mask: Mask) -> t.Tile:
        height, step, rows = spec.dq_block.queries, spec.dq_block.keys, mask.queries
        scoring, total = product(height, step, dim), product(height, dim, step).accumulator()
        place = q_side.first_slot(rows, queries) * queries + (query - rows.start)
        shift, offset = (statistics.window(head, at, place, shape=(1, 1, height)).T.load(scoring) for at in range(2))

        def sources(key: t.Index) -> list[t.Window]:
            k_box, v_box = (mask.keys.box(each, key, head // sharing, step) for each in (k, v))
            return [v_box, *both_ways(k_box)]

        with (
            scoring.resident(rows.box(q, query, head, height), 0, shared=spec.shared) as q_tile,
            scoring.resident(rows.box(dout, query, head, height), 0, shared=spec.shared) as dout_tile,
        ):
            for key, (v_tile, k_tile, *turned) in t.pipeline(sources, *mask.seen(t.Span(query, query + height)), step):
                scores = scoring.multiply(q_tile, k_tile)
                factor = hide(scores, mask, query, key, q_axis=0)
                dp = scoring.multiply(dout_tile, v_tile)
                p = t.exp2(t.fma(scores, factor, shift))
                total.mma(rounded(p * (dp + offset), spec.dtype), turned[0] if turned else k_tile.T)
        return total * scale

    if sums:

        @t.launch(heads * q_tiles, threads=spec.threads)
        def finish() -> None:
            head, tile, query, rows = query_tile()
            total = _added(sums, (head, tile), product(queries, dim, keys, across=0))
            rows.box(dq, query, head, queries).store(total * scale)
    else:
        slots, q_columns = q_side.slots(spec.dq_block.queries), q_side.layers * heads
        section = t.maximum(order.CACHED // t.maximum(4 * dim * sk // t.maximum(sharing, 1), 1), SECTION)

        @t.launch(slots * q_columns)
        def by_queries() -> None:
            column, slot = order.longest_first(t.block_id(), slots, q_columns, t.minimum(section, q_columns))
            head, (query, rows) = column % heads, q_side.tile(column // heads, slot, spec.dq_block.queries)
            with t.when(query < rows.stop):
                mask = Mask(spec.mask != "none", window, rows, k_side.of(rows.sequence))
                rows.box(dq, query, head, spec.dq_block.queries).store(for_queries(query, head, mask))

    if spec.packed:

        @t.launch(t.cdiv(t.maximum(sq, sk), PADDING), threads=64)
        def pad() -> None:
            for own, tensor in ((q_side, dq), (k_side, dk), (k_side, dv)):
                own.zero_padding(tensor, t.block_id() * PADDING, PADDING)


def _afresh(held: t.Tile | t.SharedTile) -> t.Tile | t.SharedTile:
    """Keeps LLVM from hoisting its wgmma descriptors out of the loop, where they would take 16 registers."""
    return held.stage(t.uniform(t.constant(0))) if isinstance(held, t.SharedTile) and t.target().has("wgmma") else held


def _places(like: t.Tile | t.Product) -> tuple[list[t.Val], int]:
    """Where this thread's elements of a tile lie in `sums`: register by register, so that a wave's atomic covers whole
    cache lines. With them come the bits of the thread's index that tell apart waves which hold the same elements."""
    holder, copies = t.thread_id(), 0
    for bit, basis in reversed(list(enumerate(like.layout.threads))):
        if not any(basis):
            holder, copies = holder >> bit + 1 << bit | holder % (1 << bit), copies | 1 << bit
    count = like.layout.count
    return [holder + index * (math.prod(like.layout.shape) // count) for index in range(count)], copies


def _add(sums: t.Tensor, at: tuple[t.Index, ...], tile: t.Tile) -> None:
    places, copies = _places(tile)
    with t.when(t.thread_id() & copies == 0) if copies else nullcontext():
        for place, element in zip(places, tile.elements(), strict=True):
            sums.atomic("add", (*at, place), element)


def _added(sums: t.Tensor, at: tuple[t.Index, ...], like: t.Product) -> t.Tile:
    pieces = [([index], sums[*at, place].value) for index, place in enumerate(_places(like)[0])]
    return t.Tile.of_pieces(like.layout, pieces)
