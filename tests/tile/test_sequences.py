"""Sequences that lie end to end or in pages, by indices that may hold anything."""

import numpy as np
import pytest

from tracing import assert_same, build, counted, filled, run, small
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

TABLE, LENGTHS = np.int32([[2, 0], [-1, 1], [3, 0]]), np.int32([6, 2**31 - 1, -5])
CACHE = counted((3, 4, 8)) + 1
PAGED = np.zeros((3, 8, 8), "i4")
PAGED[0, :4], PAGED[0, 4:6], PAGED[1, 4:] = CACHE[2], CACHE[0, :2], CACHE[1]


@pytest.mark.parametrize("alike", [False, True])
def test_segments_clamp_their_starts_and_skip_the_padding(alike):
    def body(starts, owners):
        segment, row, rows = t.Segments(starts, owners.shape[0], alike=alike).tile(t.block_id(), 4)
        owners.window(row, shape=(4,)).until(0, rows.stop).store(segment)

    got = run(body, np.int32([1, 6, 6, 99, -1, -1]), np.full(9, -7, "i4"), grid=7)
    assert_same(got, [-7, 0, 0, 0, 0, 0, 2, 2, 2])


@pytest.mark.parametrize("counts", [[1] * 9, [4] * 9, [30, *[1] * 8], [*[1] * 8, 30], [0, 0, 9, 0, 17, 2, 0]])
@pytest.mark.parametrize("height", [1, 4])
def test_a_guess_at_a_tiles_segment_may_fall_short_or_overshoot(counts, height):
    def body(starts, owners):
        segment, row, rows = t.Segments(starts, owners.shape[0], alike=True).tile(t.block_id(), height)
        owners.window(row, shape=(height,)).until(0, rows.stop).store(segment)

    starts, owners = np.int32([0, *np.cumsum(counts)]), np.repeat(range(len(counts)), counts)
    blocks = t.segment_blocks(len(owners), len(counts), height)
    assert_same(run(body, starts, filled(len(owners), "i32"), grid=blocks), owners)


def test_a_gather_of_pages_masks_stray_pages_and_what_is_past_the_length():
    def body(table, lengths, cache, y):
        pages, sequence = t.Pages(table, lengths, 3, 4), t.block_id()
        rows = pages.gather(cache, sequence, pages.span(sequence), height=8)
        y.window(sequence, 0, 0, shape=(1, 8, 8)).store(rows.load())

    assert_same(run(body, TABLE, LENGTHS, CACHE, filled(PAGED.shape, "i32"), grid=3), PAGED)


def test_a_window_in_a_page_reads_what_a_gather_does():
    def body(table, lengths, cache, y):
        length, at = t.Pages(table, lengths, 3, 4).sequence(t.block_id())
        for position in t.loop(0, 8):
            row = cache.window(*at(position), 0, shape=(1, 1, 8)).only_if(position < length)
            y.window(t.block_id(), position, 0, shape=(1, 1, 8)).store(row.load())

    assert_same(run(body, TABLE, LENGTHS, CACHE, filled(PAGED.shape, "i32"), grid=3), PAGED)


def copy_in_boxes(size, schedule, height=32):
    """Two tiles of 32 rows from position 8 on, of a sequence of 61, whose third page is a stray."""

    def kernel():
        table, lengths = t.reads("table", "i32", 1, 8), t.reads("lengths", "i32", 1)
        cache, y = t.reads("cache", "f16", 8, size, 64, align=8), t.writes("y", "f16", 72, 64, align=8)

        @t.launch(1)
        def body():
            pages, sequence = t.Pages(table, lengths, 8, size), t.block_id()
            stop = pages.span(sequence).stop

            def sources(at):
                return [pages.window(cache, sequence, t.Span(at, stop), height=height, run=8).until(1, stop - at)]

            for at, (tile,) in t.pipeline(sources, 8, stop, height):
                y.window(at, 0, shape=(height, 64)).store(tile.load(t.blocked((height, 64), 8)))

    table, cache, y = np.int32([[5, 0, -1, 7, 2, 1, 6, 3]]), small((8, size, 64), "f16"), filled((72, 64), "f16", 0)
    build(kernel, "sm_90a", schedule=schedule, threads=128)(table, np.int32([61]), cache, y)
    want = np.where(table[0, :, None, None] < 0, 0, cache[table[0]]).reshape(-1, 64)
    return y, np.pad(want[8:61], [(8, 11), (0, 0)])


@pytest.mark.parametrize("size", [8, 24])
@pytest.mark.parametrize("height", [8, 32])
def test_a_tile_is_loaded_in_boxes_from_several_pages(size, height):
    assert_same(*copy_in_boxes(size, "specialized", height))


def test_threads_do_not_load_a_tile_of_several_boxes():
    with pytest.raises(WavesmithError, match="only TMA loads a tile from several boxes of cache"):
        copy_in_boxes(8, "prefetch")


def test_starts_that_are_not_integers_are_refused():
    with pytest.raises(WavesmithError, match=r"must be a 1-D tensor of i32, and \w+ is 1-D, of f32"):
        run(lambda starts: t.Segments(starts, 4), filled((3,)))
