"""The child's side of `process.py`: pickled requests in, pickled replies out, and every failure on standard error."""

import pickle
import re
import signal
import sys
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class Machine(NamedTuple):
    triple: str
    cpu: str
    features: str
    assembly: bool


class Binding(Protocol):
    """The steps of a compile, which llvmlite and the C API each supply. They raise RuntimeError."""

    def version(self) -> str: ...
    def data_layout(self, machine: Machine) -> str: ...
    def parse(self, text: str) -> Any: ...
    def undefined(self, module: Any) -> list[str]: ...
    def link_privately(self, module: Any, bitcode: bytes, text: str) -> None: ...
    def emit(self, module: Any, machine: Machine) -> bytes: ...


class DeviceLibrary(NamedTuple):
    bitcode: bytes
    controls: str
    """LLVM text that defines the constants which the library reads."""


def compile_text(llvm: Binding, text: str, machine: Machine, library: DeviceLibrary | None) -> bytes | None:
    """The object file or assembly; or None, to ask for the device library when the module needs it."""
    header = {"datalayout": llvm.data_layout(machine), "triple": machine.triple}
    for key, own in header.items():
        # Read from the text, because LLVM's parser upgrades an old data layout without a word.
        for stated in re.findall(rf'^\s*target\s+{key}\s*=\s*"(.*?)"', text, re.MULTILINE):
            if stated != own:
                raise RuntimeError(f'The module\'s {key} is "{stated}", and the compiler\'s own is "{own}".')
    # On the first line, so that LLVM's messages count lines as the file does.
    prefix = "".join(f'target {key} = "{own}" ' for key, own in header.items())
    module = llvm.parse(prefix + text)
    if any(name.startswith("__ockl_") for name in llvm.undefined(module)):
        if library is None:
            return None
        llvm.link_privately(module, library.bitcode, prefix + library.controls)
    return llvm.emit(module, machine)


def _requests(library: str, generator: str, *options: str) -> dict[str, Callable[..., object]]:
    llvm: Binding
    requests: dict[str, Callable[..., object]] = {}
    if generator:
        from wavesmith.toolchain.generator import Generator

        llvm = Generator(library, generator, options)
    elif library:
        from wavesmith.toolchain.libllvm import LibLLVM

        llvm = LibLLVM(library, options)
        requests["disassemble"] = llvm.disassemble
    else:
        from wavesmith.toolchain.lite import Lite

        llvm = Lite(options)
    return requests | {
        "version": llvm.version,
        "data_layout": llvm.data_layout,
        "compile": lambda *arguments: compile_text(llvm, *arguments),
    }


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        requests = _requests(*sys.argv[1:])
        while True:
            request, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(requests[request](*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except EOFError:
        return
    except (RuntimeError, OSError, ImportError, AttributeError) as error:
        sys.exit(str(error))
