"""The main loop that dense and sparse latent attention share."""

from contextlib import AbstractContextManager, ExitStack
from functools import partial
from itertools import pairwise

from catalog.attention.mla.entries import Entries
from catalog.attention.mla.roles import run_roles
from catalog.attention.mla.spec import LatentSpec
from catalog.attention.mla.task import Task, Work
from catalog.attention.softmax import Softmax
from wavesmith import tile as t

STEP_CYCLES = {16: 2100, 32: 2750, 64: 2900}
"""What roles take for a step on an H200, by the rows of their block."""
CONVERTING_CYCLES = 1200
"""And how many more from an fp8 cache."""


def cost_of(
    spec: LatentSpec, entries: Entries, pieces: t.Size | int, steps: t.Size | int, cut: t.Size, keys: t.Size | int = 0
) -> t.Cost:
    """If `cut`, the sums go to the workspace. So many `keys` come from device memory."""
    rows, step, widths = spec.block.queries, spec.block.keys, 2 * spec.latent + spec.rope
    loaded, flops = step * entries.bytes, 2 * rows * step * widths
    if spec.roles:
        # All workgroups write their sums at once, and the join reads them: three times a lone store's time.
        outside = rows * widths * 2 + cut * (3 * rows * spec.latent * 4)
        cycles, traffic = STEP_CYCLES[max(rows, 16)] + spec.fp8 * CONVERTING_CYCLES, keys * entries.bytes
        return t.Cost(pieces=pieces, steps=steps, loaded=loaded, cycles=cycles, outside=outside, traffic=traffic)
    # On CDNA, by the timing model. A narrower block shares each row's softmax among waves, through LDS.
    rate = 0.6 if not t.target().has("mfma") else 0.7 if spec.across == 1 else 0.33
    return t.Cost(pieces=pieces, steps=steps, loaded=loaded, flops=flops, efficiency=rate, outside=rows * widths * 2)


def run(spec: LatentSpec, entries: Entries, scale: t.Val, work: Work) -> None:
    """Is the whole body of a launch."""
    if spec.roles:
        run_roles(spec, entries, scale, work)
    else:
        work(partial(_attend, spec, entries, scale))


def _attend(spec: LatentSpec, entries: Entries, scale: t.Val, task: Task) -> None:
    softmax, start, stop = Softmax(spec, spec.rope, spec.latent, scale), task.start, task.stop
    scoring, held = softmax.scoring, spec.latent + spec.rope - spec.shared_columns
    bounds = list(pairwise(sorted({0, min(held, spec.latent), spec.latent})))

    def kept(first: int, width: int) -> AbstractContextManager[t.Tile | t.SharedTile]:
        return scoring.resident(task.queries(first, width), 0, shared=spec.shared_queries or first >= held)

    with t.when(start < stop), kept(spec.latent, spec.rope) as q_rope, ExitStack() as stack:
        q_latent = [stack.enter_context(kept(first, end - first)) for first, end in bounds]
        whole = [(task.lookup, start, stop)]
        for lookup, low, high in task.lookup.staged(start, stop, spec.threads) if spec.staged_indices else whole:
            for at, (k_latent, k_rope) in entries.steps(lookup, low, high, spec.block.keys, spec.threads):
                edge, scores = task.edge(lookup, at), scoring.multiply(q_rope, k_rope)
                # Unless their place seems to change, ptxas keeps a descriptor for each slice of the queries.
                for own, (first, end) in zip(q_latent, bounds, strict=True):
                    placed = own.stage(at >> 31) if isinstance(own, t.SharedTile) else own
                    scores.mma(placed, k_latent.part(1, first, end - first))
                softmax.add(scores, k_latent.T, partial(task.visible, scoring, at), edge)
    task.finish(softmax, lambda: softmax.finish()[0])
