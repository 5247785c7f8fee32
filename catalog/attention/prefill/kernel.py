"""out[t, h, :] = sum over visible s of softmax(scale × q[t, h, :] · k[s, g, :]) × v[s, g, :]
lse[t, h]    = log of the sum over visible s of exp(scale × q[t, h, :] · k[s, g, :])

Query head h reads key head g = h // (heads / kv_heads). The last query lines up with the last key, so query t stands
at p = t + Sk - Sq. A causal mask shows it the keys s <= p, and a sliding one those with p - window < s <= p. A query
that sees no key gives zeros, and an lse of -inf.

With `packed`, sequences lie end to end, and sequence b has the queries from q_starts[b] up to q_starts[b + 1], and
likewise the keys. Starts are clamped to the rows, and must not fall, except to -1s that pad their end. Rows that are in
no sequence are not written, and do not affect the result. Any size may be 0. Unless `packed`, out may be q.

A NaN reaches no other sequence, and one in q no other row. One in v can also reach the queries that the mask hides it
from, as in torch, since their weight of 0 multiplies it.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from catalog.attention.softmax import AttentionSpec, Softmax, head_group
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(AttentionSpec, t.SchedulerSpec):
    head_dim: int = t.param(128, multiple=16, minimum=32, maximum=256, doc="The length of one head.")
    mask: Literal["none", "causal", "sliding"] = t.param(
        "causal", unnamed=("none", "sliding"), doc="A sliding mask takes the scalar `window`."
    )
    packed: bool = t.param(False, doc="Sequences of varying lengths, with q_starts and k_starts in place of a batch.")
    lse: bool = t.param(False, doc="Also writes each row's log-sum-exp, in f32.")


def kernel(spec: Spec) -> None:
    dim, queries, keys = spec.head_dim, spec.block.queries, spec.block.keys
    bounds = t.size("bounds", minimum=1) if spec.packed else 0
    count = bounds - 1 if spec.packed else t.size("batch")
    batch = () if spec.packed else (count,)
    sq, sk = t.size("Sq", tile=queries, maximum=2**30), t.size("Sk", tile=keys, maximum=2**30)
    heads, kv_heads = t.size("heads"), t.size("kv_heads")
    q = t.reads("q", spec.dtype, *batch, sq, heads, dim, align=8)
    k, v = (t.reads(name, spec.dtype, *batch, sk, kv_heads, dim, align=8) for name in "kv")
    if spec.packed:
        q_starts, k_starts = (t.Segments(t.reads(f"{x}_starts", "i32", bounds), n) for x, n in (("q", sq), ("k", sk)))
    # The last tile of a packed sequence also loads queries of the next, which another workgroup writes.
    out = t.writes("out", spec.dtype, *batch, sq, heads, dim, align=8, in_place=() if spec.packed else q)
    lse = t.writes("lse", "f32", *batch, sq, heads) if spec.lse else None
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    sharing = head_group(heads, kv_heads)
    if spec.mask == "sliding":
        window = t.scalar("window", "i32")
        t.require(window > 0, "window must be positive")

    def attend(lead: tuple[t.Val, ...], head: t.Val, query: t.Val, rows: t.Span, columns: t.Span) -> None:
        def box(tensor: t.Tensor, row: t.Index, head: t.Val, height: int, stop: t.Index | None = None) -> t.Window:
            whole = tensor.window(*lead, row, head, 0, shape=(*[1] * len(lead), height, 1, dim))
            return whole.until(0, stop) if spec.packed and stop is not None else whole

        def sources(key: t.Index) -> list[t.Window]:
            # Scores past the end are masked, but a weight of zero would not hide a NaN among the values.
            kv_head = head // sharing
            return [box(k, key, kv_head, keys), box(v, key, kv_head, keys, columns.stop).T]

        def reach(row: t.Kind) -> tuple[t.Kind | t.Index, t.Kind | t.Index]:
            """The first key that a query sees, and the one after its last."""
            stop = columns.stop if spec.mask == "none" else t.minimum(row + 1 - rows.stop, 0) + columns.stop
            return stop - t.minimum(window, sk) if spec.mask == "sliding" else columns.start, stop

        def visible(key: t.Val) -> t.Tile:
            (low, high), at = reach(t.indices(softmax.scoring, 0, query)), t.indices(softmax.scoring, 1)
            return (at < high - key) & (at >= low - key) if spec.mask == "sliding" else at < high - key

        softmax = Softmax(spec, dim, dim, scale)
        (start, clear_stop), (clear_start, stop) = reach(query), reach(query + (queries - 1))
        with softmax.scoring.resident(box(q, query, head, queries), 0, shared=spec.shared_queries) as q_tile:
            for key, (k_tile, v_tile) in t.pipeline(sources, t.maximum(start, columns.start), stop, keys):
                edge = (key < clear_start) | (key + keys > clear_stop)
                softmax.add(softmax.scoring.multiply(q_tile, k_tile), v_tile, partial(visible, key), edge)
        result, logarithm = softmax.finish()
        box(out, query, head, queries, rows.stop).store(result)
        if lse:
            column = lse.window(*lead, query, head, shape=(*[1] * len(lead), queries, 1))
            column.until(len(lead), rows.stop).store(logarithm)

    slots = q_starts.blocks(queries) if spec.packed else t.cdiv(sq, queries)
    tiles = slots * heads * (1 if spec.packed else count)
    # Persistent workgroups take a long causal row and a short one in turn, so that all finish together.
    turn = 2 if spec.resident and spec.mask == "causal" else 1
    scheduler = t.TileScheduler(tiles, resident=spec.resident, turn=turn)
    t.require(tiles < 2**30, "the blocks of queries, over all heads, must number less than 2³⁰")

    @t.launch(scheduler.grid)
    def prefill() -> None:
        for work in scheduler:
            group, place = work.tile // slots, work.tile % slots
            slot = t.where(place % turn == 1, place // turn, slots - 1 - place // turn)
            if spec.packed:
                sequence, query, rows = q_starts.tile(slot, queries)
                with t.when(query < rows.stop):
                    attend((), group, query, rows, k_starts.span(sequence))
            else:
                attend((group // heads,), group % heads, slot * queries, t.Span(0, sq), t.Span(0, sk))
