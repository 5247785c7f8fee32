"""What the benchmarks of the row families share."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import torch

from catalog.gemm.timing import some_rows
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

Check = Callable[[Mapping[str, Any]], None]


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """As many elements as 16,384 tokens have, which is well past what a cache holds."""
    lengths = [spec.length] if spec.length else [4096, 7168]
    return {str(n): {"m": 16384 * max(1, 4096 // n), "n": n} for n in lengths}


def draw(spec: Any, rng: Random) -> dict[str, int] | None:
    """Half are large enough to be judged against a copy. A third have odd lengths or addresses, if the config may."""
    if spec.length:
        return None
    blocked = getattr(spec, "scaling", "") == "block"
    n = log_uniform(rng, 128, 32_768, 128) if blocked else log_uniform(rng, 64, 262_144, max(spec.align, 8))
    elements = log_uniform(rng, 22 << 20, 128 << 20) if rng.random() < 0.5 else log_uniform(rng, 4096, 10 << 20)
    odd = rng.choice(["n", "n", "address", *[""] * 6]) if spec.align == 1 and not blocked else ""
    sizes = {"m": -(-elements // n), "n": n + rng.randrange(1, 8) * (odd == "n")}
    return sizes | ({"offset": 1} if odd == "address" else {})


def matrix(spec: Any, m: int, n: int, offset: int) -> tuple[Any, Any]:
    """x, which starts `offset` elements past an aligned address, and the numbers of the rows that are checked."""
    return normal([offset + m * n], spec.dtype)[offset:].view(m, n), some_rows(m)


def total_bytes(args: Mapping[str, Any]) -> int:
    return sum(tensor.nbytes for tensor in args.values() if isinstance(tensor, torch.Tensor))


def row_problem(args: Mapping[str, Any], check: Check, peer: Callable[[], Any], more_bytes: int = 0) -> Problem:
    x = args["x"]
    return Problem(
        args=args,
        check=check,
        bytes=more_bytes + total_bytes(args),
        peers={"torch": peer},
        against_copy=True,
        part="odd lengths or addresses" if x.shape[1] % 8 or x.storage_offset() else "in eights",
    )


def assert_rounded(got: Any, want: Any, floor: float = 1e-3) -> None:
    """Allows the two roundings that some of torch's kernels make, of values that are at least `floor`."""
    assert_close(got, want, 1.5 * torch.finfo(got.dtype).eps * (want.abs() + floor))


def empty_scales(spec: Any, m: int, n: int) -> Any:
    return empty([m, n // 128] if spec.scaling == "block" else [m], "f32")


def _sharing_scales(spec: Any, values: Any) -> Any:
    """With what one scale covers as the last dimension."""
    return values.unflatten(1, (-1, 128)) if spec.scaling == "block" else values


def quantize(spec: Any, exact: Any, dtype: Any) -> dict[str, Any]:
    exact = _sharing_scales(spec, exact)
    scale = exact.abs().amax(-1) / (127 if dtype == torch.int8 else torch.finfo(dtype).max)
    quotient = (exact / scale[..., None]).flatten(1)
    return {"y": (quotient.round() if dtype == torch.int8 else quotient).to(dtype), "scale": scale}


def assert_quantized(spec: Any, outputs: Mapping[str, Any], rows: Any, exact: Any) -> None:
    y = outputs["y"].view(torch.int8)[rows].view(outputs["y"].dtype)
    scale = quantize(spec, exact, y.dtype)["scale"]
    assert_close(outputs["scale"][rows], scale, 1e-5 * scale)
    want = (_sharing_scales(spec, exact) / scale[..., None]).flatten(1)
    assert_close(y, want, 0.501 if y.dtype == torch.int8 else 0.0626 * want.abs() + 2.0**-10)
