"""Sequences are cut into equal shares by lengths that only the device knows."""

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, build, counted, filled
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

STEP, LONGEST = 4, 400


def deal(lengths, arch, workgroups, whole=0):
    """For each share and sequence: the piece's start and stop, its sequence's first share, and its parts."""

    def kernel():
        count, room = t.size("count"), t.size("room")
        given, pieces = t.reads("lengths", "i32", count), t.updates("pieces", "i32", room, count, 4)
        shares = t.Shares(count, given.load, longest=LONGEST, step=STEP, workgroups=workgroups, whole=whole)

        @t.launch(shares.count, threads=64)
        def body():
            for piece in shares.pieces(t.block_id()):
                with t.when(t.thread_id() == 0):
                    for field, value in enumerate((*piece.positions, piece.first, piece.parts)):
                        pieces[t.block_id(), piece.sequence, field] = value

    pieces = filled((len(lengths) if whole else workgroups, len(lengths), 4), "i32", -1)
    build(kernel, arch)(np.int32(lengths), pieces)
    return pieces


@BOTH_WAVES
@pytest.mark.parametrize(
    ("lengths", "workgroups"),
    [
        ([400], 7),
        ([5], 7),
        ([0, 0, 0], 2),
        ([6] * 31 + [399], 9),
        (np.random.default_rng(0).integers(0, 40, 150), 11),
        (np.random.default_rng(1).integers(0, 2, 1100) * 9, 5),
    ],
)
def test_each_position_is_in_one_share_and_no_share_is_longer_than_its_part(arch, lengths, workgroups):
    pieces = deal(lengths, arch, workgroups)
    for length, column in zip(lengths, pieces.swapaxes(0, 1), strict=True):
        (shares,) = np.nonzero(column[:, 0] >= 0)
        starts, stops, first, parts = column[shares].T
        assert [*starts, length] == [0, *stops]
        assert (stops > starts).all() or (length, len(shares)) == (0, 1)
        assert {*zip(first, parts, strict=True)} == {(shares[0], shares[-1] + 1 - shares[0])}
    steps = -((pieces[..., 0] - pieces[..., 1]) // STEP)
    assert steps.sum(1).max() <= max(2, -(-(steps.sum() + len(lengths)) // workgroups))


def test_short_sequences_are_a_share_each():
    pieces = deal([400, 0, 7], "sm_90a", 2, whole=LONGEST)
    assert_same(pieces[range(3), range(3)], [[0, 400, 0, 1], [0, 0, 1, 1], [0, 7, 2, 1]])
    assert (pieces[..., 0] >= 0).sum() == 3


def test_a_producer_loads_the_pieces_that_its_consumers_take():
    def kernel():
        count = t.size("count")
        lengths, x = t.reads("lengths", "i32", count), t.reads("x", "i32", count, 32, 32, align=4)
        y = t.updates("y", "i32", count, 32, 32)
        shares = t.Shares(count, lengths.load, longest=32, step=8, workgroups=3)

        @t.launch(shares.count)
        def body():
            for sequence, positions, *_ in shares.pieces(t.block_id()):

                def rows(tensor, at, sequence=sequence):
                    return tensor.window(sequence, at, 0, shape=(1, 8, 32))

                for at, (tile,) in t.pipeline(lambda at: [rows(x, at)], *positions, 8):
                    rows(y, at).store(tile.load(t.blocked((8, 32), 1)))

    lengths, x, y = np.int32([32, 0, 8, 24]), counted((4, 32, 32)), filled((4, 32, 32), "i32", -1)
    build(kernel, "sm_90a", schedule="specialized", threads=128)(lengths, x, y)
    assert_same(y, np.where(np.arange(32)[:, None] < lengths[:, None, None], x, -1))


def test_a_step_of_zero_is_refused():
    with pytest.raises(WavesmithError, match="the step of shares is at least 1, not 0"):
        t.Shares(1, int, longest=1, step=0, workgroups=1)
