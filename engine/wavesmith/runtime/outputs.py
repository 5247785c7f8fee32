"""The short form of a call, which leaves out the outputs whose shapes follow from its inputs, and gets them back."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from wavesmith.dtypes import NUMPY_NAMES, PACKED, numpy_dtype
from wavesmith.interface.expressions import ArgumentError, Expression, names_in
from wavesmith.interface.manifest import Manifest
from wavesmith.interface.records import TensorArgument, carrier, size_of
from wavesmith.runtime.devices import Device, Gpu
from wavesmith.runtime.specialising import Evaluate
from wavesmith.runtime.tensors import Layout, torch_of

Arrays = tuple[tuple[str, tuple[int, ...]], ...]
"""The type and shape of each array to allocate."""
_ALIGN = 256


class ShortForm:
    def __init__(self, manifest: Manifest) -> None:
        self.tensors = tensors = manifest.tensors
        read = [extent for each in tensors if each.access != "out" for extent in each.shape]
        written = [extent for each in tensors if each.access == "out" for extent in each.shape]
        unknown = {size.name for size in manifest.sizes if size.name in written and size.name not in read}
        # Such as n, where an input has 2 × n rows.
        self._solved = {name: extent for extent in read for name in unknown if _is_linear(extent, name)}
        unknown -= self._solved.keys()
        self.outputs = tuple(
            each
            for each in tensors
            if each.access == "out" and not any(unknown.intersection(names_in(extent)) for extent in each.shape)
        )
        self.given = tuple(each for each in tensors if each not in self.outputs)

    def solve(self, shapes: Sequence[Sequence[int]], values: dict[str, int]) -> None:
        """Adds the sizes that only the outputs would have shown outright."""
        for tensor, shape in zip(self.given, shapes, strict=True):
            for declared, extent in zip(tensor.shape, shape, strict=True):
                for name in (name for name, known in self._solved.items() if known == declared):
                    values.setdefault(name, _inverse(declared, extent))

    def arrays(self, evaluate: Evaluate, given: Sequence[Layout], values: Mapping[str, int]) -> Arrays:
        leading = {
            tensor.shape[0]: layout.shape[: len(layout.shape) - len(tensor.shape) + 1]
            for tensor, layout in zip(self.given, given, strict=True)
            if tensor.leading
        }
        arrays = []
        for tensor in self.outputs:
            shape = [evaluate(extent, values) for extent in tensor.shape]
            if any(extent < 0 for extent in shape) or (tensor.dtype in PACKED and shape[-1] % 2):
                raise ArgumentError(f"these inputs would give {tensor.name} the shape {shape}, which it cannot have.")
            if tensor.dtype in PACKED:
                shape[-1] //= 2
            if tensor.leading and tensor.shape[0] in leading:
                shape[:1] = leading[tensor.shape[0]]
            arrays.append((carrier(tensor.dtype), tuple(shape)))
        return tuple(arrays)

    def mistakable(self, given: Sequence[Layout], arrays: Arrays) -> TensorArgument | None:
        """An input that stands where a full call has an output, and has its shape: the caller may mean either."""
        place = self.tensors.index(self.outputs[0])
        return self.given[place] if given[place:] and given[place].shape == arrays[0][1] else None

    def filled(self, tensors: Sequence[Any], outputs: Sequence[Any]) -> list[Any]:
        """The arguments of the full call."""
        given, made = iter(tensors), iter(outputs)
        return [next(made if tensor in self.outputs else given) for tensor in self.tensors]


def allocate(arrays: Arrays, beside: Sequence[Any], device: Device, stream: Any = None) -> list[Any]:
    """Uninitialised and contiguous. They are torch's if a tensor `beside` them is."""
    if torch := torch_of(beside):
        if stream is not None:  # torch's allocator would hand out memory that the current stream may still be using.
            raise ArgumentError("torch allocates on its current stream. Pass the outputs, or make this stream current.")
        first = next(each for each in beside if isinstance(each, torch.Tensor))
        return [first.new_empty(shape, dtype=getattr(torch, NUMPY_NAMES[dtype])) for dtype, shape in arrays]
    if isinstance(device, Gpu):
        return [device.empty(shape, dtype) for dtype, shape in arrays]
    return [_aligned(dtype, shape) for dtype, shape in arrays]


def returned(outputs: Sequence[Any]) -> Any:
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _aligned(dtype: str, shape: tuple[int, ...]) -> Any:
    import numpy as np

    memory = np.empty(math.prod(shape) * size_of(dtype) + _ALIGN, np.uint8)
    return np.ndarray(shape, numpy_dtype(dtype), memory, -memory.ctypes.data % _ALIGN)


def _is_linear(extent: Expression, name: str) -> bool:
    match extent:
        case ("*" | "+", int(number), inner) | ("*" | "+" | "-", inner, int(number)):
            return number != 0 and _is_linear(inner, name)
    return extent == name


def _inverse(extent: Expression, value: int) -> int:
    match extent:
        case ("*" | "+" as sign, int(number), inner) | (sign, inner, int(number)):
            return _inverse(inner, value // number if sign == "*" else value + (number if sign == "-" else -number))
    return value
