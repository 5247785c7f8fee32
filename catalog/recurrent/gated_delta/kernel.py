"""For each token of sequence s in turn, and for each head h, with S = state[slots[s], h] of (value_dim, key_dim):

    S ← S × exp(g),   S ← S + sigmoid(b) (v - S k̂) k̂ᵀ,   out = scale × S q̂

g = -exp(a_log[h]) × softplus(a + dt_bias[h]) is one number, or with `per_channel` one for each column of S.
x̂ = x / √(x · x + 10⁻⁶). Head h reads the q and k of key head h // (heads / key_heads).

Sequence s has the tokens from starts[s] up to starts[s + 1]. Starts are clamped to the tokens, and must not fall,
except to -1s that pad their end. S starts as zeros where resumed[s] is 0, whatever the slot held. A sequence with no
token, or whose slot is outside the state, such as -1, is skipped: neither its out nor any state is written. No two
sequences may have the same slot. Any size may be 0.

Tokens go through the matrix instructions a chunk at a time. The state is kept in f32, and rounded to the dtype only to
be multiplied. A decay may be as strong as it likes; one below 2⁻⁶⁰ counts as that. A NaN reaches no other sequence, but
may reach the earlier tokens of its own chunk.
"""

from dataclasses import dataclass

from catalog.recurrent.delta import DeltaSpec, Inputs
from catalog.recurrent.gated_delta.chunks import DECAY, QUERY, READ, WRITE, Chunks, reads_transposed
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(DeltaSpec, t.PipelineSpec):
    chunk: int = t.param(
        64, power_of_two=True, minimum=32, maximum=64, tuning=True, doc="Tokens in one iteration. Hopper needs 64."
    )
    side: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="The M and N size of the matrix instruction; 0 is the widest."
    )


class Channels:
    """Which value channel each row of a product stands for. Rows never mix, so any order will do. This one gives each
    thread neighbouring channels, so that it moves v and out in words although both are transposed."""

    def __init__(self, like: t.Product) -> None:
        self._order = [row for row, _ in (*like.layout.registers, *like.layout.threads) if row]

    def _moved(self, at: tuple[int, ...]) -> tuple[int, int]:
        return sum(1 << bit for bit, row in enumerate(self._order) if at[0] & row), at[1]

    def load(self, source: t.Window | t.SharedTile, like: t.Product) -> t.Tile:
        return t.Tile(like.layout, source.load(like.layout.mapped(like.layout.shape, self._moved)).registers)

    def store(self, window: t.Window, tile: t.Tile) -> None:
        window.store(self._renamed(tile))

    def store_transposed(self, window: t.Window, tile: t.Tile) -> None:
        """A thread with a single channel would store one element at a time, and keep an address for each."""
        tile = self._renamed(tile).T
        single = not any(column for _, column in tile.layout.registers)
        window.store(t.rearrange(tile, t.blocked(tile.shape, 8)) if single else tile)

    def _renamed(self, tile: t.Tile) -> t.Tile:
        return t.Tile(tile.layout.mapped(tile.shape, self._moved), tile.registers)


def kernel(spec: Spec) -> None:
    length, dim, rows, dtype = spec.chunk, spec.key_dim, spec.rows, spec.dtype
    tokens, count = t.size("tokens", tile=length), t.size("sequences")
    given = Inputs(spec, tokens, count)
    sequences = t.Segments(t.reads("starts", "i32", count + 1), tokens)
    resumed = t.reads("resumed", "i32", count)
    out = t.writes("out", dtype, tokens, given.heads, spec.value_dim, align=8)
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    chunks = Chunks(given, sequences, length)
    chunks.launch(scale)

    def advance(sequence: t.Val, head: t.Val, channel: t.Val, kept: t.Window, span: t.Span) -> None:
        """Every product has the value channels as its rows, and takes its left operand from the registers of the one
        before. So no wave needs another's results."""
        by_token = t.Product(rows, length, dim, dtype, across=1, side=spec.side)
        mixing = t.Product(rows, length, length, dtype, across=1, side=spec.side)
        state = t.Product(rows, dim, length, dtype, across=1, side=spec.side).accumulator()
        channels = Channels(by_token)
        state.assign(channels.load(kept.only_if(t.uniform(resumed[sequence]) != 0), state.product))
        key_head, first_chunk = head // given.group, t.segment_blocks(span.start, sequence, length)

        def sources(first: t.Index) -> list[t.Window]:
            index = first_chunk + (first - span.start) // length
            common = [chunks.of(each, index, head) for each in (chunks.solver, chunks.scores, chunks.factors)]
            common.append(chunks.tokens(given.v, first, span.stop, head, channel, rows))
            if spec.per_channel:
                k, q, written, decays = (chunks.of(each, index, head) for each in (*chunks.decayed, chunks.decays))
                return [*common, k, q, written.T, decays]
            k, q = (chunks.tokens(each, first, span.stop, key_head, 0, dim) for each in (given.k, given.q))
            return [*common, k, q] if reads_transposed() else [*common, k, q, k.T]

        for first, (solver, scores, factors, v, k, q, *rest) in t.pipeline(sources, span.start, span.stop, length):
            narrow = state.to(dtype)
            predicted, result = by_token.multiply(narrow, k), by_token.multiply(narrow, q)
            values, reading = channels.load(v.T, by_token).to("f32"), factors.part(0, READ, 1).load(by_token)
            updates = mixing.multiply(t.fma(predicted, -reading, values).to(dtype), solver)
            decay = rest[1] if spec.per_channel else factors.part(0, DECAY, 1).part(1, 0, 1)
            state.assign(state * decay.load(state))
            result.assign(result * factors.part(0, QUERY, 1).load(result))
            plain, faded = updates.to(dtype), (updates * factors.part(0, WRITE, 1).load(updates)).to(dtype)
            result.mma(plain, scores)
            state.mma(faded, rest[0] if rest else k.T)
            channels.store_transposed(chunks.tokens(out, first, span.stop, head, channel, rows), result.to(dtype))
        channels.store(kept, state)

    loaded = 2 * length * (2 * length + rows + (2 + spec.per_channel) * dim)
    cost = t.Cost(
        pieces=given.workgroups,
        steps=t.cdiv(tokens, t.maximum(count, 1) * length),
        loaded=loaded,
        flops=2 * rows * length * (3 * dim + 2 * length),
        cycles=8 * length,
        outside=8 * rows * dim,
        traffic=given.heads
        * (tokens * (loaded // length + 4 * spec.value_dim - 2 * rows) + count * 8 * spec.value_dim * dim),
    )

    @t.launch(given.workgroups * t.minimum(tokens, 1), cost=cost)
    def recur() -> None:
        sequence, head, channel = given.place()
        slot, span = t.uniform(given.slots[sequence]), sequences.span(sequence)
        with t.when(t.within(slot, given.capacity) & (span.start < span.stop)):
            advance(sequence, head, channel, given.state_rows(slot, head, channel), span)
