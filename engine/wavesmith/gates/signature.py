"""What follows for a test from a kernel's interface: which shapes it takes, and how its tensors are laid out."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wavesmith.dtypes import PACKED
from wavesmith.interface.expressions import UNITS, Expression, evaluate, names_in
from wavesmith.interface.records import Interface, ScalarArgument, SizeArgument, TensorArgument, carrier, size_of
from wavesmith.runtime.tensors import Layout


def round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


def shape_of(tensor: TensorArgument, values: Mapping[str, Any]) -> tuple[int, ...]:
    return tuple(evaluate(extent, values) for extent in tensor.shape)


def outer_axis(tensor: TensorArgument, size: str) -> int | None:
    """The first of a tensor's dimensions that has a stride of its own and grows with `size`."""
    outer = tensor.shape[: len(tensor.shape) - tensor.dense]
    return next((axis for axis, extent in enumerate(outer) if size in names_in(extent)), None)


def strides_of(tensor: TensorArgument, shape: tuple[int, ...], *, sliced: bool = False) -> tuple[int, ...]:
    """The tightest strides that the kernel takes, in elements. A slice has a gap after each outer step."""
    packed = tensor.dtype in PACKED
    unit = tensor.align // size_of(tensor.dtype) * (1 + packed)
    strides, step = [], 1
    for depth, extent in enumerate(reversed(shape)):
        if depth >= tensor.dense:
            # The gap depends on the name, so that a kernel which takes one tensor's stride for another's is caught.
            gap = unit * (1 + sum(tensor.name.encode()) % 5) if sliced else 0
            step = round_up(step, unit) + gap
        strides.append(step)
        step *= max(extent, 1)
    return tuple(reversed(strides))


def layout_of(tensor: TensorArgument, shape: tuple[int, ...], *, sliced: bool = False) -> Layout:
    """Of the array that a test passes, which for a 4-bit tensor is its bytes."""
    strides = strides_of(tensor, shape, sliced=sliced)
    if tensor.dtype in PACKED:
        shape, strides = (*shape[:-1], shape[-1] // 2), (*(step // 2 for step in strides[:-1]), 1)
    return Layout(carrier(tensor.dtype), shape, strides, "cpu")


@dataclass(frozen=True)
class Signature:
    interface: Interface

    @property
    def tensors(self) -> dict[str, TensorArgument]:
        return {tensor.name: tensor for tensor in self.interface.tensors}

    @property
    def outputs(self) -> dict[str, TensorArgument]:
        return {name: tensor for name, tensor in self.tensors.items() if tensor.access != "in"}

    @property
    def scalars(self) -> dict[str, ScalarArgument]:
        return {scalar.name: scalar for scalar in self.interface.scalars}

    @property
    def sizes(self) -> dict[str, SizeArgument]:
        return {size.name: size for size in self.interface.sizes}

    @property
    def defaults(self) -> dict[str, Any]:
        return {scalar.name: scalar.default for scalar in self.interface.scalars if scalar.default is not None}

    @property
    def grid_axes(self) -> list[Expression]:
        """The expression of each axis of each launch's grid."""
        return [axis for launch in self.interface.launches for axis in launch.grid]

    @property
    def grid_names(self) -> set[str]:
        return {name for axis in self.grid_axes for name in names_in(axis)}

    def value(self, expression: Expression, case: Mapping[str, Any], units: int) -> int:
        """An expression's value in `case`, or 0 where it needs a scalar that is still to come."""
        values = self.defaults | dict(case) | {UNITS: case.get(UNITS, units)}
        return int(evaluate(expression, values)) if values.keys() >= set(names_in(expression)) else 0

    def workgroups(self, case: Mapping[str, Any], units: int) -> int:
        grids = (launch.grid for launch in self.interface.launches)
        return sum(math.prod(self.value(axis, case, units) for axis in grid) for grid in grids)

    def shapes(self, case: Mapping[str, Any]) -> dict[str, tuple[int, ...]]:
        """The shape of each tensor that `case` settles. One that depends on a scalar still to come is left out."""
        values = self.defaults | dict(case)
        return {
            name: shape_of(tensor, values)
            for name, tensor in self.tensors.items()
            if all(used in values for extent in tensor.shape for used in names_in(extent))
        }

    def elements(self, case: Mapping[str, Any]) -> int:
        return sum(math.prod(shape) for shape in self.shapes(case).values())

    def refusal(self, case: Mapping[str, Any]) -> str | None:
        """Why the kernel does not take `case`, or None when it does."""
        for name, size in self.sizes.items():
            if not size.minimum <= case[name] <= size.maximum or case[name] % size.multiple:
                return f"{name} must be a multiple of {size.multiple} from {size.minimum} to {size.maximum}"
        values = self.defaults | dict(case)
        for name, shape in self.shapes(case).items():
            if any(extent < 0 for extent in shape) or (self.tensors[name].dtype in PACKED and shape[-1] % 2):
                return f"{name} would have the shape {shape}"
            strides = strides_of(self.tensors[name], shape, sliced=case.get("sliced", False))
            values |= {f"{name}.stride{axis}": stride for axis, stride in enumerate(strides)}
        for constraint in self.interface.constraints:
            if values.keys() >= set(names_in(constraint.holds)) and not evaluate(constraint.holds, values):
                return constraint.says
        return None
