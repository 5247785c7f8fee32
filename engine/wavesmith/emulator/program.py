"""Loads a code object and launches its kernels, as "Initial Kernel Execution State" in LLVM's AMDGPUUsage says."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

# Importing these declares their instructions.
from wavesmith.emulator import global_access, lanes, lds_access, matrix, scalar, schedule, vector  # noqa: F401
from wavesmith.emulator.chips import CHIPS, Chip, why_not_run
from wavesmith.emulator.counts import Counts, Site, Workgroup
from wavesmith.emulator.dispatch import Dispatch
from wavesmith.emulator.instruction import Array, Fault, Instruction, bind
from wavesmith.emulator.replays import guarded
from wavesmith.emulator.vgpr_banks import with_banks
from wavesmith.errors import WavesmithError, suggest
from wavesmith.toolchain import disassembler, read_code_object

_RESIDENT_LANES = 8192
"""Enough to hide NumPy's cost a call, and few enough to stay in the CPU's cache."""


@lru_cache(maxsize=20_000)
def _bind(text: str, chip: Chip) -> Instruction:
    """Cached, as flavors and configs of one family share most of their instructions."""
    instruction = bind(text, chip)
    if chip.extended:
        instruction.step = guarded(instruction)
    return instruction


class EmulatorError(WavesmithError):
    """A launch was refused, or an instruction did something wrong."""


class Program:
    def __init__(self, code: bytes, *, traced: bool = False) -> None:
        """If it is `traced`, a launch's counts also list what each wave ran, in order."""
        self._object, self._traced = read_code_object(code), traced
        if reason := why_not_run(self._object.arch):
            raise EmulatorError(reason)
        self._chip, decode = CHIPS[self._object.arch], disassembler(self._object.arch)
        self._image = np.frombuffer(self._object.image, np.uint8)
        self._listing = {
            address: (text, address + size)
            for span in self._object.functions.values()
            for address, size, text in decode(self._object.image[span.start : span.stop], span.start)
        }

    @property
    def multiplies(self) -> bool:
        """Whether the code has any matrix instruction."""
        return any(text.startswith(("v_mfma", "v_wmma")) for text, _ in self._listing.values())

    def unknown(self) -> list[str]:
        """What the emulator would refuse in this code, whether or not a launch reaches it."""
        causes = set()
        for text in {text for text, _ in self._listing.values()}:
            try:
                _bind(text, self._chip)
            except Fault as fault:
                causes.add(str(fault))
        return sorted(causes)

    def launch(
        self,
        symbol: str,
        grid: Sequence[int],
        block: Sequence[int],
        dynamic_lds: int,
        kernarg: bytes,
        buffers: Iterable[Array],
        *,
        blocks: Iterable[Sequence[int]] | None = None,
        limit: int = 2_000_000,
    ) -> Counts:
        """Runs `grid` workgroups, or just `blocks` of them, on `buffers` in place.

        `kernarg` holds the explicit arguments, and its pointers are the buffers' host addresses. A wave that runs more
        than `limit` instructions is taken to be endless.
        """
        if symbol not in self._object.kernels:
            raise EmulatorError(f"The code object has no kernel '{symbol}'.{suggest(symbol, self._object.kernels)}")
        if blocks is None:
            blocks = (zyx[::-1] for zyx in itertools.product(*map(range, reversed(grid))))
        remaining, waves, traces = iter(blocks), 0, list[Workgroup]()
        try:
            dispatch = Dispatch(self._chip, self._object.kernels[symbol], grid, block, dynamic_lds, kernarg)
            code = _Code(self._listing, symbol, dispatch)
            # Printing waves queue for packets, and their lines read best a workgroup at a time.
            together = 1 if dispatch.prints else _RESIDENT_LANES // max(math.prod(block), 64)
            for machine in dispatch.machines(self._image, buffers, remaining, together):
                waves += len(machine.s)
                if self._traced:
                    machine.traces, count = [[] for _ in machine.s], int(machine.lds.workgroup.max()) + 1
                    traces += [machine.traces[first::count] for first in range(count)]
                with np.errstate(all="ignore"):
                    schedule.run(machine, code, dispatch.entry, limit)
        except Fault as fault:
            raise EmulatorError(f"{symbol} cannot be launched: {fault}.") from None
        except schedule.Stopped as stop:
            raise EmulatorError(f"`{stop.site.text}`: {stop}.", f"{symbol} at {stop.site.address:#x}") from None
        return Counts(waves, {(symbol, address): site for address, site in code.sites.items()}, traces)


class _Code(dict[tuple[int, int], tuple[Instruction, int, Site]]):
    """Binds each instruction when it is first reached."""

    def __init__(self, listing: dict[int, tuple[str, int]], symbol: str, dispatch: Dispatch) -> None:
        self._listing, self._symbol, self._dispatch = listing, symbol, dispatch
        self.sites: dict[int, Site] = {}

    def __missing__(self, key: tuple[int, int]) -> tuple[Instruction, int, Site]:
        address, banks = key
        if address not in self._listing:
            raise Fault(f"it leads to {address:#x}, where no instruction starts")
        text, following = self._listing[address]
        text = with_banks(text, banks) if banks else text
        site = self.sites.setdefault(address, Site(self._symbol, address, text, ""))
        try:
            instruction = _bind(text, self._dispatch.chip)
            if instruction.touches & self._dispatch.unowned:
                raise Fault("it uses a register beyond those that the kernel descriptor asks for")
        except Fault as fault:
            raise schedule.Stopped(str(fault), site) from None
        site.kind = instruction.kind
        self[key] = instruction, following, site
        return self[key]
