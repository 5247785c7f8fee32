"""The entries of a latent cache, and how a block of them reaches shared memory."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from wavesmith import tile as t

GROUP = 128
"""Latent elements that share a scale in fp8."""
STAGED = 512
"""The positions whose words lie in shared memory at one time."""

Steps = Iterator[tuple[t.Val, Sequence[t.SharedTile]]]


class Format(Protocol):
    @property
    def latent(self) -> int: ...
    @property
    def rope(self) -> int: ...
    @property
    def dtype(self) -> str: ...
    @property
    def fp8(self) -> bool: ...


class Lookup(NamedTuple):
    """Finds the entry at a position, which may be past the end, in two parts so that the load can run ahead."""

    load: Callable[[t.Val], t.Val]
    """Reads the position's word of an index list or a page table."""
    resolve: Callable[[t.Val, t.Val], tuple[Sequence[t.Index], t.Val]]
    """From that word and the position: the entry's leading indices, and whether it exists."""

    def staged(self, start: t.Index, stop: t.Index, threads: int) -> Iterator[tuple["Lookup", t.Index, t.Index]]:
        """A loop over runs of positions, each with a lookup that reads their indices from shared memory. There the
        word of an entry is its first index, or -1 if it does not exist."""
        for first in t.loop(start, stop, STAGED):
            places = [at + t.thread_id() for at in range(0, STAGED, threads)]
            found = [self.resolve(self.load(first + place), first + place) for place in places]
            arrays = [t.shared_array("i32", STAGED) for _ in found[0][0]]
            t.barrier()
            for place, ((leading, *rest), exists) in zip(places, found, strict=True):
                for array, index in zip(arrays, [t.where(exists, leading, -1), *rest], strict=True):
                    array[place] = index
            t.barrier()
            yield _in_shared_memory(arrays, first), first, first + t.minimum(stop - first, STAGED)


def _in_shared_memory(arrays: Sequence[Any], first: t.Val) -> Lookup:
    def resolve(word: t.Val, at: t.Val) -> tuple[list[t.Val], t.Val]:
        return [word, *(each[at - first & STAGED - 1] for each in arrays[1:])], word >= 0

    return Lookup(lambda at: arrays[0][at - first & STAGED - 1], resolve)


def check_format(form: Format) -> None:
    if form.fp8 and form.latent % GROUP:
        raise t.SpecError(f"needs a latent that {GROUP} divides for an fp8 cache, not {form.latent}.", "latent")


class Entries:
    """Declares a cache of `shape` entries, each a latent vector and then a rotary part.

    In fp8 it is three tensors, which may be views of one buffer: the latent codes, their scales and the rotary parts.
    """

    def __init__(self, declare: Callable[..., t.Tensor], form: Format, *shape: t.Size) -> None:
        self.form, latent, rope = form, form.latent, form.rope
        self.bytes = latent + 4 * latent // GROUP + 2 * rope if form.fp8 else 2 * (latent + rope)
        self.scales: t.Tensor | None = None
        if form.fp8:
            self.latents = declare("kv", "fp8", *shape, latent, align=16)
            self.scales = declare("kv_scale", "f32", *shape, latent // GROUP, align=latent // GROUP)
            self.ropes, self.rope_start = declare("kv_rope", form.dtype, *shape, rope, align=8), 0
        else:
            self.latents = declare("kv", form.dtype, *shape, latent + rope, align=8)
            self.ropes, self.rope_start = self.latents, latent

    def steps(self, lookup: Lookup, start: t.Index, stop: t.Index, step: int, threads: int) -> Steps:
        """A loop that gives each position with the latent vectors and the rotary parts of `step` entries from there."""
        if self.form.fp8:
            return self._dequantized(lookup, start, stop, step, threads)

        def gathered(at: t.Index, first: int, width: int) -> t.Source:
            def place(entry: t.Val, column: t.Val) -> tuple[list[t.Index], t.Val]:
                word, inner = lookup.load(at + entry), column + first
                index, exists = lookup.resolve(word, at + entry)
                return [*index, inner], exists

            return self.latents.gather((step, width), place)

        parts = (0, self.form.latent), (self.form.latent, self.form.rope)
        return t.pipeline(lambda at: [gathered(at, *each) for each in parts], start, stop, step)

    def _dequantized(self, lookup: Lookup, start: t.Index, stop: t.Index, step: int, threads: int) -> Steps:
        """No copy can apply a scale, so codes load into registers a step ahead, and their indices two steps ahead."""
        form, run = self.form, t.clamp(step * GROUP // threads, 1, 16)
        height = threads * run // GROUP
        if run & run - 1 or step % height or form.rope * run % GROUP:
            raise t.SpecError(f"cannot share {step} fp8 entries among {threads} threads.", "threads")
        latents, ropes = (t.shared_tile(form.dtype, (step, width)) for width in (form.latent, form.rope))
        bands = {first: _Band(self, lookup, start + first, height, run) for first in range(0, step, height)}
        for band in bands.values():
            band.load(stop, step)
        for at in t.loop(start, stop, step):
            t.barrier()
            for first, band in bands.items():
                band.store(latents.part(0, first, height), ropes.part(0, first, height))
            t.publish()
            for band in bands.values():
                band.load(stop, step)
            # A place that seems to change keeps ptxas from holding a descriptor for each slice.
            yield at, (latents.stage(at >> 31), ropes.stage(at >> 31))


class _Band:
    """The registers through which `height` fp8 entries of each step come. A thread has `run` codes of each group of one
    entry, so it needs one index."""

    def __init__(self, entries: Entries, lookup: Lookup, first: t.Index, height: int, run: int) -> None:
        self._entries, self._lookup, form = entries, lookup, entries.form
        self._position = t.variable(first + t.thread_id() // (GROUP // run))
        self._word = t.variable(lookup.load(self._position.copy()))
        codes, rope = (t.blocked((height, width), width * run // GROUP) for width in (GROUP, form.rope))
        self._codes = [t.variable(t.full(codes, 0.0, "fp8")) for _ in range(form.latent // GROUP)]
        self._scales = t.variable(t.constant(0.0, "f32", len(self._codes)))
        self._rope = t.variable(t.full(rope, 0.0, form.dtype))

    def load(self, stop: t.Index, step: int) -> None:
        entries, position = self._entries, self._position.copy()
        index, exists = self._lookup.resolve(self._word.copy(), position)
        self._position.assign(position + step)
        self._word.assign(self._lookup.load(position + step))

        def read(held: t.TileVar, tensor: t.Tensor, first: int) -> None:
            held.assign(tensor.gather(held.shape, lambda _, column: ([*index, first + column], True)).load(held))

        for codes in self._codes:
            codes.assign(0.0)
        self._scales.assign(t.constant(0.0, "f32", len(self._codes)))
        self._rope.assign(0.0)
        with t.when(exists & (position < stop)):
            assert entries.scales
            self._scales.assign(entries.scales.load(*index, 0, lanes=len(self._codes)))
            for group, codes in enumerate(self._codes):
                read(codes, entries.latents, group * GROUP)
            read(self._rope, entries.ropes, 0)

    def store(self, latents: t.SharedTile, ropes: t.SharedTile) -> None:
        for group, codes in enumerate(self._codes):
            latents.part(1, group * GROUP, GROUP).store((codes.to("f32") * self._scales[group]).to(latents.dtype))
        ropes.store(self._rope)
