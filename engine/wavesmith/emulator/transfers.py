"""What loads, stores and atomics share, whichever memory they reach: how bytes become registers, and back."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from wavesmith.emulator.instruction import Array, Fault, Instruction
from wavesmith.emulator.memory import Bytes, Memory
from wavesmith.emulator.operands import TYPES, register
from wavesmith.emulator.waves import Batch

_OLD_NAMES = {"ubyte": "u8", "sbyte": "i8", "byte": "b8", "ushort": "u16", "sshort": "i16", "short": "b16"}
_OLD_NAMES |= {"dword": "b32"} | {f"dwordx{count}": f"b{32 * count}" for count in (2, 3, 4, 8, 16)}
FORMAT = rf"(d16_(hi_)?)?({'|'.join(_OLD_NAMES)}|[biu]\d+)(_d16(_hi)?)?"


class Format:
    """The width of a load or store, from its name, and where in a register a narrow one goes."""

    def __init__(self, instruction: Instruction) -> None:
        self._instruction = instruction
        words = [_OLD_NAMES.get(word, word) for word in instruction.name.split("_")]
        self._type = next(word for word in words if re.fullmatch(r"[biu]\d+", word))
        self._half, self._high = "d16" in words, "hi" in words
        self.size = int(self._type[1:]) // 8

    def loader(self, text: str) -> Callable[[Batch, Array], None]:
        """Puts a row of bytes in each active lane's registers."""
        found, instruction = register(text), self._instruction
        high = self._high or found.high
        # With ECC on, as it is on CDNA and gfx1250, a load into one half clears the other.
        clears = instruction.chip.cdna or instruction.chip.extended
        keep = (0xFFFF if high else 0xFFFF0000) if self._half and not clears else 0
        instruction.writes |= found.bits(bool(keep), high)

        def load(batch: Batch, rows: Array) -> None:
            if self.size >= 4:
                return batch.scatter(found.first, rows.view(np.uint32))
            words: Array = rows.view(TYPES[self._type]).astype(np.uint32)
            if self._half:
                words = (words & 0xFFFF) << 16 * high | batch.gather(found.first, 1) & keep
            return batch.scatter(found.first, words)

        return load

    def storer(self, text: str) -> Callable[[Batch], Array]:
        """Takes a row of bytes from each active lane's registers."""
        found = register(text)
        high = self._high or found.high
        self._instruction.reads |= found.bits(self.size < 4, high)
        return lambda batch: batch.gather(found.first, found.size).view(np.uint8)[:, 2 * high : 2 * high + self.size]


_UPDATES: dict[str, Callable[..., Any]] = {
    "add": np.add,
    "sub": np.subtract,
    "min": np.fmin,
    "max": np.fmax,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "inc": lambda old, top: 0 if old >= top else old + 1,
    "dec": lambda old, top: top if old == 0 or old > top else old - 1,
    **dict.fromkeys(("swap", "wrxchg", "storexchg"), lambda old, new: new),
    **dict.fromkeys(("cmpswap", "cmpstore"), lambda old, new, expected: new if old == expected else old),
    "cmpst": lambda old, expected, new: new if old == expected else old,
}
ATOMIC = rf"(pk_|[su])?({'|'.join(_UPDATES)})(?:_num)?(?:_rtn)?(?:_([biuf](?:32|64)|b?f16|x2))?"


class Atomic:
    """A read-modify-write, which lanes take in turn."""

    def __init__(self, name: str) -> None:
        ((prefix, update, type),) = re.findall(f"_{ATOMIC}$", name)
        if type in ("", "x2"):
            type = ("i" if prefix == "s" else "u") + ("64" if type else "32")
        self._update, self._dtype = _UPDATES[update], TYPES[type]
        self.size = max(self._dtype.itemsize, 4)

    def apply(self, memory: Bytes | Memory, addresses: Array, words: Array, returns: bool) -> Array:
        """Updates memory from each lane's row of `words`, and gives the words that each lane found."""
        if (addresses % self.size).any():
            raise Fault(f"an atomic's address is not a multiple of {self.size}")
        places, which = np.unique(addresses, return_inverse=True)
        values, data = memory.read(places, self.size).view(self._dtype), words.view(self._dtype)
        found = values[which]
        if isinstance(self._update, np.ufunc) and (not returns or len(places) == len(addresses)):
            self._update.at(values, which, data)
        else:
            for lane, place in enumerate(which.tolist()):
                found[lane] = values[place]
                values[place] = self._update(found[lane], *data[lane].reshape(-1, values.shape[1]))
        memory.write(places, values.view(np.uint8))
        return found.view(np.uint32)
