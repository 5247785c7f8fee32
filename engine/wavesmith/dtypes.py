"""The element types that tensors, manifests and the IR share."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np

BITS = {
    "bool": 1,
    "i8": 8,
    "i16": 16,
    "i32": 32,
    "i64": 64,
    "f16": 16,
    "bf16": 16,
    "f32": 32,
    "f8e4m3": 8,
    "f8e4m3fnuz": 8,
}
INTEGERS = ("i8", "i16", "i32", "i64")
FLOATS = ("f16", "bf16", "f32")
FP8_MAX = {"f8e4m3": 448.0, "f8e4m3fnuz": 240.0}
FP8 = tuple(FP8_MAX)

NUMPY_NAMES = {
    "bool": "bool",
    "i8": "int8",
    "i16": "int16",
    "i32": "int32",
    "i64": "int64",
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "f8e4m3": "float8_e4m3fn",
    "f8e4m3fnuz": "float8_e4m3fnuz",
}
"""torch uses the same names."""


def numpy_dtype(name: str) -> "np.dtype[Any]":
    import ml_dtypes  # noqa: F401  (teaches NumPy the narrow floats)
    import numpy as np

    return np.dtype(NUMPY_NAMES[name])
