"""Loads and stores, on global, shared and private memory."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array, unsigned
from wavesmith.simulator.in_place import Actor
from wavesmith.simulator.machine import DTYPES, Buffer, Team, handles
from wavesmith.simulator.races import Access
from wavesmith.simulator.tensors import UNITS

_LANE, _ELEMENT = np.indices((16, 4))
_TRANSPOSED = (4 * (4 * _ELEMENT + _LANE // 4) + _LANE % 4).ravel()


@handles("global.load")
def _global_load(team: Team, op: Op, pointer: Array) -> Array:
    type, memory, actor = op.results[0].type, team.group.memory, team.actor(op)
    if len(pointer) == 1 and memory.is_plain(int(pointer[0, 0])):
        return memory.read(pointer[0], type.bytes, team.threads[:1], actor).view(DTYPES[type.element])[None]
    return team.result(op, memory.read(team.active(pointer)[:, 0], type.bytes, team.threads, actor))


@handles("global.store")
def _global_store(team: Team, op: Op, pointer: Array, value: Array) -> None:
    team.group.memory.write(team.active(pointer)[:, 0], team.units(value), team.threads, team.actor(op))


@handles("buffer.make")
def _buffer_make(team: Team, op: Op, pointer: Array, size: Array) -> Array:
    return np.concatenate(np.broadcast_arrays(pointer, unsigned(size)), axis=1)


def _window(team: Team, window: Array, offset: Array, size: int) -> tuple[Array, Array]:
    """Which active threads are inside their window, and the pointers of those."""
    start, length = (window if len(window) == 1 else team.active(window)).T
    offsets = unsigned(team.active(offset))[:, 0].astype(np.int64)
    inside = offsets < length
    if (straddles := inside & (offsets + size > length)).any():
        at = straddles.argmax()
        raise WavesmithError(
            f"thread {team.threads[at]} touches {size} bytes at byte {offsets[at]:,} of a window of "
            f"{length[at % len(length)]:,}. Archs differ on an access that is partly out of bounds."
        )
    return inside, (start + offsets)[inside]


def read_where(team: Team, wanted: Array, pointers: Array, size: int, actor: Actor) -> Array:
    """An item for each active thread: what its pointer leads to if it is `wanted`, and zeros if not."""
    data = np.zeros(len(wanted), UNITS[size])
    data[wanted] = team.group.memory.read(pointers, size, team.threads[wanted], actor)
    return data


def read_window(team: Team, window: Array, offset: Array, size: int, actor: Actor) -> Array:
    return read_where(team, *_window(team, window, offset, size), size, actor)


@handles("buffer.load")
def _buffer_load(team: Team, op: Op, window: Array, offset: Array) -> Array:
    return team.result(op, read_window(team, window, offset, op.results[0].type.bytes, team.actor(op)))


@handles("buffer.store")
def _buffer_store(team: Team, op: Op, window: Array, offset: Array, value: Array) -> None:
    data = team.units(value)
    inside, pointers = _window(team, window, offset, data.itemsize)
    team.group.memory.write(pointers, data[inside], team.threads[inside], team.actor(op))


@handles("shared.load")
def _shared_load(team: Team, op: Op, pointer: Array, offset: Array) -> Array:
    buffer, size = team.buffer(pointer), op.results[0].type.bytes
    access = team.access(op, buffer, team.active(offset), size)
    buffer.history.read(access)
    return team.result(op, team.group.shared[size].take(access.addresses[:, 0] // size))


@handles("shared.load_transposed")
def _shared_load_transposed(team: Team, op: Op, pointer: Array, offset: Array) -> Array:
    return _shared_load(team, op, pointer, offset).reshape(-1, 64).take(_TRANSPOSED, axis=1).reshape(-1, 4)


def write_shared(team: Team, buffer: Buffer, access: Access, data: Array) -> None:
    """Stores an item for each active thread."""
    units, indices = team.group.shared[access.size], access.addresses[:, 0] // access.size

    def holds() -> Array:
        """Whether each thread's place holds its item. NumPy compares 16-byte items slowly, so compare words."""
        word = UNITS[min(access.size, 8)]
        same = (units.take(indices).view(word) == data.view(word)).reshape(len(data), -1)
        return same[:, :1] & same[:, -1:]  # type: ignore[no-any-return]

    buffer.history.write(access, holds())
    units[indices] = data
    if not (kept := holds()).all():
        loser = kept.argmin()
        raise WavesmithError(
            f"threads {team.threads[loser]} and {team.threads[indices == indices[loser]][-1]} write different values "
            f"to byte {access.addresses[loser, 0] - buffer.offset:,} of a shared buffer at once: a race."
        )


@handles("shared.store")
def _shared_store(team: Team, op: Op, pointer: Array, offset: Array, value: Array) -> None:
    buffer, data = team.buffer(pointer), team.units(value)
    team.await_loads(op)
    write_shared(team, buffer, team.access(op, buffer, team.active(offset), data.itemsize), data)


def _private(team: Team, pointer: Array, index: Array, element: int, size: int) -> Iterator[tuple[Any, ...]]:
    """For each buffer named: which active threads name it, its bytes, which are written, and the place in both."""
    rows = team.threads - team.ids[0]
    for handle in np.unique(team.active(pointer)).tolist() if len(pointer) > 1 else pointer[0].tolist():
        length = handle & 0xFFFFFFFF
        if handle not in team.private:
            team.private[handle] = np.zeros((team.size, length), np.uint8), np.zeros((team.size, length), bool)
        chosen = team.active(pointer)[:, 0] == handle if len(pointer) > 1 else slice(None)
        offsets = (team.active(index)[chosen] if len(index) > 1 else index).astype(np.int64) * element
        if (outside := (offsets < 0) | (offsets > length - size)).any():
            at = outside.argmax()
            raise WavesmithError(
                f"thread {team.threads[chosen][at]} touches {size} bytes at byte {offsets[at, 0]:,} of a private "
                f"buffer, which is out of bounds: it has {length:,} bytes."
            )
        first = offsets[0, 0]
        if len(offsets) == 1:
            yield chosen, *team.private[handle], (rows[chosen], slice(first, first + size))
        else:
            yield chosen, *team.private[handle], (rows[chosen, None], offsets + np.arange(size))


@handles("private.load")
def _private_load(team: Team, op: Op, pointer: Array, index: Array) -> Array:
    type = op.results[0].type
    data = np.empty((len(team.threads), type.bytes), np.uint8)
    for chosen, memory, written, place in _private(team, pointer, index, type.bytes // type.lanes, type.bytes):
        if not written[place].all():
            at = written[place].all(axis=1).argmin()
            raise WavesmithError(
                f"thread {team.threads[chosen][at]} reads a private buffer at index "
                f"{team.active(index)[chosen][at, 0]}, which is uninitialised: nothing has written all of it."
            )
        data[chosen] = memory[place]
    return team.result(op, data)


@handles("private.store")
def _private_store(team: Team, op: Op, pointer: Array, index: Array, value: Array) -> None:
    data = np.ascontiguousarray(team.active(value)).view(np.uint8)
    for chosen, memory, written, place in _private(team, pointer, index, value.itemsize, data.shape[1]):
        memory[place], written[place] = data[chosen], True
