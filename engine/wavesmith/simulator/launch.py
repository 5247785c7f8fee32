"""Runs a launch: one workgroup at a time, with each of its teams as a coroutine."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError, suggest
from wavesmith.ir import Kernel, Module, Type
from wavesmith.ir.types import GLOBAL, TENSOR_MAP
from wavesmith.simulator.clocks import ORDINARY
from wavesmith.simulator.coverage import Coverage
from wavesmith.simulator.machine import DTYPES, Team, Workgroup
from wavesmith.simulator.program import Program, execute
from wavesmith.simulator.tensors import GlobalMemory, TensorMap
from wavesmith.targets import ARCHS


def run(
    module: Module,
    symbol: str,
    grid: Sequence[int],
    args: Sequence[Any],
    *,
    blocks: Iterable[Sequence[int]] | None = None,
    coverage: Coverage | None = None,
) -> None:
    """Runs a kernel of a verified module over `grid`, or over only the workgroups (x, y, z) in `blocks`.

    `args` are NumPy arrays, which are written in place, numbers and tensor maps, in the kernel's order.
    `coverage` is told of the branches and loops that run.
    """
    kernels = {kernel.name: kernel for kernel in module.kernels}
    if symbol not in kernels:
        raise WavesmithError(f"there is no kernel '{symbol}'.{suggest(symbol, kernels)}")
    kernel, memory, grid = kernels[symbol], GlobalMemory(), (*grid, 1, 1)[:3]
    if len(args) != len(kernel.parameters):
        raise WavesmithError(f"{symbol} takes {len(kernel.parameters)} arguments, not {len(args)}.")
    if blocks is None:
        blocks = (index[::-1] for index in itertools.product(*map(range, grid[::-1])))
    with np.errstate(all="ignore"):
        program = Program(kernel, coverage or Coverage())
        types = [argument.type for argument in kernel.body.arguments]
        values = [_argument(*each, memory) for each in zip(kernel.parameters, types, args, strict=True)]
        for start in program.starts:
            start[: len(values)] = values
        for index in map(tuple, blocks):
            if len(index) != 3 or not all(0 <= at < extent for at, extent in zip(index, grid, strict=True)):
                raise WavesmithError(f"there is no workgroup {index} in a grid of {grid}.")
            group = Workgroup(index, kernel.attributes["threads"], ARCHS[module.arch].wave, program.buffers, memory)
            try:
                _run_workgroup(kernel, program, group)
            except WavesmithError as error:
                raise WavesmithError(f"in workgroup {index}, {error.cause}", error.where) from None


def _argument(name: str, type: Type, given: Any, memory: GlobalMemory) -> Any:
    if type == GLOBAL and isinstance(given, np.ndarray):
        return np.array([[memory.add(name, given)]])
    if type == TENSOR_MAP and isinstance(given, TensorMap):
        row = given.box[-1] * given.array.itemsize
        if len(given.box) != given.array.ndim or not all(1 <= side <= 256 for side in given.box) or row % 16:
            raise WavesmithError(
                f"the box of '{name}' needs a side of 1 to 256 for each axis, and rows of 16 × n bytes."
            )
        if given.swizzle not in (0, 32, 64, 128) or given.swizzle not in (0, row):
            raise WavesmithError(f"the swizzle of '{name}' must be 0, or its box's row of 32, 64 or 128 bytes.")
        return given
    if type.element == "f32" and isinstance(given, int | float | np.number):
        return np.array([[given]], np.float32)
    if type.bits and isinstance(given, int | np.integer) and -(1 << type.bits - 1) <= given < 1 << type.bits - 1:
        return np.array([[given]], DTYPES[type.element])
    shown = repr(given) if isinstance(given, int | float) else f"a {given.__class__.__name__}"
    raise WavesmithError(f"argument '{name}' is of type {type}, and cannot be {shown}.")


def _run_workgroup(kernel: Kernel, program: Program, group: Workgroup) -> None:
    running = {
        number: execute(Team(group, number * program.size, program.size, start.copy()), program.body)
        for number, start in enumerate(program.starts)
    }
    while running:
        signals = group.signals
        waits = {number: wait for number, team in running.items() if (wait := next(team, None))}
        running = {number: running[number] for number in waits}
        if waits and group.signals == signals:
            states = [
                f"team {number} waits at {waits[number][0].line} for {waits[number][1]}"
                if number in waits
                else f"team {number} has ended"
                for number in range(kernel.attributes["teams"])
            ]
            raise WavesmithError(f"there is a deadlock: {'; '.join(states)}.", waits[min(waits)][0].line or None)
    waited = np.maximum(group.clocks.seen, group.clocks.done)[ORDINARY].max(axis=0)
    for agent, (stamp, op) in group.started.items():
        if waited[agent] < stamp:
            raise WavesmithError(f"this {op.name} is still in flight when the kernel ends: no wait covers it.", op.line)
