"""The built library, called through the same C API as any other host would use."""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from wavesmith.errors import WavesmithError


class _Result(ctypes.Structure):
    _fields_ = (("ok", c_int), ("line", c_int), ("text", c_void_p), ("size", c_size_t), ("storage", c_void_p))


class NativeEngine:
    def __init__(self, library: Path) -> None:
        try:
            self._library = ctypes.CDLL(str(library.resolve()))
            self._library.wavesmith_verify.restype = self._library.wavesmith_lower.restype = _Result
        except (OSError, AttributeError) as error:
            raise WavesmithError(f"The native engine does not load: {error}") from None

    def verify(self, ir: bytes, path: str = "<ir>") -> None:
        self._unwrap(self._library.wavesmith_verify(ir, c_size_t(len(ir))), path)

    def lower(self, ir: bytes, llvm: int, path: str = "<ir>", arch: str | None = None) -> bytes:
        expected = c_char_p(arch.encode() if arch else None)
        return self._unwrap(self._library.wavesmith_lower(ir, c_size_t(len(ir)), expected, llvm), path)

    def _unwrap(self, result: Any, path: str) -> bytes:
        ok, line, text = result.ok, result.line, ctypes.string_at(result.text, result.size)
        self._library.wavesmith_result_free(ctypes.byref(result))
        if not ok:
            raise WavesmithError(text.decode(), f"{path}:{line}")
        return text
