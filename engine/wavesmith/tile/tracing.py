"""Runs a family's `kernel(spec)`, and collects its IR and its interface."""

import os
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from types import FrameType
from typing import Any, Final, Literal

from wavesmith.errors import WavesmithError
from wavesmith.interface.records import Argument, Interface, LaunchRecipe, PassedScalar, PassedTensor
from wavesmith.interface.stored import write
from wavesmith.ir import Builder, Kernel, Module, Type, verify
from wavesmith.ir.types import GLOBAL
from wavesmith.passes.casts import remove_redundant_casts
from wavesmith.passes.dead_code import remove_dead_code
from wavesmith.spec import BaseSpec, SpecError, param
from wavesmith.targets import Arch
from wavesmith.targets.speeds import SPEEDS
from wavesmith.tile.core.advice import advice_on
from wavesmith.tile.core.context import LAUNCH, PROGRAM, Launch, Program, effect, program
from wavesmith.tile.core.rebinding import is_library
from wavesmith.tile.core.regions import run_checked
from wavesmith.tile.core.sizes import Extent, expression
from wavesmith.tile.cost import Cost, picoseconds
from wavesmith.tile.memory.arena import OutOfLds
from wavesmith.tile.schedules import run_schedule

_FASTEST: Final = "specialized", "chained", "multistage", "prefetch"
_MACHINERY = ("wavesmith.tile", "wavesmith.ir", "wavesmith.targets", "contextlib")


@dataclass(frozen=True, kw_only=True)
class PipelineSpec(BaseSpec):
    """The base of a `Spec` whose kernel has a `pipeline`. It adds the threads, the schedule and its stages."""

    threads: int = param(
        256,
        minimum=32,
        maximum=1024,
        power_of_two=True,
        tuning=True,
        doc="Threads in a workgroup. Warp specialisation adds a producer warpgroup to them.",
    )
    schedule: Literal[
        "prefetch", "multistage", "pingpong", "chained", "specialized", "alternating", "staggered", "fastest"
    ] = param(
        "prefetch",
        tuning=True,
        doc="How the main loop is software-pipelined: by register prefetch, async copies, ping-pong, or TMA with "
        "warp specialisation.",
    )
    stages: int = param(
        2,
        minimum=1,
        maximum=8,
        tuning=True,
        doc="Pipeline stages: the buffers that each operand has in shared memory (LDS).",
    )
    deeper: int = param(
        0,
        minimum=0,
        maximum=8,
        tuning=True,
        doc="How many operands, from the first, get one more pipeline stage than `stages`. It applies to async and "
        "direct-to-LDS copies.",
    )
    cluster: int = param(
        1,
        minimum=1,
        maximum=8,
        power_of_two=True,
        tuning=True,
        doc="Workgroups in a thread block cluster, which multicast the operands that they share. Used on sm_90a alone.",
    )
    producer_registers: int = param(
        0,
        minimum=0,
        maximum=128,
        multiple=8,
        tuning=True,
        doc="Under warp specialisation, the fewest registers that a producer's thread keeps. Raise it if that spills.",
    )


@dataclass(frozen=True)
class Traced:
    module: Module
    declared: Interface
    notes: Sequence[str] = ()

    @property
    def interface(self) -> dict[str, Any]:
        """As a manifest stores it."""
        return {**write(self.declared), **({"notes": list(self.notes)} if self.notes else {})}


def _is_machinery(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(_MACHINERY)


def _source_line(frame: FrameType, root: str) -> str:
    while frame.f_back and _is_machinery(frame):
        frame = frame.f_back
    return f"{_relative(frame.f_code.co_filename, root)}:{frame.f_lineno}"


@cache
def _relative(path: str, root: str) -> str:
    return os.path.relpath(path, root)


def launch(
    grid: Extent | Sequence[Extent], *, threads: int | None = None, cluster: int | None = None, cost: Cost | None = None
) -> Callable[[Callable[[], None]], None]:
    """Decorates the body of one GPU kernel, and traces it. Launches run in the order in which they are written.

    Without `threads`, the threads, schedule and stages are those of the config, whose Spec is a `PipelineSpec`.
    `cluster` overrides the config's. The launches' costs add up to the time by which dispatch picks a variant.
    """

    def trace_body(body: Callable[[], None]) -> None:
        nonlocal cost
        whole = program()
        plan = whole.spec if isinstance(whole.spec, PipelineSpec) and threads is None else PipelineSpec()
        count = threads or plan.threads
        if count % whole.arch.wave or count & (count - 1) or count > 1024:
            raise SpecError(f"threads must be a power of two from {whole.arch.wave} to 1024, not {count}.", "threads")
        builder = Builder(whole.arch.name, lambda: _source_line(sys._getframe(2), whole.root))
        state = Launch(builder, whole.arch, count)
        declared = _declare_parameters(state, whole.args)
        extents = list(grid) if isinstance(grid, Sequence) else [grid]
        token = LAUNCH.set(state)
        try:
            if waits := bool(whole.kernels) and whole.arch.has("tma"):
                effect("barrier.launch")
            attributes = {
                "waves_per_eu": whole.spec.waves_per_eu,
                **run_schedule(
                    partial(run_checked, body),
                    plan.schedule,
                    plan.stages,
                    plan.deeper,
                    plan.cluster if cluster is None else cluster,
                    extents[0] if extents else 1,
                ),
            }
        finally:
            LAUNCH.reset(token)
        shared = attributes["shared"]
        symbol = f"{whole.name}_{body.__name__}" if whole.kernels else whole.name
        kernel = builder.finish(symbol, **attributes)
        _optimise(kernel, whole.spec, declared)
        if len(extents) > 3:
            raise WavesmithError(f"a grid has up to 3 extents, not {len(extents)}.")
        if (together := attributes.get("cluster", 1)) > 1:
            extents[0] = (extents[0] + (together - 1)) // together * together
        if cost:
            ahead = max(plan.stages - 1, 1) + (plan.schedule == "prefetch" and threads is None)
            # The registers are not known yet, so a usual count is assumed.
            resident = whole.arch.resident(attributes["threads"], 128 if cost.flops else 48, shared)
            speeds = SPEEDS[whole.arch.name]
            if attributes.get("teams", 1) == 1:
                cost = replace(cost, efficiency=cost.efficiency * speeds.lockstep)
            taken = expression(picoseconds(cost, speeds, together, resident, ahead))
            whole.estimate = ["+", whole.estimate, taken] if whole.estimate else taken
        whole.kernels.append(kernel)
        whole.launches.append(
            LaunchRecipe(
                symbol,
                block=(attributes["threads"], 1, 1),
                grid=(*map(expression, extents), 1, 1, 1)[:3],
                dynamic_lds=shared if whole.arch.has("nvptx") else 0,
                args=tuple(state.parameters[name] for name in kernel.parameters),
                waits=waits,
            )
        )

    return trace_body


def _declare_parameters(state: Launch, args: Sequence[Argument]) -> int:
    """Every kernel starts with the tensors, then the scalars, then the sizes. What else it needs follows."""
    for arg in sorted(args, key=lambda arg: ("tensor", "scalar", "size").index(arg.kind)):
        if arg.kind == "tensor":
            state.parameter(arg.name, GLOBAL, PassedTensor(arg.name))
        else:
            dtype = arg.dtype if arg.kind == "scalar" else "i32"
            state.parameter(arg.name, Type(dtype), PassedScalar(dtype, arg.name))
    return len(args)


def _optimise(kernel: Kernel, spec: BaseSpec, declared: int) -> None:
    remove_dead_code(kernel)
    if spec.keep_wide:
        remove_redundant_casts(kernel)
    used = {operand for op in kernel.body.walk() for operand in op.operands}
    kept = [index for index, value in enumerate(kernel.body.arguments) if index < declared or value in used]
    kernel.parameters = [kernel.parameters[index] for index in kept]
    kernel.body.arguments = [kernel.body.arguments[index] for index in kept]


def trace(kernel: Callable[[Any], None], spec: BaseSpec, arch: Arch, name: str, root: os.PathLike[str] | str) -> Traced:
    """Traces `kernel(spec)` for one arch, as the build does, and gives its IR and its interface. `name` starts each
    kernel's symbol, and source lines are made relative to `root`."""
    if isinstance(spec, PipelineSpec) and spec.schedule == "fastest":
        return _fastest(lambda plan: trace(kernel, plan, arch, name, root), spec)
    whole = Program(spec, arch, name, os.fspath(root))
    token = PROGRAM.set(whole)
    try:
        kernel(spec)
    except SpecError:
        raise
    except Exception as error:
        raise _located(error, whole.root) from error
    finally:
        PROGRAM.reset(token)
    if not whole.kernels:
        raise WavesmithError("kernel(spec) launches nothing. Decorate a function inside it with @launch.")
    module = Module(arch.name, whole.kernels)
    verify(module)
    declared = Interface(
        args=tuple(whole.args),
        constraints=tuple(whole.constraints),
        launches=tuple(whole.launches),
        workspace=tuple(whole.workspace),
        estimate=whole.estimate,
    )
    return Traced(module, declared, whole.notes)


def _fastest(attempt: Callable[[PipelineSpec], Traced], spec: PipelineSpec) -> Traced:
    """Under the first schedule that takes the kernel. Where the stages do not fit LDS, with as many as do."""
    plans = [replace(spec, schedule=name, stages=stages) for stages in range(spec.stages, 0, -1) for name in _FASTEST]
    for plan in plans:
        try:
            traced = attempt(plan)
            break
        except OutOfLds:
            if plan is plans[-1]:
                raise
        except SpecError as error:
            unsuited = plan.schedule == "chained" or error.parameter in ("schedule", "stages")
            if plan.schedule == "prefetch" or not unsuited:
                raise
    note = f"{spec.stages} stages do not fit in LDS, so it has {plan.stages}, under the {plan.schedule} schedule."
    return replace(traced, notes=[*traced.notes, *[note] * (plan.stages < spec.stages)])


def _located(error: Exception, root: str) -> WavesmithError:
    """The error, at the innermost line of the kernel's own source."""
    where, verb = None, None
    for frame, line in traceback.walk_tb(error.__traceback__):
        if _is_machinery(frame):
            verb = verb or frame.f_code.co_qualname.removesuffix(".__init__")
        elif not is_library(frame.f_globals.get("__name__")):
            where, verb = f"{_relative(frame.f_code.co_filename, root)}:{line}", None
    if isinstance(error, WavesmithError):
        return WavesmithError(error.cause, error.where or where)
    cause = f"{type(error).__name__}: {error}"
    if verb:
        return WavesmithError(f"{verb} cannot take these arguments ({cause}).", where)
    return WavesmithError(f"{cause}.{hint}" if (hint := advice_on(error)) else cause, where)
