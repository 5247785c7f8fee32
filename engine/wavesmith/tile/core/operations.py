"""The table's ops, as a kernel names them."""

from typing import Any

from wavesmith.ir.ops.unsigned import DELIBERATE
from wavesmith.tile.core import values
from wavesmith.tile.core.kinds import Operation, Signature
from wavesmith.tile.core.values import Operand


@Signature[Operation]()
def operation(name: str, *operands: Operand, **attributes: Any) -> Operand:
    """Any op of the table whose operands are all of one type. Here `arith.divu` and `arith.remu` take every bit as a
    digit, where `//` and `%` take numbers that are not negative."""
    result = values.operation(DELIBERATE.get(name, name), *operands, **attributes)
    if name in DELIBERATE and isinstance(result, values.Val) and len(result) == 1:
        return values.assume_multiple(result, values.known_multiple(values.operation(name, *operands).value))
    return result
