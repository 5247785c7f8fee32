"""What mypy says of each expression is what tracing gives."""

import re
from pathlib import Path

from tracing import trace, whole
from wavesmith import tile as t

NAMES = {"val": t.Val, "real": t.Val, "var": t.Var, "size": t.Size, "tile": t.Tile, "sums": t.TileVar}
KINDS = {
    "t.Val": [
        *("val + 1", "1 - val", "val * size", "size // val", "var % 2", "real / 2.0", "val == var", "2 < val", "-var"),
        *("size >> 1", "size & 3", "size ^ size", "abs(size)", "~val", "size.to('f32')", "var.copy()", "t.exp(real)"),
        *("t.minimum(size, val)", "t.maximum(var, 0)", "t.cdiv(val, size)", "t.clamp(val, 0, size)", "t.sin(real)"),
        *("t.where(val > 0, 1, 2)", "t.where(size > 0, size, 0)", "t.fma(2.0, real, real)", "t.swap(var, 1)"),
        *("t.operation('arith.popcount', size)", "t.within(val, size)"),
    ],
    "t.Size": [
        *("size + 1", "2 * size", "size // size", "size % 4", "-size", "size < 4", "(size > 0) & (size != 7)"),
        *("t.cdiv(size, 4)", "t.minimum(4, size)", "t.clamp(size, 1, t.UNITS)"),
    ],
    "t.Tile": [
        *("tile + 1.0", "2.0 / tile", "real * tile", "tile - sums", "size + tile.to('i32')", "real < sums", "-sums"),
        *("sums.copy()", "tile.bits('i32')", "t.exp(sums)", "t.gelu(tile)", "t.maximum(real, tile)"),
        *("t.clamp(tile, 0.0, real)", "t.where(tile > 0.0, 1.0, 0.0)", "t.where(val > 0, 0.0, sums)"),
        *("t.fma(real, 2.0, tile)", "t.operation('arith.floor', tile)", "t.ACTIVATIONS['relu'](sums)"),
    ],
    "t.Var": ["t.variable(0)", "t.variable(size)", "t.variable(var)"],
    "t.TileVar": ["t.variable(tile)", "t.variable(sums)"],
    "int": ["t.cdiv(5, 2)", "t.minimum(1, 2)"],
    "float": ["t.maximum(2.0, 1)"],
}
MISTAKES = ["(var + 1).assign(0)", "val + 'one'", "t.exp(1.0)", "t.require(val > 0, '')", "t.loop(0, tile)", "size[0]"]


def test_mypy_knows_the_kind_of_each_result_and_finds_mistakes(tmp_path, monkeypatch):
    parameters = ", ".join(f"{name}: t.{kind.__name__}" for name, kind in NAMES.items())
    body = [*MISTAKES, *(f"assert_type({each}, {kind})" for kind, all in KINDS.items() for each in all)]
    lines = ["from typing import assert_type", "from wavesmith import tile as t", f"def f({parameters}) -> None:"]
    (source := tmp_path / "typed.py").write_text("\n".join(lines + [f"    {line}" for line in body]))
    monkeypatch.setenv("MYPYPATH", str(Path(t.__file__).parents[2]))
    options = ["--strict", "--config-file=", "--follow-imports=silent", f"--cache-dir={tmp_path}"]
    from mypy import api  # Not at the top, so that a machine without it can collect the GPU tests.

    report = api.run([*options, str(source)])[0]
    wrong = {body[int(line) - len(lines) - 1] for line in re.findall(r"typed.py:(\d+): error", report)}
    assert wrong == set(MISTAKES), report


def test_tracing_gives_those_kinds():
    def kernel():
        size, x = t.size("n"), t.reads("x", "f32", 16, 16)

        @t.launch(1)
        def body():
            names = {"t": t, "val": t.thread_id(), "real": x[0, 0], "var": t.variable(0), "size": size}
            names |= {"tile": whole(x).load(), "sums": t.variable(whole(x).load())}
            for kind, expressions in KINDS.items():
                assert [each for each in expressions if type(eval(each, names)) is not eval(kind)] == []

    trace(kernel)
