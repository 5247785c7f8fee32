"""Atomics and fences, and what they tell one workgroup of another's accesses."""

from collections.abc import Callable
from typing import Any

import numpy as np

from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array, unsigned
from wavesmith.simulator.clocks import DEVICE, PROXY, joined
from wavesmith.simulator.global_races import Kind
from wavesmith.simulator.machine import Team, handles

_ATOMICS: dict[Any, Callable[[Array, Array], Any]] = {
    "add": np.add,
    "min": np.minimum,
    "max": np.maximum,
    "umin": lambda old, new: np.minimum(unsigned(old), unsigned(new)),
    "umax": lambda old, new: np.maximum(unsigned(old), unsigned(new)),
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xchg": lambda old, new: new,
}
_FLOAT_ATOMICS: dict[Any, Callable[[Array, Array], Any]] = {"add": np.add, "min": np.fmin, "max": np.fmax}


def _update(op: Op, words: Array, indices: Array, operands: Array) -> Array:
    """Applies atomics from the last thread to the first: hardware promises no order, so the obvious one is avoided."""
    order = len(indices) - 1 - np.argsort(indices[::-1], kind="stable")
    indices, results = indices[order], operands[order]
    combine = _ATOMICS[op.attributes["kind"]]
    starts = np.searchsorted(indices, indices)
    turn, before = np.arange(len(indices)) - starts, words[indices].view(np.int32)
    # Every kind is associative, so a scan gives each thread its result in a few steps, however many collide.
    for shift in (1 << bit for bit in range(int(turn.max()).bit_length())):
        later = (turn >= shift).nonzero()[0]
        results[later] = combine(results[later - shift], results[later])
    results[:] = combine(before, results)
    last = np.append(starts[1:] != starts[:-1], True)
    words[indices[last]] = results[last]
    old = np.empty_like(operands)
    old[order] = np.where(turn == 0, before, np.roll(results, 1))
    return old


def _update_floats(op: Op, words: Array, indices: Array, operands: Array) -> Array:
    """In the same order as `_update`. Sums round, so threads that collide take turns."""
    combine, old = _FLOAT_ATOMICS[op.attributes.get("kind", "add")], np.empty_like(operands)
    waiting = np.arange(len(indices))[::-1]
    while len(waiting):
        places, first = np.unique(indices[waiting], return_index=True)
        now, waiting = waiting[first], np.delete(waiting, first)
        old[now] = words[places].view(operands.dtype).reshape(len(now), -1)
        words[places] = combine(old[now], operands[now]).view(np.uint32)[:, 0]
    return old


def _synchronise(team: Team, pointers: Array, *, reads: bool, writes: bool) -> None:
    """An update passes on what earlier writes announced, and a store does not."""
    released, clocks = team.group.memory.released, team.group.clocks
    if not released and not (writes and clocks.has_released):
        return
    for wave in team.waves.tolist():
        places = set(pointers[team.thread_waves[:, 0] == wave].tolist())
        earlier = {id(found): found for place in places if reads and (found := released.get(place)) is not None}
        for found in earlier.values():
            clocks.observe(wave, found)
        if writes and clocks.has_released:
            own = clocks.announced(wave)
            later = {key: joined(found, own) for key, found in earlier.items()}
            released.update({place: later.get(id(released.get(place)), own) for place in places})
        elif not reads:
            for place in places:
                released.pop(place, None)


@handles("global.atomic", "global.atomicf", "global.atomic_pair", "global.atomic_store")
def _global_atomic(team: Team, op: Op, pointer: Array, value: Array) -> Array | None:
    memory, operands = team.group.memory, np.ascontiguousarray(team.active(value))
    old, pointers = np.empty_like(operands), team.active(pointer)[:, 0]
    for chosen, words, indices in memory.parts(pointers, 4, team.threads, Kind.UPDATE, team.actor(op)):
        before = words[indices]
        if not op.results:
            words[indices] = operands[chosen, 0].view(np.uint32)
        elif op.name == "global.atomic":
            old[chosen, 0] = _update(op, words, indices, operands[chosen, 0])
        else:
            old[chosen] = _update_floats(op, words, indices, operands[chosen])
        memory.changes += bool((words[indices] != before).any())
    _synchronise(team, pointers, reads=bool(op.results), writes=True)
    return team.result(op, old) if op.results else None


@handles("global.atomic_load")
def _atomic_load(team: Team, op: Op, pointer: Array) -> Array:
    pointers = team.active(pointer)[:, 0]
    data = team.group.memory.read(pointers, 4, team.threads, team.actor(op), Kind.POLL)
    _synchronise(team, pointers, reads=True, writes=False)
    return team.result(op, data)


@handles("fence")
def _fence(team: Team, op: Op) -> None:
    clocks, order, device = team.group.clocks, op.attributes["order"], op.attributes["scope"] == "device"
    if order != "release" and device:
        clocks.acquire_observed(team.waves)
    if order != "acquire":
        team.await_loads(op, every=True)
    clocks.flush(team.waves, *[DEVICE] * device, releases=order != "acquire", acquires=order != "release")


@handles("async.fence_global")
def _fence_for_tma(team: Team, op: Op) -> None:
    team.group.clocks.flush(team.waves, PROXY)


@handles("shared.atomic")
def _shared_atomic(team: Team, op: Op, pointer: Array, offset: Array, value: Array) -> Array:
    buffer = team.buffer(pointer)
    access = team.access(op, buffer, team.active(offset), 4)
    buffer.history.update(access)
    team.await_loads(op)
    return team.result(op, _update(op, team.group.shared[4], access.addresses[:, 0] // 4, team.active(value)[:, 0]))
