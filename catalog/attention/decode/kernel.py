"""out[b, h, :] = sum over s < lengths[b] of softmax(scale × q[b, h, :] · k[b, s, g, :]) × v[b, s, g, :]
k[b, s]      = k_cache[table[b, s // page_size], s % page_size], and likewise v

Query head h reads key head g = h // (heads / kv_heads). With `sliding`, a query sees only the last `window` keys. An
fp8 cache is multiplied by k_scale and v_scale. A length is clamped from 0 to what the table can hold, and a sequence
with no key gives zeros. A page outside the cache, such as -1, reads as zeros. Slots and table entries that no query
sees may hold anything, and a NaN that one does see reaches no other sequence. Any size may be 0, and out may be q.

The first launch gives each workgroup an equal share of all the keys that one head sees, by the lengths on the device.
The second joins the sums of the sequences that this cuts. It is left out if the table can hold only short sequences.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from catalog.attention.parts import Parts
from catalog.attention.softmax import AttentionSpec, Block, Softmax, exponent_factor, head_group
from wavesmith import tile as t

SHORT = 8
"""So many steps take no longer than a second launch does."""


@dataclass(frozen=True, kw_only=True)
class Spec(AttentionSpec, t.SchedulerSpec):
    head_dim: int = t.param(128, multiple=16, minimum=32, maximum=256, doc="The length of one head.")
    fp8: bool = t.param(False, doc="The caches are in the arch's own fp8, with the scalars k_scale and v_scale.")
    sliding: bool = t.param(False, doc="Takes the scalar `window`.")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None


def kernel(spec: Spec) -> None:
    crowded = spec.head_dim > 128 and spec.schedule == "prefetch"
    if (spec.head_dim % 64 or crowded) and spec.block.queries < 64 and t.target().has("wgmma"):
        # One side of its products must be a multiple of 64. A long head leaves registers for few keys.
        keys = spec.block.keys if spec.head_dim <= 128 else min(spec.block.keys, 32)
        spec = replace(spec, block=Block(queries=64, keys=keys))
    dim, rows, keys = spec.head_dim, spec.block.queries, spec.block.keys
    batch, heads, kv_heads = t.size("batch"), t.size("heads"), t.size("kv_heads")
    pages, page_size = t.size("pages"), t.size("page_size", tile=16)
    table_width = t.size("table_width", tile=max(1, keys // 16))
    # f16 holds every fp8 exactly, and is the quicker to convert to.
    cached, v_dtype = ("fp8", "f16") if spec.fp8 else (spec.dtype, spec.dtype)
    q = t.reads("q", spec.dtype, batch, heads, dim, align=8)
    k, v = (t.reads(name, cached, pages, page_size, kv_heads, dim, align=8) for name in ("k_cache", "v_cache"))
    paged = t.Pages(t.reads("table", "i32", batch, table_width), t.reads("lengths", "i32", batch), pages, page_size)
    out = t.writes("out", spec.dtype, batch, heads, dim, align=8, in_place=q)
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    k_scale, v_scale = (t.scalar(name, "f32", default=1.0) if spec.fp8 else 1.0 for name in ("k_scale", "v_scale"))
    reach, group = paged.capacity, head_group(heads, kv_heads)
    t.require(paged.capacity <= 2**30, "a row of the table must hold no more than 2³⁰ keys")
    if spec.sliding:
        window = t.scalar("window", "i32")
        t.require(window > 0, "window must be positive")
        reach = t.minimum(window, paged.capacity)

    def seen(sequence: t.Val) -> t.Val:
        return t.minimum(paged.sequence(sequence).length, reach)

    blocks = t.cdiv(group, rows)
    # The heads of a token lie side by side, so each has the same shares, and their workgroups run together.
    lanes = kv_heads * blocks
    workgroups = t.UNITS * spec.resident // t.maximum(lanes, 1)
    whole = SHORT * keys if spec.resident else 2**30
    shares = t.Shares(batch, seen, longest=reach, step=keys, workgroups=workgroups, whole=whole)
    parts = Parts(shares.cuts * (shares.count + batch), heads, dim, run=4 if rows < 32 else 8)
    # The sequence, first slot and parts of what may be cut: each sequence, or if those are more, each share's last.
    by_share, records = batch > shares.count, shares.cuts * t.minimum(batch, shares.count)
    cut = t.workspace("cut", "i32", records, 4, align=4)

    def attend(share: t.Val, lane: t.Val, piece: t.Piece) -> None:
        sequence, kv_head = piece.sequence, lane // blocks
        head = kv_head * group + lane % blocks * rows
        hidden = paged.span(sequence).stop - t.uniform(seen(sequence)) if spec.sliding else 0
        start, stop = (each + hidden for each in piece.positions)

        def own_heads(tensor: t.Tensor, width: int = dim, token: t.Val = sequence) -> t.Window:
            return tensor.window(token, head, 0, shape=(1, rows, width)).until(1, (kv_head + 1) * group)

        def visible(key: t.Val) -> t.Tile:
            return t.indices(softmax.scoring, 1, key) < stop

        def sources(key: t.Index) -> list[t.Source]:
            k_rows, v_rows = (paged.gather(each, sequence, t.Span(key, stop), kv_head, height=keys) for each in (k, v))
            return [k_rows.staged_as(spec.dtype), v_rows.staged_as(v_dtype).T]

        softmax = Softmax(spec, dim, dim, scale * k_scale, v_dtype)
        with t.when(start < stop), softmax.scoring.resident(own_heads(q), 0, shared=spec.shared_queries) as q_tile:
            for key, (k_tile, v_tile) in t.pipeline(sources, start, stop, keys):
                softmax.add(softmax.scoring.multiply(q_tile, k_tile), v_tile, partial(visible, key), key + keys > stop)
        with t.when(piece.parts == 1):
            result = softmax.finish()[0]
            own_heads(out).store(result * v_scale if spec.fp8 else result)
        with t.otherwise():
            parts.store(softmax, partial(own_heads, token=share + sequence))

    # The host knows only how long a sequence may be. A key head's further blocks of queries cost half as much again.
    traffic = batch * (kv_heads + lanes) * reach * (dim * k.itemsize)
    cost = t.Cost(pieces=batch * lanes, steps=0, outside=8 * rows * dim, traffic=traffic)

    @t.launch(shares.count * lanes, cost=cost)
    def decode() -> None:
        share, lane = t.block_id() // lanes, t.block_id() % lanes
        recording = (lane == 0) & (t.thread_id() == 0) & shares.cuts
        with t.when(recording & by_share):
            cut[share, 0] = t.constant(0, "i32", 4)
        for piece in shares.pieces(share):
            with t.when(recording & (piece.first == share)):
                count = t.where(piece.parts > 1, piece.parts, 0)
                record = t.vector(piece.sequence, share + piece.sequence, count, 0)
                cut[t.where(by_share, share, piece.sequence), 0] = record
            attend(share, lane, piece)

    def find(index: t.Val) -> tuple[list[t.Val], t.Val, t.Val]:
        record = cut.load(index, 0, lanes=4)
        return [record[0]], record[1], record[2]

    def finish(index: Sequence[t.Index], result: t.Val, *_: t.Val) -> None:
        out[*index] = result * v_scale

    parts.join(
        records,
        t.minimum(workgroups, t.cdiv(reach, keys)),
        find,
        lambda: exponent_factor(spec, scale * k_scale),
        finish,
    )
