"""Small kernels written in LLVM text, so that the emulator is tested on code that Wavesmith's lowering never saw."""

import functools
import re
import struct
from pathlib import Path

import numpy as np
import yaml

from wavesmith.emulator import Program
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, compile_llvm, disassembler, read_code_object

ROOT = Path(__file__).parents[2]
FLAVORS = yaml.safe_load((ROOT / "catalog/matrix.yaml").read_text())["llvm"]
GENERATIONS = ["gfx942", "gfx1100", "gfx1201", "gfx1250"]
BARRIER = """
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
"""


def lanes(arch):
    return 64 if arch.startswith("gfx9") else 32


@functools.cache
def build(body, arch, llvm=22, parameters="GLOBAL %in, GLOBAL %out", before="", attributes=""):
    """`%thread` and `%block` are defined, and `AT(type, pointer, index)` is an element's address."""
    count, llvm = iter(range(1 << 20)), max(llvm, ARCHS[arch].oldest_llvm)

    def hoist(line):
        lines = []

        def address(match):
            space = "SHARED" if match[2].startswith("@") else "CONSTANT" if "constant" in match[2] else "GLOBAL"
            lines.append(f"%at{next(count)} = getelementptr {match[1]}, {space} {match[2]}, i32 {match[3]}")
            return f"{space} {lines[-1].split()[0]}"

        line = re.sub(r"AT\((.+?), (\S+), (\S+?)\)", address, line)
        return "\n".join([*lines, line])

    text = f"""{before}
    define amdgpu_kernel void @kernel({parameters}) "uniform-work-group-size"="true" {attributes} {{
    entry:
      %thread = call i32 @llvm.amdgcn.workitem.id.x()
      %block = call i32 @llvm.amdgcn.workgroup.id.x()
      {chr(10).join(map(hoist, body.splitlines()))}
      ret void
    }}"""
    for name, space in {"GLOBAL": 1, "SHARED": 3, "CONSTANT": 4}.items():
        text = text.replace(name, f"ptr addrspace({space})")
    return compile_llvm(text, arch, Toolchain.from_entry(llvm, FLAVORS[llvm])).code


def launch(code, *args, threads=64, grid=1, lds=0, **options):
    """Arrays go first, then i32 values."""
    arrays = [arg for arg in args if isinstance(arg, np.ndarray)]
    kernarg = b"".join(struct.pack("<Q", array.ctypes.data) for array in arrays)
    kernarg += b"".join(struct.pack("<i", value) for value in args[len(arrays) :])
    return Program(code).launch("kernel", (grid, 1, 1), (threads, 1, 1), lds, kernarg, arrays, **options)


def find(code, pattern):
    """The address, size and text of each instruction that matches."""
    read = read_code_object(code)
    (kernel,) = read.kernels.values()
    return [item for item in disassembler(read.arch)(kernel.code, kernel.address) if re.search(pattern, item[2])]


def patch(code, address, change):
    """The code object with one 32-bit word of its kernel changed."""
    (kernel,) = read_code_object(code).kernels.values()
    at = code.index(kernel.code) + address - kernel.address
    return code[:at] + struct.pack("<I", change(*struct.unpack_from("<I", code, at))) + code[at + 4 :]


def without(code, address):
    """The code object with `s_nop` in place of a one-word instruction."""
    return patch(code, address, lambda word: 0xBF800000)
