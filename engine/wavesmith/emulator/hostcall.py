"""The host's side of printing, as ROCm's device library expects it.

A wave takes a packet from the free stack, fills a slot of eight words a lane, pushes it on the ready stack, and sleeps
until the host clears its flag. A message takes several packets: a control word, the format, then the arguments.
"""

import re
import struct
import sys

import numpy as np

from wavesmith.emulator.instruction import Fault

_PRINTF, _BEGIN, _END = 2, 1, 2
_HEADER = np.dtype([("next", "u8"), ("lanes", "u8"), ("service", "u4"), ("control", "u4")])
_READY_STACK, _PACKETS = 4, 64
_CONVERSION = re.compile(r"%([-+ #0]*\d*(?:\.\d*)?)(hh|h|ll|l|z|j|t)?(.)", re.DOTALL)


class Hostcall:
    def __init__(self) -> None:
        self._headers = np.zeros(_PACKETS, _HEADER)
        self._headers["next"][1:] = np.arange(_PACKETS - 1)
        self._slots = np.zeros((_PACKETS, 64, 8), np.uint64)
        doorbell = np.zeros(8, np.uint64)  # A signal with no mailbox, so that the wave raises no interrupt.
        pointers = [array.ctypes.data for array in (self._headers, self._slots, doorbell)]
        self.buffer = np.array([*pointers, _PACKETS - 1, 0, _PACKETS - 1], np.uint64)
        self.arrays = [self.buffer, self._headers.view(np.uint8), self._slots, doorbell]
        self._messages: list[bytes] = []

    def serve(self) -> None:
        packets = []
        pointer, self.buffer[_READY_STACK] = int(self.buffer[_READY_STACK]), 0
        while pointer:
            packets.append(pointer % _PACKETS)
            pointer = int(self._headers["next"][packets[-1]])
        for packet in reversed(packets):
            header = self._headers[packet]
            if header["service"] != _PRINTF:
                raise Fault(f"the emulator does not know hostcall service {header['service']}")
            for lane in range(64):
                if int(header["lanes"]) >> lane & 1:
                    slot = self._slots[packet, lane]
                    slot[0] = self._receive(int(slot[0]), slot[1:].tobytes())
            header["control"] = 0

    def _receive(self, descriptor: int, words: bytes) -> int:
        if descriptor & _BEGIN:
            descriptor = len(self._messages) << 8 | descriptor & 0xFF & ~_BEGIN
            self._messages.append(b"")
        self._messages[descriptor >> 8] += words[: 8 * (descriptor >> 5 & 7)]
        if descriptor & _END:
            return sys.stdout.write(_format(self._messages[descriptor >> 8][8:]))
        return descriptor


def _format(message: bytes) -> str:
    """C's printf. Each argument has eight bytes, and a string is given whole, padded to a multiple of eight."""

    def take_string() -> str:
        nonlocal message
        text = message.partition(b"\0")[0]
        message = message[len(text) // 8 * 8 + 8 :]
        return text.decode(errors="replace")

    def convert(match: re.Match[str]) -> str:
        nonlocal message
        flags, length, kind = match.groups()
        if kind == "%":
            return "%"
        if kind not in "diuoxXcfFeEgGs" or not message:
            raise Fault(f"the format's {match[0]} has no argument that the emulator can print")
        value: str | float
        if kind == "s":
            value = take_string()
        else:
            word, message = message[:8], message[8:]
            size = {None: 4, "h": 2, "hh": 1}.get(length, 8)
            whole = int.from_bytes(word[:size], "little", signed=kind in "di")
            value = struct.unpack("<d", word)[0] if kind in "fFeEgG" else whole
        return f"%{flags}{kind}" % value

    return _CONVERSION.sub(convert, take_string())
