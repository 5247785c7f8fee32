"""What a family's peers.py hands to the benchmark, and helpers to make it with. docs/benchmarking.md is the guide."""

import importlib
import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wavesmith.dtypes import NUMPY_NAMES, PACKED
from wavesmith.errors import WavesmithError
from wavesmith.runtime import find_gpu
from wavesmith.targets import ARCHS

Peer = Callable[[], Any]
"""Returns its outputs by name, or its first output alone. It returns None when they cannot be compared with ours."""


@dataclass(frozen=True)
class Sweep:
    """A peer with settings. `run(**options)` is timed for each of `options`, and the best that is right stands for it.

    The first calls are made from several threads, so that a just-in-time compiler uses every core.
    """

    run: Callable[..., Any]
    options: Sequence[Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One shape of one computation, with its tensors on the GPU. Configs that differ only in speed share it."""

    args: Mapping[str, Any]
    """Tensors, outputs among them, and scalars, by the kernel's names for them. Other names are ignored."""
    check: Callable[[Mapping[str, Any]], None]
    """Takes outputs by name, and raises if they are wrong."""
    bytes: float
    """The fewest that must move: each input read once, and each output written once."""
    flops: float = 0
    """Of the matrix multiplies that the result needs; 0 for a kernel that has none."""
    precision: str = "bf16"
    """The type that those multiplies take, which sets the hardware's limit: bf16, f16, f32, fp8 or i8."""
    peers: Mapping[str, Peer | Sweep] = field(default_factory=dict)
    against_copy: bool = False
    """Whether a sweep judges it as a share of a device copy, once `bytes` is 64 MB or more, rather than by peers."""
    part: str = ""
    """The part of the family's range that it lies in, such as "odd sizes". A sweep summarises each part apart."""


def log_uniform(rng: random.Random, low: int, high: int, multiple: int = 1) -> int:
    """A multiple of `multiple` from `low` to `high`, both included, with every doubling equally likely."""
    first, last = -(-low // multiple), high // multiple
    if not 1 <= first <= last:
        raise WavesmithError(f"there is no positive multiple of {multiple} to draw from {low} to {high}.")
    return multiple * min(max(int(math.exp(rng.uniform(math.log(first), math.log(last + 1)))), first), last)


def load_torch() -> Any:
    try:
        return importlib.import_module("torch")
    except ModuleNotFoundError:
        raise WavesmithError("benchmarks need torch. Install wavesmith[bench].") from None


def empty(shape: Sequence[int], dtype: str) -> Any:
    """A torch tensor on the GPU. `dtype` is one of our names, or "fp8" for the encoding that this GPU uses.

    A 4-bit tensor is its bytes: uint8, with a last dimension half as long as that of `shape`.
    """
    torch = load_torch()
    if dtype in PACKED:
        if not shape or shape[-1] % 2:
            raise WavesmithError(f"the last dimension of {dtype} values must be even, and the shape is {list(shape)}.")
        shape, dtype = [*shape[:-1], shape[-1] // 2], "u8"
    name = ARCHS[find_gpu().arch].fp8 if dtype == "fp8" else dtype
    return torch.empty(shape, dtype=getattr(torch, NUMPY_NAMES[str(name)]), device="cuda")


def normal(shape: Sequence[int], dtype: str, scale: float = 1.0) -> Any:
    """Like `empty`, with normal values. Zeros would draw less power, and so run at a higher clock than real data.

    4-bit values are uniform over their codes, and an e8m0 is within a factor of 8 of `scale`.
    """
    if dtype in PACKED:
        return empty(shape, dtype).random_(0, 256)
    if dtype == "f8e8m0":
        code = 127 + round(math.log2(scale))
        return empty(shape, "u8").random_(code - 2, code + 3).view(load_torch().float8_e8m0fnu)
    return empty(shape, dtype).copy_(empty(shape, "f32").normal_(std=scale))


def assert_close(got: Any, want: Any, allowed: Any) -> None:
    """Raises unless |got - want| <= allowed everywhere. A NaN is never close."""
    if got.shape != want.shape:
        raise WavesmithError(f"the result has shape {list(got.shape)}, and should have {list(want.shape)}.")
    got, want = got.float(), want.float()
    wrong = ~((got == want) | ((got - want).abs() <= allowed))
    if count := int(wrong.sum()):
        at = tuple(int(index) for index in load_torch().unravel_index(wrong.flatten().byte().argmax(), wrong.shape))
        first = f"at {list(at)}, {float(got[at]):g} should be {float(want[at]):g}"
        raise WavesmithError(f"{count:,} of {wrong.numel():,} values are wrong: {first}.")
