"""LDS bank conflicts. An access is served in phases, and only lanes of one phase can conflict.

docs/emulator.md says which of these rules have a source and which follow by analogy.
"""

from functools import cache, lru_cache

import numpy as np

from wavesmith.emulator.chips import Chip
from wavesmith.emulator.instruction import Array

# Wide reads do not take neighbouring lanes. By bank count: the phase of each four lanes of a half-wave.
_WIDE_READ = {32: (0, 1, 2, 3, 1, 0, 3, 2), 64: (0, 1, 1, 0, 1, 0, 0, 1)}


@cache
def _phases(chip: Chip, size: int, reading: bool) -> tuple[int, Array]:
    """The number of banks, and the lanes of each phase."""
    banks = chip.read_banks if reading and size != 12 else 32
    lanes = np.arange(chip.lanes)
    if reading and size > 8 and chip.generation < 12:
        lanes = np.argsort(lanes // 32 * 4 + np.array(_WIDE_READ[banks])[lanes % 32 // 4], kind="stable")
    return banks, lanes.reshape(-1, banks // (4 if size > 8 else max(size // 4, 1)))


@lru_cache(maxsize=256)
def conflicts(chip: Chip, size: int, reading: bool, addresses: bytes, active: bytes) -> int:
    """The extra cycles of one instruction, over many waves. It takes bytes because a loop repeats its addresses."""
    banks, phases = _phases(chip, size, reading)
    first = np.frombuffer(addresses, np.uint32).reshape(-1, chip.lanes).astype(np.int32) >> 2
    words = first[:, phases, None] + np.arange(-(-size // 4), dtype=np.int32)
    words[~np.frombuffer(active, np.bool_).reshape(first.shape)[:, phases]] = -1
    words = np.sort(words.reshape(len(first) * len(phases), -1))
    distinct = np.diff(words, prepend=-1) != 0  # Lanes that share a word share a cycle.
    slots = (np.arange(len(words))[:, None] * banks + words % banks)[distinct]
    cycles = np.bincount(slots, minlength=len(words) * banks).reshape(-1, banks).max(axis=1)
    return int(np.maximum(cycles - 1, 0).sum())
