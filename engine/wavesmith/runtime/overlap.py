"""Whether two strided tensors share a byte. engine/native/launching/layouts.cpp follows the same steps."""

import functools
import math

from wavesmith.interface.records import size_of
from wavesmith.runtime.tensors import Layout

MOST_TRIES = 4096
"""The problem is NP-hard. Views whose strides divide one another are settled in a few tries."""


def same_elements(first: Layout, second: Layout) -> bool:
    """Whether each index leads as far from the start in both."""
    return (size_of(first.dtype), first.shape) == (size_of(second.dtype), second.shape) and all(
        extent == 1 or one == other
        for extent, one, other in zip(first.shape, first.strides, second.strides, strict=True)
    )


@functools.lru_cache(maxsize=1024)
def share_bytes(first: Layout, second: Layout, distance: int) -> bool:
    """`second` starts `distance` bytes after `first`. Neither is empty. What cannot be told counts as apart."""
    if -_run(second) < distance < _run(first):
        return True
    # With the second's indices counted from its end, a shared byte is a sum of steps that makes up a known length.
    steps: list[tuple[int, int]] = []
    for step, most in sorted(_steps(first) + _steps(second)):
        if steps and step % (last := steps[-1][0]) == 0 and step // last <= steps[-1][1] + 1:
            steps[-1] = last, steps[-1][1] + step // last * most
        else:
            steps.append((step, most))
    tries = MOST_TRIES

    def makes(length: int, count: int) -> bool:
        nonlocal tries
        if not count:
            return length == 0
        if length % math.gcd(*(step for step, _ in steps[:count])):
            return False
        (step, most), reach = steps[count - 1], sum(step * most for step, most in steps[: count - 1])
        for taken in range(max(-((reach - length) // step), 0), min(length // step, most) + 1):
            if (tries := tries - 1) < 0:
                break
            if makes(length - taken * step, count - 1):
                return True
        return False

    return makes(distance + second.span - 1, len(steps))


def _steps(layout: Layout) -> list[tuple[int, int]]:
    """Each stride in bytes, with how often it can be taken. The bytes of an element count as a dimension."""
    size = size_of(layout.dtype)
    axes = [(stride * size, extent - 1) for stride, extent in zip(layout.strides, layout.shape, strict=True)]
    return [(step, most) for step, most in [*axes, (1, size - 1)] if step and most]


def _run(layout: Layout) -> int:
    """The contiguous bytes that it begins with."""
    run = 1
    for step, most in sorted(_steps(layout)):
        if step == run:
            run *= most + 1
    return run
