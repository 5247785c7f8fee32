"""What a launch gives its waves at the start: kernel arguments and first registers, as the descriptor asks."""

import itertools
import math
import struct
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from wavesmith.emulator.chips import Chip
from wavesmith.emulator.global_access import PRIVATE
from wavesmith.emulator.hostcall import Hostcall
from wavesmith.emulator.instruction import Array, Fault
from wavesmith.emulator.lds import Lds
from wavesmith.emulator.memory import Memory
from wavesmith.emulator.operands import Register
from wavesmith.emulator.waves import AGPR, EXEC, SCALARS, TTMP, Machine
from wavesmith.toolchain import CodeObjectKernel

_POISON = 0xFFDEFFDE
"""What a register holds until it is written: NaN in every wide float type, and no valid address."""
_DESCRIPTOR = struct.Struct("<III4xq20xIIIHH4x")
_DEFAULT_FLOAT_MODE = 0xF0
"""Round to nearest even, and keep denormals."""


class Dispatch:
    def __init__(
        self,
        chip: Chip,
        kernel: CodeObjectKernel,
        grid: Sequence[int],
        block: Sequence[int],
        dynamic_lds: int,
        kernarg: bytes,
    ) -> None:
        self.chip, self._grid, self._block, metadata = chip, tuple(grid), tuple(block), kernel.metadata
        fields = _DESCRIPTOR.unpack(kernel.descriptor)
        fixed_lds, self._private, _, _, rsrc3, rsrc1, self._rsrc2, self._properties, preload = fields
        self._lds, self._preloaded = fixed_lds + dynamic_lds, slice(preload >> 7, (preload >> 7) + (preload & 0x7F))
        # Firmware that preloads arguments skips the 256 bytes of code that would load them. gfx1250 has none.
        self.entry = kernel.address + (256 if preload and not chip.extended else 0)

        if len(grid) != 3 or len(block) != 3 or min(block) < 1 or min(*grid, dynamic_lds) < 0:
            raise Fault(f"grid {self._grid}, block {self._block} and {dynamic_lds} bytes of LDS make no launch")
        if max(count * size for count, size in zip(grid, block, strict=True)) >= 1 << 32:
            raise Fault(f"grid {self._grid} of block {self._block} has 2**32 threads or more along one axis")
        if math.prod(block) > (most := metadata[".max_flat_workgroup_size"]):
            raise Fault(f"block {self._block} has more than the {most} threads that it was compiled for")
        if list(block) != (required := metadata.get(".reqd_workgroup_size", list(block))):
            raise Fault(f"it was compiled for block {tuple(required)}, not {self._block}")
        if self._lds > chip.lds_bytes:
            raise Fault(f"it needs {self._lds:,} bytes of LDS, and the chip has {chip.lds_bytes:,}")
        if bool(self._properties >> 10 & 1) == chip.cdna:
            raise Fault(f"the emulator runs this chip with {chip.lanes} lanes to a wave only")
        if rsrc1 >> 12 & 0xFF != _DEFAULT_FLOAT_MODE or rsrc1 >> 26 & 1:
            raise Fault(f"the emulator knows only the default float mode, not {rsrc1 >> 12 & 0xFF:#x}")

        total = 16 * ((rsrc1 & 0x3F) + 1) if chip.extended else min(8 * ((rsrc1 & 0x3F) + 1), AGPR << chip.cdna)
        self._vgprs = min(4 * ((rsrc3 & 0x3F) + 1), total) if chip.cdna else total
        self._agprs = total - self._vgprs if chip.cdna else 0
        owned = Register(False, 0, SCALARS), Register(True, 0, self._vgprs), Register(True, AGPR, self._agprs)
        self.unowned = ~sum(register.bits() for register in owned)

        arguments = metadata.get(".args", [])
        self.prints = any(argument[".value_kind"] == "hidden_hostcall_buffer" for argument in arguments)
        self._hostcall = Hostcall()
        hidden = {
            "grid_dims": 1 + max(axis for axis in range(3) if axis == 0 or grid[axis] * block[axis] > 1),
            "dynamic_lds_size": dynamic_lds,
            "hostcall_buffer": self._hostcall.buffer.ctypes.data,
            **{f"block_count_{axis}": count for axis, count in zip("xyz", grid, strict=True)},
            **{f"group_size_{axis}": size for axis, size in zip("xyz", block, strict=True)},
        }
        # Scalar loads may be widened past the last argument.
        segment = bytearray(kernarg.ljust((metadata[".kernarg_segment_size"] + 63) // 64 * 64, b"\0"))
        explicit = 0
        for argument in arguments:
            kind, offset, size = argument[".value_kind"], argument[".offset"], argument[".size"]
            if kind.startswith("hidden_"):
                segment[offset : offset + size] = hidden.get(kind[7:], 0).to_bytes(size, "little")
            else:
                explicit = offset + size
        if not explicit <= len(kernarg) <= (explicit + 7) // 8 * 8:
            raise Fault(f"it takes {explicit} bytes of arguments, and was given {len(kernarg)}")
        self._kernarg = np.frombuffer(bytes(segment), np.uint32)
        threads = [count * size for count, size in zip(grid, block, strict=True)]
        packet = struct.pack("<4x3H2x3III8xQ16x", *block, *threads, self._private, self._lds, self._kernarg.ctypes.data)
        self._packet = np.frombuffer(packet, np.uint8)

    def machines(
        self, image: Array, buffers: Iterable[Array], blocks: Iterator[Sequence[int]], together: int
    ) -> Iterator[Machine]:
        """The workgroups, `together` at a time."""
        memory = Memory([*buffers, image, self._kernarg, self._packet, *(self._hostcall.arrays if self.prints else ())])
        while chosen := list(itertools.islice(blocks, together)):
            ids = np.array(chosen)
            if ((ids < 0) | (ids >= self._grid)).any():
                raise Fault(f"a chosen block lies outside grid {self._grid}")
            lanes, (x, y, z) = self.chip.lanes, self._block
            # Waves of one rank lie together, as they are the ones that tend to branch alike.
            rank, workgroup = np.divmod(np.arange(-(-x * y * z // lanes) * len(ids)), len(ids))
            thread = rank[:, None] * lanes + np.arange(lanes)
            v = np.empty((max(AGPR + self._agprs, self._vgprs), len(rank), lanes), np.uint32)
            v[: self._vgprs] = v[AGPR:] = _POISON
            axes = 1 + (self._rsrc2 >> 11 & 3)
            v[0] = (thread % x | thread // x % y << 10 | thread // (x * y) << 20) & (1 << 10 * axes) - 1
            s = self._scalars(ids[workgroup], rank)
            s[:, EXEC : EXEC + 2] = 0
            s[:, EXEC : EXEC + lanes // 32] = np.packbits(thread < x * y * z, 1, "little").view(np.uint32)
            scratch = np.full((len(rank), lanes, self._private), 0xFF, np.uint8)
            lds = Lds(self._lds, workgroup, rank)
            yield Machine(v, s, lds, scratch, memory, image.ctypes.data, self._hostcall.serve)

    def _scalars(self, ids: Array, rank: Array) -> Array:
        s = np.full((len(rank), SCALARS), _POISON, np.uint32)
        packet, kernarg = (divmod(array.ctypes.data, 1 << 32)[::-1] for array in (self._packet, self._kernarg))
        # In order: private memory's resource, the packet, the queue, the arguments, the dispatch's id, flat scratch's
        # base, and the size of private memory.
        offered = (0, 0, 0, PRIVATE), packet, (0, 0), kernarg, (0, 0), (0, 0), (self._private,)
        user = [word for bit, words in enumerate(offered) if self._properties >> bit & 1 for word in words]
        user += self._kernarg[self._preloaded].tolist()
        s[:, : len(user)] = user
        if self.chip.generation == 12:
            y, z = ids[:, 1] & 0xFFFF, ids[:, 2] & 0xFFFF  # They share one register.
            s[:, TTMP + 7], s[:, TTMP + 8], s[:, TTMP + 9] = y | z << 16, rank << 25, ids[:, 0]
        else:
            system = [ids[:, axis] for axis in range(3) if self._rsrc2 >> 7 + axis & 1]
            if self._properties & self._rsrc2 & 1:  # The wave's offset in private memory.
                system.append(np.zeros_like(rank))
            for column, values in enumerate(system, self._rsrc2 >> 1 & 0x1F):
                s[:, column] = values
        return s
