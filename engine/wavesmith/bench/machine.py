"""The GPU as a stopwatch, through torch, whose profiler reads kernel times from CUPTI or from ROCm's tracer."""

import functools
import os
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from wavesmith.bench.problem import empty, load_torch, normal
from wavesmith.errors import WavesmithError

Run = Callable[[], Any]

PATIENCE = 10.0
"""Seconds after which work on the GPU is taken to hang."""
_MATMUL = 8192
_MARKER = "spin_kernel"
"""What `torch.cuda._sleep` launches. One comes before each run, and one after it."""
_CLOCK = 2e9
_LEAD, _LONGEST_LEAD = 200e-6, 1e-3
"""Seconds for which the GPU is held up, so that the host can queue a whole run: at first, and at most."""


class LostGpuError(WavesmithError):
    """A kernel faulted or hangs. The process can make no more use of the GPU."""


def spans(activities: Sequence[tuple[int, int, str]], runs: int) -> list[float] | None:
    """The seconds from each run's first start to its last end, from nanoseconds. None if a marker was lost."""
    ordered = sorted(activities)
    marks = [place for place, (_, _, name) in enumerate(ordered) if _MARKER in name]
    if len(marks) != 2 * runs:
        return None
    inside = [ordered[before + 1 : after] for before, after in zip(marks[::2], marks[1::2], strict=True)]
    return [(max(end for _, end, _ in own) - own[0][0]) / 1e9 if own else 0.0 for own in inside]


class Machine:
    def __init__(self) -> None:
        # The profiler is started for each problem, so it should neither announce that nor detach in between.
        os.environ.setdefault("KINETO_LOG_LEVEL", "6")
        os.environ.setdefault("TEARDOWN_CUPTI", "0")
        self.torch = load_torch()
        if not self.torch.cuda.is_available():
            raise WavesmithError(f"torch {self.torch.__version__} cannot use this GPU. Install its vendor's build.")
        # As large as the largest last-level cache of any arch. It is read, which leaves no line to be written back.
        self._flush, self._flushed = empty([64 << 20], "f32").fill_(1), empty([], "f32")
        self._traced = True
        self.matmul_rate = functools.cache(self._matmul_rate)

    def reset(self) -> None:
        """Before each problem. Blocks of ever new sizes would fill the GPU with torch's spare memory."""
        cuda = self.torch.cuda
        cuda.manual_seed(0)
        self.torch.default_generator.manual_seed(0)
        if cuda.memory_reserved() > cuda.get_device_properties(cuda.current_device()).total_memory / 8:
            cuda.empty_cache()

    def poison(self, tensor: Any) -> None:
        tensor.fill_(float("nan") if tensor.is_floating_point() else -113)

    def wait(self, done: Any = None, eager: float = 0.002) -> None:
        """Waits for an event, or for all that is queued. For the first `eager` seconds, it asks without a pause."""
        try:
            if done is None:
                (done := self.torch.cuda.Event()).record()
            start = time.monotonic()
            while not done.query():
                if (waited := time.monotonic() - start) > PATIENCE:
                    raise LostGpuError(f"it did not end within {PATIENCE:g} s.")
                if waited >= eager:
                    time.sleep(0.0002 + waited / 8)
        except RuntimeError as error:
            raise LostGpuError(f"it faulted: {str(error).splitlines()[0]}.") from None

    def glance(self, run: Run) -> float:
        """The seconds of one call by the host's clock, which is enough to know how often to repeat it."""
        start = time.perf_counter()
        run()
        self.wait()
        return time.perf_counter() - start

    def time(self, runs: Sequence[Run]) -> list[float]:
        """The seconds from the start of each run's first kernel to the end of its last, with a cold cache."""
        # The profiler drops what seems to lie outside its window, and the GPU's clock drifts from the host's.
        for margin in (0.0005, 0.01, 0.1) if self._traced else ():
            profile = self.torch.autograd.profiler.profile(use_cpu=False, use_device="cuda", use_kineto=True)
            profile.__enter__()
            time.sleep(margin)
            try:
                self._queue(runs)
            finally:
                self.wait(eager=0)  # Ending a profile would wait for ever for a kernel that hangs.
                time.sleep(margin)
                profile.__exit__(None, None, None)
            on_gpu = self.torch.autograd.DeviceType.CUDA
            traced = [each for each in profile.kineto_results.events() if each.device_type() == on_gpu]
            activities = [(each.start_ns(), each.start_ns() + each.duration_ns(), each.name()) for each in traced]
            if (found := spans(activities, len(runs))) is not None:
                return found
        if self._traced:
            print(
                "torch's profiler misses kernels here, so times are now by device events: 5 us more.", file=sys.stderr
            )
            self._traced = False
        return [start.elapsed_time(end) / 1e3 for start, end in self._queue(runs)]

    def _queue(self, runs: Sequence[Run]) -> list[list[Any]]:
        """Gives each run's events, once all have ended. A profile costs more for each call that it has to hold."""
        torch, leads = self.torch, dict[int, float]()
        events = [[torch.cuda.Event(enable_timing=not self._traced) for _ in range(2)] for _ in runs]
        for run, (start, end) in zip(runs, events, strict=True):
            torch.amax(self._flush, dim=0, out=self._flushed)
            torch.cuda._sleep(int(_CLOCK * leads.get(id(run), _LEAD)))
            began = time.perf_counter()
            if not self._traced:
                start.record()
            run()
            leads[id(run)] = min(1.25 * (time.perf_counter() - began), _LONGEST_LEAD)
            end.record()
            torch.cuda._sleep(1)
        for _, end in events:
            self.wait(end, eager=0)
        return events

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
