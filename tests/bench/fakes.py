"""A machine whose clock is a table, and a project that it can time."""

import numpy as np

from wavesmith.bench.machine import LostGpuError
from wavesmith.runtime.devices.host import Simulator

FAMILY = """\
matrix: {arch: [gfx942], llvm: [22]}
configs:
  one: {factor: 1}
  two: {variants: {wide: {threads: 256}}}
  two_middling: {threads: 128}
"""
KERNEL = """\
from dataclasses import dataclass

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    factor: int = t.param(2, doc="The factor.")
    threads: int = t.param(64, tuning=True, doc="Of a row.")


def kernel(spec):
    rows, columns = t.size("rows"), t.size("columns", tile=64)
    x, y = t.reads("x", "f32", rows, columns), t.writes("y", "f32", rows, columns)
    cost = t.Cost(pieces=rows, steps=t.cdiv(columns, spec.threads), cycles=10_000 + spec.threads)

    @t.launch(rows, threads=spec.threads, cost=cost)
    def scale():
        for column in t.loop(t.thread_id(), columns, spec.threads):
            y[t.block_id(0), column] = x[t.block_id(0), column] * spec.factor
"""
PEERS = """\
import numpy as np

from wavesmith.bench import Problem, log_uniform, worker


def shapes(spec):
    return {"short": {"columns": 64}, "long": {"columns": 512}}


def draw(spec, rng):
    return {"columns": log_uniform(rng, 16, 512)}


def problem(spec, columns):
    x, y = np.ones([1, columns], "f4"), np.zeros([1, columns], "f4")

    def check(outputs):
        assert (outputs["y"] == spec.factor).all(), "wrong."

    def peer():
        worker.machine().spend(10e-6)
        return x * spec.factor

    return Problem(args={"x": x, "y": y}, check=check, bytes=2 * x.nbytes, peers={"numpy": peer})
"""


class Machine:
    """Each contender says how long it takes by calling `spend`."""

    def __init__(self):
        self.spent, self.lost = [], False

    def spend(self, seconds):
        self.spent.append(seconds)

    def reset(self):
        pass

    def poison(self, tensor):
        tensor[...] = np.nan

    def wait(self):
        if self.lost:
            raise LostGpuError("it faulted.")

    def glance(self, run):
        run()
        return self.spent[-1]

    def time(self, runs):
        return list(map(self.glance, runs))

    def copy(self, moved):
        return lambda: self.spend(moved / 1e12)

    def matmul_rate(self, precision):
        return 1e15


class Gpu(Simulator):
    """`microseconds(threads, columns)` is its speed, and workgroups of a size in `broken` write nothing."""

    arch, model = "gfx942", "a test's GPU"

    def __init__(self, machine):
        super().__init__()
        self.machine, self.broken, self.decoded = machine, set(), set()
        self.microseconds = lambda threads, columns: 5

    def decode(self, cell):
        self.decoded.add(cell.manifest.label.partition(":")[2])
        return super().decode(cell)

    def execute(self, program, launch, addresses, arrays, blocks):
        self.machine.spend(self.microseconds(launch.block[0], arrays[0].shape[1]) / 1e6)
        return None if launch.block[0] in self.broken else super().execute(program, launch, addresses, arrays, blocks)
