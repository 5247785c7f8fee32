"""torch's strided copy."""

import math
from random import Random
from typing import Any

from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

ELEMENTS = range(2**24, 2**29)


def _named(shape: list[int], order: list[int]) -> dict[str, int]:
    """The order is written as digits that count from 1: 132 swaps the last two of three dimensions."""
    return {"order": int("".join(str(at + 1) for at in order)), **{f"d{at}": size for at, size in enumerate(shape)}}


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {
        "heads": _named([8, 4096, 32, 128], [0, 2, 1, 3]),
        "channels_last": _named([128, 256, 56, 56], [0, 2, 3, 1]),
        "reversed": _named([8, 8, 8, 8, 16, 16, 8, 16], [7, 6, 5, 4, 3, 2, 1, 0]),
    }


def draw(spec: Any, rng: Random) -> dict[str, int]:
    """In three draws of four, the last dimensions of x and of y are multiples of 8."""
    rank, multiple = rng.randint(2, 8), rng.choice([8, 8, 8, 1])
    order, longest = rng.sample(range(rank), rank), 2 ** (2 + 26 // rank)
    while True:
        steps = [multiple if at in (rank - 1, order[-1]) else 1 for at in range(rank)]
        if math.prod(shape := [log_uniform(rng, 2, longest, step) for step in steps]) in ELEMENTS:
            return _named(shape, order)


def problem(spec: Any, order: int, **sizes: int) -> Problem:
    x = normal([sizes[f"d{at}"] for at in range(len(sizes))], spec.dtype, 30)
    view = x.permute([int(digit) - 1 for digit in str(order)])
    scalars = {f"size{at}": size for at, size in enumerate(view.shape)}
    scalars |= {f"stride{at}": stride for at, stride in enumerate(view.stride())}
    return Problem(
        args={"x": x.ravel(), "y": empty([x.numel()], spec.dtype), **scalars},
        check=lambda outputs: assert_close(outputs["y"].view(view.shape), view, 0),
        bytes=2 * x.nbytes,
        peers={"torch": lambda: x.new_empty(view.shape).copy_(view).ravel()},
        against_copy=True,
        part="odd sizes" if (x.shape[-1] | view.shape[-1]) % 8 else "",
    )
