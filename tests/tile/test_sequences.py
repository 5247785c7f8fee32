"""Sequences that lie end to end or in pages, by indices that may hold anything."""

import numpy as np
import pytest

from tracing import assert_same, counted, filled, run
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

TABLE, LENGTHS = np.int32([[2, 0], [-1, 1], [3, 0]]), np.int32([6, 2**31 - 1, -5])
CACHE = counted((3, 4, 8)) + 1
PAGED = np.zeros((3, 8, 8), "i4")
PAGED[0, :4], PAGED[0, 4:6], PAGED[1, 4:] = CACHE[2], CACHE[0, :2], CACHE[1]


def test_segments_clamp_their_starts_and_skip_the_padding():
    def body(starts, owners):
        segment, row, rows = t.Segments(starts, owners.shape[0]).tile(t.block_id(), 4)
        owners.window(row, shape=(4,)).until(0, rows.stop).store(segment)

    got = run(body, np.int32([1, 6, 6, 99, -1, -1]), np.full(9, -7, "i4"), grid=7)
    assert_same(got, [-7, 0, 0, 0, 0, 0, 2, 2, 2])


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


def test_starts_that_are_not_integers_are_refused():
    with pytest.raises(WavesmithError, match=r"must be a 1-D tensor of i32, and \w+ is 1-D, of f32"):
        run(lambda starts: t.Segments(starts, 4), filled((3,)))
