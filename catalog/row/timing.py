"""What the benchmarks of the row families share."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import assert_close


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """As many elements as 16,384 tokens have, which is well past what a cache holds."""
    lengths = [spec.length] if spec.length else [4096, 7168]
    return {str(n): {"m": 16384 * max(1, 4096 // n), "n": n} for n in lengths}


def total_bytes(args: Mapping[str, Any]) -> int:
    return sum(tensor.nbytes for tensor in args.values() if tensor is not None)


def assert_rounded(got: Any, want: Any, floor: float = 1e-3) -> None:
    """Allows the two roundings that some of torch's kernels make, of values that are at least `floor`."""
    assert_close(got, want, 1.5 * torch.finfo(got.dtype).eps * (want.abs() + floor))


def quantize(exact: Any, dtype: Any) -> dict[str, Any]:
    scale = exact.abs().amax(1) / (127 if dtype == torch.int8 else torch.finfo(dtype).max)
    quotient = exact / scale[:, None]
    return {"y": (quotient.round() if dtype == torch.int8 else quotient).to(dtype), "scale": scale}


def assert_quantized(outputs: Mapping[str, Any], exact: Any) -> None:
    y, scale = outputs["y"], quantize(exact, outputs["y"].dtype)["scale"]
    assert_close(outputs["scale"], scale, 1e-5 * scale)
    want = exact / scale[:, None]
    assert_close(y, want, 0.501 if y.dtype == torch.int8 else 0.0626 * want.abs() + 2.0**-10)
