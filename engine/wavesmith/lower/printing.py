"""How `print` is written for each back end. It is data, which the native engine shares.

In these templates `{name}` is the op's own name, `{string}` its format and `{size}` that string's bytes.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from wavesmith.ir.ops.printing import MAX_VALUES

PACKET_VALUES = 7
"""OCKL's payload is eight words, and one is the message's descriptor."""

OPEN = "br i1 {flag}, label %{name}.print, label %{name}.done\n{name}.print:"
CLOSE = "br label %{name}.done\n{name}.done:"


@dataclass(frozen=True)
class Printer:
    declarations: str
    """Written once, in a module that prints."""
    string: str
    values: Mapping[str, tuple[str, str]]
    """By element: the LLVM type that carries it, and the text that makes `{r}` of that type from `{value}`."""
    alone: str
    """Prints a record that has no values."""
    begin: str
    """Starts any other record."""
    packet: str
    """Packet `{number}` follows `{previous}` with the `{count}` values in `{values}`. `{last}` is 1 for the last."""
    width: int
    padding: str
    """Stands in `{values}` for each value short of `width`."""


def _double(result: str) -> str:
    # C prints a NaN's sign, which differs between machines for the same arithmetic.
    return (
        "{r}.wide = fpext float {value} to double\n"
        "{r}.nan = fcmp uno float {value}, 0.0\n"
        f"{result} = select i1 {{r}}.nan, double 0x7FF8000000000000, double {{r}}.wide"
    )


def _values(int_type: str, widen: str, f32: tuple[str, str]) -> dict[str, tuple[str, str]]:
    return {
        "bool": (int_type, f"{{r}} = select i1 {{value}}, {int_type} {ord('t')}, {int_type} {ord('f')}"),
        "i32": (int_type, f"{{r}} = {widen} i32 {{value}} to {int_type}"),
        "i64": ("i64", "{r} = bitcast i64 {value} to i64"),
        "f32": f32,
        "ptr.global": ("i64", "{r} = ptrtoint ptr addrspace(1) {value} to i64"),
        "ptr.shared": ("i64", "{r} = ptrtoint ptr addrspace(3) {value} to i64"),
    }


def _ockl_begin(last: int) -> str:
    return (
        "%{name}.begin = call i64 @__ockl_printf_begin(i64 0)\n"
        "%{name}.0 = call i64 @__ockl_printf_append_string_n"
        f"(i64 %{{name}}.begin, ptr addrspacecast (ptr addrspace(4) {{string}} to ptr), i64 {{size}}, i32 {last})"
    )


# LLVM packs the arguments of a variadic call into one buffer, which is how vprintf takes them.
_VPRINTF = "%{name}.1 = call i32 (ptr, ...) @vprintf(ptr addrspacecast (ptr addrspace(1) {string} to ptr)"

PRINTERS = {
    "amdgcn": Printer(
        declarations="declare i64 @__ockl_printf_begin(i64)\n"
        "declare i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32)\n"
        f"declare i64 @__ockl_printf_append_args(i64, i32, {'i64, ' * PACKET_VALUES}i32)",
        string='{string} = private unnamed_addr addrspace(4) constant [{size} x i8] c"{text}\\00"',
        values=_values("i64", "zext", ("i64", _double("{r}.double") + "\n{r} = bitcast double {r}.double to i64")),
        alone=_ockl_begin(1),
        begin=_ockl_begin(0),
        packet="%{name}.{number} = call i64 @__ockl_printf_append_args"
        "(i64 %{name}.{previous}, i32 {count}{values}, i32 {last})",
        width=PACKET_VALUES,
        padding=", i64 0",
    ),
    "nvptx": Printer(
        declarations="declare i32 @vprintf(ptr, ...)",
        string='{string} = private unnamed_addr addrspace(1) constant [{size} x i8] c"{text}\\00"',
        values=_values("i32", "bitcast", ("double", _double("{r}"))),
        alone=_VPRINTF + ")",
        begin="",
        packet=_VPRINTF + "{values})",
        width=MAX_VALUES,
        padding="",
    ),
}
