"""Exchanges inside a wave, and the barriers at which waves meet."""

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.machine import Meeting, Team, Waiting, handles, number

WARPGROUP = 128
_CLUSTER = 16
"""The number of the cluster's barrier, which its first workgroup keeps."""


@handles("block.id")
def _block_id(team: Team, op: Op) -> Array:
    return np.array([[team.group.index["xyz".index(str(op.attributes["axis"]))]]], np.int32)


@handles("wave.swap")
def _swap(team: Team, op: Op, value: Array) -> Array:
    team.await_loads(op, exchanged=True)
    return value if len(value) == 1 else value[np.arange(team.size) ^ number(op, "distance")]


@handles("wave.shuffle")
def _shuffle(team: Team, op: Op, value: Array, lane: Array) -> Array:
    team.await_loads(op, exchanged=True)
    last = team.group.wave - 1
    return value if len(value) == 1 else value[np.arange(team.size) & ~last | lane[:, 0] & last]


@handles("wave.uniform")
def _uniform(team: Team, op: Op, value: Array) -> Array:
    values = team.per_run(value, team.group.wave, "the operand of wave.uniform")
    return values[:1, None] if (values == values[0]).all() else value


@handles("wave.ballot")
def _ballot(team: Team, op: Op, flag: Array) -> Array:
    team.await_loads(op, exchanged=True)
    wave = team.group.wave
    masks = np.packbits(team.whole(flag), bitorder="little").view(f"<u{wave // 8}")
    return masks.astype(np.int64).repeat(wave)[:, None]


@handles("schedule.barrier", "schedule.group", "schedule.priority", "sleep")
def _hint(team: Team, op: Op) -> None:
    """These change speed alone."""


@handles("barrier.launch")
def _follow_launch(team: Team, op: Op) -> None:
    """Launches are simulated one after another."""


@handles("registers.set")
def _set_registers(team: Team, op: Op) -> Waiting:
    team.converge(op, WARPGROUP)
    if op.attributes["direction"] == "dec":
        team.group.registers_given_up = True
        team.group.signals += 1
    while not team.group.registers_given_up:
        yield op, "registers that no warpgroup gives up"


def _arrive(team: Team, name: int, threads: int, waves: Array, *, publishes: bool = True) -> Meeting:
    group = team.group.cluster[0] if name == _CLUSTER else team.group
    meeting = group.meetings.setdefault(name, Meeting(threads))
    meeting.arrived += len(waves) * group.wave
    if meeting.threads != threads:
        raise WavesmithError(f"this counts {threads} threads at barrier {name}, and others count {meeting.threads}.")
    if meeting.arrived > threads:
        raise WavesmithError(f"{meeting.arrived} threads reach barrier {name} at once, and it counts {threads}.")
    if publishes:
        meeting.released.append(group.clocks.release(waves))
    group.signals += 1
    if meeting.arrived == threads:
        del group.meetings[name]
    return meeting


def _wait(team: Team, op: Op, meeting: Meeting, waves: Array) -> Waiting:
    while meeting.arrived < meeting.threads:
        yield op, f"a barrier that only {meeting.arrived} of {meeting.threads} threads reach"
    team.group.clocks.acquire(waves, *meeting.released)


@handles("barrier", "barrier.follow", "barrier.cluster", "barrier.cluster_start")
def _barrier(team: Team, op: Op) -> Waiting:
    if team.mask is not None:
        raise WavesmithError(
            f"not all threads reach this barrier: thread {team.threads[0]} does, "
            f"and thread {team.ids[~team.mask][0]} does not."
        )
    group, spans = team.group, op.name.startswith("barrier.cluster")
    if everything := op.name == "barrier.cluster" or op.attributes.get("memory") == "all":
        team.await_loads(op, every=True)
        group.clocks.flush(team.waves)
    name, threads = (_CLUSTER, group.threads * len(group.cluster)) if spans else (0, group.threads)
    meeting = _arrive(team, name, threads, team.waves, publishes=op.name != "barrier.follow")
    yield from _wait(team, op, meeting, team.waves)
    if everything:
        group.clocks.flush(team.waves, releases=False)


def _arrive_by_name(team: Team, op: Op, name: Array) -> list[tuple[Meeting, Array]]:
    names = team.per_run(name, team.group.wave, "a barrier's number")
    team.await_loads(op, every=True)
    meetings = []
    for each in np.unique(names).tolist():
        if not 1 <= each <= 15:
            raise WavesmithError(f"a named barrier's number is from 1 to 15, not {each}.")
        waves = team.waves[names == each]
        meetings.append((_arrive(team, each, number(op, "threads"), waves), waves))
    return meetings


@handles("barrier.arrive")
def _barrier_arrive(team: Team, op: Op, name: Array) -> None:
    _arrive_by_name(team, op, name)


@handles("barrier.named")
def _barrier_named(team: Team, op: Op, name: Array) -> Waiting:
    for meeting, waves in _arrive_by_name(team, op, name):
        yield from _wait(team, op, meeting, waves)
