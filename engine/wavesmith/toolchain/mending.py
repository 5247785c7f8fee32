"""Edits to the assembly text of `generator.py`, between its compiler and its assembler."""

import re

_DUAL = re.compile(r"^\s*v_dual_(.*?) :: v_dual_([^;\n]*)", re.MULTILINE)
_FP8_PAIR = re.compile(r"^\s*v_cvt_pk_f32_(?:fp8|bf8)_e32 v\[\d+:\d+\], v\d+(?![\d.])", re.MULTILINE)


def name_halves(assembly: str) -> str:
    """The compiler names a whole register as the source of this conversion, and RDNA's assembler takes only a half."""
    return _FP8_PAIR.sub(r"\g<0>.l", assembly) if ".wavefront_size: 32" in assembly else assembly


def split_duals(assembly: str) -> str:
    """Gives each `v_dual` pair back as the two instructions that it was made of."""
    return _DUAL.sub(_split, assembly)


def _split(pair: re.Match[str]) -> str:
    x, y = pair.groups()
    (x_result, *x_sources), (y_result, *y_sources) = (re.findall(r"\bv\d+\b", half) for half in (x, y))
    # A pair reads all its sources first, so a half that overwrites the other's goes last.
    if x_result in y_sources and y_result in x_sources:
        raise RuntimeError(f"Neither half of `{pair[0].strip()}` can run first.")
    halves = (y, x) if x_result in y_sources else (x, y)
    return "\n".join(f"\tv_{half.strip()}{', vcc_lo' * half.startswith('cndmask')}" for half in halves)
