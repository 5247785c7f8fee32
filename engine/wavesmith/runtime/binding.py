"""Checks a call's arguments against a manifest, and works out its launches. Nothing here touches a device."""

import functools
import operator
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, NamedTuple

from wavesmith.errors import suggest
from wavesmith.runtime.expressions import INT64, UNITS, ArgumentError, Expression, evaluate, names_in, show
from wavesmith.runtime.manifest import (
    LaunchRecipe,
    Manifest,
    PassedScalar,
    TensorArgument,
    size_of,
)
from wavesmith.runtime.tensors import Layout, dense_strides

Scalars = tuple[tuple[str, int | str], ...]
"""A call's scalars by name. A float is held as its hex form, since -0.0 and NaN make poor keys."""

_RANGES = {"i32": range(-(2**31), 2**31), "i64": INT64}
_EXPLAINED = {"f8e4m3": "f8e4m3 (OCP, float8_e4m3fn)", "f8e4m3fnuz": "f8e4m3fnuz (FNUZ, float8_e4m3fnuz)"}


class Launch(NamedTuple):
    symbol: str
    grid: tuple[int, ...]
    block: tuple[int, ...]
    dynamic_lds: int
    numbers: list[Any]
    """The kernel's arguments in order, with None for each tensor."""
    recipe: LaunchRecipe


@dataclass(frozen=True, eq=False)
class Plan:
    """All that follows from the layouts and scalars of a call."""

    values: dict[str, int]
    layouts: tuple[Layout, ...]
    """The caller's and then the workspace's, with the strides that the kernel is told. Inputs are read-only."""
    launches: tuple[Launch, ...]
    runs: tuple[tuple[int, TensorArgument, int], ...]
    """For each tensor that is not empty: its place, and the bytes in the contiguous run that it begins with."""


def freeze(scalars: Mapping[str, Any]) -> Scalars:
    return tuple([(name, value if type(value) is int else _frozen(name, value)) for name, value in scalars.items()])


def _frozen(name: str, value: Any) -> int | str:
    if type(value) is float:
        return value.hex()
    if isinstance(value, Integral):
        return operator.index(value)
    if isinstance(value, Real):
        return float(value).hex()
    raise ArgumentError(f"{name} must be a number, and is a {type(value).__name__}.")


def match(
    manifest: Manifest, given: Sequence[Layout], scalars: Scalars, memory: str, units: int
) -> tuple[dict[str, int], dict[str, float]]:
    """The checks of what a call means: names, types and shapes. Returns its integers and floats by name."""
    if len(given) != len(manifest.tensors):
        names = ", ".join(tensor.name for tensor in manifest.tensors)
        raise ArgumentError(f"it takes {len(manifest.tensors)} tensors ({names}), and was given {len(given)}.")
    values, floats = _scalars(manifest, dict(scalars))
    values[UNITS] = units
    for tensor, layout in zip(manifest.tensors, given, strict=True):
        _check_kind(tensor, layout, memory)
        for name, extent in zip(tensor.shape, layout.shape, strict=True):
            if isinstance(name, str):
                values.setdefault(name, extent)
    if missing := [arg.name for arg in manifest.sizes if arg.name not in values]:
        raise ArgumentError(f"it needs a value for {', '.join(missing)}.")
    for tensor, layout in zip(manifest.tensors, given, strict=True):
        if (want := [evaluate(extent, values) for extent in tensor.shape]) != list(layout.shape):
            wanted = " = ".join(dict.fromkeys((_shown(tensor.shape), str(want))))
            raise ArgumentError(f"{tensor.name} has shape {list(layout.shape)}, and must be {wanted}.")
    return values, floats


def bind(manifest: Manifest, given: Sequence[Layout], scalars: Scalars, memory: str, units: int) -> Plan:
    """Raises ArgumentError unless the kernel can take tensors so laid out, in `memory`."""
    values, floats = match(manifest, given, scalars, memory, units)
    for size in manifest.sizes:
        if not size.minimum <= (value := values[size.name]) <= size.maximum:
            raise ArgumentError(f"{size.name} is {value:,}, and must be from {size.minimum:,} to {size.maximum:,}.")
        if value % size.multiple:
            raise ArgumentError(f"{size.name} is {value:,}, and must be a multiple of {size.multiple}.")
    layouts, runs = [], []
    for place, tensor in enumerate(manifest.tensors):
        layout, named, run = _settle(tensor, given[place])
        layouts.append(layout)
        values |= named
        if run:
            runs.append((place, tensor, run))
    for constraint in manifest.constraints:
        if not evaluate(constraint.holds, values):
            says = constraint.says.rstrip(".")
            raise ArgumentError(f"{says}: it needs {show(constraint.holds)}{_given(constraint.holds, values)}.")
    for temporary in manifest.workspace:
        shape = tuple(evaluate(extent, values) for extent in temporary.shape)
        layouts.append(Layout(temporary.dtype, shape, dense_strides(shape), memory))
        if min(shape, default=0) < 0 or layouts[-1].span not in INT64:
            raise ArgumentError(f"its workspace {temporary.name} cannot have shape {list(shape)}.")
        values |= _named_strides(temporary.name, layouts[-1])
    launches = [_launch(manifest.arch, recipe, values, floats) for recipe in manifest.launches]
    return Plan(values, tuple(layouts), tuple(launch for launch in launches if all(launch.grid)), tuple(runs))


def check_addresses(plan: Plan, addresses: Sequence[int]) -> None:
    """The checks that layouts alone cannot settle: alignment, and outputs that overlap other tensors."""
    earlier: list[tuple[TensorArgument, int, int]] = []
    for place, tensor, run in plan.runs:
        start = addresses[place]
        if start % tensor.align:
            raise ArgumentError(f"{tensor.name} starts at {start:#x}, and must be aligned to {tensor.align} bytes.")
        # Slices of one buffer may interleave, so only the run of bytes that each begins with is known to be its own.
        end = start + run
        for other, other_start, other_end in earlier:
            if start < other_end and other_start < end and (tensor.access, other.access) != ("in", "in"):
                raise ArgumentError(f"{other.name} and {tensor.name} overlap, and the kernel writes to one of them.")
        earlier.append((tensor, start, end))


@functools.lru_cache(maxsize=4096)
def _settle(tensor: TensorArgument, given: Layout) -> tuple[Layout, dict[str, int], int]:
    """Cached, since from one call to the next it is often only a scalar or a single tensor that changes."""
    layout = given._replace(strides=_strides(tensor, given), writable=tensor.access != "in")
    return layout, _named_strides(tensor.name, layout), _leading_run(layout) if all(layout.shape) else 0


def _leading_run(layout: Layout) -> int:
    run = 1
    for extent, stride in zip(layout.shape[::-1], layout.strides[::-1], strict=True):
        if stride == run:
            run *= extent
    return run * size_of(layout.dtype)


def _check_kind(tensor: TensorArgument, layout: Layout, memory: str) -> None:
    if layout.memory != memory:
        raise ArgumentError(f"{tensor.name} is on {layout.memory}, and the kernel was opened for tensors on {memory}.")
    if layout.dtype != tensor.dtype:
        got, want = (_EXPLAINED.get(dtype, dtype) for dtype in (layout.dtype, tensor.dtype))
        raise ArgumentError(f"{tensor.name} is {got}, and must be {want}.")
    if len(layout.shape) != len(tensor.shape):
        raise ArgumentError(f"{tensor.name} has shape {list(layout.shape)}, and must be {_shown(tensor.shape)}.")
    if tensor.access != "in" and not layout.writable:
        raise ArgumentError(f"{tensor.name} is read-only, and the kernel writes to it.")


def _scalars(manifest: Manifest, given: dict[str, int | str]) -> tuple[dict[str, int], dict[str, float]]:
    types = {size.name: "i64" for size in manifest.sizes} | {scalar.name: scalar.dtype for scalar in manifest.scalars}
    for scalar in manifest.scalars:
        if scalar.name not in given and scalar.default is not None:
            given[scalar.name] = _frozen(scalar.name, scalar.default)
    integers, floats = {}, {}
    for name, value in given.items():
        if name not in types:
            raise ArgumentError(f"it has no scalar '{name}'.{suggest(name, types)}")
        number = float.fromhex(value) if isinstance(value, str) else value
        if types[name] == "f32":
            try:
                (floats[name],) = struct.unpack("<f", struct.pack("<f", float(number)))
            except OverflowError:
                raise ArgumentError(f"{name} is {number}, which does not fit in f32.") from None
        elif isinstance(number, int) and number in _RANGES[types[name]]:
            integers[name] = number
        else:
            raise ArgumentError(f"{name} is {number}, and must be an integer that fits in {types[name]}.")
    if missing := [scalar.name for scalar in manifest.scalars if scalar.name not in given]:
        raise ArgumentError(f"it needs a value for {', '.join(missing)}.")
    return integers, floats


def _strides(tensor: TensorArgument, layout: Layout) -> tuple[int, ...]:
    """Checks the strides that matter, and puts valid ones in the place of those that do not."""
    step = tensor.align // size_of(tensor.dtype)

    def refuse(why: str) -> ArgumentError:
        return ArgumentError(f"{tensor.name} has strides {list(layout.strides)}, {why}")

    strides: list[int] = []
    packed = 1
    for inner, (extent, stride) in enumerate(zip(layout.shape[::-1], layout.strides[::-1], strict=True)):
        dense = inner < tensor.dense
        if extent == 1 or 0 in layout.shape:
            stride = packed if dense else -(-packed // step) * step
        elif dense and stride != packed:
            which = "dimension" if tensor.dense == 1 else f"{tensor.dense} dimensions"
            raise refuse(f"and its last {which} must be contiguous.")
        elif stride < 0:
            raise refuse("and none may be negative.")
        elif not dense and stride % step:
            raise refuse(f"and outer ones must be multiples of {step} ({tensor.align} bytes).")
        strides.insert(0, stride)
        packed = max(packed, stride * extent)
    if tensor.access != "in" and all(layout.shape):
        reach = 1
        for stride, extent in sorted(zip(strides, layout.shape, strict=True)):
            if extent > 1 and stride < reach:
                raise refuse("so its elements overlap, and the kernel writes to it.")
            reach += stride * (extent - 1)
    return tuple(strides)


def _launch(arch: str, recipe: LaunchRecipe, values: dict[str, int], floats: dict[str, float]) -> Launch:
    grid = tuple(evaluate(extent, values) for extent in recipe.grid)
    limits = recipe.grid_limits
    if all(grid) and (min(grid) < 0 or any(map(operator.gt, grid, limits))):
        raise ArgumentError(f"these sizes need a grid of {list(grid)}, and {arch} allows up to {list(limits)}.")

    def number(passed: PassedScalar) -> float:
        if passed.dtype == "f32":
            return floats[str(passed.value)]
        if (value := evaluate(passed.value, values)) not in _RANGES[passed.dtype]:
            raise ArgumentError(f"{show(passed.value)} is {value:,}, which does not fit in {passed.dtype}.")
        return value

    numbers = [number(arg) if isinstance(arg, PassedScalar) else None for arg in recipe.args]
    return Launch(recipe.symbol, grid, recipe.block, recipe.dynamic_lds, numbers, recipe)


def _named_strides(name: str, layout: Layout) -> dict[str, int]:
    return {f"{name}.stride{axis}": stride for axis, stride in enumerate(layout.strides)}


def _shown(shape: Sequence[Expression]) -> str:
    return f"[{', '.join(map(show, shape))}]"


def _given(expression: Expression, values: Mapping[str, int]) -> str:
    return "".join(f", and {name} is {values[name]:,}" for name in names_in(expression))
