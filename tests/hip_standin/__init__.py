"""A stand-in `libamdhip64.so` that hands launches to the emulator. It is for tests, and is no GPU.

It lives in a process of its own, so that nothing else can find it and take it for one.
"""

import ctypes
import inspect
import os
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from wavesmith.toolchain.compiler import zig

_TYPES = {
    "int": ("int", ctypes.c_int),
    "hipError_t": ("int", ctypes.c_int),
    "hipFunction_attribute": ("int", ctypes.c_int),
    "hipMemcpyKind": ("int", ctypes.c_int),
    "unsigned int": ("unsigned", ctypes.c_uint),
    "unsigned char": ("unsigned char", ctypes.c_ubyte),
    "size_t": ("unsigned long", ctypes.c_size_t),
    **dict.fromkeys(("*", "hipStream_t", "hipEvent_t", "hipModule_t", "hipFunction_t"), ("void *", ctypes.c_void_p)),
}


def _prototypes():
    """Each call's exported name and its types, result first, from the declarations that AMD makes of HIP's headers."""
    from hip_standin.runtime import StandIn  # It needs AMD's bindings, which collecting the tests must not.

    declarations, bodies = (files("rocm.bindings").joinpath(name).read_text() for name in ("cyhip.pxd", "cyhip.pyx"))
    for name, method in inspect.getmembers(StandIn, inspect.isfunction):
        if name.startswith("hip"):
            ((result, text),) = re.findall(rf"^cdef (.+) {name}\((.*?)\)", declarations, re.MULTILINE)
            (symbol,) = re.findall(rf'__init_symbol\(&_{name}__funptr,"(\w+)"', bodies)
            parameters = [parameter.rpartition(" ") for parameter in text.split(",") if parameter]
            declared = [parameter[2] for parameter in parameters]
            assert list(inspect.signature(method).parameters)[1:] == declared, f"HIP declares {name}{declared}"
            types = [result, *(parameter[0] for parameter in parameters)]
            yield name, symbol, [_TYPES["*" if "*" in type else type] for type in types]


def build(folder):
    """Builds `<folder>/lib/libamdhip64.so`. Each export calls through a pointer that `install` sets."""
    library, lines = Path(folder, "lib/libamdhip64.so"), []
    for name, symbol, ((result, _), *parameters) in _prototypes():
        declared = ", ".join(f"{type} a{index}" for index, (type, _) in enumerate(parameters)) or "void"
        passed = ", ".join(f"a{index}" for index in range(len(parameters)))
        lines.append(f"{result} (*to_{name})({declared});")
        lines.append(f"{result} {symbol}({declared}) {{ return to_{name}({passed}); }}")
    library.parent.mkdir(exist_ok=True)
    source = library.with_suffix(".c")
    source.write_text("\n".join(lines) + "\n")
    flags = ["-shared", "-fPIC", "-O1", "-nostdlib", "-Wl,-soname,libamdhip64.so"]
    subprocess.run([zig(), "cc", *flags, source, "-o", library], check=True)
    return library


def install(*archs):
    """Connects the library to a `StandIn` with one device for each arch. Only `run`'s process calls this."""
    from hip_standin.runtime import StandIn

    standin, library = StandIn(archs), ctypes.CDLL(str(Path(os.environ["ROCM_PATH"], "lib/libamdhip64.so")))
    for name, _, types in _prototypes():
        callback = ctypes.CFUNCTYPE(*(type for _, type in types))(standin.entry(name))
        standin.keep.append(callback)
        ctypes.c_void_p.in_dll(library, f"to_{name}").value = ctypes.cast(callback, ctypes.c_void_p).value
    return standin


def run(script, folder, *archs):
    """Runs Python text in a process whose HIP is the stand-in, named `standin` there, and gives its output.

    AMD's bindings find the library, and so does C code in that process that opens `libamdhip64.so`.
    """
    library = Path(folder, "lib/libamdhip64.so")
    if not library.exists():
        build(folder)
    paths = {"ROCM_PATH": str(folder), "LD_LIBRARY_PATH": str(library.parent), "PYTHONPATH": os.pathsep.join(sys.path)}
    text = f"import hip_standin\nstandin = hip_standin.install(*{archs!r})\n{inspect.cleandoc(script)}"
    done = subprocess.run([sys.executable, "-c", text], env=os.environ | paths, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
