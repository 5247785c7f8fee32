"""The main loop on Hopper: one role loads the entries, one scores them, and one follows with half of the sums."""

from functools import partial

from catalog.attention.mla.entries import Entries
from catalog.attention.mla.leading import WARPGROUP, Counter, Following, Leading, Passed
from catalog.attention.mla.loaders import Loaders
from catalog.attention.mla.spec import LatentSpec
from catalog.attention.mla.task import Task, Work
from catalog.attention.softmax import reciprocal
from wavesmith import tile as t

REGISTERS = (240, 176, 88)
"""Of each thread that scores, follows and loads."""
FP8_REGISTERS = {16: (176, 112, 112), 32: (208, 168, 128), 64: (232, 168, 104)}
"""By the rows of a block."""


def run_roles(spec: LatentSpec, entries: Entries, scale: t.Val, work: Work) -> None:
    loaders, passed, step, width = Loaders(spec, entries), Passed(spec), spec.block.keys, spec.latent // 2

    def score(steps: Counter, blocks: Counter, passes: Counter, task: Task) -> None:
        softmax = Leading(spec, scale, passed, passes)
        with t.when(task.start < task.stop), loaders.asked.receiving(blocks.take()) as block:
            for at in t.loop(task.start, task.stop, step):
                with loaders.loaded.receiving(steps.take()) as stage:
                    k_latent, k_rope = (tile.stage(stage) for tile in loaders.keys)
                    # Unless their place seems to change, ptxas keeps a descriptor for each slice of the queries.
                    q_latent, q_rope = (tile.stage(block + (at >> 31)) for tile in loaders.queries)
                    scores = softmax.scoring.multiply(q_rope, k_rope)
                    scores.mma(q_latent, k_latent)
                    edge = task.edge(loaders.staged(task.lookup, stage, at), at)
                    softmax.add(scores, k_latent.part(1, 0, width).T, partial(task.visible, softmax.scoring, at), edge)
        norm = reciprocal(softmax.mass())
        with passed.channel.sending(passes.take()):
            passed.column.store(norm)
        task.finish(softmax, lambda: softmax.total * t.rearrange(norm, softmax.total))

    def follow(steps: Counter, passes: Counter, task: Task) -> None:
        sums = Following(spec, scale)
        for _ in t.loop(task.start, task.stop, step):
            with loaders.loaded.receiving(steps.take()) as stage, passed.channel.receiving(passes.take()):
                sums.add(passed, loaders.keys[0].stage(stage).part(1, width, width).T)
        with passed.channel.receiving(passes.take()):
            norm = passed.column.load(sums.total)
        task.finish(sums, lambda: sums.total * norm, width)

    scoring, following, loading = FP8_REGISTERS[max(spec.block.queries, 16)] if spec.fp8 else REGISTERS
    threads = loaders.senders * loaders.parts
    t.roles(
        t.Role(lambda: work(partial(score, Counter(), Counter(), Counter())), WARPGROUP, scoring),
        t.Role(lambda: work(partial(follow, Counter(), Counter())), WARPGROUP, following),
        t.Role(lambda: work(partial(loaders.load, Counter(), Counter())), threads, loading, loaders.parts),
    )
