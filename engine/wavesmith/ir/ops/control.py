"""Constants, the thread's place in the grid, and structured control flow."""

import numpy as np

from wavesmith.ir.ops.common import NUMBERS, PURE, Array, amd, nvidia
from wavesmith.ir.table import FLAG, INDEX, Pattern, Typed, integer, op, scalar, word

CARRIED = Pattern((*NUMBERS, "ptr.global", "ptr.shared", "ptr.private"))


def _from_bits(dtype: np.dtype[np.generic], bits: int) -> Array:
    return np.array([[bits]], np.int64).astype(f"u{dtype.itemsize}").view(dtype)


op(
    "const", (), scalar(*NUMBERS), effects=PURE,
    doc="A scalar constant, given by its bits.",
    attributes={"bits": integer(-(2**63), 2**63 - 1)},
    rules=dict.fromkeys(("{r.lowest} <= {bits}", "{bits} <= {r.highest}"), "the bits do not fit the type"),
    numpy=Typed(_from_bits),
    llvm="{r} = bitcast i{r.bits} {bits} to {r.type}",
)  # fmt: skip
op(
    "thread.id", (), INDEX, effects=PURE,
    doc="The thread's index in its workgroup.",
    numpy=None,
    llvm=[
        amd("{r} = call i32 @llvm.amdgcn.workitem.id.x()"),
        nvidia("{r} = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()"),
    ],
    hip="__builtin_amdgcn_workitem_id_x()",
)  # fmt: skip
op(
    "block.id", (), INDEX, effects=PURE,
    doc="The workgroup's index in the grid, along one axis.",
    attributes={"axis": word("x", "y", "z")},
    numpy=None,
    llvm=[
        amd("{r} = call i32 @llvm.amdgcn.workgroup.id.{axis}()"),
        nvidia("{r} = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.{axis}()"),
    ],
    hip="__builtin_amdgcn_workgroup_id_{axis}()",
)  # fmt: skip

# The effects of these four are those of the ops inside their regions.
FOR = op(
    "for", (INDEX, INDEX, INDEX, CARRIED), None, variadic=True, effects=PURE,
    doc="Runs its region from operand 0 while below operand 1, by the positive step in operand 2. "
    "The other operands start the carried values, whose last values are the results.",
    attributes={"unroll": word("auto", "never", "full")},
    numpy=None, llvm=[],
)  # fmt: skip
WHILE = op(
    "while", (FLAG, CARRIED), None, variadic=True, effects=PURE,
    doc="Runs its region for as long as the first carried value is true. "
    "The operands start the carried values, whose last values are the results.",
    numpy=None, llvm=[],
)  # fmt: skip
IF = op(
    "if", (FLAG,), None, effects=PURE,
    doc="Runs its first region or its `else` region. The results are what that region yields.",
    numpy=None, llvm=[],
)  # fmt: skip
YIELD = op(
    "yield", (CARRIED,), None, variadic=True, effects=PURE,
    doc="Ends a region of `for`, `while` or `if`, and gives its values.",
    numpy=None, llvm=[],
)  # fmt: skip

LOOPS = {FOR: (3, 1), WHILE: (0, 0)}
"""Where each loop's carried values start: among its operands, and among its region's arguments."""
