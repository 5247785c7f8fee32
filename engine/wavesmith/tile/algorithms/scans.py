"""Prefix sums over a workgroup, and what is needed to pick elements out of a row in order."""

from typing import cast

from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import Layout, log2, steps
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import ballot, barrier, swap, thread_id, wave_id, when
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.layouts import check_powers
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.shared import shared_array


def wave_sum(value: Val) -> tuple[Val, Val]:
    """The sum of an integer over the lanes before this one, and over the wave."""
    before: Val | int = 0
    for bit in range(log2(current().arch.wave)):
        other = swap(value, 1 << bit)
        before, value = before + where((thread_id() & 1 << bit) != 0, other, 0), value + other
    return cast("Val", before), value


def exclusive_sum(value: Val) -> tuple[Val, Val]:
    """The sum of an integer over the threads before this one, and over them all. Every thread must call it."""
    launch = current()
    wave, waves = launch.arch.wave, launch.threads // launch.arch.wave
    before, value = wave_sum(value)
    if waves == 1:
        return before, value
    totals = shared_array(value.dtype, waves)
    with when(thread_id() % wave == 0):
        totals[wave_id()] = value
    barrier()
    value = totals[thread_id() % waves]
    if launch.loops:
        barrier()
    earlier = where(thread_id() % waves < wave_id(), value, 0)
    for bit in range(log2(waves)):
        earlier, value = earlier + swap(earlier, 1 << bit), value + swap(value, 1 << bit)
    return before + earlier, value


def striped(length: int) -> Layout:
    """A row of which each wave takes one stretch, a lane to an element, so that loads coalesce at any alignment."""
    check_powers((length, length // current().threads), "each of a striped row and a thread's share of it")
    wave = current().arch.wave
    stretch = length // current().threads * wave
    return Layout((1, length), steps(1, wave, stretch), steps(1, 1, wave), steps(1, stretch, length))


def bitmask(flags: Tile) -> Val:
    """For a `striped` row of conditions, n to a thread (up to 32): an i32 whose bit i is element thread × n + i."""
    if flags.layout != striped(flags.shape[1]) or len(flags.registers) > 32:
        raise WavesmithError("bitmask takes a striped row, of up to 32 elements to a thread.")
    first, *rest = elements = flags.elements()
    wave, share = current().arch.wave, len(elements)
    stripe, place = (thread_id() % wave * share) // wave, (thread_id() * share) % wave
    word = "i64" if wave > 32 else "i32"
    mask = ballot(first).to(word)
    for index, flag in enumerate(rest, 1):
        mask = where(stripe == index, ballot(flag).to(word), mask)
    return Val(((mask >> place).to("i32") & (1 << share) - 1).value)
