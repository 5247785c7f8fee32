"""Division of bit patterns. `arith.divu` and `arith.remu` lower alike, but stand for `//` and `%` in a kernel."""

from wavesmith.ir.ops import arithmetic
from wavesmith.ir.table import OPS, SAME, op

DELIBERATE = {f"arith.{name}": f"bits.{name}" for name in ("divu", "remu")}

for plain, deliberate in DELIBERATE.items():
    like = OPS[plain]
    op(
        deliberate, (arithmetic.INTEGER, SAME), SAME, effects=like.effects, numpy=like.numpy, llvm=like.forms,
        hip=like.hip,
        doc=f"`{plain}`, where the top bit is meant as a digit, so that the simulator does not take it for a sign.",
    )  # fmt: skip
