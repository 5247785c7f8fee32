"""What a family's peers.py hands to the benchmark, and helpers to make it with. docs/benchmarking.md is the guide."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wavesmith.dtypes import NUMPY_NAMES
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
    """The type that those multiplies take, which sets the hardware's limit: bf16, f16, fp8 or i8."""
    peers: Mapping[str, Peer | Sweep] = field(default_factory=dict)


def load_torch() -> Any:
    try:
        return importlib.import_module("torch")
    except ModuleNotFoundError:
        raise WavesmithError("benchmarks need torch. Install wavesmith[bench].") from None


def empty(shape: Sequence[int], dtype: str) -> Any:
    """A torch tensor on the GPU. `dtype` is one of our names, or "fp8" for the encoding that this GPU uses."""
    torch = load_torch()
    name = ARCHS[find_gpu().arch].fp8 if dtype == "fp8" else dtype
    return torch.empty(shape, dtype=getattr(torch, NUMPY_NAMES[str(name)]), device="cuda")


def normal(shape: Sequence[int], dtype: str, scale: float = 1.0) -> Any:
    """Like `empty`, with normal values. Zeros would draw less power, and so run at a higher clock than real data."""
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
