"""Each workgroup's LDS. Waves run in step here and do not on a GPU, so every access is checked against the others'."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from wavesmith.emulator.instruction import Array, Fault
from wavesmith.emulator.memory import Bytes

Mode = Literal["read", "write", "atomic", "load", "copy"]
"""The last two come straight from global memory. Loads land in order, and gfx1250's copies are only counted so."""

# A byte's mark is 0 when it is settled, or one more than the rank of the wave that touched it, with these flags.
_WAVE, _ATOMIC, _LOADING = 0x3F, 0x40, 0x80
_FLAGS = {"read": 0, "write": 0, "atomic": _ATOMIC, "load": _LOADING, "copy": _LOADING}


class Access(NamedTuple):
    mode: Mode
    size: int
    waves: Array
    offsets: Array
    """For each active lane, as `waves` is; they count from the first workgroup's LDS."""

    def only(self, member: Array) -> Access:
        keep = member[self.waves]
        return self._replace(waves=self.waves[keep], offsets=self.offsets[keep])

    def join(self, other: Access) -> Access:
        return self._replace(waves=np.r_[self.waves, other.waves], offsets=np.r_[self.offsets, other.offsets])


class Lds(Bytes):
    def __init__(self, size: int, workgroup: Array, rank: Array) -> None:
        """`workgroup` and `rank` give each wave's workgroup, and its number there."""
        self._pitch = -(-size // 16) * 16
        total = self._pitch * (int(workgroup.max()) + 1)
        super().__init__(np.full(total, 0xFF, np.uint8))  # What nobody wrote reads as NaN.
        self.size = size
        self.workgroup, self._base = workgroup, workgroup * self._pitch
        self._mark = (rank + 1).astype(np.uint8)
        self._readers, self._writers = Bytes(np.zeros(total, np.uint8)), Bytes(np.zeros(total, np.uint8))

    def access(self, mode: Mode, size: int, waves: Array, addresses: Array) -> Access:
        """Checks and records an access. The caller then reads or writes at its offsets."""
        if len(addresses) and (last := int(addresses.max())) + size > self.size:
            raise Fault(f"it touches {size} bytes at LDS address {last:,}, and the launch has {self.size:,} bytes")
        access = Access(mode, size, waves, self._base[waves] + addresses)
        writers = self._writers.read(access.offsets, size)
        if writers.any():
            if mode != "load":  # One load may follow another, as they land in order.
                self._refuse(access, writers, writers >= _LOADING, "is loading, before a wait covers that load")
            if mode in ("read", "atomic"):
                unordered = self._foreign(access, writers) & ((mode == "read") | (writers < _ATOMIC))
                self._refuse(access, writers, unordered, "wrote, with no wait and barrier between")
        if mode != "read" and (readers := self._readers.read(access.offsets, size)).any():
            self._refuse(access, readers, self._foreign(access, readers), "read, with no wait and barrier between")
        self._record(access)
        return access

    def land(self, access: Access) -> None:
        """A load has been waited for, so its own wave may read it. Others still need a barrier."""
        self._record(access._replace(mode="write"))

    def pass_barrier(self, in_flight: Iterable[Access], workgroups: Array | None = None) -> None:
        """A barrier of these workgroups, or of all, settles each access but those that no wait had covered."""
        for marks in (self._readers, self._writers) if self._pitch else ():
            marks.data.reshape(-1, self._pitch)[slice(None) if workgroups is None else workgroups] = 0
        for access in in_flight:
            self._record(access)

    def _record(self, access: Access) -> None:
        marks = np.repeat(self._mark[access.waves] | _FLAGS[access.mode], access.size).reshape(-1, access.size)
        (self._readers if access.mode == "read" else self._writers).write(access.offsets, marks)

    def _foreign(self, access: Access, marks: Array) -> Array:
        return np.asarray((marks != 0) & (marks & _WAVE != self._mark[access.waves, None]))

    def _refuse(self, access: Access, marks: Array, wrong: Array, why: str) -> None:
        if wrong.any():
            lane, byte = np.argwhere(wrong)[0]
            wave, other = self._mark[access.waves[lane]] - 1, (marks[lane, byte] & _WAVE) - 1
            verb = "reads" if access.mode == "read" else "writes"
            address = access.offsets[lane] % self._pitch + byte
            raise Fault(f"wave {wave} {verb} LDS address {address:,}, which wave {other} {why}")
