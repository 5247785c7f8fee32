"""The first launch: all that a chunk of one head needs and that does not depend on the state.

With G the running sum of the log decays in the chunk, and <x, y>ᵢⱼ = Σ over channels of xᵢ yⱼ exp(Gᵢ - Gⱼ):

    solver = (I + beta <k̂, k̂> below the diagonal)⁻¹ beta,   scores = scale <q̂, k̂> up to the diagonal

Both the inverse and KDA's <x, y> go by levels. Level `half` has the pairs i > j whose highest differing bit is `half`:
the lower left quarter of each diagonal block of 2 × half. No exponent is ever positive, however strong the decay.
"""

from collections.abc import Iterator
from typing import NamedTuple

from catalog.recurrent.delta import Inputs, inverse_norm
from wavesmith import tile as t

FLOOR = -60.0
"""Of a token's log₂ decay. What is left after it is nothing, and a chunk's sum stays small enough to subtract from."""
SHIFT = 1024.0
"""Moves log₂ decays from FLOOR to 10⁻⁷ into the normal range of f16."""
READ, QUERY, WRITE, DECAY = range(4)
"""The rows of a chunk's factors."""


def reads_transposed() -> bool:
    """Whether a product can take the transpose of a shared tile at full speed."""
    return t.target().has("wgmma") or t.target().has("lds_transpose")


def _shared(tile: t.Tile, *, transposed: bool = False) -> t.SharedTile:
    """For a product to read, once it is published."""
    staged = t.shared_tile(tile.dtype, tile.shape, inner=int(not transposed or reads_transposed()))
    staged.store(tile)
    return staged.T if transposed else staged


def _floored(decay: t.Tile, real: t.Tile) -> t.Tile:
    """Keeps a NaN, which `maximum` would drop. Tokens past the end leave the state as it is."""
    return t.where(real, t.where(decay < FLOOR, FLOOR, decay), 0.0)


class Chunk(NamedTuple):
    number: t.Val
    head: t.Val
    key_head: t.Val
    first: t.Val
    stop: t.Index


class Chunks:
    """The workspace, by chunk and head, and the launch that fills it."""

    def __init__(self, given: Inputs, sequences: t.Segments, length: int) -> None:
        self.given, self.spec, self.sequences, self.length = given, given.spec, sequences, length
        self.count = sequences.blocks(length)
        each, dtype, dim = (self.count, given.heads), self.spec.dtype, self.spec.key_dim
        self.solver, self.scores = (
            t.workspace(name, dtype, *each, length, length, align=8) for name in ("solver", "scores")
        )
        self.factors = t.workspace("factors", "f32", *each, 4, length, align=4)
        """For each token, what scales S k, S q and its write to S; and the whole chunk's decay."""
        if self.spec.per_channel:
            names = "reading_keys", "decayed_queries", "writing_keys"
            self.decayed = [t.workspace(name, dtype, *each, length, dim, align=8) for name in names]
            self.decays = t.workspace("decays", "f32", *each, 1, dim, align=4)

    def launch(self, scale: t.Val) -> None:
        given, length, dim = self.given, self.length, self.spec.key_dim
        pieces, levels = self.count * given.heads, length.bit_length() - 1
        moved = 4 * length * (length + dim) + 8 * length * dim * self.spec.per_channel
        products = 4 * length * length * (length + 1.5 * dim * self.spec.per_channel)
        cost = t.Cost(pieces=pieces, steps=levels, flops=int(products), outside=moved, traffic=pieces * moved)

        @t.launch(pieces, threads=2 * length, cost=cost)
        def prepare() -> None:
            index, head = t.block_id() // given.heads, t.block_id() % given.heads
            sequence, first, rows = self.sequences.tile(index, length)
            with t.when((first < rows.stop) & t.within(t.uniform(given.slots[sequence]), given.capacity)):
                self._prepare(Chunk(index, head, head // given.group, first, rows.stop), scale)

    def tokens(
        self, tensor: t.Tensor, first: t.Index, stop: t.Index, head: t.Val, channel: t.Index, width: int
    ) -> t.Window:
        """Another sequence's tokens are masked, since a weight of zero would not hide their NaNs."""
        return tensor.window(first, head, channel, shape=(self.length, 1, width)).until(0, stop)

    @staticmethod
    def of(workspace: t.Tensor, index: t.Index, head: t.Val) -> t.Window:
        rows, columns = workspace.shape[2:]
        assert isinstance(rows, int)
        assert isinstance(columns, int)
        return workspace.window(index, head, 0, 0, shape=(1, 1, rows, columns))

    def _product(self, columns: int, depth: int, dtype: str) -> t.Product:
        return t.Product(self.length, columns, depth, dtype, across=1)

    def _prepare(self, chunk: Chunk, scale: t.Val) -> None:
        given, length, dim, per_channel = self.given, self.length, self.spec.key_dim, self.spec.per_channel
        line = t.blocked((1, length), length // 32)  # Each wave has it all.
        pairing = self._product(length, dim, self.spec.dtype)
        direct = not (per_channel or t.target().has("wgmma"))

        def per_token(tensor: t.Tensor) -> t.Tile:
            return tensor.window(chunk.first, chunk.head, shape=(length, 1)).until(0, chunk.stop).T.load(line).to("f32")

        def dots(x: t.Tile, y: t.Tile) -> t.Tile:
            return t.reduce(x.to("f32"), "sum", weights=y.to("f32"), group=dim).T

        windows = (self.tokens(each, chunk.first, chunk.stop, chunk.key_head, 0, dim) for each in (given.k, given.q))
        k, q = (window.load(pairing.operand_layout(0) if direct else None) for window in windows)
        beta, sums, total = t.sigmoid(per_token(given.b)), t.full(line, 0.0), t.full(line, 0.0)
        if not per_channel:
            decay = given.log2_decay(per_token(given.a) + given.dt_bias[chunk.head], chunk.head)
            decay = _floored(decay, t.indices(line, 1, chunk.first) < chunk.stop)
            sums, total = t.scan(decay, "sum"), t.full(line, t.reduce(decay, "sum"))
        # These are needed along rows and along columns.
        key_norm, query_norm, betas = (
            _shared(inverse_norm(dots(k, k))),
            _shared(inverse_norm(dots(q, q))),
            _shared(beta),
        )
        i, j = t.indices(pairing, 0), t.indices(pairing, 1)
        if per_channel:
            own = _shared(dots(q, k))
            t.barrier()
            keys, queries = self._pairs_by_level(chunk, key_norm, query_norm)
            diagonal = own.T.load(pairing) * key_norm.T.load(pairing) * query_norm.T.load(pairing)
            keys, queries = keys * betas.T.load(pairing), t.where(i == j, diagonal, queries) * scale
        else:
            running, (left, right) = _shared(sums), (k, q) if direct else (_shared(k), _shared(q))
            t.publish()
            keys, queries = pairing.multiply(left, left), pairing.multiply(right, left)
            weights = key_norm.load(pairing) * t.exp2(running.T.load(pairing) - running.load(pairing))
            keys = keys * weights * (key_norm.T.load(pairing) * betas.T.load(pairing))
            queries = queries * weights * (query_norm.T.load(pairing) * scale)
        factors = {
            READ: key_norm.load(line) * t.exp2(sums),
            QUERY: query_norm.load(line) * t.exp2(sums) * scale,
            WRITE: key_norm.load(line) * t.exp2(total - sums),
            DECAY: t.exp2(total),
        }
        for row, factor in factors.items():
            self.factors.window(chunk.number, chunk.head, row, 0, shape=(1, 1, 1, length)).store(factor)
        self.of(self.scores, chunk.number, chunk.head).store(t.where(i >= j, queries, 0.0))
        inverse = self._inverse(t.where(i > j, keys, 0.0))
        self.of(self.solver, chunk.number, chunk.head).store(inverse * betas.load(inverse))

    def _levels(self, first: int) -> Iterator[t.Val]:
        for level in t.loop(first, self.length.bit_length() - 1):
            yield t.constant(1) << level

    def _inverse(self, lower: t.Tile) -> t.Tile:
        """(I + lower)⁻¹, by doubling its diagonal blocks. That is as stable as substitution, where a series in powers
        of `lower` would blow up on repeated keys. No entry passes 1, so f16 holds them, as precisely as TF32."""
        product = self._product(self.length, self.length, "f16")
        lower = t.rearrange(lower, product)
        i, j = t.indices(product, 0), t.indices(product, 1)
        inverse = t.variable(t.where(i == j, 1.0, t.where(i ^ j == 1, -lower, 0.0)))
        coupling = _shared(lower.to("f16"), transposed=True)
        for half in self._levels(1):
            narrow = inverse.to("f16")
            blocks = _shared(narrow, transposed=True)
            t.publish()
            quarters = product.multiply(product.multiply(narrow, coupling).to("f16"), blocks)
            inverse.assign(t.where(_at_level(product, half), -quarters, inverse))
            t.barrier()
        return inverse.copy()

    def _pairs_by_level(self, chunk: Chunk, key_norm: t.SharedTile, query_norm: t.SharedTile) -> tuple[t.Tile, t.Tile]:
        """KDA's <k̂, k̂> and <q̂, k̂> below the diagonal. Also writes the decayed operands.

        A level splits each decay at the middle of its block, into a factor for i and one for j. Their exponents are
        sums of log decays, which a product with a mask makes with no subtraction.
        """
        given, length = self.given, self.length
        # The channels that are taken at one time. Operands that both halves of a wave hold take twice the registers.
        width = length // 2 if t.target().has("wmma_replicated") else length
        pairing, summing = self._product(length, width, "f16"), self._product(width, length, "f16")
        keys, queries = t.variable(t.full(pairing, 0.0)), t.variable(t.full(pairing, 0.0))
        i, j = (t.indices(summing.operand_layout(0), axis) for axis in range(2))

        def take(channel: t.Val) -> None:
            def load(tensor: t.Tensor, head: t.Val) -> t.Tile:
                return self.tokens(tensor, chunk.first, chunk.stop, head, channel, width).load(summing)

            def part(workspace: t.Tensor, rows: int) -> t.Window:
                return workspace.window(chunk.number, chunk.head, 0, channel, shape=(1, 1, rows, width))

            def summed(first: t.Tile, count: t.Tile) -> t.Tile:
                """For each token, the log₂ decay over a run of tokens."""
                return summing.multiply(t.where(_among(j, first, count), 1.0, 0.0).to("f16"), decays) * (1 / SHIFT)

            bias = given.dt_bias.window(chunk.head, channel, shape=(1, width)).load(summing)
            biased = load(given.a, chunk.head).to("f32") + bias
            decay = _floored(given.log2_decay(biased, chunk.head), t.indices(summing, 0, chunk.first) < chunk.stop)
            shifted = (decay * SHIFT).to("f16")
            decays = _shared(shifted, transposed=True)
            t.publish()
            k, q = load(given.k, chunk.key_head), load(given.q, chunk.key_head)
            whole, sums = t.reduce(shifted.to("f32"), "sum", 0) * (1 / SHIFT), summed(t.full(i, 0), i + 1)
            part(self.decays, 1).store(t.exp2(whole))
            since_start = t.exp2(sums)
            part(self.decayed[READ], length).store(k.to("f32") * since_start)
            part(self.decayed[QUERY], length).store(q.to("f32") * since_start)
            part(self.decayed[WRITE], length).store(k.to("f32") * t.exp2(whole - sums))
            units = [(x.to("f32") * norm.T.load(summing)).to("f16") for x, norm in ((k, key_norm), (q, query_norm))]
            for half in self._levels(0):
                upper, place = i & half != 0, i & half - 1
                to_middle = summed(t.where(upper, i - place, i + 1), t.where(upper, place + 1, half - 1 - place))
                faded = [each * t.exp2(to_middle).to("f16") for each in units]
                others = _shared(faded[0])
                t.publish()
                for total, each in zip((keys, queries), faded, strict=True):
                    total.assign(t.where(_at_level(pairing, half), total + pairing.multiply(each, others), total))
                t.barrier()

        for channel in t.loop(0, self.spec.key_dim, width):
            take(channel)
        return keys, queries


def _at_level(like: t.Product, half: t.Val) -> t.Tile:
    """Where i > j, and the highest bit in which they differ is `half`."""
    i, j = t.indices(like, 0), t.indices(like, 1)
    return _among(j, (i & -half) - half, i & half)


def _among(columns: t.Tile, first: t.Tile, count: t.Tile) -> t.Tile:
    """A run of columns in each row. From the thread's own first column, the others are at constant distances."""
    base = columns.elements()[0]
    return t.operation("arith.cmp", columns - base - (first - base), count, test="ult")
