"""scores[t, s] = sum over h of w[t, h] × max(0, q[t, h, :] · k[s, :])    where s <= q_pos_base + t
scores[t, s] = -3.0e38                                                  elsewhere

In fp8, each visible score is also multiplied by its key's k_scale[s].

In a batch, sequence b has the queries from q_starts[b] to q_starts[b + 1], which are its last positions. Its keys are
the rows of k from k_starts[b] to k_starts[b + 1], or k_lengths[b] rows of the pages that page_table[b] lists.
t and s then count from the start of the sequence. Starts are clamped to the rows, and must not fall, except to -1s that
pad their end. A row in no sequence is not written. A length is clamped from 0 to what the table can hold, and a page
outside k, such as -1, reads as zeros. Any size may be 0.

Without `fill`, the scores past a query's position are left alone, except that some near it may be masked. A paged
//dsa/topk reads none of them.

Keys that a query does not see may hold anything. A NaN in q or k spoils only the scores of its own query or key, where
the ReLU may turn it into 0.
"""

import math
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

from .batches import FILL, Balanced, Batch, Place

MASKED = -3.0e38
SEARCH = 40_000
"""The bytes that a compute unit could move while its workgroups find their shares."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.PipelineSpec, t.SchedulerSpec):
    heads: int = t.param(minimum=1, maximum=256, doc="Index heads, H.")
    head_dim: int = t.param(128, minimum=8, maximum=256, doc="The length of a query head and of a key, D.")
    dtype: Literal["bf16", "f16", "fp8"] = t.param("bf16", doc="Of q and k. fp8 is the arch's own encoding.")
    batch: Literal["none", "packed", "paged"] = t.param("none", doc="One sequence, or how a batch's keys are stored.")
    page: int = t.param(64, power_of_two=True, minimum=16, maximum=65536, doc="Keys to a page.")
    fill: bool = t.param(
        True, unnamed=(True,), doc="Writes -3.0e38 to every score past a query's position, up to the row's end."
    )
    body: Literal["matrix", "scalar"] = t.param("matrix", tuning=True, doc="Matrix instructions, or thread-level code.")
    block_keys: int | None = t.param(
        None,
        power_of_two=True,
        minimum=16,
        maximum=512,
        tuning=True,
        doc="Keys in one iteration, up to a page; null picks.",
    )
    block_queries: int | None = t.param(
        None, power_of_two=True, maximum=64, tuning=True, doc="Queries that a workgroup keeps; null picks."
    )
    across: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="Waves or warpgroups side by side along the queries; 0 picks."
    )
    side: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="The M and N size of the matrix instruction; 0 is the widest."
    )
    stream: bool = t.param(False, tuning=True, doc="Keys are read once, so the caches should not keep them.")
    staged_scales: bool = t.param(
        False, tuning=True, doc="The keys' scales go through the pipeline stages with the keys. Not with TMA."
    )
    balanced: bool = t.param(
        False, tuning=True, doc="Gives workgroups equal shares of a paged batch's real lengths, for decode."
    )

    def __post_init__(self) -> None:
        if self.balanced and (self.batch, self.body) != ("paged", "matrix"):
            raise t.SpecError("can be balanced only with `batch: paged` and `body: matrix`.", "balanced")
        if self.head_dim % self.align:
            raise t.SpecError(f"needs a head_dim that {self.align} divides, not {self.head_dim}.", "head_dim")
        if self.body == "scalar":
            return
        if self.head_dim > 16 and self.head_dim % 16:
            raise t.SpecError(f"needs a head_dim that 16 divides, or `body: scalar`, not {self.head_dim}.", "head_dim")
        if self.chunk != self.heads and self.block[0] * self.chunk < 16:
            raise t.SpecError(
                f"takes {self.heads} heads {self.chunk} at a time, so it needs block_queries of {16 // self.chunk} or "
                "more, or `body: scalar`.",
                "heads",
            )

    @property
    def chunk(self) -> int:
        """The heads in one product. A reduction's groups are powers of two."""
        return math.gcd(self.heads, 256)

    @property
    def block(self) -> tuple[int, int]:
        """The queries and the keys that a workgroup scores at one time."""
        if self.body == "scalar":
            return 1, self.threads
        # The queries stay in registers and the keys pass through shared memory, so longer heads mean fewer of both.
        longer = t.cdiv(self.head_dim, 128)
        queries = self.block_queries or 1 << t.clamp(256 // longer // self.heads, 1, 64).bit_length() - 1
        keys = self.block_keys or 64 // longer
        return queries, min(keys, self.page) if self.batch == "paged" else keys

    @property
    def align(self) -> int:
        return 16 if self.dtype == "fp8" else 8

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks(self.dtype)


def kernel(spec: Spec) -> None:
    heads, chunk, dim, matrix = spec.heads, spec.chunk, spec.head_dim, spec.body == "matrix"
    queries, keys = spec.block
    sq, sk = t.size("Sq", tile=queries), t.size("Sk", tile=keys)
    batch = Batch(spec.batch, sq, sk, queries, spec.page)
    q = t.reads("q", spec.dtype, sq, heads, dim, align=spec.align)
    k = t.reads("k", spec.dtype, *batch.key_shape, dim, align=spec.align)
    w = t.reads("w", "f32", sq, heads)
    scores = (t.writes if spec.fill else t.updates)("scores", "f32", sq, sk)
    k_scale = t.reads("k_scale", "f32", *batch.key_shape) if spec.dtype == "fp8" else None
    batch.declare()
    key_box = (*[1] * (len(batch.key_shape) - 1), keys)

    def matrix_body(at: Place, start: t.Index, stop: t.Index) -> None:
        def key_tile(key: t.Index) -> list[t.Window]:
            row = at.key(key)
            scales = [k_scale.window(*row, shape=key_box).T] if k_scale and spec.staged_scales else []
            return [k.window(*row, 0, shape=(*key_box, dim)).streamed(spec.stream), *scales]

        def scale_tile(key: t.Index) -> t.Tile:
            assert k_scale
            return k_scale.window(*at.key(key), shape=key_box).only_if(key < visible).T.load(product)

        def score_tile(key: t.Index, count: int) -> t.Window:
            return scores.window(at.query, key, shape=(queries, count)).until(0, at.end)

        def own(tensor: t.Tensor, *row: int) -> list[t.Window]:
            box, zeros = (queries, chunk, *row), [0] * len(row)
            return [tensor.window(at.query, head, *zeros, shape=box) for head in range(0, heads, chunk)]

        def weighted(k_tile: t.SharedTile, q_tile: t.Tile | t.SharedTile, weights: t.Tile) -> t.Tile:
            return t.reduce(t.relu(product.multiply(k_tile, q_tile)), "sum", group=chunk, weights=weights, partial=True)

        # Waves for which a chunk has no columns share out the keys.
        across = spec.across if chunk == heads else min(spec.across, queries * chunk // 16)
        product = t.Product(keys, queries * chunk, dim, spec.dtype, across=across, side=spec.side)
        # The chunks of queries that 128 registers hold. The others stay in shared memory.
        room = 16 * t.target().wave // dim // (2 if t.target().has("wmma_replicated") else 1)
        weights = [window.as_row().load(product) for window in own(w)]
        horizon = t.maximum(at.position + t.minimum(at.end - at.query, queries), 0)
        visible = t.clamp(t.cdiv(horizon, keys) * keys, start, stop)
        # Loading ahead reads the page table even if no key is visible, and the table may be empty.
        with t.when(start < visible) if spec.batch == "paged" else nullcontext():
            scales = t.Lookahead(scale_tile, start) if k_scale and not spec.staged_scales else None
            with ExitStack() as held:
                kept = (product.resident(window, 1, shared=index >= room) for index, window in enumerate(own(q, dim)))
                q_tiles = list(map(held.enter_context, kept))
                for key, (k_tile, *staged) in t.pipeline(key_tile, start, visible, keys):
                    scale = scales.advance(key + keys) if scales else staged[0].load(product) if staged else None
                    first, *rest = (weighted(k_tile, *each) for each in zip(q_tiles, weights, strict=True))
                    sums = sum(rest, start=first)
                    sums = t.reduce(sums if scale is None else sums * scale, "sum", group=chunk)
                    seen = t.indices(sums, 0, key) <= t.indices(sums, 1, at.position)
                    score_tile(key, keys).T.store(t.where(seen, sums, MASKED))
        for key in t.loop(visible, stop, FILL) if spec.fill else ():
            score_tile(key, FILL).until(1, stop).store(MASKED)

    def scalar_score(query: t.Val, row: tuple[t.Index, ...]) -> t.Val:
        score, pieces = t.variable(0.0), {d: k.load(*row, d, lanes=8).to("f32") for d in range(0, dim, 8)}
        for head in t.loop(0, heads):
            dots = t.constant(0.0, lanes=8)
            for d, piece in pieces.items():
                dots = t.fma(q.load(query, head, d, lanes=8).to("f32"), piece, dots)
            dot = sum((dots[lane] for lane in range(1, 8)), start=dots[0])
            score.assign(t.fma(w[query, head], t.relu(dot), score))
        return score * k_scale[row] if k_scale else score

    def scalar_body(at: Place, start: t.Index, stop: t.Index) -> None:
        query, position = at.query, at.position
        for key in t.loop(start + t.thread_id(), stop, keys):
            score = t.variable(MASKED)
            with t.when(key <= position):
                score.assign(0.0)
                row = at.key(key)
                with t.when(row[0] < k.shape[0]) if spec.batch == "paged" else nullcontext():
                    score.assign(scalar_score(query, row))
            scores[query, key] = score

    def cost(pieces: t.Size | int, steps: t.Size | int, passes: t.Size | int, start: int = 0) -> t.Cost:
        """Every sequence is taken to have Sk keys, and so many `passes` over them reach memory."""
        itemsize = 1 if k_scale else 2
        return t.Cost(
            pieces=pieces,
            steps=steps,
            loaded=keys * dim * itemsize,
            flops=2 * keys * queries * heads * dim,
            dtype=spec.dtype,
            efficiency=0.6 if k_scale else 0.86,
            cycles=150,
            outside=queries * heads * dim * itemsize + start,
            traffic=(passes * (dim * itemsize) + sq * 4) * sk,
            resident=spec.resident,
        )

    if spec.balanced:
        resident = max(spec.resident, 1)
        balanced, busy = Balanced(batch, keys, shares := t.UNITS * resident, fill=spec.fill), batch.busy_blocks

        @t.launch(balanced.shares.count, cost=cost(shares, t.cdiv(busy * sk, shares * keys), busy, SEARCH // resident))
        def by_shares() -> None:
            balanced.pages.prefetch()
            for at, columns in balanced:
                matrix_body(at, *columns)

        return
    # With too few queries to fill the GPU, the keys are split as well.
    splits = t.TileScheduler.splits_to_fill(batch.busy_blocks, spec.resident)
    scheduler = t.TileScheduler(batch.blocks, k=sk, step=keys, splits=splits, gathered=True)

    estimate = cost(batch.busy_blocks * splits, t.cdiv(sk, splits * keys), batch.count) if matrix else None

    @t.launch(scheduler.grid, cost=estimate)
    def indexer() -> None:
        for work in scheduler:
            at = batch.place(batch.blocks - 1 - work.tile)  # The longest rows start first.
            with t.when(at.query < at.end):
                (matrix_body if matrix else scalar_body)(at, *work.k)
