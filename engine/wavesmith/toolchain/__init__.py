"""LLVM text to code objects, reading code objects, and fetching the toolchains. Importing this loads no LLVM."""

from wavesmith.toolchain.code_object import CodeObject, CodeObjectKernel, read_code_object
from wavesmith.toolchain.compiler import Compiled, compile_llvm, data_layout
from wavesmith.toolchain.disassembly import assembly, disassembler
from wavesmith.toolchain.record import Toolchain

__all__ = [
    "CodeObject",
    "CodeObjectKernel",
    "Compiled",
    "Toolchain",
    "assembly",
    "compile_llvm",
    "data_layout",
    "disassembler",
    "read_code_object",
]
