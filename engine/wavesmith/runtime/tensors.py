"""One description of a caller's tensor, whether it came from NumPy, torch or any DLPack producer."""

import ctypes
import functools
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wavesmith.dtypes import NUMPY_NAMES, TYPES
from wavesmith.interface.expressions import ArgumentError
from wavesmith.interface.records import size_of

DTYPES = {theirs: ours for ours, theirs in NUMPY_NAMES.items()}
"""Our name for each type, by the name that NumPy and torch share."""
PASSED_AS = {name: tuple(DTYPES.get(each, each) for each in kind.storage) or (name,) for name, kind in TYPES.items()}
"""The types of the arrays that a caller may pass for a tensor of each type."""
PASSED_AS["f8e8m0"] += ("u8",)  # As checkpoints store it.


class Layout(NamedTuple):
    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In elements. Those of a 4-bit tensor's array are bytes."""
    memory: str
    """`cpu`, or a GPU such as `cuda:0` or `hip:0`."""
    writable: bool = True

    @property
    def span(self) -> int:
        """Bytes from the first element to the end of the last."""
        last = sum((extent - 1) * stride for extent, stride in zip(self.shape, self.strides, strict=True))
        return (last + 1) * size_of(self.dtype) if all(self.shape) else 0


Describe = Callable[[Any, int], tuple[int, Layout]]
"""Gives a tensor's address and layout, and makes it ready for use on a stream."""


def dense_strides(shape: Sequence[int]) -> tuple[int, ...]:
    strides = [1] * len(shape)
    for axis in range(len(shape) - 1, 0, -1):
        strides[axis - 1] = strides[axis] * max(shape[axis], 1)
    return tuple(strides)


@functools.cache
def describer(kind: type) -> Describe:
    for module, name, describe in (("torch", "Tensor", _describe_torch), ("numpy", "ndarray", _describe_numpy)):
        if module in sys.modules and issubclass(kind, getattr(sys.modules[module], name)):
            return describe
    if hasattr(kind, "describe_tensor"):
        own: Describe = kind.describe_tensor
        return own
    if hasattr(kind, "__dlpack__"):
        return _describe_dlpack
    raise ArgumentError(f"a {kind.__name__} is not a tensor. Pass a NumPy array, or a torch or DLPack tensor.")


def describe(tensors: Sequence[Any], stream: int) -> tuple[tuple[int, ...], tuple[Layout, ...]]:
    addresses, layouts, kind = [], [], None
    for tensor in tensors:
        if type(tensor) is not kind:
            describe_one = describer(kind := type(tensor))  # type: ignore[arg-type]
        address, layout = describe_one(tensor, stream)
        addresses.append(address)
        layouts.append(layout)
    return tuple(addresses), tuple(layouts)


def torch_of(tensors: Sequence[Any]) -> Any:
    """The torch module if one of `tensors` is torch's, else None."""
    for tensor in tensors:
        if describer(type(tensor)) is _describe_torch:  # type: ignore[arg-type]
            return sys.modules["torch"]
    return None


def _describe_torch(tensor: Any, stream: int) -> tuple[int, Layout]:
    if tensor.is_neg() or tensor.is_sparse:
        raise ArgumentError("a sparse tensor or a negated view does not hold its values in order in memory.")
    name, memory = _torch_names(tensor.dtype, tensor.device)
    # Layout's own constructor takes twice as long.
    return tensor.data_ptr(), tuple.__new__(Layout, (name, tuple(tensor.shape), tensor.stride(), memory, True))


def torch_layout(tensor: Any) -> Layout:
    """Without its address, which a tensor does not have while `torch.compile` traces."""
    name, memory = _torch_names(tensor.dtype, tensor.device)
    return Layout(name, tuple(tensor.shape), tensor.stride(), memory)


@functools.cache
def _torch_names(dtype: Any, device: Any) -> tuple[str, str]:
    name, memory = str(dtype).removeprefix("torch."), str(device)
    # torch calls AMD's GPUs "cuda" too.
    return DTYPES.get(name, name), memory.replace("cuda", "hip") if sys.modules["torch"].version.hip else memory


def _describe_numpy(array: Any, stream: int) -> tuple[int, Layout]:
    name, size = str(array.dtype), array.itemsize or 1
    if any(stride % size and extent > 1 for stride, extent in zip(array.strides, array.shape, strict=True)):
        raise ArgumentError(f"an array has strides of {array.strides} bytes, which are not whole elements.")
    strides = tuple(stride // size for stride in array.strides)
    return array.ctypes.data, Layout(DTYPES.get(name, name), array.shape, strides, "cpu", array.flags.writeable)


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


class _DLManagedTensorVersioned(ctypes.Structure):
    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("manager_context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", _DLTensor),
    )


_DL_READ_ONLY = 1
_DL_MEMORY = {1: "cpu", 2: "cuda:{}", 10: "hip:{}", 13: "cuda:{}"}
_DL_TYPES = {0: "int{}", 1: "uint{}", 2: "float{}", 4: "bfloat{}", 5: "complex{}", 6: "bool"}
_DL_TYPES |= {10: "float8_e4m3fn", 11: "float8_e4m3fnuz", 12: "float8_e5m2", 13: "float8_e5m2fnuz"}
_DL_TYPES |= {14: "float8_e8m0fnu", 17: "float4_e2m1fn"}
_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_address = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def _describe_dlpack(source: Any, stream: int) -> tuple[int, Layout]:
    kind, ordinal = source.__dlpack_device__()
    memory = _DL_MEMORY.get(kind, f"DLPack device type {int(kind)}").format(ordinal)
    # The protocol spells CUDA's default stream as 1, and takes no stream for the CPU.
    ready_on = (stream or 1) if memory.startswith("cuda") else stream if memory.startswith("hip") else None
    try:
        capsule = source.__dlpack__(stream=ready_on, max_version=(1, 1), copy=False)
    except TypeError:  # The protocol's way of telling a producer that predates version 1.
        capsule = source.__dlpack__(stream=ready_on)
    # The capsule is only read, so its own destructor releases it; `source` keeps the memory alive.
    name = _capsule_name(capsule)
    address, writable = _capsule_address(capsule, name), True
    if name == b"dltensor_versioned":
        managed = _DLManagedTensorVersioned.from_address(address)
        tensor, writable = managed.tensor, not managed.flags & _DL_READ_ONLY
    else:
        tensor = _DLTensor.from_address(address)
    dtype = _DL_TYPES.get(tensor.code, f"DLPack type {tensor.code}").format(tensor.bits)
    dtype += f"_x{tensor.lanes}" if tensor.lanes != 1 else ""
    shape = tuple(tensor.shape[: tensor.ndim])
    strides = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else dense_strides(shape)
    return tensor.data + tensor.byte_offset, Layout(DTYPES.get(dtype, dtype), shape, strides, memory, writable)
