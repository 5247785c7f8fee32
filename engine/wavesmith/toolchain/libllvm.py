"""Any libLLVM, through its C API."""

import ctypes
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_uint64, c_void_p
from typing import Any

from wavesmith.toolchain.server import Machine

_AGGRESSIVE, _PIC, _SMALL_CODE = 3, 2, 3
_RETURN_STATUS = 2
_INTERNAL = 8


class Handle(c_void_p):
    """ctypes turns a plain `c_void_p` result into an int, which it would pass on as 32 bits."""


class LibLLVM:
    def __init__(self, path: str, options: tuple[str, ...]) -> None:
        self._library = ctypes.CDLL(path)
        self._machines: dict[Machine, Handle] = {}
        self._context = Handle()
        for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser", "Disassembler"):
            self._call(f"InitializeAMDGPU{part}")
        words = [word.encode() for word in ("wavesmith", *options)]
        self._call("ParseCommandLineOptions", len(words), (c_char_p * len(words))(*words), None)

    def _call(self, name: str, *arguments: object, result: Any = Handle) -> Any:
        function = getattr(self._library, f"LLVM{name}")
        function.restype = result
        return function(*arguments)

    def _checked(self, name: str, *arguments: object, after: tuple[object, ...] = ()) -> None:
        """Calls a function that returns true on failure, with its message between `arguments` and `after`."""
        message = c_char_p()
        if self._call(name, *arguments, byref(message), *after, result=c_int):
            raise RuntimeError((message.value or b"").decode(errors="replace"))

    def _buffer(self, data: bytes) -> Any:
        return self._call("CreateMemoryBufferWithMemoryRangeCopy", data, c_size_t(len(data)), b"<string>")

    def _symbols(self, module: Handle, *, defined: bool) -> dict[str, Handle]:
        symbols = {}
        for kind in ("Function", "Global"):
            value = self._call(f"GetFirst{kind}", module)
            while value:
                if self._call("IsDeclaration", value, result=c_int) != defined:
                    symbols[self._call("GetValueName2", value, byref(c_size_t()), result=c_char_p).decode()] = value
                value = self._call(f"GetNext{kind}", value)
        return symbols

    def _machine(self, machine: Machine) -> Handle:
        if machine not in self._machines:
            triple, cpu, features = machine.triple.encode(), machine.cpu.encode(), machine.features.encode()
            if machine.assembly:
                for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter"):
                    self._call(f"InitializeNVPTX{part}")
            target = Handle()
            self._checked("GetTargetFromTriple", triple, byref(target))
            options = (_AGGRESSIVE, _PIC, _SMALL_CODE)
            self._machines[machine] = self._call("CreateTargetMachine", target, triple, cpu, features, *options)
        return self._machines[machine]

    def _parse(self, data: bytes) -> Handle:
        module = Handle()
        self._checked("ParseIRInContext", self._context, self._buffer(data), byref(module))
        return module

    def version(self) -> str:
        parts = [c_uint() for _ in range(3)]
        self._call("GetVersion", *map(byref, parts))
        return ".".join(str(part.value) for part in parts)

    def data_layout(self, machine: Machine) -> str:
        layout = self._call("CreateTargetDataLayout", self._machine(machine))
        text: bytes = self._call("CopyStringRepOfTargetData", layout, result=c_char_p)
        self._call("DisposeTargetData", layout)
        return text.decode()

    def parse(self, text: str) -> Handle:
        # Disposing of the last context frees the last module with it.
        self._call("ContextDispose", self._context)
        self._context = self._call("ContextCreate")
        module = self._parse(text.encode())
        self._checked("VerifyModule", module, _RETURN_STATUS)
        return module

    def undefined(self, module: Handle) -> list[str]:
        return list(self._symbols(module, defined=False))

    def link_privately(self, module: Handle, bitcode: bytes, text: str) -> None:
        own = self._symbols(module, defined=True)
        # Read lazily: only the functions that the module calls are ever decoded.
        library = Handle()
        self._checked("GetBitcodeModuleInContext", self._context, self._buffer(bitcode), byref(library))
        self._call("SetDataLayout", library, self._call("GetDataLayoutStr", module))
        self._call("SetTarget", library, self._call("GetTarget", module))
        for part in (library, self._parse(text.encode())):
            if self._call("LinkModules2", module, part, result=c_int):
                raise RuntimeError("The device library did not link.")
        for name, value in self._symbols(module, defined=True).items():
            if name not in own:
                self._call("SetLinkage", value, _INTERNAL)

    def optimise(self, module: Handle, machine: Machine) -> None:
        options = self._call("CreatePassBuilderOptions")
        if error := self._call("RunPasses", module, b"default<O3>", self._machine(machine), options):
            raise RuntimeError(self._call("GetErrorMessage", error, result=c_char_p).decode())
        self._call("DisposePassBuilderOptions", options)

    def bitcode(self, module: Handle) -> bytes:
        return self._take(self._call("WriteBitcodeToMemoryBuffer", module))

    def emit(self, module: Handle, machine: Machine) -> bytes:
        self.optimise(module, machine)
        target, kind, output = self._machine(machine), 0 if machine.assembly else 1, Handle()
        self._checked("TargetMachineEmitToMemoryBuffer", target, module, kind, after=(byref(output),))
        return self._take(output)

    def _take(self, buffer: Handle) -> bytes:
        size = self._call("GetBufferSize", buffer, result=c_size_t)
        contents = ctypes.string_at(self._call("GetBufferStart", buffer), size)
        self._call("DisposeMemoryBuffer", buffer)
        return contents

    def disassemble(self, machine: Machine, code: bytes, address: int) -> list[tuple[int, int, str]]:
        names = machine.triple.encode(), machine.cpu.encode(), machine.features.encode()
        decoder = self._call("CreateDisasmCPUFeatures", *names, None, 0, None, None)
        if not decoder:
            raise RuntimeError(f"There is no disassembler for {machine.cpu}.")
        text = ctypes.create_string_buffer(512)
        instructions, offset = [], 0
        while offset < len(code):
            window = code[offset : offset + 32]
            where = (window, c_uint64(len(window)), c_uint64(address + offset))
            size = self._call("DisasmInstruction", decoder, *where, text, c_size_t(len(text)), result=c_size_t)
            line = text.value.decode().strip() if size else f".long {int.from_bytes(window[:4], 'little'):#010x}"
            instructions.append((address + offset, size or 4, line))
            offset += size or 4
        self._call("DisasmDispose", decoder)
        return instructions
