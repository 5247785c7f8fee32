"""Machine code back to text, by LLVM's own disassembler, which knows each CPU's encodings."""

from collections.abc import Callable
from functools import partial

from wavesmith.targets import Arch
from wavesmith.toolchain.code_object import read_code_object
from wavesmith.toolchain.compiler import find_arch, machine_for
from wavesmith.toolchain.packages import DISASSEMBLER
from wavesmith.toolchain.process import llvm_process
from wavesmith.toolchain.record import Toolchain

_TOOLCHAIN = Toolchain(int(DISASSEMBLER.name.removeprefix("libllvm")), packages=(DISASSEMBLER,))


def disassembler(cpu: Arch | str) -> Callable[[bytes, int], list[tuple[int, int, str]]]:
    """A function from code and its address to each instruction's address, size and text.

    A word that is no instruction comes back as `.long 0x...`.
    """
    arch = find_arch(cpu)
    # From gfx11 on, an operand can be half of a register, and LLVM decodes that only when asked.
    machine = machine_for(arch, "+real-true16" if arch.has("wave32") else "")
    llvm = llvm_process(_TOOLCHAIN, "It is the disassembler for the code of every LLVM version.")
    return partial(llvm.call, "disassemble", machine)


def assembly(code: bytes, arch: Arch | str) -> str:
    """The listing of the very bytes that ship. PTX is text already."""
    if find_arch(arch).has("nvptx"):
        return code.decode()
    read, decode = read_code_object(code), disassembler(arch)
    lines = []
    for name, span in sorted(read.functions.items(), key=lambda item: item[1].start):
        lines.append(f"{name}:")
        for address, _, text in decode(read.image[span.start : span.stop], span.start):
            lines.append(f"  {address:06x}  {text}")
    return "\n".join(lines) + "\n"
