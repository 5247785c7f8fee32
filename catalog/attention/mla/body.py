"""The main loop that dense and sparse latent attention share."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from catalog.attention.mla.entries import Entries, Lookup, check_format
from catalog.attention.mla.led import LedSoftmax
from catalog.attention.softmax import AttentionSpec, Softmax
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class LatentSpec(AttentionSpec, t.SchedulerSpec):
    heads: int = t.param(minimum=1, maximum=1024, doc="Query heads.")
    latent: int = t.param(512, power_of_two=True, minimum=32, maximum=512, doc="The part of a key that is its value.")
    rope: int = t.param(64, power_of_two=True, minimum=32, maximum=128, doc="The rotary part of a key.")
    fp8: bool = t.param(
        False, doc="Latent vectors are cached in the arch's own fp8, with an f32 scale for each 128 elements."
    )
    led: bool = t.param(
        False, tuning=True, doc="One of two warpgroups computes all the scores, and both multiply the values."
    )
    shared_columns: int = t.param(
        0,
        minimum=0,
        multiple=32,
        tuning=True,
        doc="The queries' last columns, kept in LDS to spare registers.",
    )
    staged_indices: bool = t.param(
        False,
        tuning=True,
        doc="Copies the entries' indices to LDS first, so that they take no registers.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_format(self)
        if self.shared_columns and not self.rope <= self.shared_columns < self.rope + self.latent:
            raise t.SpecError("needs shared_columns to cover the rotary part, and not all the rest.", "shared_columns")
        if self.led and ((self.threads, self.across, self.block.queries) != (256, 2, 64) or self.soft_cap):
            raise t.SpecError("can be led only with 256 threads, `across: 2`, 64 queries and no soft_cap.", "led")

    def unsupported(self, arch: t.Arch) -> str | None:
        if self.led and not arch.has("wgmma"):
            return f"{arch.name} has no warpgroups"
        return arch.lacks("fp8") if self.fp8 else None


def cost_of(spec: LatentSpec, entries: Entries, pieces: t.Size | int, steps: t.Size | int) -> t.Cost:
    rows, step, widths = spec.block.queries, spec.block.keys, 2 * spec.latent + spec.rope
    loaded, flops = step * entries.bytes, 2 * rows * step * widths
    # On CDNA, by the timing model. A narrower block shares each row's softmax among waves, through LDS.
    rate = 0.6 if not t.target().has("mfma") else 0.7 if spec.across == 1 else 0.33
    return t.Cost(pieces=pieces, steps=steps, loaded=loaded, flops=flops, efficiency=rate, outside=rows * widths * 2)


class LatentAttention:
    """Of one block of query rows, each a head of a token."""

    lookup: Lookup
    """For the positions of the present iteration."""

    def __init__(self, spec: LatentSpec, entries: Entries, scale: t.Val) -> None:
        self._spec, self._entries = spec, entries
        self._led = LedSoftmax(replace(spec, led=False), spec.rope, spec.latent, scale) if spec.led else None
        self.softmax = self._led or Softmax(spec, spec.rope, spec.latent, scale)

    def steps(
        self, queries: Callable[[int, int], t.Window], lookup: Lookup, start: t.Index, stop: t.Index
    ) -> Iterator[tuple[t.Val, Callable[[], t.TileVar], Callable[..., None]]]:
        """A loop over blocks of keys. `queries(first, width)` gives those columns of the query rows.

        The body gets a position, `score()`, and `add(scores, visible, edge)`, and calls each once.
        """
        spec, led, scoring = self._spec, self._led, self.softmax.scoring
        held = spec.latent + spec.rope - spec.shared_columns
        bounds = list(pairwise(sorted({0, min(held, spec.latent), spec.latent})))

        def kept(first: int, width: int) -> AbstractContextManager[t.Tile | t.SharedTile]:
            window = queries(first, width)
            # That leaves shared memory for a second block of weights. With fp8, registers are the scarcer.
            if spec.led and first and not spec.fp8:
                return nullcontext(window.load(scoring.operand_layout(0)))
            return scoring.resident(window, 0, shared=spec.shared_queries or first >= held)

        def score(k_rope: t.SharedTile) -> t.TileVar:
            scores = scoring.multiply(q_rope, k_rope)
            # Unless their place seems to change, ptxas keeps a descriptor for each slice of the queries.
            for own, (first, end) in zip(q_latent, bounds, strict=True):
                placed = own.stage(at >> 31) if isinstance(own, t.SharedTile) else own
                scores.mma(placed, k_latent.part(1, first, end - first))
            return scores

        def add(scores: t.TileVar, visible: Callable[[], t.Tile], edge: t.Val) -> None:
            if led:
                led.weigh(scores, visible, edge)
            else:
                self.softmax.add(scores, k_latent.T, visible, edge)

        with t.when(start < stop), kept(spec.latent, spec.rope) as q_rope, ExitStack() as stack:
            q_latent = [stack.enter_context(kept(first, end - first)) for first, end in bounds]
            whole = [(lookup, start, stop)]
            for self.lookup, low, high in lookup.staged(start, stop, spec.threads) if spec.staged_indices else whole:
                for at, (k_latent, k_rope) in self._entries.steps(
                    self.lookup, low, high, spec.block.keys, spec.threads
                ):
                    with led.leading() if led else nullcontext():
                        yield at, partial(score, k_rope), add
                    if led:
                        led.accumulate(k_latent.T)

    def result(self) -> t.Tile:
        return self._led.result() if self._led else self.softmax.finish()[0]
