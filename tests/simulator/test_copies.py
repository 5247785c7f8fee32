"""Asynchronous copies and mbarriers: data is right after its wait, and any earlier use is reported."""

import numpy as np
import pytest

from programs import reports, simulate, without
from wavesmith.simulator import TensorMap

GROUPS = """
    async.copy %s, %t16, %x16, %below60 size=16
    async.commit
    %second = arith.add %t16, %c1024 : i32
    async.copy %s, %second, %x16, %true size=16
    async.commit
    async.wait pending=1
    barrier memory=shared
    %at = arith.xor %t16, %c16 : i32
    %v = shared.load %s, %at : i32x4
    async.wait pending=0
    global.store %x16, %v hint=keep
"""
COUNTS = """
    %w = buffer.make %x, %c960 : buffer
    buffer.copy %s, %c0, %w, %t16
    ; Each copy is a group.
    buffer.copy %s, %c1024, %w, %t16

    buffer.wait pending=1
    barrier memory=shared
    %at = arith.xor %t16, %c16 : i32
    %v = shared.load %s, %at : i32x4
    buffer.wait pending=0
    global.store %x16, %v hint=keep
"""
FLAGGED = GROUPS.replace("async.commit", "").replace("async.", "lds.")
both = pytest.mark.parametrize(
    ("body", "arch"), [(GROUPS, "sm_90a"), (COUNTS, "gfx950"), (FLAGGED, "gfx1250")], ids=["groups", "counts", "flags"]
)


@both
def test_a_copy_is_readable_after_its_wait_and_a_barrier(body, arch):
    x = simulate(body, np.arange(256, dtype=np.int32), arch=arch, shared=2048)
    assert x.tolist() == [index ^ 4 for index in range(240)] + [0] * 16


@both
def test_a_wait_that_is_too_lax_is_reported(body, arch):
    reports(9, r"copy at k:\d may still be writing", body.replace("pending=1", "pending=2"), arch=arch, shared=2048)
    reports(
        9,
        "copy at k:4 may still be writing",
        body.replace("xor %t16, %c16", "add %t16, %c1024"),
        arch=arch,
        shared=2048,
    )


@both
def test_only_the_thread_that_copied_may_read_with_no_barrier(body, arch):
    simulate(without(body, "barrier").replace("%t16, %c16", "%t16, %c0"), arch=arch, shared=2048)
    reports(9, "no barrier between", without(body, "barrier"), arch=arch, shared=2048)


@both
def test_a_copy_in_flight_at_the_end_is_reported(body, arch):
    reports(4, "still in flight when the kernel ends", without(body, "pending=0"), arch=arch, shared=2048)


@both
def test_a_copy_over_what_others_may_be_reading_is_a_race(body, arch):
    again = next(line for line in body.splitlines() if ".copy" in line)
    reports(12, "read at k:9.*a race", body + again, arch=arch, shared=2048)


def test_a_wait_does_not_cover_a_copy_that_was_not_committed():
    body = "async.copy %s, %t4, %x4, %true size=4\nasync.wait pending=0\n%v = shared.load %s, %t4 : i32"
    reports(3, "may still be writing", body, arch="sm_90a", shared=256)


def test_the_shared_offset_of_a_buffer_copy_is_uniform():
    reports(2, "must be equal across 64 threads", COUNTS.replace("%s, %c0", "%s, %t16"), arch="gfx950", shared=2048)


RING = """
    %tile = shared.buffer offset=0 size=1024 : ptr.shared
    %bars = shared.buffer offset=1024 size=16 : ptr.shared
    if %below1 {
      mbarrier.init %bars, %c0 arrivals=1
      mbarrier.init %bars, %c8 arrivals=32
      async.fence
      yield
    } else {
      yield
    }
    barrier memory=shared
    for %c0, %c3, %c1 unroll=never (%i: i32) {
      %phase = arith.and %i, %c1 : i32
      if %below32 {
        mbarrier.wait %bars, %c0, %phase ; full
        %at = arith.mul %t, %c4 : i32
        %v = shared.load %tile, %at : i32
        %old = global.atomic %x4, %v kind=add : i32
        mbarrier.arrive %bars, %c8, %true expect=0
        yield
      } else {
        %elected = arith.cmp %t, %c32 test=eq : bool
        if %elected {
          %last = arith.xor %phase, %c1 : i32
          mbarrier.wait %bars, %c8, %last ; empty
          mbarrier.arrive %bars, %c0, %true expect=128
          %origin = vec.pack %i, %c0 : i32x2
          tensor.load %tile, %c0, %m, %origin, %bars, %c0 rank=2 hint=keep
          yield
        } else {
          yield
        }
        yield
      }
      yield
    }
"""
MAPPED = {"arch": "sm_90a", "parameters": "%x: ptr.global, %m: tensormap"}
RING_SETTINGS = {**MAPPED, "teams": 2, "shared": 1040}
ROWS = np.arange(96, dtype=np.int32).reshape(3, 32)


def ring_arguments():
    return np.zeros(32, np.int32), TensorMap(ROWS, (1, 32))


def test_a_producer_and_a_consumer_pass_tiles_through_mbarriers():
    assert simulate(RING, *ring_arguments(), **RING_SETTINGS).tolist() == ROWS.sum(axis=0).tolist()


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (without(RING, "; full"), 17, "uninitialised|may still be writing"),
        (without(RING, "; empty"), 28, "tensor.load at k:28 may still be writing"),
        (without(RING, "async.fence"), 28, "written at k:4, with no async.fence"),
        (without(RING, "barrier memory"), 15, "wrote at k:4, with no barrier"),
        (without(RING, "%c8 arrivals"), 25, "uninitialised"),
        (
            RING.replace(
                "mbarrier.init %bars, %c8 arrivals=32",
                "%z = vec.splat %c0 lanes=2 : i32x2 \n shared.store %bars, %c8, %z",
            ),
            26,
            "not an mbarrier",
        ),
        (RING.replace("expect=128", "expect=256"), 15, "deadlock.*lacks 0 arrivals and 128 bytes"),
        (RING.replace("arrivals=32", "arrivals=33"), 15, "deadlock.*lacks 1 arrivals"),
        (RING.replace("arrivals=32", "arrivals=16"), 19, "32 threads arrive at an mbarrier whose phase lacks 16"),
        (RING.replace("%c0, %phase", "%c0, %i"), 15, "a parity is 0 or 1, not 2"),
        (RING.replace("%tile, %c0, %m", "%tile, %c64, %m"), 28, "a multiple of 128"),
        (RING.replace("%tile, %c0, %m", "%tile, %c1024, %m"), 28, "out of bounds"),
        (RING.replace("pack %i, %c0", "pack %i, %c1"), 28, "rows must start at multiples of 16 bytes"),
        (RING.replace("%i, %c0 : i32x2", "%i, %c0, %c0, %c0 : i32x4").replace("rank=2", "rank=3"), 28, "has rank 2"),
    ],
    ids=lambda each: each if len(str(each)) < 70 else "",
)
def test_a_fault_in_a_ring_is_reported(body, line, words):
    reports(line, words, body, *ring_arguments(), **RING_SETTINGS)


def test_a_consumer_that_releases_before_it_reads_races_with_the_producer():
    arrive = "mbarrier.arrive %bars, %c8, %true expect=0"
    body = without(RING, arrive).replace("%at = arith.mul %t, %c4 : i32", arrive).replace("%tile, %at", "%tile, %t4")
    reports(28, "read at k:17.*a race", body, *ring_arguments(), **RING_SETTINGS)


LOAD = """
    %bar = shared.buffer offset=1024 size=8 : ptr.shared
    %origin = vec.pack %c-1, %c8 : i32x2
    if %below1 {{
      mbarrier.init %bar, %c0 arrivals=1
      async.fence
      mbarrier.arrive %bar, %c0, %true expect=1024
      tensor.load %s, %c0, %m, %origin, %bar, %c0 rank=2 hint=keep
      yield
    }} else {{
      yield
    }}
    barrier memory=shared
    mbarrier.wait %bar, %c0, %c0
    %v = shared.load %s, %t16 : i32x4
    global.store %x16, %v hint=keep
""".format()


@pytest.mark.parametrize(
    ("swizzle", "flips"),
    [(0, [0] * 8), (32, [0, 0, 0, 0, 1, 1, 1, 1]), (64, [0, 0, 1, 1, 2, 2, 3, 3]), (128, [0, 1, 2, 3, 4, 5, 6, 7])],
)
def test_a_box_is_zero_filled_and_swizzled_by_rows(swizzle, flips):
    columns = (swizzle or 64) // 2
    rows, tensor = 512 // columns, np.arange(1, 1 + 20 * 40, dtype=np.int16).reshape(20, 40)
    got = simulate(LOAD, np.zeros(512, np.int16), TensorMap(tensor, (rows, columns), swizzle), **MAPPED, shared=1032)
    box = np.pad(tensor, ((1, 64), (0, 64)))[:rows, 8 : 8 + columns].reshape(rows, -1, 8)
    for row, chunk in np.ndindex(box.shape[:2]):
        assert (got.reshape(box.shape)[row, chunk ^ flips[row % 8]] == box[row, chunk]).all()


STORE = """
    shared.store %s, %t4, %t
    async.fence
    barrier memory=shared ; written
    if %below1 {
      %origin = vec.pack %c1, %c4 : i32x2
      tensor.store %s, %c0, %m, %origin rank=2
      tensor.commit
      tensor.wait pending=0
      yield
    } else {
      yield
    }
    barrier memory=shared ; read
    shared.store %s, %t4, %t
"""


def test_a_stored_box_is_clipped_to_its_tensor():
    whole = np.full((4, 16), -1, np.int32)
    simulate(STORE, whole, TensorMap(whole[:3, :8], (8, 8)), **MAPPED, shared=256)
    assert whole[1:3, 4:8].tolist() == [[0, 1, 2, 3], [8, 9, 10, 11]]
    assert (whole == -1).sum() == 56


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (without(STORE, "async.fence"), 6, "no async.fence in the writer"),
        (without(STORE, "; written"), 6, "no barrier between"),
        (without(STORE, "tensor.wait"), 14, "tensor.store at k:6 may still be reading"),
        (without(STORE, "tensor.commit"), 14, "may still be reading"),
        (without(STORE, "; read"), 14, "no barrier between"),
        (
            without(STORE, "tensor.wait").replace("} else {", "} else {\ntensor.wait pending=0"),
            15,
            "may still be reading",
        ),
        (STORE.replace("pack %c1", "pack %c-1"), 6, "no coordinate may be negative"),
    ],
    ids=lambda each: each if len(str(each)) < 70 else "",
)
def test_a_fault_around_a_tensor_store_is_reported(body, line, words):
    tensor = np.zeros((8, 8), np.int32)
    reports(line, words, body, tensor, TensorMap(tensor, (8, 8)), **MAPPED, shared=256)


def test_a_store_through_a_map_of_a_read_only_array_is_reported():
    tensor = np.frombuffer(bytes(256), np.int32).reshape(8, 8)
    reports(6, "read-only", STORE, tensor, TensorMap(tensor, (8, 8)), **MAPPED, shared=256)
