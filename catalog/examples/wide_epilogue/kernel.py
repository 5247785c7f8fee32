"""y[m, n] = max(0, scale × x[m, n] + bias[n]), in two loops with a private bf16 buffer between them."""

from dataclasses import dataclass

from wavesmith import tile as t

THREADS, HELD, LANES = 64, 8, 4


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    """The configs differ in `keep_wide` alone, which every family has."""


def kernel(spec: Spec) -> None:
    m, n = t.size("m"), t.size("n", tile=THREADS * HELD, multiple=HELD, maximum=2**24)
    x, bias = t.reads("x", "f32", m, n, align=LANES), t.reads("bias", "f32", n, align=LANES)
    y = t.writes("y", "bf16", m, n, align=LANES)
    scale = t.scalar("scale", "f32", default=0.3)

    @t.launch((m, t.cdiv(n, THREADS * HELD)), threads=THREADS)
    def epilogue() -> None:
        row, column = t.block_id(0), (t.block_id(1) * THREADS + t.thread_id()) * HELD
        results = t.private_array("bf16", HELD)
        with t.when(column < n):
            for i in t.loop(0, HELD, LANES, unroll="full"):
                results[i] = (x.load(row, column + i, lanes=LANES) * scale).to("bf16")
            for i in t.loop(0, HELD, LANES, unroll="full"):
                y[row, column + i] = t.relu(results.load(i, LANES).to("f32") + bias.load(column + i, lanes=LANES))
