"""`print`, with the text that a GPU gives. Threads print in order."""

import sys

from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array, unsigned
from wavesmith.ir.ops.printing import DIRECTIVE
from wavesmith.simulator.machine import Team, handles


@handles("print")
def _print(team: Team, op: Op, flag: Array, *values: Array) -> None:
    text, printing = str(op.attributes["format"]), team.active(flag)[:, 0]
    directives = [directive for directive in DIRECTIVE.findall(text) if directive != "%"]
    columns = []
    for directive, operand, value in zip(directives, op.operands[1:], values, strict=True):
        column = team.active(unsigned(value) if directive[-1] in "ux" else value)[printing, 0].tolist()
        if operand.type.element == "ptr.shared":
            column = [team.group.buffers[index].offset for index in column]
        columns.append(["ft"[each] for each in column] if directive == "c" else column)
    # Python's % is C's, less the length.
    template = DIRECTIVE.sub(lambda match: match[0].replace("ll", ""), text)
    for thread in range(printing.sum()):
        sys.stdout.write(template % tuple(column[thread] for column in columns))
