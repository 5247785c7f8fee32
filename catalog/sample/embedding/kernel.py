"""y[t, :] = table[ids[t], :] × scale

An id outside the table, such as -1 or one of another GPU's shard, gives zeros. It also gathers the rows of any matrix,
such as each sequence's last hidden state. Any size may be 0.
"""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

THREADS = 128
COLUMNS = 16 * THREADS


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of the table and y.")


def kernel(spec: Spec) -> None:
    tokens, rows, n = t.size("tokens"), t.size("rows"), t.size("n", tile=COLUMNS, multiple=8)
    table, ids = t.reads("table", spec.dtype, rows, n, align=8), t.reads("ids", "i32", tokens)
    y = t.writes("y", spec.dtype, tokens, n, align=8)
    scale = t.scalar("scale", "f32", default=1.0)

    across = t.cdiv(n, COLUMNS)

    @t.launch(tokens * across, threads=THREADS)
    def embedding() -> None:
        token, part = t.quotient_and_remainder(t.block_id(), across)
        column = part * COLUMNS
        row = table.window(t.capped(ids[token], rows), column, shape=(1, COLUMNS)).load()
        y.window(token, column, shape=row.shape).store(row.to("f32") * scale)
