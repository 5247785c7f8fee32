"""A stable counting sort of (token, expert) pairs by expert, in one launch.

Every workgroup counts all the pairs for itself, which L2 serves, so none waits for another. It then places its share.
"""

from wavesmith import tile as t

THREADS, AT_ONCE = 256, 4
"""The pairs that are placed at a time, and the loads that a thread makes before it waits."""
MOST_EXPERTS, MOST_CHOSEN, MOST_TOKENS = 1024, 32, 2**25


def sort_by_expert(experts: t.Tensor, starts: t.Tensor, sources: t.Tensor, slots: t.Tensor) -> None:
    """`experts` and `slots` are contiguous. Ids out of range are sorted last, as if of one more expert."""
    count, pairs, chosen = starts.shape[0] - 1, sources.shape[0], experts.shape[1]
    assert isinstance(pairs, t.Size)
    share = t.maximum(t.cdiv(pairs, THREADS * 2 * t.UNITS), 1) * THREADS

    def expert_of(pair: t.Val) -> t.Val:
        found = experts[0, t.minimum(pair, pairs - 1)]
        return t.where(t.within(found, count), found, count).to("i32")

    @t.launch(t.maximum(t.cdiv(pairs, share), 1), threads=THREADS)
    def sort() -> None:
        thread, own = t.thread_id(), t.block_id() * share.to("i32")
        # For each expert: its pairs before this share, which become its next row, and all its other pairs.
        rows, others = (t.shared_array("i32", MOST_EXPERTS + THREADS) for _ in range(2))
        ids = t.shared_array("i32", THREADS)
        for first in t.loop(0, count + 1, THREADS):
            rows[first + thread] = others[first + thread] = 0
        t.barrier()
        for counts, start, stop in ((rows, 0, own), (others, own, pairs.to("i32"))):
            for first in t.loop(start, stop, AT_ONCE * THREADS):
                some = [first + turn * THREADS + thread for turn in range(AT_ONCE)]
                for pair, expert in [(pair, expert_of(pair)) for pair in some]:
                    with t.when(pair < stop):
                        counts.atomic("add", expert, 1)
        t.barrier()
        filled = t.variable(0)
        for first in t.loop(0, count + 1, THREADS):
            expert = first + thread
            before, total = t.exclusive_sum(rows[expert] + others[expert])
            rows[expert] += filled + before
            with t.when((t.block_id() == 0) & (expert <= count)):
                starts[expert] = filled + before
            filled.assign(filled + total)
        for first in t.loop(own, t.minimum(own + share.to("i32"), pairs.to("i32")), THREADS):
            pair = first + thread
            ids[thread] = expert = expert_of(pair)
            t.barrier()
            row = t.variable(rows[expert])
            for earlier in t.loop(0, t.minimum(pairs.to("i32") - first, THREADS), 16):
                for offset in range(0, 16, 4):
                    four = ids.load(earlier + offset, 4)
                    same = ((four[at] == expert) & (earlier + offset + at < thread) for at in range(4))
                    row.assign(row + sum(each.to("i32") for each in same))
            t.barrier()
            with t.when(pair < pairs):
                rows.atomic("add", expert, 1)
                sources[row] = t.where(expert < count, pair // chosen, -1)
                slots[0, pair] = t.where(expert < count, row, -1)
