"""Global, shared and private memory: bounds, alignment, initialisation and races."""

import random

import numpy as np
import pytest

from programs import reports, simulate, without
from wavesmith.errors import WavesmithError


def load_at(offset, type="i32"):
    return f"%p = global.offset %x, %c{offset} : ptr.global\n%v = global.load %p hint=keep : {type}"


@pytest.mark.parametrize(("offset", "type"), [(-4, "i32"), (40, "i32"), (32, "i32x4"), (2**31 - 4, "i32")])
def test_a_global_access_past_either_end_is_reported(offset, type):
    reports(2, f"at byte {offset:,} of 'x', which is out of bounds", load_at(offset, type), np.zeros(10, np.int32))


def test_a_stray_access_never_lands_in_a_neighbour():
    both = np.zeros(32, np.int32)
    reports(2, "of 'x', which is out", load_at(64), both[:16], both[16:], parameters="%x: ptr.global, %y: ptr.global")


def test_a_pointer_that_is_far_from_every_tensor_is_reported():
    body = f"%far = const bits={2**60} : i64\n%p = global.offset %x, %far : ptr.global\nglobal.store %p, %t hint=keep"
    reports(3, "far from every tensor", body)


@pytest.mark.parametrize(
    "view",
    [np.s_[:, :, :3], np.s_[:, :2], np.s_[::2, 1:, 1:], np.s_[::-1, :, :2], np.s_[1:2, 1:2, 2:4], np.s_[:, :, ::2]],
)
def test_exactly_the_elements_of_a_slice_are_in_bounds(view):
    whole = np.arange(60, dtype=np.int32).reshape(3, 4, 5)
    part, readable = whole[view], set()
    for element in range(60):
        try:
            simulate(load_at(4 * (element - part.flat[0])), part)
            readable.add(element)
        except WavesmithError as error:
            assert "out of bounds" in error.cause
    assert readable == set(part.flat)


def test_alignment_is_that_of_the_real_address():
    memory = np.zeros(64, np.int32)
    aligned = memory[-memory.ctypes.data % 16 // 4 :]
    reports(2, "misaligned", load_at(4, "i32x2"), aligned)
    reports(2, "misaligned", load_at(0, "i32x4"), aligned[1:])
    aligned[4:8] = 1, 2, 3, 4
    simulate(
        load_at(12, "i32x4") + "\n%q = global.offset %p, %c16 : ptr.global\nglobal.store %q, %v hint=keep", aligned[1:]
    )
    assert aligned[8:12].tolist() == [1, 2, 3, 4]


def test_a_masked_thread_may_hold_a_wild_pointer():
    body = "if %below2 {\nglobal.store %x4, %c9 hint=keep\nyield\n} else {\nyield\n}"
    assert simulate(body, np.zeros(2, np.int32)).tolist() == [9, 9]


def test_threads_may_point_into_different_tensors():
    x, y = np.zeros(64, np.int32), np.zeros(64, np.int32)
    body = "%p = arith.select %below3, %x, %y : ptr.global\n"
    body += "%q = global.offset %p, %t4 : ptr.global\nglobal.store %q, %c1 hint=keep"
    simulate(body, x, y, parameters="%x: ptr.global, %y: ptr.global")
    assert (x.sum(), y.sum(), y[:3].sum()) == (3, 61, 0)


@pytest.mark.parametrize("line", ["global.store %x, %t hint=keep", "%old = global.atomic %x, %t kind=add : i32"])
def test_a_write_to_a_read_only_array_is_reported(line):
    reports(1, "read-only", line, np.frombuffer(bytes(4), np.int32))


def test_a_huge_sparse_file_is_written_only_where_it_is_touched(tmp_path):
    huge = np.memmap(tmp_path / "huge", np.int32, "w+", shape=(2048, 2**20))
    body = f"%far = const bits={2**33 - 256} : i64\n"
    body += "%p = global.offset %x4, %far : ptr.global\nglobal.store %p, %t hint=keep"
    simulate(body, huge)
    huge.flush()
    assert huge[-1, -64:].tolist() == [*range(64)]
    assert (tmp_path / "huge").stat().st_blocks * 512 < 2**24


WINDOW = "%w = buffer.make %x, %c{} : buffer\n"


def test_outside_its_window_a_buffer_gives_zeros_and_drops_stores():
    body = "%v = buffer.load %w, %t4 hint=keep : i32\n"
    body += "buffer.store %w, %t4, %c5 hint=keep\nbuffer.store %w, %c-4, %c6 hint=keep\n"
    body += "%p = global.offset %x4, %c256 : ptr.global\nglobal.store %p, %v hint=keep"
    x = simulate(WINDOW.format(8) + body, np.ones(128, np.int32))
    assert x.tolist() == [5, 5] + [1] * 64 + [0] * 62


def test_a_window_does_not_excuse_a_partial_or_stray_access():
    reports(2, "partly out of bounds", WINDOW.format(6) + "%v = buffer.load %w, %t4 hint=keep : i32")
    reports(
        2, "of 'x', which is out", WINDOW.format(12) + "%v = buffer.load %w, %t4 hint=keep : i32", np.zeros(2, "i4")
    )


@pytest.mark.parametrize("kind", ["add", "min", "max", "umin", "umax", "and", "or", "xchg"])
def test_colliding_atomics_act_one_at_a_time(kind):
    rng = np.random.default_rng(0)
    x = rng.integers(-(2**31), 2**31, 256).astype(np.int32)
    x[64:128] = 4 * rng.integers(128, 133, 64)
    want = x.tolist()
    step = {
        "add": lambda a, b: (a + b + 2**31) % 2**32 - 2**31,
        "min": min,
        "max": max,
        "umin": lambda *pair: min(pair, key=lambda value: value % 2**32),
        "umax": lambda *pair: max(pair, key=lambda value: value % 2**32),
        "and": int.__and__,
        "or": int.__or__,
        "xchg": lambda a, b: b,
    }[kind]
    for thread in reversed(range(64)):
        place = want[64 + thread] // 4
        want[thread], want[place] = want[place], step(want[place], want[thread])
    body = f"""
        %v = global.load %x4 hint=keep : i32
        %p = global.offset %x4, %c256 : ptr.global
        %offset = global.load %p hint=keep : i32
        %q = global.offset %x, %offset : ptr.global
        %old = global.atomic %q, %v kind={kind} : i32
        global.store %x4, %old hint=keep
    """
    assert simulate(body, x).tolist() == want


EXCHANGE = """
    shared.store %s, %t4, %t
    barrier memory=shared ; first
    %at = arith.xor %t4, %cDISTANCE : i32
    %v = shared.load %s, %at : i32
    barrier memory=shared ; second
    shared.store %s, %t4, %v
    global.store %x4, %v hint=keep
"""


@pytest.mark.parametrize("teams", [1, 2])
@pytest.mark.parametrize("distance", [1, 64], ids=["in a wave", "across waves"])
def test_an_exchange_needs_both_barriers(distance, teams):
    body, settings = EXCHANGE.replace("DISTANCE", str(4 * distance)), {"threads": 128, "shared": 512, "teams": teams}
    assert simulate(body, **settings)[:128].tolist() == (np.arange(128) ^ distance).tolist()
    reports(4, "wrote at k:1, with no barrier|uninitialised", without(body, "first"), **settings)
    with pytest.raises(WavesmithError, match=r"(?=.*k:4)(?=.*k:6).*a race"):
        simulate(without(body, "second"), **settings)


def test_a_thread_needs_no_barrier_for_its_own_data():
    simulate(without(without(EXCHANGE.replace("DISTANCE", "0"), "first"), "second"), shared=256)


def test_a_thread_that_read_last_does_not_hide_the_other_readers():
    body = """
        shared.store %s, %t4, %t
        barrier memory=shared
        %first = shared.load %s, %c0 : i32
        %own = shared.load %s, %t4 : i32
        shared.store %s, %t4, %t
    """
    reports(5, "thread 0 writes byte 0 of a shared buffer, which wave 0 read", body, shared=256)


@pytest.mark.parametrize("teams", [1, 2])
def test_one_op_may_store_the_same_value_from_many_threads(teams):
    simulate("shared.store %s, %c0, %c7", shared=4, threads=128, teams=teams)
    reports(1, "different values.*a race", "shared.store %s, %c0, %t", shared=4, threads=128, teams=teams)
    reports(
        2,
        "a race",
        "%wave = arith.divu %t, %c64 : i32\nshared.store %s, %c0, %wave",
        shared=4,
        threads=128,
        teams=teams,
    )


def test_an_access_is_checked_against_the_buffer_that_it_names():
    buffer = "%part = shared.buffer offset=16 size=16 : ptr.shared\n"
    reports(
        2, "byte 16 of a shared buffer, which is out of bounds", buffer + "shared.store %part, %c16, %c1", shared=64
    )
    reports(
        2, "byte -4 of a shared buffer, which is out of bounds", buffer + "shared.store %part, %c-4, %c1", shared=64
    )
    reports(2, "misaligned", buffer + "shared.store %part, %c2, %c1", shared=64)


def test_buffers_that_overlap_share_their_bytes_and_their_races():
    body = """
        %part = shared.buffer offset=128 size=128 : ptr.shared
        shared.store %s, %t4, %t
        barrier memory=shared
        %v = shared.load %part, %c0 : i32
        global.store %x, %v hint=keep
    """
    assert simulate(body, shared=256)[0] == 32
    reports(4, "a race", without(body, "barrier"), shared=256)


def test_threads_that_name_different_buffers_in_one_op_are_refused():
    body = "%part = shared.buffer offset=4 size=4 : ptr.shared\n"
    body += "%p = if %below3 : ptr.shared {\nyield %s\n} else {\nyield %part\n}"
    reports(7, "the same shared buffer", body + "\nshared.store %p, %c0, %c1", shared=8)


def test_a_partly_written_shared_value_is_uninitialised():
    body = "%byte = const bits=1 : i8\nshared.store %s, %t4, %byte\n%v = shared.load %s, %t4 : i16"
    reports(3, "byte 1 of a shared buffer, which is uninitialised", body, shared=256)


def test_a_workgroup_does_not_see_the_shared_memory_of_the_last():
    body = """
        %block = block.id axis=x : i32
        %first = arith.cmp %block, %c0 test=eq : bool
        if %first {
          shared.store %s, %t4, %t
          yield
        } else {
          %v = shared.load %s, %t4 : i32
          yield
        }
    """
    reports(7, r"in workgroup \(1, 0, 0\).*uninitialised", body, shared=256, grid=(2, 1, 1))


def test_atomics_commute_with_each_other_and_with_nothing_else():
    body = """
        shared.store %s, %c0, %c0
        barrier memory=shared ; first
        %a = shared.atomic %s, %c0, %c1 kind=add : i32
        %b = shared.atomic %s, %c0, %t kind=add : i32
        barrier memory=shared ; second
        %v = shared.load %s, %c0 : i32
        barrier memory=shared ; third
        %d = shared.atomic %s, %c0, %c1 kind=add : i32
        global.store %x, %v hint=keep
    """
    assert simulate(body, shared=4)[0] == 64 + sum(range(64))
    reports(3, "wrote at k:1", without(body, "first"), shared=4)
    reports(6, "updated at k:4", without(body, "second"), shared=4)
    reports(8, "read at k:6", without(body, "third"), shared=4)


def test_races_are_those_that_a_search_over_bytes_finds():
    """Random accesses of mixed widths, each by one thread, against a model that compares every pair."""
    verdicts = []
    for seed in range(150):
        rng = random.Random(seed)
        lines = ["%zero = vec.splat %c0 lanes=4 : i32x4", "shared.store %s, %t16, %zero", "barrier memory=shared"]
        since_barrier, racy = [], False
        for number in range(8):
            if rng.random() < 0.2:
                lines.append("barrier memory=shared")
                since_barrier = []
            thread, writes, size = rng.choice([0, 1, 32]), rng.random() < 0.35, rng.choice([1, 2, 4, 8, 16])
            offset, type = rng.randrange(48 // size) * size, "i8" if size == 1 else f"i8x{size}"
            touched = set(range(offset, offset + size))
            racy |= any(
                other != thread and (wrote or writes) and touched & held for other, wrote, held in since_barrier
            )
            since_barrier.append((thread, writes, touched))
            access = f"%v{number} = shared.load %s, %c{offset} : {type}"
            if writes:
                access = f"%v{number} = global.load %x hint=keep : {type}\nshared.store %s, %c{offset}, %v{number}"
            lines.append(f"%is{number} = arith.cmp %t, %c{thread} test=eq : bool")
            lines.append(f"if %is{number} {{\n{access}\nyield\n}} else {{\nyield\n}}")
        try:
            simulate("\n".join(lines), arch="gfx1201", shared=1024, teams=1 + seed % 2)
            assert not racy, seed
        except WavesmithError as error:
            assert racy and "a race" in error.cause, seed
        verdicts.append(racy)
    assert 30 < sum(verdicts) < 120


def test_a_transposing_read_follows_its_doc():
    body = """
        %v = global.load %x8 hint=keep : i16x4
        shared.store %s, %t8, %v
        %w = shared.load_transposed %s, %t8 : i16x4
        global.store %x8, %w hint=keep
    """
    got = simulate(body, np.arange(256, dtype=np.int16), arch="gfx950", shared=512).reshape(4, 16, 4)
    assert (got == np.arange(256).reshape(4, 4, 16).transpose(0, 2, 1)).all()


PRIVATE = "%b = private.alloc size=16 : ptr.private\n%i = arith.and %t, %c3 : i32\n"


def test_private_memory_is_each_threads_own_at_any_index():
    body = "private.store %b, %i, %t\n%v = private.load %b, %i : i32\nglobal.store %x4, %v hint=keep"
    assert simulate(PRIVATE + body)[:64].tolist() == [*range(64)]


def test_threads_may_name_different_private_buffers():
    body = """%other = private.alloc size=4 : ptr.private
        private.store %b, %c0, %c1
        private.store %other, %c0, %c2
        %p = arith.select %below3, %b, %other : ptr.private
        %v = private.load %p, %c0 : i32
        global.store %x4, %v hint=keep"""
    assert simulate(PRIVATE + body)[:5].tolist() == [1, 1, 1, 2, 2]


def test_private_memory_is_checked():
    reports(4, "thread 1 reads.*uninitialised", PRIVATE + "private.store %b, %i, %t\n%v = private.load %b, %c0 : i32")
    reports(3, "thread 4 touches.*out of bounds", PRIVATE + "private.store %b, %t, %t")
    reports(3, "out of bounds", PRIVATE + "%v = private.load %b, %c3 : i32x2")
