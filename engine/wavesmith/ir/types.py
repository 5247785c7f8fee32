"""Types: a scalar, a vector of scalars, or a handle to memory."""

import re
from typing import NamedTuple

from wavesmith.dtypes import BITS
from wavesmith.errors import WavesmithError, suggest

MAX_LANES = 128

LLVM_ELEMENTS = {
    **{name: {"f16": "half", "bf16": "bfloat", "f32": "float"}.get(name, f"i{bits}") for name, bits in BITS.items()},
    "ptr.global": "ptr addrspace(1)",
    "ptr.shared": "ptr addrspace(3)",
    "ptr.private": "ptr",
    "buffer": "ptr addrspace(8)",
    "tensormap": "ptr",
}


class Type(NamedTuple):
    element: str
    lanes: int = 1

    def __str__(self) -> str:
        return self.element if self.lanes == 1 else f"{self.element}x{self.lanes}"

    @property
    def bits(self) -> int:
        """Zero for a handle, which has no bits that a kernel may see."""
        return BITS.get(self.element, 0) * self.lanes

    @property
    def bytes(self) -> int:
        return self.bits // 8

    def check(self) -> None:
        if self.element not in LLVM_ELEMENTS:
            raise WavesmithError(f"there is no type '{self}'.{suggest(self.element, LLVM_ELEMENTS)}")
        if self.lanes != 1 and self.element not in BITS:
            raise WavesmithError(f"there are no vectors of {self.element}.")
        if not 1 <= self.lanes <= MAX_LANES or self.lanes & (self.lanes - 1):
            raise WavesmithError(f"a vector's length is a power of two up to {MAX_LANES}, and '{self}' is not.")


def parse_type(text: str) -> Type:
    vector = re.fullmatch(r"(.+)x([2-9]|[1-9][0-9]{1,3})", text)
    parsed = Type(vector[1], int(vector[2])) if vector else Type(text)
    parsed.check()
    return parsed


BOOL, I32, I64, F32 = Type("bool"), Type("i32"), Type("i64"), Type("f32")
GLOBAL, SHARED, PRIVATE = Type("ptr.global"), Type("ptr.shared"), Type("ptr.private")
TENSOR_MAP = Type("tensormap")
