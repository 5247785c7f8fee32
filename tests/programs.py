"""Small kernels from IR text, for the tests of the IR, the passes, the lowering and the simulator."""

import re
import textwrap

import numpy as np
import pytest

from wavesmith import ir, simulator
from wavesmith.errors import WavesmithError


def module(body, *, arch="gfx942", parameters="%x: ptr.global", threads=64, teams=1, shared=0):
    """A kernel `k`, whose line n is `body`'s. These names are defined where `body` uses them:

    `%t` is the thread's index, `%c12` the constant 12 (`%c-1` too), `%t4` is 4 × `%t`, `%x4` is `%x` moved by `%t4`,
    `%true` and `%false` are bools, `%below5` is whether `%t` < 5, and `%s` is all of the shared memory.
    """
    lines = textwrap.dedent(body).strip("\n").split("\n")
    made = {}

    def define(text):
        for name, kind, number in re.findall(r"(%(true|false|below|c|t|x|s)(-?\d+)?)(?![\w.])", text):
            definition = {
                ("t", False): "thread.id : i32",
                ("s", False): f"shared.buffer offset=0 size={shared} : ptr.shared",
                ("true", False): "const bits=1 : bool",
                ("false", False): "const bits=0 : bool",
                ("c", True): f"const bits={number} : i32",
                ("t", True): f"arith.mul %t, %c{number} : i32",
                ("x", True): f"global.offset %x, %t{number} : ptr.global",
                ("below", True): f"arith.cmp %t, %c{number} test=slt : bool",
            }.get((kind, bool(number)))
            if definition and name not in made:
                define(definition)
                made[name] = f"{name} = {definition}"

    define(body)
    header = f"kernel @k({parameters}) threads={threads} teams={teams} shared={shared} waves_per_eu=0 {{"
    before = ["wavesmith-ir 1", f"arch {arch}", header, *made.values()]

    def shifted(line):
        return f"k:{int(line.partition(':')[2]) - len(before)}"

    try:
        parsed = ir.parse_module("\n".join([*before, *lines, "}"]), "k")
    except WavesmithError as error:
        raise WavesmithError(error.cause, shifted(error.where)) from None
    ir.attach_lines(parsed, [shifted(line) for line in ir.source_lines(parsed)])
    return parsed


def simulate(body, *args, grid=(1, 1, 1), blocks=None, **settings):
    """Runs `body`, and gives its first argument: by default 1024 zeros of i32."""
    args = args or [np.zeros(1024, np.int32)]
    simulator.run(module(body, **settings), "k", grid, args, blocks=blocks)
    return args[0]


def reports(line, words, body, *args, **settings):
    """Holds that parsing or running `body` fails at `line`, with a cause that matches `words`."""
    with pytest.raises(WavesmithError) as caught:
        simulate(body, *args, **settings)
    assert re.search(words, caught.value.cause), caught.value
    assert caught.value.where == f"k:{line}", caught.value


def without(body, text):
    """`body` with the first line that holds `text` left blank, so that the others keep their numbers."""
    changed, count = re.subn(rf"(?m)^.*{re.escape(text)}.*$", "", body, count=1)
    assert count, text
    return changed
