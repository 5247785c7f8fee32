"""out[b, h, :] = sum over s < lengths[b] of softmax(scale × q[b, h, :] · k[b, s, g, :]) × v[b, s, g, :]
k[b, s]      = k_cache[table[b, s // page_size], s % page_size], and likewise v

Query head h reads key head g = h // (heads / kv_heads). With `sliding`, a query sees only the last `window` keys. An
fp8 cache is multiplied by k_scale and v_scale. A length is clamped from 0 to what the table can hold, and a sequence
with no key gives zeros. A page outside the cache, such as -1, reads as zeros. Slots and table entries that no query
sees may hold anything, and a NaN that one does see reaches no other sequence. Any size may be 0, and out may be q.

The first launch splits each sequence's keys among enough workgroups to fill the GPU. The second joins their sums.
"""

from dataclasses import dataclass, replace
from functools import partial

from catalog.attention.softmax import LOWEST, AttentionSpec, Block, Softmax, exponent_factor, head_group, reciprocal
from wavesmith import tile as t

MAX_SPLITS = 64


@dataclass(frozen=True, kw_only=True)
class Spec(AttentionSpec, t.SchedulerSpec):
    head_dim: int = t.param(128, multiple=16, minimum=32, maximum=256, doc="The length of one head.")
    fp8: bool = t.param(False, doc="The caches are in the arch's own fp8, with the scalars k_scale and v_scale.")
    sliding: bool = t.param(False, doc="Takes the scalar `window`.")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None


def kernel(spec: Spec) -> None:
    if spec.head_dim % 64 and spec.block.queries < 64 and t.target().has("wgmma"):
        # One side of its products must be a multiple of 64. So many rows of a long head leave registers for few keys.
        keys = spec.block.keys if spec.head_dim < 192 else min(spec.block.keys, 32)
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

    def seen_keys(tile: t.Val) -> t.Span:
        length = paged.span(tile // blocks // kv_heads).stop
        return t.Span(length - t.minimum(length, reach), length)

    blocks = t.cdiv(group, rows)
    tiles = batch * kv_heads * blocks
    # An empty table gets no split, so nothing reads it.
    splits = t.minimum(t.TileScheduler.splits_to_fill(tiles, spec.resident), t.cdiv(reach, 2 * keys))
    scheduler = t.TileScheduler(tiles, k=seen_keys, step=keys, splits=t.minimum(splits, MAX_SPLITS))
    totals = t.workspace("totals", "f32", batch, heads, scheduler.splits, dim, align=4)
    tops, masses = (t.workspace(name, "f32", batch, heads, scheduler.splits) for name in ("tops", "masses"))

    def attend(work: t.Work) -> None:
        sequence, kv_head = work.tile // blocks // kv_heads, work.tile // blocks % kv_heads
        head, (start, stop) = kv_head * group + work.tile % blocks * rows, work.k

        def own_heads(tensor: t.Tensor, *rest: t.Index, shape: tuple[int, ...]) -> t.Window:
            return tensor.window(sequence, head, *rest, shape=(1, rows, *shape)).until(1, (kv_head + 1) * group)

        def visible(key: t.Val) -> t.Tile:
            return t.indices(softmax.scoring, 1) < stop - key

        def sources(key: t.Index) -> list[t.Source]:
            k_rows, v_rows = (paged.gather(each, sequence, t.Span(key, stop), kv_head, height=keys) for each in (k, v))
            return [k_rows.staged_as(spec.dtype), v_rows.staged_as(v_dtype).T]

        softmax = Softmax(spec, dim, dim, scale * k_scale, v_dtype)
        with softmax.scoring.resident(own_heads(q, 0, shape=(dim,)), 0, shared=spec.shared_queries) as q_tile:
            for key, (k_tile, v_tile) in t.pipeline(sources, start, stop, keys):
                softmax.add(softmax.scoring.multiply(q_tile, k_tile), v_tile, partial(visible, key), key + keys > stop)
        own_heads(totals, work.split, 0, shape=(1, dim)).store(softmax.total)
        own_heads(tops, work.split, shape=(1,)).store(softmax.top)
        own_heads(masses, work.split, shape=(1,)).store(softmax.mass())

    @t.launch(scheduler.grid)
    def decode() -> None:
        for work in scheduler:
            attend(work)

    @t.launch(batch * heads, threads=128)
    def combine() -> None:
        row = t.block_id() // heads, t.block_id() % heads
        parts = totals.window(*row, 0, 0, shape=(1, 1, MAX_SPLITS, dim)).load()
        top = tops.window(*row, 0, shape=(1, 1, MAX_SPLITS)).T.load(parts, fill=LOWEST)
        mass = masses.window(*row, 0, shape=(1, 1, MAX_SPLITS)).T.load(parts)
        fades = t.exp2((top - t.reduce(top, "max", 0)) * exponent_factor(spec, scale * k_scale))
        norm = reciprocal(t.reduce(mass, "sum", 0, weights=fades)) * v_scale
        out.window(*row, 0, shape=(1, 1, dim)).store(t.reduce(parts, "sum", 0, weights=fades) * norm)
