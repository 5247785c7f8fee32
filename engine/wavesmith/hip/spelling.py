"""How types, constants, names and people's text are written in C++."""

import re
import textwrap
from collections.abc import Iterable

import numpy as np

from wavesmith.dtypes import BITS, FLOATS, INTEGERS, NARROW, PACKED, numpy_dtype
from wavesmith.ir import Type

WIDTH = 120

_SCALARS = {
    **{f"i{bits}": f"int{bits}_t" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)},
    **{"f16": "_Float16", "bf16": "__bf16", "f32": "float"},
    **{name: "uint8_t" for name in NARROW if name != "u8"},
    "global_ptr": "char*",
    "lds_ptr": "__attribute__((address_space(3))) char*",
    "private_ptr": "char*",
    "buffer_resource": "__amdgpu_buffer_rsrc_t",
}
_HANDLES = {
    "ptr.global": "global_ptr",
    "ptr.shared": "lds_ptr",
    "ptr.private": "private_ptr",
    "buffer": "buffer_resource",
}
_TYPE = re.compile(rf"\b({'|'.join(_SCALARS)}|bool(?=x))(?:x(\d+))?\b")
_RESERVED = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do
double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace
new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires return
short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try typedef
typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq
assert errno linux unix stdin stdout stderr printf dim3 ws args stream why workspace workspace_bytes each lds lds_bytes
"""
_TAKEN = re.compile(
    rf"{'|'.join(_RESERVED.split())}|(v|part|grid)\d+|{_TYPE.pattern}|hip[A-Z].*|u?int\w+_t|[A-Z_\d]{{3,}}"
)
"""Keywords, the writer's own names, and what a header may have made a type or a macro."""


def type_name(type: Type) -> str:
    """Integers are unsigned, since the IR's arithmetic wraps."""
    element = _HANDLES.get(type.element) or (f"u{type.element[1:]}" if type.element in INTEGERS else type.element)
    return element if type.lanes == 1 else f"{element}x{type.lanes}"


def type_definitions(code: str) -> list[str]:
    """Of the types that `code` names."""
    found = sorted({(int(lanes or 1), element) for element, lanes in _TYPE.findall(code)})
    lines = []
    for lanes, element in found:
        scalar = _SCALARS.get(element, "uint8_t")
        if lanes == 1:
            lines.append(f"using {element} = {scalar};")
        else:
            length = lanes // 2 if element in PACKED else lanes
            lines.append(f"using {element}x{lanes} = {scalar} __attribute__((ext_vector_type({length})));")
    return lines


def constant(type: Type, bits: int) -> tuple[str, str]:
    """Its literal, and for an integer the literal of its signed reading."""
    element, width = type.element, BITS[type.element]
    bits &= (1 << width) - 1
    if element == "bool":
        return str(bool(bits)).lower(), ""
    if element in FLOATS:
        number = np.array(bits, f"u{width // 8}").view(numpy_dtype(element)).astype(np.float32)[()]
        if np.isnan(number):
            return f"ws::as<{element}>(u{width}({bits:#x}))", ""
        text = str(number).replace("inf", "__builtin_inff()") + "f" * bool(np.isfinite(number))
        return text if element == "f32" else f"{element}({text})", ""
    if element not in INTEGERS:
        return f"{element}({bits:#x})", ""
    signed = bits - (bits >> width - 1 << width)
    digits = f"{bits:#x}u" if signed == -(1 << width - 1) else str(signed)
    plain = element == "i32" and not digits.endswith("u")
    if element == "i32" and not plain:
        return digits, f"i32({digits})"
    return f"{bits}u" if plain and signed >= 0 else f"u{width}({digits})", digits if plain else f"i{width}({digits})"


def identifiers(names: Iterable[str]) -> dict[str, str]:
    """A C++ identifier for each name: the name itself, wherever it can be."""
    found: dict[str, str] = {}
    for name in dict.fromkeys(names):
        word = re.sub(r"[^A-Za-z0-9_]", "_", name)
        while _TAKEN.fullmatch(word) or word in found.values() or not word[:1].isalpha():
            word = f"arg_{word}" if not word.startswith("arg_") else f"{word}_"
        found[name] = word
    return found


def symbol(name: str, arch: str) -> str:
    """With the arch in each symbol, one program can link a cell's files for several."""
    return re.sub(r"\W", "_", f"{name}_{arch}")


def comment(text: str) -> str:
    """One line, which neither ends early nor runs on into the next."""
    return f"// {''.join(each if each.isprintable() else ' ' for each in text)}".rstrip("\\ ")


def paragraph(text: str, hang: str = "") -> list[str]:
    lines = textwrap.wrap(text, WIDTH - 3, subsequent_indent=hang, break_long_words=False, break_on_hyphens=False)
    return [comment(line) for line in lines]


def string(text: str) -> str:
    escapes = {ord("\n"): "\\n", **{code: f"\\{chr(code)}" for code in b'"\\?'}}
    pieces = (escapes.get(code) or (chr(code) if 32 <= code < 127 else f"\\{code:03o}") for code in text.encode())
    return f'"{"".join(pieces)}"'


def wrapped(line: str, depth: int) -> list[str]:
    """A line of code at its depth, broken at spaces where it is long and holds no text."""
    indent = "  " * depth
    if len(indent + line) <= WIDTH or '"' in line or "//" in line:
        return [indent + line]
    options = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.TextWrapper(WIDTH, indent, indent + "    ", **options).wrap(line)  # type: ignore[arg-type]
