"""Matrix instructions: registers are read by the records' layouts, and wgmma's descriptors by the PTX ISA."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NoReturn

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import ENGINE, ORDINARY, Source
from wavesmith.simulator.copies import swizzled
from wavesmith.simulator.machine import DTYPES, Team, handles, number
from wavesmith.simulator.races import Access
from wavesmith.simulator.waves import WARPGROUP
from wavesmith.targets.layout import Layout
from wavesmith.targets.matrix import BLOCK, MATRIX_INSTRUCTIONS, MatrixInstruction

_RECORDS = {f"mma.{name}": record for name, record in MATRIX_INSTRUCTIONS.items()}
WGMMAS = frozenset(name for name, record in _RECORDS.items() if record.b.shared)
_BLANK = np.iinfo(np.int32).max
_BUFFER_SHIFT, _BUFFER_MASK = 52, 1023
"""The hardware ignores bits 52 to 61 of a descriptor. Here they number its buffer, for the bounds check."""


@dataclass(frozen=True)
class InFlight:
    """An accumulator that threads may not touch yet. Whatever treats it as an array gets the report."""

    data: Array
    groups: Array
    """For each thread, the stamp of the group that writes it."""
    op: Op

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        if (self.groups == _BLANK).any():
            raise WavesmithError("this uses an accumulator that is uninitialised: it comes from wgmma.blank.")
        raise WavesmithError(
            f"this uses the result of the wgmma at {self.op.line}, which is in flight. "
            "It must follow the wgmma.wait that covers it, and then a wgmma.tie."
        )

    __array__ = __getattr__ = __getitem__ = __len__ = _refuse


def merge(mask: Array, chosen: Any, other: Any) -> Any:
    """`chosen` in the threads of `mask`, and `other` in the rest."""
    if chosen is other:
        return chosen
    flying = [each for each in (chosen, other) if isinstance(each, InFlight)]
    if not flying:
        return np.where(mask[:, None], chosen, other)
    (a, a_groups), (b, b_groups) = (
        (each.data, each.groups) if isinstance(each, InFlight) else (each, 0) for each in (chosen, other)
    )
    return InFlight(merge(mask, a, b), np.where(mask[:, None], a_groups, b_groups), flying[0].op)


@cache
def _places(layout: Layout) -> tuple[Array, Array]:
    """The element that each register of each thread holds, and a register that holds each element."""
    coordinates = np.array(layout.thread_coordinates)[:, None] ^ np.array(layout.register_coordinates)
    elements = (coordinates @ (layout.shape[1], 1)).ravel()
    return elements, np.unique(elements, return_index=True)[1]


def _tiles(team: Team, value: Array, layout: Layout, name: str) -> Array:
    """The tile of each active wave or warpgroup. An f32 holds every 8- and 16-bit product, and int8's sums, exactly."""
    elements, holders = _places(layout)
    registers = team.active(value).reshape(-1, len(elements))
    tiles = registers.take(holders, axis=1)
    if len(holders) < len(elements) and tiles.take(elements, axis=1).tobytes() != registers.tobytes():
        raise WavesmithError(f"lanes that must hold the same elements of operand {name} hold different ones.")
    return tiles.astype(np.float32).reshape(-1, *layout.shape)


def _product(team: Team, op: Op, record: MatrixInstruction, a: Array, b: Array) -> Array:
    product = np.matmul(a, b.transpose(0, 2, 1)).reshape(len(a), -1).take(_places(record.c.layout)[0], axis=1)
    held = product.astype(DTYPES[record.c.dtype], copy=False).reshape(len(team.threads), -1)
    spare = op.results[0].type.lanes - held.shape[1]
    return team.result(op, np.pad(held, ((0, 0), (0, spare))) if spare else held)


@handles(*_RECORDS.keys() - WGMMAS)
def _mma(team: Team, op: Op, a: Array, b: Array, c: Array, *scales: Array) -> Any:
    record = _RECORDS[op.name]
    factors = [_tiles(team, a, record.a.layout, "a"), _tiles(team, b, record.b.layout, "b")]
    if record.scales:
        # In f64, since the two scales of a term may cancel from beyond f32's range.
        factors = [
            tiles * _tiles(team, held, record.scales.layout, f"{name}_scale").astype(np.float64).repeat(BLOCK, axis=2)
            for name, tiles, held in zip("ab", factors, scales, strict=True)
        ]
    return _product(team, op, record, *factors) + c


@handles("wgmma.describe")
def _describe(team: Team, op: Op, shared: Array, offset: Array) -> Array:
    addresses = team.buffer(shared).offset + offset.astype(np.int64)
    if (team.active(addresses) & 15).any():
        raise WavesmithError("this operand of wgmma is misaligned: its address must be a multiple of 16.")
    return (addresses & 0x3FFFF) >> 4 | number(op, "fields") | shared << _BUFFER_SHIFT


@lru_cache(maxsize=4096)
def _chunks(descriptor: int, rows: int, transposed: bool) -> Array:
    """The address of each 16 bytes of an operand: by (row, half of k), or, when transposed, by (k, eight rows)."""
    start, leading, stride = ((descriptor >> shift & 0x3FFF) << 4 for shift in (0, 16, 32))
    swizzle = (0, 128, 64, 32)[descriptor >> 62 & 3]
    if descriptor >> 49 & 7:
        raise WavesmithError("the simulator does not model a descriptor's base offset. Align the tile to its swizzle.")
    line, chunk = np.indices((16, rows // 8) if transposed else (rows, 2))
    if not swizzle:
        between_lines, between_chunks = (leading, stride) if transposed else (stride, leading)
        offsets = line % 8 * 16 + line // 8 * between_lines + chunk * between_chunks
    else:
        width = swizzle // 16
        offsets = line % 8 * swizzle + line // 8 * stride + chunk % width * 16 + chunk // width * leading
    return swizzled(start + offsets, swizzle).reshape(1, -1)


def _shared_tiles(team: Team, op: Op, value: Array, rows: int, name: str) -> Array:
    group, record, transposed = team.group, _RECORDS[op.name], bool(op.attributes.get(f"transpose_{name}"))
    descriptors = team.per_run(value, WARPGROUP, f"the descriptor of operand {name}").tolist()
    tiles = np.empty((len(descriptors), rows, record.k), np.float32)
    for tile, descriptor, waves in zip(tiles, descriptors, team.waves.reshape(-1, 4, 1), strict=True):
        addresses, index = _chunks(descriptor, rows, transposed), descriptor >> _BUFFER_SHIFT & _BUFFER_MASK
        if not 0 < index < len(group.buffers):
            raise WavesmithError(f"the descriptor of operand {name} does not come from wgmma.describe.")
        buffer = group.buffers[index]
        first, last = addresses.min() - buffer.offset, addresses.max() + 15 - buffer.offset
        if first < 0 or last >= buffer.size:
            raise WavesmithError(
                f"operand {name} spans bytes {first:,} to {last:,} of a shared buffer, "
                f"which is out of bounds: it has {buffer.size:,} bytes."
            )
        queue = team.agents(Source.WGMMA, waves[:1])
        buffer.history.read(Access(op, addresses, 16, waves * group.wave, waves, queue, buffer.offset, ENGINE))
        data = group.shared[16].take(addresses[0] // 16).view(DTYPES[record.dtypes[name == "b"]])
        tile[:] = data.reshape(record.k, rows).T if transposed else data.reshape(rows, record.k)
    return tiles


def _queues(team: Team, waves: Array) -> Array:
    """The four waves of a warpgroup share the queue of the first."""
    return team.agents(Source.WGMMA, waves & ~3)


def multiply(team: Team, op: Op, a: Array, b: Array, c: Any, accumulate: Array, *, writers: list[Op]) -> InFlight:
    """`writers` are the ops that may have written its registers."""
    record = _RECORDS[op.name]
    team.converge(op, WARPGROUP)
    if not team.fences:
        raise WavesmithError("a wgmma.fence must come before the first wgmma.")
    for writer in writers:
        if team.fences_before.get(writer) == team.fences:
            raise WavesmithError(f"the {writer.name} at {writer.line} wrote its registers, with no wgmma.fence since.")
    left = _shared_tiles(team, op, a, record.m, "a") if record.a.shared else _tiles(team, a, record.a.layout, "a")
    result = _product(team, op, record, left, _shared_tiles(team, op, b, record.n, "b"))
    if team.per_run(accumulate, WARPGROUP, "the flag of a wgmma").any():
        if isinstance(c, InFlight) and not (team.active(accumulate & (c.groups == _BLANK))).any():
            c = c.data
        np.add(result, c, out=result, where=accumulate if len(accumulate) > 1 else True)
    team.group.start(_queues(team, team.waves[::4]), op)
    return InFlight(result, team.group.clocks.now[_queues(team, team.ids[:, None] // team.group.wave)], op)


handles(*WGMMAS)(multiply)


@handles("wgmma.blank")
def _blank(team: Team, op: Op) -> InFlight:
    type = op.results[0].type
    return InFlight(np.zeros((1, type.lanes), DTYPES[type.element]), np.array([[_BLANK]]), op)


@handles("wgmma.tie")
def _tie(team: Team, op: Op, value: Any) -> Any:
    if isinstance(value, InFlight):
        retired = team.group.clocks.done[ORDINARY][team.thread_waves, _queues(team, team.thread_waves)]
        if (team.active(value.groups) <= retired).all():
            return value.data
    return value


@handles("wgmma.fence")
def _fence(team: Team, op: Op) -> None:
    team.converge(op, WARPGROUP)
    team.fences += 1


@handles("wgmma.commit")
def _commit(team: Team, op: Op) -> None:
    team.converge(op, WARPGROUP)
    team.group.clocks.now[_queues(team, team.waves[::4])] += 1


@handles("wgmma.wait")
def _wait(team: Team, op: Op) -> None:
    team.converge(op, WARPGROUP)
    clocks, waves, queues = team.group.clocks, team.waves, _queues(team, team.waves)
    clocks.retire(waves, queues, number(op, "pending"))
    clocks.seen[ORDINARY, waves, queues] = clocks.done[ORDINARY, waves, queues]
