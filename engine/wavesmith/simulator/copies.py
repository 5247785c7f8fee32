"""Asynchronous copies and mbarriers. Bytes move when a copy starts; the clocks say who may touch them, and when."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import ENGINE, ORDINARY, VIEWS, Source
from wavesmith.simulator.machine import Buffer, Mbarrier, Team, Waiting, Workgroup, handles, number
from wavesmith.simulator.memory import read_where, read_window, write_shared
from wavesmith.simulator.races import Access
from wavesmith.simulator.tensors import UNITS, TensorMap

_QUEUES = {"async": Source.COPIES, "buffer": Source.COPIES, "lds": Source.COPIES, "tensor": Source.TENSOR_STORES}
"""By the first word of an op's name."""
Part = tuple[tuple[slice, ...], tuple[slice, ...]]
"""Some of a box: as slices of its tensor, and of the box."""


def swizzled(addresses: Array, swizzle: int) -> Array:
    """Hopper's swizzles act on the address itself: bits 7 and up flip the index of the 16-byte chunk."""
    return addresses ^ addresses >> 3 & swizzle - 16 if swizzle else addresses


def _issue(team: Team, op: Op, source: Source) -> None:
    team.issuers[source, team.threads - team.ids[0]] = True
    team.group.start(team.agents(source, team.waves), op)


def _queues(team: Team, op: Op) -> tuple[Array, Array]:
    """The waves that a commit or a wait acts for, and their queues."""
    source, waves = _QUEUES[op.name.partition(".")[0]], team.waves
    if team.mask is not None:
        waves = np.setdiff1d(waves, team.ids[team.issuers[source] & ~team.mask] // team.group.wave)
    return waves, team.agents(source, waves)


@handles("async.commit", "tensor.commit")
def _commit(team: Team, op: Op) -> None:
    team.group.clocks.now[_queues(team, op)[1]] += 1


@handles("async.wait", "tensor.wait", "buffer.wait", "lds.wait")
def _wait(team: Team, op: Op) -> None:
    team.group.clocks.retire(*_queues(team, op), number(op, "pending"))


@handles("async.fence")
def _fence(team: Team, op: Op) -> None:
    team.group.clocks.fence(team.waves)


@handles("async.copy")
def _async_copy(team: Team, op: Op, shared: Array, offset: Array, pointer: Array, flag: Array) -> None:
    buffer, size, wanted = team.buffer(shared), number(op, "size"), team.active(flag)[:, 0]
    data = read_where(team, wanted, team.active(pointer)[wanted, 0], size, team.actor(op, Source.COPIES))
    write_shared(team, buffer, team.access(op, buffer, team.active(offset), size, Source.COPIES), data)
    _issue(team, op, Source.COPIES)


@handles("lds.copy")
def _lds_copy(team: Team, op: Op, *operands: Array) -> None:
    _async_copy(team, op, *operands)
    _commit(team, op)


@handles("buffer.copy", "buffer.copy_first")
def _buffer_copy(team: Team, op: Op, shared: Array, start: Array, window: Array, offset: Array) -> None:
    buffer, wave = team.buffer(shared), team.group.wave
    offsets = team.per_run(start, wave, "the shared offset of buffer.copy")[:, None] + 16 * np.arange(wave)
    access = team.access(op, buffer, offsets.reshape(-1, 1), 16, Source.COPIES)
    write_shared(team, buffer, access, read_window(team, window, offset, 16, team.actor(op, Source.COPIES)))
    team.group.start(agents := team.agents(Source.COPIES, team.waves), op)
    team.group.clocks.now[agents] += 1


@handles("mbarrier.init")
def _mbarrier_init(team: Team, op: Op, shared: Array, offset: Array) -> None:
    buffer, arrivals = team.buffer(shared), number(op, "arrivals")
    access = team.access(op, buffer, team.active(offset), 8)
    buffer.history.write(access)
    for address in np.unique(access.addresses).tolist():
        team.group.mbarriers[address] = Mbarrier(team.group.clocks.add_agent(), arrivals, arrivals)


def _mbarriers(team: Team, op: Op, shared: Array, offset: Array, view: int = ORDINARY) -> list[tuple[Mbarrier, Array]]:
    """Each mbarrier that is named, and which of the active threads name it."""
    buffer = team.buffer(shared)
    access = team.access(op, buffer, team.active(offset), 8, view=view)
    buffer.history.read(access, remember=False)
    addresses, found = access.addresses[:, 0], []
    for address in (addresses[:1] if len(offset) == 1 else np.unique(addresses)).tolist():
        writer = buffer.history.last_writer(address)
        if writer.name != "mbarrier.init":
            raise WavesmithError(f"this is not an mbarrier: the {writer.name} at {writer.line} wrote it last.")
        found.append((team.group.mbarriers[address], addresses == address))
    return found


def _settle(group: Workgroup, barrier: Mbarrier) -> None:
    """Ends the phase if nothing is missing."""
    if barrier.missing == barrier.bytes == 0:
        barrier.phase += 1
        copies = np.zeros((VIEWS, barrier.agent + 1), np.int32)
        copies[:, barrier.agent] = barrier.phase
        barrier.released, barrier.releasing, barrier.missing = [*barrier.releasing, copies], [], barrier.arrivals
        group.clocks.now[barrier.agent] += 1
        group.signals += 1


@contextmanager
def _visiting(team: Team, op: Op, rank: int) -> Iterator[None]:
    """Has the team name the shared memory of a workgroup of its cluster."""
    own = team.group
    if not 0 <= rank < len(own.cluster):
        raise WavesmithError(f"this {op.name} names rank {rank}, in a cluster of {len(own.cluster)}.")
    if own.cluster[rank].ended:
        raise WavesmithError(f"this {op.name} reaches workgroup {own.cluster[rank].index}, which may have ended.")
    team.group = own.cluster[rank]
    yield
    team.group = own


@handles("mbarrier.arrive_at")
def _mbarrier_arrive_at(team: Team, op: Op, shared: Array, offset: Array, rank: Array, flag: Array) -> None:
    for each in np.unique(team.active(rank)[team.active(flag)]).tolist():
        with _visiting(team, op, each):
            _mbarrier_arrive(team, op, shared, offset, flag & (rank == each))


@handles("mbarrier.send")
def _mbarrier_send(
    team: Team, op: Op, shared: Array, offset: Array, value: Array, signals: Array, at: Array, rank: Array
) -> None:
    for _ in team.one_by_one():
        with _visiting(team, op, int(team.active(rank)[0, 0])):
            buffer = team.buffer(shared)
            [(barrier, _chosen)] = _mbarriers(team, op, signals, at)
            access = team.access(op, buffer, team.active(offset), 4)
            write_shared(team, buffer, access._replace(agents=np.array([[barrier.agent]])), team.units(value))
            team.group.start(np.array([barrier.agent]), op)
            barrier.releasing.append(team.group.clocks.release(team.waves))
            barrier.bytes -= 4
            _settle(team.group, barrier)


@handles("mbarrier.arrive")
def _mbarrier_arrive(team: Team, op: Op, shared: Array, offset: Array, flag: Array) -> None:
    mask = team.mask
    arriving = team.whole(flag)[:, 0] if mask is None else flag[:, 0] & mask
    if not arriving.any():
        return
    team.select(arriving)
    for barrier, chosen in _mbarriers(team, op, shared, offset):
        count = int(chosen.sum())
        if count > barrier.missing:
            raise WavesmithError(
                f"{count} threads arrive at an mbarrier whose phase lacks {barrier.missing} of its "
                f"{barrier.arrivals} arrivals and {barrier.bytes:,} bytes."
            )
        barrier.missing -= count
        if op.name == "mbarrier.arrive":
            barrier.bytes += count * number(op, "expect")
        else:
            team.group.start(np.array([barrier.agent]), op)
        barrier.releasing.append(team.group.clocks.release(np.unique(team.thread_waves[chosen])))
        _settle(team.group, barrier)
    team.select(mask)


@handles("mbarrier.wait")
def _mbarrier_wait(team: Team, op: Op, shared: Array, offset: Array, parity: Array) -> Waiting:
    for barrier, chosen in _mbarriers(team, op, shared, offset):
        parities = team.active(parity)[chosen]
        if (parities & ~1).any():
            raise WavesmithError(f"a parity is 0 or 1, not {parities[parities & ~1 != 0][0]}.")
        while (parities == barrier.phase % 2).any():
            lacks = f"{barrier.missing} arrivals and {barrier.bytes:,} bytes"
            yield op, f"an mbarrier whose phase {barrier.phase} lacks {lacks}"
        waves = team.waves if chosen.all() else np.unique(team.thread_waves[chosen])
        team.group.clocks.acquire(waves, *barrier.released)


def _box(
    team: Team, op: Op, buffer: Buffer, offset: Array, tensor: TensorMap, coordinates: Array
) -> tuple[Access, list[Part]]:
    """The access to the box's 16-byte chunks, and the parts that lie in the tensor."""
    array, start = tensor.array, buffer.offset + int(team.active(offset)[0, 0])
    origin = team.active(coordinates)[0, : number(op, "rank")].tolist()
    if len(origin) != array.ndim:
        raise WavesmithError(f"this {op.name} has rank {len(origin)}, and its tensor map has rank {array.ndim}.")
    if start % 128:
        raise WavesmithError(f"the box at shared address {start:,} is misaligned: it must be a multiple of 128.")
    if origin[-1] * array.itemsize % 16:
        raise WavesmithError(f"the box at {tuple(origin)} is misaligned: its rows must start at multiples of 16 bytes.")
    if op.name == "tensor.store" and min(origin) < 0:
        raise WavesmithError(f"a box may not be stored at {tuple(origin)}: no coordinate may be negative.")
    addresses = swizzled(np.arange(start, start + math.prod(tensor.box) * array.itemsize, 16), tensor.swizzle)
    access = team.access(op, buffer, addresses[None] - buffer.offset, 16, Source.TENSOR_STORES)
    tap = team.active(coordinates)[0, 4:6].tolist()
    if bool(tap) != bool(tensor.walk):
        raise WavesmithError(f"this {op.name} takes 8 coordinates if its tensor map is in im2col mode, and only then.")
    if tensor.walk:
        return access, list(_stops(tensor, origin, tap if op.name != "tensor.store" else [0, 0]))
    in_tensor, in_box = zip(*map(_clipped, origin, tensor.box, array.shape), strict=True)
    return access, [(in_tensor, in_box)]


def _clipped(first: int, count: int, extent: int, stride: int = 1, at: int = 0) -> tuple[slice, slice]:
    """Of `count` indices from `first`, those that lie in a tensor: as a slice of it, and of a box from `at`."""
    low = max(-(first // stride), 0)
    high = max(min(-((first - extent) // stride), count), low)
    return slice(first + low * stride, first + high * stride, stride), slice(at + low, at + high)


def _stops(tensor: TensorMap, origin: list[int], tap: list[int]) -> Iterator[Part]:
    """An im2col box, one row of an image at a time."""
    (image, i, j, channel), (images, height, width, channels), done = origin, tensor.array.shape, 0
    left, top, right, bottom, across, down = tensor.walk
    if not all(0 <= offset < 256 for offset in tap):
        raise WavesmithError(f"the box at {tuple(origin)} has the tap {tuple(tap)}, which must be from 0 to 255.")
    if not (top <= i < height + bottom and left <= j < width + right):
        raise WavesmithError(f"the box at {tuple(origin)} starts outside the corners of its im2col map.")
    while done < tensor.box[2]:
        count = min(len(range(j, width + right, across)), tensor.box[2] - done)
        in_tensor, in_box = zip(
            _clipped(image, 1, images),
            _clipped(i + tap[0], 1, height),
            _clipped(j + tap[1], count, width, across, done),
            _clipped(channel, tensor.box[3], channels),
            strict=True,
        )
        yield in_tensor, in_box
        done, i, j = done + count, i + down, left
        if i >= height + bottom:
            image, i = image + 1, top


@handles("tensor.load")
def _tensor_load(
    team: Team, op: Op, shared: Array, offset: Array, tensor: TensorMap, coordinates: Array, signals: Array, at: Array
) -> None:
    for _ in team.one_by_one():
        buffer = team.buffer(shared)
        access, parts = _box(team, op, buffer, offset, tensor, coordinates)
        [(barrier, _chosen)] = _mbarriers(team, op, signals, at, ENGINE)
        box = np.zeros(tensor.box, tensor.array.dtype)
        for in_tensor, in_box in parts:
            team.group.memory.note_box(tensor.array, in_tensor, team.threads[0], team.actor(op, agent=barrier.agent))
            box[in_box] = tensor.array[in_tensor]
        _deliver(team, op, buffer, access, box, barrier)


@handles("tensor.skip")
def _tensor_skip(team: Team, op: Op, shared: Array, offset: Array, signals: Array, at: Array) -> None:
    for _ in team.one_by_one():
        buffer, size = team.buffer(shared), number(op, "size")
        chunks = int(team.active(offset)[0, 0]) + np.arange(0, size, 16)
        [(barrier, _chosen)] = _mbarriers(team, op, signals, at, ENGINE)
        nans = np.full(16 * len(chunks), 0xFF, np.uint8)
        _deliver(team, op, buffer, team.access(op, buffer, chunks[None], 16, Source.TENSOR_STORES), nans, barrier)


def _deliver(team: Team, op: Op, buffer: Buffer, access: Access, box: Array, barrier: Mbarrier) -> None:
    buffer.history.write(access._replace(agents=np.array([[barrier.agent]])))
    team.group.shared[16][access.addresses[0] // 16] = box.ravel().view(UNITS[16])
    team.group.start(np.array([barrier.agent]), op)
    barrier.bytes -= box.nbytes
    _settle(team.group, barrier)


@handles("tensor.multicast")
def _tensor_multicast(team: Team, op: Op, *operands: Any) -> None:
    for rank in range((ranks := number(op, "ranks")).bit_length()):
        if ranks >> rank & 1:
            with _visiting(team, op, rank):
                _tensor_load(team, op, *operands)


@handles("tensor.prefetch", "global.prefetch")
def _prefetch(team: Team, op: Op, what: object) -> None:
    pass


@handles("tensor.store")
def _tensor_store(team: Team, op: Op, shared: Array, offset: Array, tensor: TensorMap, coordinates: Array) -> None:
    if not tensor.array.flags.writeable:
        raise WavesmithError("tensor.store writes a tensor that is read-only.")
    for _ in team.one_by_one():
        buffer = team.buffer(shared)
        access, parts = _box(team, op, buffer, offset, tensor, coordinates)
        buffer.history.read(access._replace(view=ENGINE))
        box = team.group.shared[16].take(access.addresses[0] // 16).view(tensor.array.dtype).reshape(tensor.box)
        for in_tensor, in_box in parts:
            team.group.memory.note_box(tensor.array, in_tensor, team.threads[0], team.actor(op), box[in_box])
            tensor.array[in_tensor] = box[in_box]
    _issue(team, op, Source.TENSOR_STORES)
