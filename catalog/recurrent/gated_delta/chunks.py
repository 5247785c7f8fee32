"""The first launch: all that a chunk of one head needs and that does not depend on the state.

With G the running sum of the log decays in the chunk, and <x, y>ᵢⱼ = Σ over channels of xᵢ yⱼ exp(Gᵢ - Gⱼ):

    solver = (I + beta <k̂, k̂> below the diagonal)⁻¹ beta,   scores = scale <q̂, k̂> up to the diagonal
"""

from catalog.recurrent.delta import Inputs, inverse_norm
from catalog.recurrent.gated_delta.chunk import Chunk, among, shared
from catalog.recurrent.gated_delta.kda import PerChannel
from wavesmith import tile as t

READ, QUERY, WRITE, DECAY = range(4)
"""The rows of a chunk's factors."""


class Chunks:
    """The workspace, by chunk and head, and the launch that fills it."""

    def __init__(self, given: Inputs, sequences: t.Segments, length: int) -> None:
        self.given, self.spec, self.sequences, self.length = given, given.spec, sequences, length
        self.count = sequences.blocks(length)
        each, dtype, dim = (self.count, given.heads), self.spec.dtype, self.spec.key_dim
        self.solver, self.scores = (
            t.workspace(name, dtype, *each, length, length, align=8) for name in ("solver", "scores")
        )
        if self.spec.per_channel:
            names = "reading_keys", "decayed_queries", "writing_keys"
            self.decayed = [t.workspace(name, dtype, *each, length, dim, align=8) for name in names]
            self.decays = t.workspace("decays", "f32", *each, 1, dim, align=4)
        else:
            self.factors = t.workspace("factors", "f32", *each, 4, length, align=4)
            """For each token, what scales S k, S q and its write to S; and the whole chunk's decay."""

    def launch(self, scale: t.Val) -> None:
        given, length, dim = self.given, self.length, self.spec.key_dim
        pieces, levels = self.count * given.heads, length.bit_length() - 1
        moved = 4 * length * (length + dim) + 8 * length * dim * self.spec.per_channel
        products = 4 * length * length * (length + 1.5 * dim * self.spec.per_channel)
        cost = t.Cost(pieces=pieces, steps=levels, flops=int(products), outside=moved, traffic=pieces * moved)

        @t.launch(pieces, threads=2 * length, cost=cost)
        def prepare() -> None:
            index, head = t.quotient_and_remainder(t.block_id(), given.heads)
            _, first, rows = self.sequences.tile(index, length)
            with t.when(first < rows.stop):
                self._prepare(Chunk(length, index, head, first, rows.stop), scale)

    def _prepare(self, chunk: Chunk, scale: t.Val) -> None:
        b = _per_token(self.given.b, chunk)
        keys, queries, betas = (self._per_channel if self.spec.per_channel else self._per_head)(chunk, b, scale)
        chunk.of(self.scores).store(queries)
        inverse = _inverse(t.where(t.indices(keys, 0) > t.indices(keys, 1), keys, 0.0), chunk)
        chunk.of(self.solver).store(inverse * betas.load(inverse))

    def _per_channel(self, chunk: Chunk, b: t.Tile, scale: t.Val) -> tuple[t.Tile, t.Tile, t.SharedTile]:
        channels = PerChannel(self.given, chunk)
        betas = shared(t.where(t.indices(b, 1, chunk.first) < chunk.stop, t.sigmoid(b), 0.0))
        channels.write(self.decayed, self.decays, scale)
        keys, queries = channels.pairs()
        t.barrier()
        return keys * betas.T.load(keys), queries * scale, betas

    def _per_head(self, chunk: Chunk, b: t.Tile, scale: t.Val) -> tuple[t.Tile, t.Tile, t.SharedTile]:
        """beta <k̂, k̂> where it is needed, the scores, and beta. Also writes the factors."""
        given, length, dim, line = self.given, self.length, self.spec.key_dim, chunk.line()
        pairing, direct = chunk.product(length, dim, self.spec.dtype), not t.target().has("wgmma")
        windows = (chunk.tokens(each, given.key_head(chunk.head), 0, dim) for each in (given.k, given.q))
        k, q = (window.load(pairing.operand_layout(0) if direct else None) for window in windows)
        biased = _per_token(given.a, chunk) + given.dt_bias[chunk.head]
        decay = chunk.floored(given.log2_decay(biased, given.rate(chunk.head)), 1)
        sums, total = t.scan(decay, "sum"), t.full(line, t.reduce(decay, "sum"))
        # These are needed along rows and along columns.
        key_norm, query_norm = (
            shared(inverse_norm(t.reduce(each.to("f32"), "sum", weights=each.to("f32"), group=dim).T))
            for each in (k, q)
        )
        betas, running, (left, right) = shared(t.sigmoid(b)), shared(sums), (k, q) if direct else (shared(k), shared(q))
        t.publish()
        keys, queries = pairing.multiply(left, left), pairing.multiply(right, left)
        factors = {
            READ: key_norm.load(line) * t.exp2(sums),
            QUERY: query_norm.load(line) * t.exp2(sums) * scale,
            WRITE: key_norm.load(line) * t.exp2(total - sums),
            DECAY: t.exp2(total),
        }
        for row, factor in factors.items():
            self.factors.window(chunk.number, chunk.head, row, 0, shape=(1, 1, 1, length)).store(factor)
        weights = key_norm.load(pairing) * t.exp2(running.T.load(pairing) - running.load(pairing))
        pairs = keys * weights * (key_norm.T.load(pairing) * betas.T.load(pairing))
        scores = queries * weights * (query_norm.T.load(pairing) * scale)
        return pairs, t.where(t.indices(pairing, 0) >= t.indices(pairing, 1), scores, 0.0), betas


def _per_token(tensor: t.Tensor, chunk: Chunk) -> t.Tile:
    window = tensor.window(chunk.first, chunk.head, shape=(chunk.length, 1))
    return window.until(0, chunk.stop).T.load(chunk.line()).to("f32")


def _inverse(lower: t.Tile, chunk: Chunk) -> t.Tile:
    """(I + lower)⁻¹, by doubling its diagonal blocks: each level adds the lower left quarter of the new ones. That is
    as stable as substitution, where a series in powers of `lower` would blow up on repeated keys. No entry passes 1,
    so f16 holds them, as precisely as TF32."""
    product = chunk.product(chunk.length, chunk.length, "f16")
    lower = t.rearrange(lower, product)
    i, j = t.indices(product, 0), t.indices(product, 1)
    inverse = product.accumulator()
    inverse.assign(t.where(i == j, 1.0, t.where(i ^ j == 1, -lower, 0.0)))
    coupling = shared((-lower).to("f16"), transposed=True)
    for level in t.loop(1, chunk.length.bit_length() - 1):
        narrow = inverse.to("f16")
        blocks = shared(narrow, transposed=True)
        t.publish()
        inverse.mma(_quarters(product.multiply(narrow, coupling).to("f16"), t.constant(1) << level), blocks)
        t.barrier()
    return inverse


def _quarters(tile: t.Tile, half: t.Val) -> t.Tile:
    """Zeros all but the lower left quarter of each diagonal block of 2 × half, by words where threads hold words."""
    pack = min(tile.layout.run(1), 2)
    words = tile.bits("i32") if pack > 1 else tile
    i = t.indices(words, 0)
    kept = among(t.indices(words, 1), (i & -2 * half) // pack, (i & half) // pack)
    return t.where(kept, words, 0).bits("f16")
