"""One layer on both sides: building it, comparing the results, and timing the two graphs."""

import functools
import math
import statistics
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass, field

import fused
import torch
from cases import Case
from planning import Planned
from serving import Batch, Kernels, Limits
from sizes import MODELS
from torch import Tensor
from torch_layer import TorchLayer
from weights import EXAMPLES, Weights

from wavesmith.bench.machine import machine
from wavesmith.bench.measure import explain

TOLERANCE, SPARSE_TOLERANCE = 0.03, 0.15
"""Of a token's error over its length. Rounding swaps a few of 2,048 random keys, and ten move the result by 10%."""
SHARE = 0.9
"""The tokens that must be within the tolerance. Rounding can give one of the others another expert."""
STREAM = 2**-6
"""The input's size. It is small, so that rounding the stream does not hide what attention adds to it."""
REPEATS = 15


@dataclass
class Row:
    failure: str = ""
    errors: tuple[float, ...] = ()
    """Of the mixer, and of the MLP."""
    seconds: tuple[float, ...] = ()
    """Ours, and torch's."""
    notes: list[str] = field(default_factory=list)


def error(got: Tensor, want: Tensor) -> float:
    """The least that `SHARE` of the tokens are within. It is infinite if any value is not finite."""
    errors = (got.float() - want.float()).norm(dim=1) / want.float().norm(dim=1)
    return float(errors.kthvalue(math.ceil(SHARE * len(errors))).values) if errors.isfinite().all() else math.inf


def captured(run: Callable[[], tuple[Tensor, ...]]) -> Callable[[], tuple[Tensor, ...]]:
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        results = run()
    return lambda: graph.replay() or results


def breakdown(side: str, run: Callable[[], object]) -> list[str]:
    """Each kernel's time in one run, in the order of their first launches."""
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        torch.cuda._sleep(10**7)  # The profiler can miss what starts at once.
        run()
        torch.cuda.synchronize()
    times: dict[str, list[float]] = {}
    for event in sorted(profile.events(), key=lambda event: event.time_range.start):
        if event.device_type == torch.autograd.DeviceType.CUDA and "spin_kernel" not in event.name:
            times.setdefault(event.name, []).append(event.time_range.elapsed_us())
    return [f"{side:5} {sum(each):8.1f} us {len(each):3} × {name[:70]}" for name, each in times.items()]


class Contest:
    def __init__(self, options: Namespace, model: str, layer: str, cases: list[Case]) -> None:
        torch.manual_seed(0)
        torch.backends.cuda.matmul.allow_tf32 = True
        fused.backend, self.options = options.backend, options
        self.kernels = kernels = opened(options.kernels, options.device, options.arch, options.plan)
        self.sizes = sizes = MODELS[model][layer].small() if options.small else MODELS[model][layer]
        length = max(options.length, *(case.queries for case in cases))
        self.limits = Limits(max(case.sequences for case in cases), length, sizes.page_size)
        example, make = EXAMPLES[model]
        module = make(Weights(sizes, kernels.memory, filled=not options.plan))
        self.ours = example.load(kernels, module, self.limits)
        if not options.plan:
            self.theirs, mixer = TorchLayer(self.ours, module), self.ours.blocks[0][1]
            states = [getattr(mixer, name, None) for name in ("cache", "recent", "state")]
            states += [*getattr(mixer, "caches", ()), mixer.indexer.cache if hasattr(mixer, "indexer") else None]
            for state in (each for each in states if each is not None):
                state.normal_()

    def half(self, index: int, x: Tensor, batch: Batch) -> Tensor:
        gamma, block = self.ours.blocks[index]
        return block(self.kernels("//norm/rmsnorm")(x, gamma, **self.ours.norm), x, batch)

    def layer(self, x: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """The stream before the MLP, and after it."""
        middle = self.half(0, x, batch)
        return middle, self.half(1, middle, batch)

    def inputs(self, case: Case) -> tuple[Tensor, Batch]:
        x = self.kernels.empty(case.sequences * case.queries, self.sizes.hidden)
        return x if self.options.plan else x.normal_(0, STREAM), case.batch(
            self.kernels, self.limits, self.options.length
        )

    def peer(self, case: Case, x: Tensor, batch: Batch) -> Callable[[], tuple[Tensor, Tensor]]:
        """It starts from the caches and states that ours has now."""
        self.theirs.mixer.begin(batch, case.earlier(self.options.length), case.queries)
        return functools.partial(self.theirs, x, torch.zeros_like(x))

    def plan(self, case: Case) -> Row:
        self.kernels.device.calls = []
        self.layer(*self.inputs(case))
        return Row(notes=self.kernels.device.calls)

    def hold(self, case: Case) -> Row:
        (x, batch), on_gpu = self.inputs(case), self.options.timed
        ours = functools.partial(self.layer, x, batch)
        if on_gpu:
            ours()
            machine().wait()
            self.peer(case, x, batch)()
        # A graph holds its tensors' addresses, but does not keep them alive.
        uncaptured = ours, self.peer(case, x, batch)
        runs = [captured(run) for run in uncaptured] if on_gpu else uncaptured
        (middle, last), (their_middle, their_added) = (run() for run in runs)

        # Each MLP is judged on its own input, since the mixers' roundings would change its choice of experts.
        mlp_errors = [error(last.float() - middle, self.theirs.second_half(middle, torch.zeros_like(x))[1])]
        if on_gpu:
            mlp_errors.append(error(self.half(1, their_middle, batch).float() - their_middle, their_added))
        row = Row(errors=(error(middle.float() - x, their_middle.float() - x), max(mlp_errors)))
        row.notes = [f"torch is slowed: {name} is not compiled. {why}" for name, why in fused.refused.items()]
        sparse = self.sizes.mixer == "latent" and not self.options.small
        if not (row.errors[0] <= (SPARSE_TOLERANCE if sparse else TOLERANCE) and row.errors[1] <= TOLERANCE):
            row.failure = "the two sides disagree."
        elif on_gpu:
            times = machine().time(runs * REPEATS)
            row.seconds = statistics.median(times[::2]), statistics.median(times[1::2])
            if case in self.options.profile:
                row.notes += breakdown("ours", runs[0]) + breakdown("torch", runs[1])
        return row


@functools.cache
def opened(source: str, device: str, arch: str | None, units: int | None) -> Kernels:
    return Planned(source, arch, units) if units else Kernels(source, device, arch)


_held: dict[tuple[str, str], Contest] = {}
"""The one layer that this process has in memory."""


def release() -> None:
    _held.clear()
    torch.cuda.empty_cache()


@torch.no_grad()
def warm_up(options: Namespace, model: str) -> None:
    """Compiles torch's side, on cases that are small enough for every model to do so at once."""
    few = {Case(case.kind, case.size if case.kind == "prefill" else min(case.size, 33)) for case in options.cases}
    # The first count of tokens guides the compiler's choices, so it is a middling one.
    cases = sorted(few, key=lambda case: abs(case.sequences * case.queries - 512))
    for layer in MODELS[model]:
        try:
            _held[model, layer] = Contest(options, model, layer, cases)
            for case in cases:
                _held[model, layer].peer(case, *_held[model, layer].inputs(case))()
        finally:
            release()


@torch.no_grad()
def measure(options: Namespace, model: str, layer: str, case: Case) -> Row:
    try:
        if (model, layer) not in _held:
            release()
            _held[model, layer] = Contest(options, model, layer, options.cases)
        return _held[model, layer].plan(case) if options.plan else _held[model, layer].hold(case)
    except Exception as failure:  # One row must not cost the others their results.
        return Row(failure=explain(failure))


def usable() -> bool:
    """Whether this process can still use the GPU, which it cannot after a fault."""
    machine().wait()
    return bool(torch.ones(1, device="cuda").item()) and not torch.cuda.is_current_stream_capturing()
