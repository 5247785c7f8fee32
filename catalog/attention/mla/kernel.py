"""out[t, h, :] = sum over s <= position(t) of softmax(scale × q[t, h, :] · key[s, :]) × key[s, :latent]
key[s]       = kv[page_table[b, s // page_size], s % page_size]

This is multi-head latent attention (MLA) with its projections absorbed: all heads share one key, a latent vector
followed by a rotary part, and the latent vector is the value too. An fp8 cache is as in //dsa/sparse_mla.

Sequence b has the queries from q_starts[b] to q_starts[b + 1], which are the last of its k_lengths[b] positions. Starts
are clamped to the rows, and must not fall, except to -1s that pad their end. A row in no sequence is not written. A
length is clamped from 0 to what the table can hold, and a query that sees no key gives zeros. A page outside the cache,
such as -1, reads as zeros. Entries past a sequence's length may hold anything. A NaN in kv reaches no other sequence,
and one in q only its own head. Any size may be 0.

With few queries, each workgroup takes an equal share of all the keys, by the lengths on the device, and a second launch
joins the sums of the queries that this cuts.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from catalog.attention.locating import locate
from catalog.attention.mla.body import cost_of, run
from catalog.attention.mla.entries import Entries, Lookup
from catalog.attention.mla.spec import LatentSpec
from catalog.attention.mla.task import Task
from catalog.attention.parts import Cuts, Parts
from catalog.attention.softmax import exponent_factor
from wavesmith import tile as t

ROUNDS = 4
"""With more blocks of queries than so many for each workgroup, none is cut. That bounds the workspace."""

Spec = LatentSpec


def kernel(spec: Spec) -> None:
    latent, height, step = spec.latent, spec.block.queries, spec.block.keys
    # Where heads are few, several tokens of a sequence share a block, and so one pass over its keys.
    tokens = height // spec.heads if height % spec.heads == 0 else 1
    heads, groups = height // tokens, t.cdiv(spec.heads, height)
    rows, bounds = t.size("rows", tile=tokens), t.size("bounds", minimum=1)
    pages, page_size = t.size("pages"), t.size("page_size", tile=16)
    table_width = t.size("table_width", tile=max(1, step // 16))
    q = t.reads("q", spec.dtype, rows, spec.heads, latent + spec.rope, align=8)
    entries = Entries(t.reads, spec, pages, page_size)
    batch = t.Segments(t.reads("q_starts", "i32", bounds), rows)
    table = t.reads("page_table", "i32", batch.count, table_width)
    paged = t.Pages(table, t.reads("k_lengths", "i32", batch.count), pages, page_size)
    out = t.writes("out", spec.dtype, rows, spec.heads, latent, align=8)
    scale = t.scalar("scale", "f32", default=(latent + spec.rope) ** -0.5)
    t.require(paged.capacity <= 2**30, "a row of page_table must hold no more than 2³⁰ keys")

    def place(block: t.Val, *, per_lane: bool) -> Sequence[t.Val]:
        """A block's sequence, its first row, and the sequence's end and length."""
        if spec.roles:
            found = locate(batch, block, tokens, lambda sequence: paged.sequence(sequence).length)
            return found if per_lane else [t.uniform(each) for each in found]
        sequence, row, (_, end) = batch.tile(block, tokens, per_lane=per_lane)
        length = paged.sequence(sequence).length if per_lane else paged.span(sequence).stop
        return cast("Sequence[t.Val]", (sequence, row, end, length))

    def seen(block: t.Val) -> t.Val:
        """The keys that a block's last query sees."""
        _, row, end, length = place(block, per_lane=True)
        return t.where(row < end, t.maximum(length - t.maximum(end - row - tokens, 0), 0), 0)

    blocks, workgroups = batch.blocks(tokens), t.maximum(t.UNITS * max(spec.resident, 1) // groups, 1)
    longest = paged.capacity * (blocks <= ROUNDS * workgroups)
    shares = t.Shares(blocks, seen, longest=longest, step=step, workgroups=workgroups, overhead=2, whole=step)
    parts = Parts(shares.cuts * (shares.count + blocks), tokens * spec.heads, latent, run=8)
    cuts = Cuts(shares, blocks)

    def take(
        share: t.Val, head: t.Val, piece: t.Piece, record: Callable[..., None], attend: Callable[[Task], None]
    ) -> None:
        sequence, row, end, length = place(piece.sequence, per_lane=False)
        (start, stop), slot = piece.positions, share + piece.sequence
        position = length - (end - row)
        record(piece, lambda count: t.vector(row, end, slot, count))

        def own(tensor: t.Tensor, first: int, width: int) -> t.Window:
            window = tensor.window(row, head, first, shape=(tokens, heads, width))
            # Queries of the next sequence do no harm, and TMA cannot leave them out.
            return window.until(0, end) if tokens > 1 and tensor is out else window

        def visible(scoring: t.Product, at: t.Val) -> t.Tile:
            return t.indices(scoring, 1, at) <= (position + t.indices(scoring, 0) // heads if tokens > 1 else position)

        def edge(_: Lookup, at: t.Val) -> t.Val:
            return at + step > position + 1

        lookup = Lookup(
            lambda key: table[sequence, page_of(t.minimum(key, paged.capacity - 1))],
            lambda page, key: ([page, key - page_of(key) * page_size], t.within(page, pages) & (key < stop)),
        )
        cut = piece.parts > 1
        with t.when(row < end):
            attend(
                Task(partial(own, q), lookup, start, stop, visible, edge, partial(own, out), cut, parts, (slot, head))
            )

    def page_of(key: t.Val) -> t.Val:
        return t.quotient(key, t.maximum(page_size, 1)) if spec.roles else key // page_size

    def work(attend: Callable[[Task], None]) -> None:
        share, head = t.block_id() // groups, t.block_id() % groups * height
        record = cuts.recorder(share, head == 0)
        for piece in shares.pieces(share):
            take(share, head, piece, record, attend)

    # The host knows only how long a sequence may be.
    busy = t.maximum(t.cdiv(rows, tokens), t.minimum(batch.count, rows)) if spec.roles else blocks
    steps = t.cdiv(busy * t.cdiv(paged.capacity, step), t.maximum(shares.count, 1))
    cost = cost_of(spec, entries, shares.count * groups, steps, shares.cuts, batch.count * paged.capacity)

    @t.launch(shares.count * groups, cost=cost)
    def mla() -> None:
        paged.prefetch()
        run(spec, entries, scale, work)

    def find(index: t.Val) -> tuple[list[t.Val], t.Val, t.Val]:
        record = cuts[index]
        return [record[0], record[1]], record[2], record[3]

    def finish(index: Sequence[t.Index], result: t.Val, *_: t.Val) -> None:
        first, end, place, column = index
        with t.when(first + place // spec.heads < end):
            out[first + place // spec.heads, place % spec.heads, column] = result

    most = t.minimum(workgroups, t.cdiv(paged.capacity, step))
    parts.join(cuts.count, most, find, lambda: exponent_factor(spec, scale), finish)
