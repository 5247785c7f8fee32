"""Checks a call's arguments against a manifest, and works out its launches. Nothing here touches a device."""

import functools
import itertools
import operator
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, NamedTuple

from wavesmith.dtypes import PACKED
from wavesmith.errors import suggest
from wavesmith.interface.expressions import INT64, UNITS, ArgumentError, Expression, compiled, evaluate, names_in, show
from wavesmith.interface.manifest import Manifest, grid_limits
from wavesmith.interface.records import LaunchRecipe, PassedScalar, TensorArgument, carrier
from wavesmith.runtime.overlap import same_elements, share_bytes
from wavesmith.runtime.packing import Packing, packing
from wavesmith.runtime.strides import flattened, in_nibbles, named_strides, settle
from wavesmith.runtime.tensors import PASSED_AS, Layout, dense_strides
from wavesmith.targets import ARCHS

Scalars = tuple[tuple[str, int | str], ...]
"""A call's scalars by name. A float is held as its hex form, since -0.0 and NaN make poor keys."""

Integers = dict[str, int]
Floats = dict[str, float]
Spans = tuple[tuple[int, TensorArgument, Layout, int], ...]
"""For each of the caller's tensors that is not empty: its place, its own layout, and its span in bytes."""

_RANGES = {"i32": range(-(2**31), 2**31), "i64": INT64}
_EXPLAINED = {"f8e4m3": "f8e4m3 (OCP, float8_e4m3fn)", "f8e4m3fnuz": "f8e4m3fnuz (FNUZ, float8_e4m3fnuz)"}


class Launch(NamedTuple):
    symbol: str
    grid: tuple[int, ...]
    block: tuple[int, ...]
    dynamic_lds: int
    numbers: list[Any]
    """The kernel's arguments in order, with 0 for each tensor."""
    recipe: LaunchRecipe


@dataclass(eq=False, slots=True)
class Plan:
    """All that follows from the layouts and scalars of a call."""

    values: dict[str, int]
    layouts: tuple[Layout, ...]
    """The caller's and then the workspace's, with the strides that the kernel is told. Inputs are read-only."""
    launches: tuple[Launch, ...]
    spans: Spans
    packings: tuple[Packing, ...] = ()
    packed: tuple[str, ...] = ()
    """The names of the tensors that go through packed temporaries, since their strides reach too far."""


def freeze(scalars: Mapping[str, Any]) -> Scalars:
    if not scalars:
        return ()
    return tuple([(name, value if type(value) is int else _frozen(name, value)) for name, value in scalars.items()])


def _frozen(name: str, value: Any) -> int | str:
    if type(value) is float:
        return value.hex()
    if isinstance(value, Integral):
        return operator.index(value)
    if isinstance(value, Real):
        try:
            return float(value).hex()
        except OverflowError:
            raise ArgumentError(f"{name} is too large for any float.") from None
    raise ArgumentError(f"{name} must be a number, and is a {type(value).__name__}. Tensors go by position.")


def _written(number: float) -> str:
    """Python refuses to write out a very long integer."""
    long = isinstance(number, int) and number.bit_length() > 128
    return f"an integer of {int(number).bit_length():,} bits" if long else str(number)


class Binder:
    """The checks of one manifest, in the order that they are made: `admit`, `measure`, and then `plan`."""

    def __init__(self, manifest: Manifest, memory: str, units: int) -> None:
        self.manifest, self.memory, self.units = manifest, memory, units
        extents = [extent for tensor in manifest.tensors for extent in tensor.shape]
        self._sources = [(name, extents.index(name)) for name in dict.fromkeys(extents) if isinstance(name, str)]
        self._extents = compiled(extents)
        self._leading = [(place, len(each.shape)) for place, each in enumerate(manifest.tensors) if each.leading]
        ends = itertools.accumulate(len(each.shape) for each in manifest.tensors)
        self._halved = [end - 1 for end, each in zip(ends, manifest.tensors, strict=True) if each.dtype in PACKED]
        self._holds = compiled([constraint.holds for constraint in manifest.constraints])
        self._workspace = [(temporary, compiled(temporary.shape)) for temporary in manifest.workspace]
        self._launchers = [_launcher(manifest.arch, recipe) for recipe in manifest.launches]
        self._defaults = freeze({each.name: each.default for each in manifest.scalars if each.default is not None})
        self._types = {size.name: "i64" for size in manifest.sizes} | {s.name: s.dtype for s in manifest.scalars}
        self._needed = [s.name for s in manifest.scalars] + [s.name for s in manifest.sizes if s.name not in extents]
        # From one call to the next it is often only the scalars, or only the tensors, that change.
        self._scalars = functools.lru_cache(maxsize=64)(self._read_scalars)

    def bind(self, given: Sequence[Layout], scalars: Scalars) -> Plan:
        """Raises ArgumentError unless the kernel can take tensors so laid out."""
        self.admit(given)
        return self.plan(given, *self.measure(given, scalars))

    def admit(self, given: Sequence[Layout]) -> None:
        """The checks that sizes have no part in."""
        tensors = self.manifest.tensors
        if len(given) != len(tensors):
            names = ", ".join(tensor.name for tensor in tensors)
            raise ArgumentError(f"it takes {len(tensors)} tensors ({names}), and was given {len(given)}.")
        for place, tensor in enumerate(tensors):
            _check_kind(tensor, given[place], self.memory)

    def measure(self, given: Sequence[Layout], scalars: Scalars, explain: bool = True) -> tuple[Integers, Floats]:
        """Checks scalars and shapes, and gives the call's numbers by name. Putting a misfit in words is slow."""
        integers, floats = self._scalars(scalars)
        values = integers.copy()
        flat = given
        for place, rank in self._leading:
            if len(given[place].shape) != rank:
                flat = self._flatten(given)
                break
        extents: list[int] = []
        for layout in flat:
            extents += layout.shape
        for place in self._halved:
            extents[place] *= 2
        for name, place in self._sources:
            if name not in values:
                values[name] = extents[place]
        if self._extents(values) == extents:
            return values, floats
        for tensor, layout, seen in zip(self.manifest.tensors, given, flat, strict=True) if explain else ():
            if (want := [evaluate(extent, values) for extent in tensor.shape]) != _in_elements(tensor, seen.shape):
                wanted = " = ".join(dict.fromkeys((_shown(tensor.shape), str(want))))
                held = f" in bytes, or {_in_elements(tensor, layout.shape)} in 4-bit elements" * (
                    tensor.dtype in PACKED
                )
                raise ArgumentError(f"{tensor.name} has shape {list(layout.shape)}{held}, and must be {wanted}.")
        raise ArgumentError("the shapes do not fit.")

    def plan(self, given: Sequence[Layout], values: Integers, floats: Floats) -> Plan:
        """Checks limits, strides and constraints. It adds the strides to `values`."""
        manifest = self.manifest
        for size in manifest.sizes:
            if not size.minimum <= (value := values[size.name]) <= size.maximum:
                raise ArgumentError(f"{size.name} is {value:,}, and must be from {size.minimum:,} to {size.maximum:,}.")
            if value % size.multiple:
                raise ArgumentError(f"{size.name} is {value:,}, and must be a multiple of {size.multiple}.")
        layouts, spans = [], []
        for place, tensor in enumerate(manifest.tensors):
            layout, named, span = settle(tensor, given[place])
            layouts.append(layout)
            values |= named
            if span:
                spans.append((place, tensor, layout, span))
        try:
            return self._finish(layouts, tuple(spans), values, floats)
        except ArgumentError:
            far = [found for place, tensor, layout, _ in spans if (found := packing(place, tensor, layout))]
            if not (far and (plan := self._with_packed(far, layouts, tuple(spans), values, floats))):
                raise
        # Copies are slow, so only those that the kernel needs are kept.
        for spared in far:
            fewer = [each for each in plan.packings if each is not spared]
            plan = self._with_packed(fewer, layouts, plan.spans, values, floats) or plan
        return plan

    def _with_packed(
        self, packings: list[Packing], layouts: list[Layout], spans: Spans, values: Integers, floats: Floats
    ) -> Plan | None:
        tensors, layouts, values = self.manifest.tensors, layouts.copy(), values.copy()
        for place, _, packed in packings:
            layouts[place], named, _ = settle(tensors[place], packed)
            values |= named
        try:
            plan = self._finish(layouts, spans, values, floats)
        except ArgumentError:
            return None
        plan.packings, plan.packed = tuple(packings), tuple(tensors[each.place].name for each in packings)
        return plan

    def _finish(self, layouts: list[Layout], spans: Spans, values: Integers, floats: Floats) -> Plan:
        """The checks that depend on how far strides reach."""
        for constraint in () if self._all_hold(values) else self.manifest.constraints:
            if not evaluate(constraint.holds, values):
                says = constraint.says.rstrip(".")
                raise ArgumentError(f"{says}: it needs {show(constraint.holds)}{_given(constraint.holds, values)}.")
        for temporary, extents in self._workspace:
            shape, packed = tuple(extents(values)), temporary.dtype in PACKED
            held = (*shape[:-1], shape[-1] // 2) if packed else shape
            layouts = [*layouts, Layout(carrier(temporary.dtype), held, strides := dense_strides(held), self.memory)]
            if min(shape, default=0) < 0 or layouts[-1].span not in INT64 or (packed and shape[-1] % 2):
                raise ArgumentError(f"its workspace {temporary.name} cannot have shape {list(shape)}.")
            values |= named_strides(temporary.name, in_nibbles(strides) if packed else strides)
        launches = [launch for launcher in self._launchers if 0 not in (launch := launcher(values, floats)).grid]
        return Plan(values, tuple(layouts), tuple(launches), spans)

    def _flatten(self, given: Sequence[Layout]) -> list[Layout]:
        """Merges each tensor's leading dimensions. Those that stand for the same extent must be the same."""
        flat = list(given)
        seen: dict[Expression, tuple[str, tuple[int, ...]]] = {}
        for place, rank in self._leading:
            tensor, (dtype, shape, strides, memory, _) = self.manifest.tensors[place], given[place]
            leading = shape[: len(shape) - rank + 1]
            other, wanted = seen.setdefault(tensor.shape[0], (tensor.name, leading))
            if leading != wanted:
                cause = f"and its leading dimensions must be those of {other}, {list(wanted)}"
                raise ArgumentError(f"{tensor.name} has shape {list(shape)}, {cause}.")
            flat[place] = Layout(dtype, flattened(tensor, shape), strides, memory)
        return flat

    def _all_hold(self, values: Integers) -> bool:
        try:
            return all(self._holds(values))
        except ArgumentError:  # An earlier constraint may say why a later one has no value.
            return False

    def _read_scalars(self, scalars: Scalars) -> tuple[Integers, Floats]:
        given, types = dict(self._defaults + scalars), self._types
        integers, floats = {}, {}
        for name, value in given.items():
            if name not in types:
                raise ArgumentError(f"it has no scalar '{name}'.{suggest(name, types)}")
            number = float.fromhex(value) if isinstance(value, str) else value
            if types[name] == "f32":
                try:
                    (floats[name],) = struct.unpack("<f", struct.pack("<f", float(number)))
                except OverflowError:
                    raise ArgumentError(f"{name} is {_written(number)}, which does not fit in f32.") from None
            elif isinstance(number, int) and number in _RANGES[types[name]]:
                integers[name] = number
            else:
                raise ArgumentError(f"{name} is {_written(number)}, and must be an integer that fits in {types[name]}.")
        if missing := [name for name in self._needed if name not in given]:
            raise ArgumentError(f"it needs a value for {', '.join(missing)}.")
        integers[UNITS] = self.units
        return integers, floats


def check_addresses(plan: Plan, addresses: Sequence[int]) -> None:
    """The checks that layouts alone cannot settle: alignment, and outputs that overlap other tensors."""
    earlier: list[tuple[TensorArgument, Layout, int, int]] = []
    for place, tensor, layout, span in plan.spans:
        start = addresses[place]
        if start % tensor.align:
            raise ArgumentError(f"{tensor.name} starts at {start:#x}, and must be aligned to {tensor.align} bytes.")
        end = start + span
        for other, other_layout, other_start, other_end in earlier:
            if start < other_end and other_start < end and (layout.writable or other_layout.writable):
                _check_apart(other, other_layout, tensor, layout, start - other_start)
        earlier.append((tensor, layout, start, end))


def _check_apart(first: TensorArgument, one: Layout, second: TensorArgument, other: Layout, distance: int) -> None:
    declared = first.name in second.in_place or second.name in first.in_place
    if declared and distance == 0 and (one[:3] == other[:3] or same_elements(one, other)):
        return
    if share_bytes(one, other, distance):
        remedy = " To be in place, they need the same address and strides." if declared else ""
        raise ArgumentError(f"{first.name} and {second.name} overlap, and the kernel writes to one of them.{remedy}")


def _in_elements(tensor: TensorArgument, shape: Sequence[int]) -> list[int]:
    return [*shape[:-1], 2 * shape[-1]] if tensor.dtype in PACKED else list(shape)


def _check_kind(tensor: TensorArgument, layout: Layout, memory: str) -> None:
    if layout.memory != memory:
        raise ArgumentError(f"{tensor.name} is on {layout.memory}, and the kernel was opened for tensors on {memory}.")
    if layout.dtype not in (allowed := PASSED_AS[tensor.dtype]):
        got, want = _EXPLAINED.get(layout.dtype, layout.dtype), " or ".join(_EXPLAINED.get(x, x) for x in allowed)
        if tensor.dtype in PACKED:
            want += f", with two {tensor.dtype} values in each byte, as wavesmith.dtypes.pack gives them"
        raise ArgumentError(f"{tensor.name} is {got}, and must be {want}.")
    if len(layout.shape) != len(tensor.shape) and not (tensor.leading and len(layout.shape) >= len(tensor.shape) - 1):
        raise ArgumentError(f"{tensor.name} has shape {list(layout.shape)}, and must be {_shown(tensor.shape)}.")
    if tensor.access != "in" and not layout.writable:
        raise ArgumentError(f"{tensor.name} is read-only, and the kernel writes to it.")


def _launcher(arch: str, recipe: LaunchRecipe) -> Callable[[Integers, Floats], Launch]:
    scalars = {place: arg for place, arg in enumerate(recipe.args) if isinstance(arg, PassedScalar)}
    integers = {place: arg.value for place, arg in scalars.items() if arg.dtype != "f32"}
    reals = [(place, str(arg.value)) for place, arg in scalars.items() if arg.dtype == "f32"]
    narrow = [place for place, arg in scalars.items() if arg.dtype == "i32"]
    expressions = [*recipe.grid, *(integers.get(place, 0) for place in range(len(recipe.args)))]
    work_out: Callable[[Integers], list[Any]] = compiled(expressions)
    most_x, most_y, most_z = limits = grid_limits(ARCHS[arch], recipe.block)

    def launch(values: Integers, floats: Floats) -> Launch:
        x, y, z, *numbers = work_out(values)
        if not (0 < x <= most_x and 0 < y <= most_y and 0 < z <= most_z) and x and y and z:
            raise ArgumentError(f"these sizes need a grid of {[x, y, z]}, and {arch} allows up to {list(limits)}.")
        for place in narrow:
            if not -(2**31) <= numbers[place] < 2**31:
                raise ArgumentError(f"{show(integers[place])} is {numbers[place]:,}, which does not fit in i32.")
        for place, name in reals:
            numbers[place] = floats[name]
        return Launch(recipe.symbol, (x, y, z), recipe.block, recipe.dynamic_lds, numbers, recipe)

    return launch


def _shown(shape: Sequence[Expression]) -> str:
    return f"[{', '.join(map(show, shape))}]"


def _given(expression: Expression, values: Mapping[str, int]) -> str:
    return "".join(f", and {name} is {values[name]:,}" for name in names_in(expression))
