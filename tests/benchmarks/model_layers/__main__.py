"""Times one layer of each example model in a graph, beside the same layer in torch. docs/models.md is the guide."""

import argparse
import contextlib
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3] / "docs/examples/models"))

import contest
from cases import DEFAULT, SMALL, SPECULATIVE, Case
from contest import Row
from sizes import MODELS

from wavesmith.bench.measure import explain
from wavesmith.errors import WavesmithError

SPEED, VERIFY = 1.1, 1.15
"""The goals: the least speed over torch's, and the most that speculative tokens may cost, over one."""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--cases", nargs="+", type=Case.named, help="such as decode33, verify33 or prefill512")
    parser.add_argument(
        "--profile", nargs="+", type=Case.named, default=[], help="cases to list each kernel's time for"
    )
    parser.add_argument("--length", type=int, help="of the longest sequence that decodes: 4096, or 40 when small")
    parser.add_argument("--kernels", default="build", help="a build folder or a bundle")
    parser.add_argument("--device", default="gpu", help="gpu; or emulator or simulator, to compare small layers")
    parser.add_argument("--arch", help="for the emulator, the simulator or --plan")
    parser.add_argument("--plan", type=int, metavar="UNITS", help="only list the kernels for a GPU with so many SMs")
    parser.add_argument("--backend", help="torch.compile's: inductor on a GPU, and none elsewhere")
    options = parser.parse_args()
    options.small = options.device in ("emulator", "simulator") and not options.plan
    options.timed = not (options.small or options.plan)
    options.backend = options.backend or ("inductor" if options.timed else None)
    options.length = options.length or (40 if options.small else 4096)
    cases = options.cases or map(Case.named, SMALL if options.small else DEFAULT)
    options.cases = list(dict.fromkeys([*cases, *options.profile]))
    if not options.timed and not options.arch:
        parser.error("with no GPU, name an --arch.")
    if options.length <= SPECULATIVE:
        parser.error(f"--length must be over {SPECULATIVE}.")
    return options


def process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def warmed_up(options: argparse.Namespace) -> dict[str, ProcessPoolExecutor]:
    """A process for each model. They compile at the same time, and are all done before anything is timed."""
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "4")
    start, workers = time.monotonic(), {model: process() for model in options.models}
    for model, job in {model: each.submit(contest.warm_up, options, model) for model, each in workers.items()}.items():
        if failure := job.exception():
            print(f"{model} failed to warm up: {explain(failure)}", flush=True)
    print(f"Compiling took {time.monotonic() - start:.0f} s.", flush=True)
    return workers


@contextlib.contextmanager
def measuring(worker: ProcessPoolExecutor | None) -> Iterator[Callable[..., Row]]:
    """Measures in the worker, or with none in this process. A worker that has lost the GPU is replaced."""

    def measure(*arguments: object) -> Row:
        nonlocal worker
        try:
            row = worker.submit(contest.measure, *arguments).result()
        except Exception as failure:
            row = Row(failure=explain(failure))
        if row.failure and not row.errors and not responds(worker):
            stop(worker)
            worker = process()
        return row

    yield measure if worker else contest.measure
    if worker:
        stop(worker)


def responds(worker: ProcessPoolExecutor) -> bool:
    try:
        return worker.submit(contest.usable).result()
    except Exception:
        return False


def stop(worker: ProcessPoolExecutor) -> None:
    """At once, since a process with a kernel that hangs would never end by itself."""
    with contextlib.suppress(Exception):
        worker.submit(os._exit, 0).exception()
    worker.shutdown()


def described(case: Case, row: Row, decode: Row | None) -> str:
    parts = ["errors {:5.1%} {:5.1%}".format(*row.errors)] if row.errors else []
    if row.seconds:
        ours, theirs = row.seconds
        parts.append(f"ours {ours * 1e6:7.1f} us, torch {theirs * 1e6:7.1f} us, {theirs / ours:.2f}×")
        if case.kind != "verify" and theirs / ours < SPEED:
            parts.append(f"UNDER {SPEED}")
        if case.kind == "verify" and decode and decode.seconds:
            cost = ours / decode.seconds[0]
            parts.append(f"{cost:.2f}× one token" + f" OVER {VERIFY}" * (cost > VERIFY))
    return "  ".join(parts + [f"FAILED: {row.failure}"] * bool(row.failure))


def main() -> int:
    options, failed = parse(), False
    contest.opened(options.kernels, options.device, options.arch, options.plan)("//norm/rmsnorm")
    workers = warmed_up(options) if options.timed else {}
    for model in dict.fromkeys(options.models):
        with measuring(workers.get(model)) as measure:
            for layer in MODELS[model]:
                rows: dict[Case, Row] = {}
                for case in options.cases:
                    row = rows[case] = measure(options, model, layer, case)
                    name, text = f"{model} {layer}", described(case, row, rows.get(Case("decode", case.size)))
                    print(f"{name:17}{case!s:12}{text}", *(f"    {note}" for note in row.notes), sep="\n", flush=True)
                    failed |= bool(row.failure)
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WavesmithError as error:
        sys.exit(str(error))
