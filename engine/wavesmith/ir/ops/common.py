"""Short names that the op declarations share."""

from typing import Any

from numpy.typing import NDArray

from wavesmith.dtypes import BITS, PACKED
from wavesmith.ir.table import Effects, Form, Pattern, scalar

Array = NDArray[Any]

PURE, READS, WRITES, ORDERS = Effects.PURE, Effects.READS, Effects.WRITES, Effects.ORDERS
CONVERGES, ALLOCATES = Effects.CONVERGES, Effects.ALLOCATES

NUMBERS = (*PACKED, *(name for name in BITS if name not in PACKED))
STORED = Pattern(tuple(name for name, bits in BITS.items() if bits >= 8))
"""4-bit elements go to and from memory as bytes or words, by way of `cast.bits`."""
GLOBAL, SHARED = scalar("ptr.global"), scalar("ptr.shared")

SHARED_ADDRESS = "{r}.at = getelementptr inbounds i8, {0.arg}, {1.arg}\n"
"""Every op on shared memory starts with the buffer and a byte offset into it."""


def unsigned(array: Array) -> Array:
    return array.view(f"u{array.itemsize}")


def amd(text: str, *when: str, needs: str = "amdgcn", lanewise: bool = False) -> Form:
    return Form(text, needs, when, lanewise)


def nvidia(text: str, *when: str, needs: str = "nvptx", lanewise: bool = False) -> Form:
    return Form(text, needs, when, lanewise)


def by_lane(text: str) -> list[Form]:
    """HIP text for scalars, which a loop repeats over a vector."""
    return [Form(text, lanewise=True)]


def hip_atomic(name: str, arguments: str, scope: str = "AGENT") -> str:
    return f"__hip_atomic_{name}({arguments}, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_{scope})"


def hip_fence(order: str, *scope: str) -> str:
    """`scope` is LLVM's name for it, and then any address space that it is narrowed to."""
    names = "".join(f', "{name}"' for name in scope)
    return f"__builtin_amdgcn_fence(__ATOMIC_{order.upper()}{names});"


def ptx(instruction: str, constraints: str = "", arguments: str = "") -> str:
    """Inline PTX with no result, which memory accesses are not moved across."""
    constraints = f"{constraints}," if constraints else ""
    return f'call void asm sideeffect "{instruction}", "{constraints}~{{{{memory}}}}"({arguments}) convergent'
