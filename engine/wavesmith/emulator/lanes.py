"""Instructions that move values between lanes."""

import re
from collections.abc import Callable

import numpy as np

from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.operands import Reader, destination, reader, source, writer
from wavesmith.emulator.waves import Batch

# For each DPP control, the lane that lane `i` reads, or -1 for none. A row is 16 lanes.
_CONTROLS: dict[str, Callable[[Array, list[int]], Array]] = {
    "quad_perm": lambda i, n: i & ~3 | np.array(n)[i & 3],
    "dpp8": lambda i, n: i & ~7 | np.array(n)[i & 7],
    "row_shl": lambda i, n: np.where(i % 16 + n[0] < 16, i + n[0], -1),
    "row_shr": lambda i, n: np.where(i % 16 >= n[0], i - n[0], -1),
    "row_ror": lambda i, n: i & ~15 | i - n[0] & 15,
    "wave_shl": lambda i, n: np.where(i < 63, i + 1, -1),
    "wave_shr": lambda i, n: i - 1,
    "wave_rol": lambda i, n: i + 1 & 63,
    "wave_ror": lambda i, n: i - 1 & 63,
    "row_mirror": lambda i, n: i ^ 15,
    "row_half_mirror": lambda i, n: i ^ 7,
    "row_bcast": lambda i, n: (i & ~n[0]) - 1,
    "row_share": lambda i, n: i & ~15 | n[0],
    "row_newbcast": lambda i, n: i & ~15 | n[0],
    "row_xmask": lambda i, n: i ^ n[0],
}


def data_parallel(instruction: Instruction, read: Reader, build: Callable[[Reader], Step]) -> Step:
    """Runs an instruction with its first source taken from another lane (DPP)."""
    lane = np.arange(instruction.chip.lanes)
    control = next((name for name in instruction.modifiers if name in _CONTROLS), None)
    if control is None:
        raise Fault(f"the emulator does not know the DPP control in {', '.join(instruction.modifiers)}")
    origin = _CONTROLS[control](lane, [int(n) for n in re.findall(r"\d+", instruction.take(control) or "")])
    rows, banks = instruction.number("row_mask", 15), instruction.number("bank_mask", 15)
    enabled = (rows >> lane // 16) & (banks >> lane // 4 % 4) & 1 == 1
    zeroes, reads_inactive = instruction.flag("bound_ctrl") or control == "dpp8", instruction.number("fi")

    def valid(batch: Batch) -> Array:
        return np.asarray((origin >= 0) & (reads_inactive == 1 or batch.exec[:, origin]))

    inner = build(lambda batch: np.where(valid(batch), (values := read(batch))[:, origin], values.dtype.type(0)))

    def step(batch: Batch) -> None:
        active, writing = batch.active, batch.exec & enabled & (zeroes or valid(batch))
        batch.active = writing
        inner(batch)
        batch.active = active

    return step


def _across(batch: Batch, values: Array, origin: Array, reads_inactive: bool = False) -> Array:
    """Each lane's value from lane `origin`. A lane that is off gives 0."""
    if batch.active is not None and not reads_inactive:
        values = np.where(batch.active, values, 0)
    return np.take_along_axis(np.broadcast_to(values, batch.shape), origin.reshape(-1, origin.shape[-1]), axis=1)


@binds("v_read(first)?lane_b32", "vector")
def _read_lane(instruction: Instruction) -> Step:
    target, text, *which = instruction.operands
    read, write = reader(instruction, text, "u32"), writer(instruction, target, "u32")
    lane = reader(instruction, which[0], "u32") if which else lambda batch: batch.exec.argmax(axis=1)[:, None]
    return lambda batch: write(batch, _across(batch, read(batch), lane(batch) % batch.shape[1], True))


@binds("v_writelane_b32", "vector")
def _write_lane(instruction: Instruction) -> Step:
    row = destination(instruction, instruction.operands[0]).first
    read, lane = (reader(instruction, text, "u32") for text in instruction.operands[1:])

    def step(batch: Batch) -> None:
        batch.v[row, batch.waves, lane(batch)[:, 0] % batch.shape[1]] = read(batch)[:, 0]

    return step


@binds("v_mbcnt_(lo|hi)_u32_b32", "vector")
def _count_below(instruction: Instruction) -> Step:
    skipped = 32 * ("hi" in instruction.name)
    below = np.array([(1 << lane) - 1 >> skipped & 0xFFFFFFFF for lane in range(instruction.chip.lanes)], np.uint32)
    write = writer(instruction, instruction.operands[0], "u32")
    mask, start = (reader(instruction, text, "u32") for text in instruction.operands[1:])
    return lambda batch: write(batch, np.bitwise_count(mask(batch) & below) + start(batch))


@binds("v_permlanex?16_b32", "vector")
def _permute_rows(instruction: Instruction) -> Step:
    target = instruction.operands[0]
    write = writer(instruction, target, "u32")
    read, low, high = (reader(instruction, text, "u32") for text in instruction.operands[1:])
    reads_inactive, zeroes, *_ = map(bool, instruction.numbers("op_sel"))
    row, lane = destination(instruction, target).first, np.arange(instruction.chip.lanes)
    start = lane & ~15 ^ 16 * ("x16" in instruction.name)

    def step(batch: Batch) -> None:
        origin = start | np.where(lane & 8, high(batch), low(batch)) >> lane % 8 * 4 & 15
        values = _across(batch, read(batch), origin, reads_inactive)
        if not (reads_inactive or zeroes):
            values = np.where(_across(batch, batch.exec, origin), values, batch.v[row, batch.rows])
        write(batch, values)

    return step


@binds("v_permlane(16|32)_swap_b32", "vector")
def _swap_rows(instruction: Instruction) -> Step:
    """The odd rows of the first register change places with the even rows of the second."""
    reads = [reader(instruction, text, "u32") for text in instruction.operands]
    writes = [writer(instruction, text, "u32") for text in instruction.operands]
    width, lane = int(instruction.name[10:12]), np.arange(instruction.chip.lanes)
    reads_inactive = bool(instruction.number("fi"))
    instruction.take("bound_ctrl")

    def step(batch: Batch) -> None:
        if batch.active is not None and not reads_inactive and (batch.exec != batch.exec[:, lane ^ width]).any():
            raise Fault("the emulator does not know what a swap with a lane that is off gives")
        a, b = (read(batch) for read in reads)
        swapped = np.where(lane & width, b[:, lane ^ width], a), np.where(lane & width, b, a[:, lane ^ width])
        for write, value in zip(writes, swapped, strict=True):
            write(batch, value)

    return step


def _swizzle_origin(pattern: str, lane: Array) -> Array:
    """LLVM prints the offset of `ds_swizzle_b32` as one of its named patterns."""
    match pattern.removeprefix("swizzle(").removesuffix(")").split(","):
        case ["QUAD_PERM", *order]:
            return np.asarray(lane & ~3 | np.array([int(n) for n in order])[lane & 3])
        case ["SWAP", size]:
            return lane ^ int(size)
        case ["REVERSE", size]:
            return lane ^ int(size) - 1
        case ["BROADCAST", size, which]:
            return np.asarray(lane & -int(size) | int(which))
        case ["BITMASK_PERM", rules]:
            keep, flip = (sum((rule in kind) << 4 - n for n, rule in enumerate(rules[1:6])) for kind in ("pi", "1i"))
            return np.asarray(lane & (32 | keep) ^ flip)
    raise Fault(f"the emulator does not know the swizzle {pattern}")


@binds("ds_(swizzle|b?permute)_b32", "lds")
def _through_lds(instruction: Instruction) -> Step:
    """These use the LDS crossbar and its counter, and none of its memory."""
    write, read = (
        writer(instruction, instruction.operands[0], "u32"),
        reader(instruction, instruction.operands[-1], "u32"),
    )
    lanes = instruction.chip.lanes
    if "swizzle" in instruction.name:
        fixed = _swizzle_origin(instruction.take("offset") or "swizzle(BROADCAST,32,0)", np.arange(lanes))
    else:
        row, offset = source(instruction, instruction.operands[1]).first, instruction.number("offset")

    def step(batch: Batch) -> None:
        other = fixed if "swizzle" in instruction.name else (batch.v[row, batch.rows] + offset) // 4 % lanes
        if instruction.name == "ds_permute_b32":
            values = np.zeros(batch.shape, np.uint32)
            values[np.nonzero(batch.exec)[0], other[batch.exec]] = read(batch)[batch.exec]
        else:
            values = _across(batch, read(batch), other)
        write(batch, values)
        batch.issue("lds", instruction.writes)

    return step
