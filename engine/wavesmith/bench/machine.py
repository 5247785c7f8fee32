"""The GPU as a stopwatch, through torch, which has the same events on HIP and CUDA."""

import functools
import time
from collections.abc import Callable, Sequence
from typing import Any

from wavesmith.bench.problem import empty, load_torch, normal
from wavesmith.errors import WavesmithError

Run = Callable[[], Any]

PATIENCE = 10.0
"""Seconds after which work on the GPU is taken to hang."""
_MATMUL = 8192


class LostGpuError(WavesmithError):
    """A kernel faulted or hangs. The process can make no more use of the GPU."""


class Machine:
    def __init__(self) -> None:
        self.torch = load_torch()
        if not self.torch.cuda.is_available():
            raise WavesmithError(f"torch {self.torch.__version__} cannot use this GPU. Install its vendor's build.")
        # As large as the largest last-level cache of any arch. Writing it also gives the host time to queue a launch.
        self._flush = empty([256 << 20], "i8")
        self.matmul_rate = functools.cache(self._matmul_rate)

    def seed(self) -> None:
        self.torch.manual_seed(0)

    def poison(self, tensor: Any) -> None:
        tensor.fill_(float("nan") if tensor.is_floating_point() else -113)

    def wait(self, done: Any = None) -> None:
        """Waits for an event, or for all that is queued."""
        try:
            if done is None:
                (done := self.torch.cuda.Event()).record()
            deadline = time.monotonic() + PATIENCE
            while not done.query():
                if time.monotonic() > deadline:
                    raise LostGpuError(f"it did not end within {PATIENCE:g} s.")
                time.sleep(0.0002)
        except RuntimeError as error:
            raise LostGpuError(f"it faulted: {str(error).splitlines()[0]}.") from None

    def time(self, runs: Sequence[Run]) -> list[float]:
        """The seconds that each run takes on the GPU, starting with a cold cache."""
        events = [[self.torch.cuda.Event(enable_timing=True) for _ in range(2)] for _ in runs]
        for run, (start, end) in zip(runs, events, strict=True):
            self._flush.zero_()
            start.record()
            run()
            end.record()
        for _, end in events:
            self.wait(end)
        return [start.elapsed_time(end) / 1e3 for start, end in events]

    def copy(self, moved: float) -> Run:
        """A device copy that reads and writes `moved` bytes in all."""
        source = empty([max(int(moved) // 8, 1)], "f32").normal_()
        return functools.partial(self.torch.empty_like(source).copy_, source)

    def _matmul_rate(self, precision: str) -> float:
        """FLOP/s of the vendor's library on a large product, at its best."""
        torch, one = self.torch, empty([], "f32").fill_(1)
        a, b = (normal([_MATMUL, _MATMUL], precision, 40 if precision == "i8" else 1) for _ in range(2))
        multiply = {
            "fp8": lambda: torch._scaled_mm(a, b.T, one, one, out_dtype=torch.bfloat16, use_fast_accum=True),
            "i8": lambda: torch._int_mm(a, b.T),
        }.get(precision, lambda: a @ b.T)
        return 2 * _MATMUL**3 / min(self.time([multiply] * 10))


@functools.cache
def machine() -> Machine:
    return Machine()
