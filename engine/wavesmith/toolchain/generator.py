"""A code generator with no optimiser: the LLVM that Triton's wheel holds for AMD, behind a C API of Triton's own."""

import ctypes
import mmap
import re
from ctypes import byref, c_char_p, c_size_t, c_uint8, c_uint32, c_void_p
from pathlib import Path

from wavesmith.toolchain.libllvm import Handle, LibLLVM
from wavesmith.toolchain.mending import name_halves, split_duals
from wavesmith.toolchain.server import Machine

_ABI = 1
_STAND_INS = {"-amdgpu-enable-vopd=0": split_duals}
"""The API can turn an LLVM option on, and never off."""


class _Options(ctypes.Structure):
    """The five switches stay off, which leaves `-O3` and no contraction of arithmetic, as with libLLVM."""

    _fields_ = (
        ("abi_version", c_uint32),
        *((name, c_char_p) for name in ("triple", "cpu", "features", "abi", "flags", "disabled_passes")),
        ("switches", c_uint8 * 5),
    )


def _triple(cpu: str) -> bytes:
    """From LLVM 24 on, it names the ISA: `amdgpu9.42` for gfx942, and `amdgpu11` for gfx11-generic."""
    isa = cpu[3:].removesuffix("-generic") if cpu.endswith("-generic") else f"{cpu[3:-2]}.{cpu[-2:]}"
    return f"amdgpu{isa}-amd-amdhsa".encode()


class Generator(LibLLVM):
    """An earlier libLLVM parses, links and optimises, and hands over bitcode, which later versions always read."""

    def __init__(self, optimiser: str, path: str, options: tuple[str, ...]) -> None:
        if lacking := [option for option in options if option not in _STAND_INS]:
            raise RuntimeError(f"Its code generator cannot be given {' '.join(lacking)}, which an erratum needs.")
        self._edits = [name_halves, *(_STAND_INS[option] for option in options)]
        super().__init__(optimiser, ())
        self._path, self._generator = Path(path), ctypes.CDLL(path)

    def version(self) -> str:
        """The API has only the commit, so this is what the library would print for `--version`."""
        with self._path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
            found = re.search(rb"LLVM version (\d[\w.]*)", image)
            return found[1].decode() if found else "unknown"

    def emit(self, module: Handle, machine: Machine) -> bytes:
        if machine.assembly:
            raise RuntimeError("Its code generator is for AMD alone.")
        self.optimise(module, machine)
        target = _triple(machine.cpu), machine.cpu.encode(), machine.features.encode()
        assembly = self._run("compile", self.bitcode(module), byref(_Options(_ABI, *target, b""))).decode()
        for edit in self._edits:
            assembly = edit(assembly)
        return self._run("assemble", assembly.encode(), *target)

    def _run(self, step: str, source: bytes, *settings: object) -> bytes:
        output, size, message = c_void_p(), c_size_t(), c_char_p()
        function = getattr(self._generator, f"triton_amdgpu_{step}")
        if function(source, c_size_t(len(source)), *settings, byref(output), byref(size), byref(message)):
            raise RuntimeError((message.value or b"").decode(errors="replace"))
        result = ctypes.string_at(output, size.value)
        self._generator.triton_amdgpu_free(output)
        return result
