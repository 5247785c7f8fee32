"""gfx1250's 1,024 vector registers. An instruction names 256, and `s_set_vgpr_msb` gives each operand two more bits.

Which two an operand gets follows `getVGPRLoweringOperandTables` in LLVM.
"""

import re
from functools import lru_cache

_FIRST, _SECOND, _THIRD, _RESULT, _NONE = 0, 2, 4, 6, 8
"""Where each operand's bits are, in what `s_set_vgpr_msb` set."""
_SOURCES = (_FIRST, _SECOND, _THIRD)
_FIELDS = {
    r"v_cmpx_": _SOURCES,
    r"v_\w*(_co_|div_scale)": (_RESULT, _NONE, *_SOURCES),
    r"v_|buffer_|ds_(\w*_rtn|load|swizzle|b?permute)|\w+_load_|.*TH_ATOMIC_\w*RETURN": (_RESULT, *_SOURCES),
    r"": _SOURCES,
}
"""By how an instruction starts: its operands' fields. Those after them, such as a WMMA's scales, are in bank 0."""
_VECTOR = re.compile(r"\bv(\d+|\[\d+:\d+\])")


@lru_cache(maxsize=20_000)
def with_banks(text: str, banks: int) -> str:
    """The instruction, with the registers that it really uses. The halves of a dual instruction share their bits."""
    halves = []
    for half in text.split(" :: "):
        fields = next(fields for start, fields in _FIELDS.items() if re.match(start, half))
        operands = half.split(", ")
        for place, field in enumerate(fields[: len(operands)]):
            operands[place] = _moved(operands[place], 256 * (banks >> field & 3))
        halves.append(", ".join(operands))
    return " :: ".join(halves)


def _moved(operand: str, distance: int) -> str:
    return _VECTOR.sub(lambda name: re.sub(r"\d+", lambda n: str(int(n[0]) + distance), name[0]), operand)
