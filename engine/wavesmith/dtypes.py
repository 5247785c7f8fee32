"""The element types that tensors, manifests and the IR share.

A tensor of a 4-bit type has its shape and strides in 4-bit elements. Its last dimension is dense and even, two
elements to a byte with the first in the low nibble.
"""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Dtype(NamedTuple):
    name: str
    bits: int
    kind: Literal["bool", "signed", "unsigned", "float"]
    numpy: str
    """NumPy's or ml_dtypes' name for one element, which has at least a byte to itself there."""
    largest: float
    """The largest finite value."""
    storage: tuple[str, ...] = ()
    """For a 4-bit type, NumPy's and torch's names for the bytes in which a caller passes it."""

    @property
    def packed(self) -> bool:
        return bool(self.storage)

    def bytes(self, count: int = 1) -> int:
        """What `count` neighbours take in memory, in whole bytes. A bool has one to itself."""
        return count if self.kind == "bool" else (count * self.bits + 7) // 8


TYPES = {
    each.name: each
    for each in (
        Dtype("bool", 1, "bool", "bool", 1),
        *(Dtype(f"i{bits}", bits, "signed", f"int{bits}", 2 ** (bits - 1) - 1) for bits in (8, 16, 32, 64)),
        Dtype("f16", 16, "float", "float16", 65504.0),
        Dtype("bf16", 16, "float", "bfloat16", (2 - 2.0**-7) * 2.0**127),
        Dtype("f32", 32, "float", "float32", (2 - 2.0**-23) * 2.0**127),
        Dtype("f8e4m3", 8, "float", "float8_e4m3fn", 448.0),
        Dtype("f8e4m3fnuz", 8, "float", "float8_e4m3fnuz", 240.0),
        Dtype("f8e5m2", 8, "float", "float8_e5m2", 57344.0),
        Dtype("f8e8m0", 8, "float", "float8_e8m0fnu", 2.0**127),
        Dtype("u8", 8, "unsigned", "uint8", 255),
        Dtype("i4", 4, "signed", "int4", 7, ("uint8",)),
        Dtype("u4", 4, "unsigned", "uint4", 15, ("uint8",)),
        Dtype("f4e2m1", 4, "float", "float4_e2m1fn", 6.0, ("uint8", "float4_e2m1fn_x2")),
    )
}

BITS = {name: each.bits for name, each in TYPES.items()}
NUMPY_NAMES = {name: each.numpy for name, each in TYPES.items()}
"""torch uses the same names, for the types that are not packed."""

INTEGERS = ("i8", "i16", "i32", "i64")
FLOATS = ("f16", "bf16", "f32")
"""With INTEGERS, the types that the IR has arithmetic on."""
FP8 = ("f8e4m3", "f8e4m3fnuz")
"""The two kinds of e4m3. An arch has instructions for one at most."""
FP8_MAX = {name: TYPES[name].largest for name in FP8}
NARROW = tuple(name for name in TYPES if name not in ("bool", *INTEGERS, *FLOATS))
"""The types that are only stored and converted."""
PACKED = tuple(name for name, each in TYPES.items() if each.packed)


def numpy_dtype(name: str) -> "np.dtype[Any]":
    import ml_dtypes  # noqa: F401  (teaches NumPy the narrow types)
    import numpy as np

    return np.dtype(NUMPY_NAMES[name])


def pack(elements: "NDArray[Any]") -> "NDArray[np.uint8]":
    """An array of one of ml_dtypes' 4-bit types as bytes, with a last dimension half as long."""
    if elements.dtype.name not in (NUMPY_NAMES[name] for name in PACKED):
        raise ValueError(f"only 4-bit elements are packed, not {elements.dtype}.")
    if not elements.ndim or elements.shape[-1] % 2:
        raise ValueError(f"the last dimension of 4-bit elements must be even, and the shape is {elements.shape}.")
    codes = elements.view("uint8")
    packed: NDArray[np.uint8] = codes[..., ::2] & 15 | codes[..., 1::2] << 4
    return packed


def unpack(packed: "NDArray[Any]", name: str) -> "NDArray[Any]":
    """The elements of a 4-bit type that an array of bytes holds, with a last dimension twice as long."""
    import numpy as np

    if name not in PACKED or packed.itemsize != 1 or not packed.ndim:
        raise ValueError(f"an array of bytes is unpacked to {', '.join(PACKED)}, not one of {packed.dtype} to {name}.")
    codes = packed.view("uint8")
    pairs = np.stack([codes & 15, codes >> 4], axis=-1)
    return pairs.reshape(*packed.shape[:-1], 2 * packed.shape[-1]).view(numpy_dtype(name))
