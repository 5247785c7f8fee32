"""The role that brings a task's queries and entries to shared memory, on Hopper."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import cast

from catalog.attention.mla.entries import GROUP, Entries, Lookup
from catalog.attention.mla.leading import WARPGROUP, Counter
from catalog.attention.mla.spec import LatentSpec
from catalog.attention.mla.task import Task
from wavesmith import tile as t

WAVE, STAGES = 32, 2
PANEL = 64
"""The elements of a row that lie together in shared memory."""
Entry = tuple[Sequence[t.Index], t.Val]
"""Its leading indices, and whether it exists."""
Codes = tuple[int, int, t.Tile, t.Val]
"""A first row and column, the fp8 codes from there, and this thread's scale."""
AHEAD = 12
"""The panels of codes that a thread holds."""


class Loaders:
    """They follow the two warpgroups that multiply. `keys` and `queries` are each a latent tile and a rotary one."""

    def __init__(self, spec: LatentSpec, entries: Entries) -> None:
        self._spec, self._entries = spec, entries
        height, step, widths = spec.block.queries, spec.block.keys, (spec.latent, spec.rope)
        # Each stage has threads of its own, which can wait for its loads. Converting fp8 takes a warpgroup, and beside
        # tall sums there are registers for only one.
        self.senders = WARPGROUP if spec.fp8 else WARPGROUP // STAGES
        self.parts = 1 if spec.fp8 and height > 16 else STAGES
        blocks = 1 if height == 64 else STAGES
        self.keys = [t.shared_tile(spec.dtype, (step, width), stages=STAGES) for width in widths]
        self.queries = [t.shared_tile(spec.dtype, (height, width), stages=blocks) for width in widths]
        self._words = t.shared_array("i32", STAGES * step)
        self.loaded = t.Channel(STAGES, senders=self.senders, receivers=2 * WARPGROUP)
        self.asked = t.Channel(blocks, senders=1, receivers=WARPGROUP)

    def staged(self, lookup: Lookup, stage: t.Index, at: t.Val) -> Lookup:
        """Reads the words of the step from `at` out of its stage."""
        return Lookup(lambda place: self._words[stage * self._spec.block.keys + (place - at)], lookup.resolve)

    def load(self, steps: Counter, blocks: Counter, task: Task) -> None:
        spec, step, parts, lookup = self._spec, self._spec.block.keys, self.parts, task.lookup
        thread = t.thread_id() - 2 * WARPGROUP
        # A lane loads 16 bytes of each panel of its rows.
        lanes = PANEL // (16 if spec.fp8 else 8)
        height, lane, together = self.senders // lanes, t.thread_id() % WAVE, WAVE // lanes
        bands = range(0, step, height)
        # Each lane looks up one of its wave's rows for all.
        row = lane // together % len(bands) * height + thread % self.senders // WAVE * together + lane % together

        def shared_out(word: t.Val, at: t.Val) -> list[Entry]:
            (leading, *rest), exists = lookup.resolve(word, at + row)
            own = [t.where(exists, leading, -1), *cast("list[t.Val]", rest)]
            found = [[t.shuffle(each, band // height * together + lane // lanes) for each in own] for band in bands]
            return [(index, index[0] >= 0) for index in found]

        with t.when(task.start < task.stop):
            block, before = blocks.take(), steps.take(t.cdiv(task.stop - task.start, step))
            first = task.start + (t.uniform(thread // self.senders) - before & parts - 1) * step
            stride = parts * step
            following = t.variable(lookup.load(first + row))
            # The last part, which of an even number of steps has the one that frees the queries' place.
            with t.when(thread == self.senders * (parts - 1)):
                windows = [task.queries(0, spec.latent), task.queries(spec.latent, spec.rope)]
                self.asked.send(block, windows, self.queries)
            for at in t.loop(first, task.stop, stride):
                word = following.copy()
                following.assign(lookup.load(at + stride + row))
                found = shared_out(word, at)
                codes = self._codes(height, found) if spec.fp8 else iter(())
                ahead = list(islice(codes, AHEAD))
                with self.loaded.sending(before + (at - task.start) // step) as stage:
                    latents, ropes = (tile.stage(stage) for tile in self.keys)
                    for band, (index, exists) in zip(bands, found, strict=True):
                        copy = partial(self._copy, index, exists)
                        if not spec.fp8:
                            copy(self._entries.latents, 0, latents.part(0, band, height), lanes)
                        copy(self._entries.ropes, self._entries.rope_start, ropes.part(0, band, height), lanes)
                    with t.when(lane < len(bands) * together):
                        self._words[stage * step + row] = word
                    self._convert(ahead, codes, latents)

    def _codes(self, height: int, found: Sequence[Entry]) -> Iterator[Codes]:
        """No copy can apply a scale, so they come through registers. Each step loads a panel of one band of rows."""
        entries, latent = self._entries, self._spec.latent

        def columns(first: int, index: Sequence[t.Index], exists: t.Val) -> t.Source:
            return entries.latents.gather((height, PANEL), lambda _, column: ([*index, first + column], exists))

        for band, (index, exists) in enumerate(found):
            scales = t.variable(t.constant(0.0, "f32", latent // GROUP))
            with t.when(exists):
                assert entries.scales
                scales.assign(entries.scales.load(*index, 0, lanes=latent // GROUP))
            for first in range(0, latent, PANEL):
                yield band * height, first, columns(first, index, exists).load(), scales[first // GROUP]

    def _convert(self, ahead: list[Codes], rest: Iterator[Codes], latents: t.SharedTile) -> None:
        """Each panel that is stored frees the registers for one more to load."""
        while ahead:
            band, column, codes, scale = ahead.pop(0)
            panel = latents.part(0, band, codes.shape[0]).part(1, column, PANEL)
            panel.store((codes.to("f32") * scale).to(latents.dtype))
            ahead += islice(rest, 1)

    def _copy(
        self, index: Sequence[t.Index], exists: t.Val, tensor: t.Tensor, start: int, tile: t.SharedTile, lanes: int
    ) -> None:
        """Of one entry for each so many lanes."""
        width = 8 * lanes

        def columns(first: int) -> t.Source:
            return tensor.gather((tile.shape[0], width), lambda _, column: ([*index, start + first + column], exists))

        for first in range(0, tile.shape[1], width):
            self.loaded.copy(columns(first), tile.part(1, first, width))
