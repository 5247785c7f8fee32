"""How many planted faults numerics catches: `python tests/benchmarks/planted_faults.py --count 200 --seed 0`.

Each mutant is one small change to a kernel, the tile layer or the lowering, at a line that a randomly drawn cell
runs. Only that cell's numerics may catch it, on the simulator and the emulator; goldens and other cells do not help.
A mutant that passes is run beside the original on drawn shapes, to tell a missed fault from a harmless change.
"""

import argparse
import functools
import itertools
import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "engine"), str(Path(__file__).parent)]

import mutants  # noqa: E402
import numpy as np  # noqa: E402

from wavesmith import tile  # noqa: E402
from wavesmith.catalog import load, load_module  # noqa: E402
from wavesmith.emulator import why_not_run  # noqa: E402
from wavesmith.errors import WavesmithError  # noqa: E402
from wavesmith.gates import testing  # noqa: E402
from wavesmith.gates.buffers import is_float  # noqa: E402
from wavesmith.gates.cases import adjusted, describe  # noqa: E402
from wavesmith.gates.compare import SENTINEL, half_ulp  # noqa: E402
from wavesmith.gates.numerics import run_cases  # noqa: E402
from wavesmith.gates.subject import Subject  # noqa: E402
from wavesmith.interface.expressions import UNITS, ArgumentError  # noqa: E402
from wavesmith.targets import ARCHS  # noqa: E402

LAYERS = {"kernel": ("catalog/",), "tile layer": ("engine/wavesmith/tile/",)}
LOWERING = ("engine/wavesmith/ir/ops", "engine/wavesmith/lower")
SHARES = {"kernel": 9, "tile layer": 9, "lowering": 3}
DRAWN_SHAPES, DRAWN_ELEMENTS, DRAWN_WORKGROUPS = 24, 1 << 21, 100
CPU_SECONDS = 90
CAUGHT, MISSED = "caught", "MISSED"
REFUSES = "refuses more calls"
"""It gives no wrong result. Cases come from the interface that it declares, so this is for the goldens to catch."""
HARMLESS = ("changes no result", "changes only rounding")
QUIET = {"OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
_TRACING = threading.Lock()


class InProcess:
    """Stands in for the pool of workers, whose start would take longer than most mutants do."""

    def __init__(self, size):
        pass

    def run(self, function, *arguments):
        return function(*arguments)

    def run_in(self, root, files, function, *arguments):
        return function(root, *arguments)

    def close(self):
        pass


testing.Pool = InProcess


def drawn_cases(subject, rng):
    """Sizes that owe nothing to the gate's, on devices of other sizes, and then the gate's cases on other inputs."""
    signature, found = subject.signature, []
    for _ in range(40 * DRAWN_SHAPES):
        sizes = {
            name: min(
                max(int(size.tile * 2 ** rng.uniform(-3, rng.choice([1, 3, 7]))), 1, size.minimum),
                size.maximum,
            )
            for name, size in signature.sizes.items()
        }
        extras = {UNITS: rng.choice([2, 7, 132]), "sliced": rng.random() < 0.3}
        for case in adjusted(signature, subject.reference, subject.spec, sizes | extras)[:1]:
            if signature.elements(case) <= DRAWN_ELEMENTS and signature.workgroups(case, 2) <= DRAWN_WORKGROUPS:
                found.append(case)
        if len(found) == DRAWN_SHAPES:
            break
    return found + subject.cases()


def effect(original, mutant):
    """What the mutant does to results. The reference and its tolerances have no say in this."""
    verdict, where = HARMLESS[0], ""
    for case in drawn_cases(original, random.Random(0)):
        results = []
        for subject in (original, mutant):
            buffers, args = original.prepare(case, seed=1)
            try:
                subject.launch(buffers, args)
            except WavesmithError as error:
                if subject is original:
                    raise
                return REFUSES if isinstance(error, ArgumentError) else MISSED, f"at {describe(case)}: {error}"
            results.append({name: buffers[name].values() for name in original.signature.outputs})
        for name, want in results[0].items():
            got, dtype = results[1][name], original.signature.tensors[name].dtype
            if (differs := (got != want) & ~(np.isnan(got) & np.isnan(want))).any():
                size = np.where(abs(want) < SENTINEL, abs(want), 0)
                size = size + np.sqrt(np.mean(size**2))
                rounding = np.maximum(4 * half_ulp(dtype, size), 2.0**-18 * size) if is_float(dtype) else dtype == "i8"
                with np.errstate(invalid="ignore"):
                    if (wrong := differs & ~(abs(got - want) <= rounding)).any():
                        return MISSED, f"at {describe(case)}: {name} has {got[wrong][0]} for {want[wrong][0]}"
                verdict, where = HARMLESS[1], f"at {describe(case)}"
    return verdict, where


def judge(label, arch, llvm, manifest, layer):
    """Runs in the changed copy of the project."""
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    code = label[2:].partition(":")[0]
    original = Subject.open(ROOT, manifest, code, "simulator").kernel
    try:
        built = testing.build(label, arch, llvm=llvm, root=ROOT).kernel
    except Exception:
        return "does not build", ""
    if built.manifest.raw == original.manifest.raw and built.cell.read("ir") == original.cell.read("ir"):
        return "changes no code", ""
    devices = ["simulator"] * (layer != "lowering") + ["emulator"] * (not why_not_run(arch))
    for device in devices:
        try:
            run_cases(testing.build(label, arch, device, llvm=llvm, root=ROOT), None, 0)
        except WavesmithError as error:
            return CAUGHT, f"{device}: {error}"
    print("passed", flush=True)
    pair = (
        Subject.open(ROOT, manifest, code, devices[-1]),
        testing.build(label, arch, devices[-1], llvm=llvm, root=ROOT),
    )
    return effect(*pair)


@functools.cache
def lines_run(cell):
    """By file, the lines that tracing a cell runs."""
    found, calls = defaultdict(set), Counter()

    def watch(frame, event, _):
        found[frame.f_code.co_filename].add(frame.f_lineno)
        return watch

    def enter(frame, event, _):
        """A few calls of each function show its lines. Watching them all would take ten times as long."""
        calls[frame.f_code] += 1
        return watch if calls[frame.f_code] <= 40 else None

    kernel, spec = load_module(cell.family, "kernel").kernel, cell.spec
    sys.settrace(enter)
    try:
        tile.trace(kernel, spec, ARCHS[cell.arch], "k", ROOT)
    finally:
        sys.settrace(None)
    return {os.path.relpath(name, ROOT): lines for name, lines in found.items()}


@functools.cache
def python_sites(name):
    return list(mutants.in_python((ROOT / name).read_bytes()))


def draw(cells, rng):
    (layer,) = rng.choices(list(SHARES), SHARES.values())
    family = rng.choice(sorted({cell.family.name for cell in cells}))
    cell = rng.choice(
        [c for c in cells if c.family.name == family and not (layer == "lowering" and why_not_run(c.arch))]
    )
    manifest = Path(testing.build(cell.label, cell.arch, llvm=cell.flavor, root=ROOT).kernel.cell.where("manifest"))
    if layer == "lowering":
        text, files = (
            manifest.with_suffix(".ll").read_text(),
            (p for f in LOWERING for p in sorted((ROOT / f).glob("*.py"))),
        )
        sites = [(str(p.relative_to(ROOT)), m) for p in files for m in mutants.in_templates(p.read_bytes(), text)]
    else:
        run = sorted(item for item in lines_run(cell).items() if item[0].startswith(LAYERS[layer]))
        sites = [(name, site) for name, lines in run for site in python_sites(name) if site.line in lines]
    # Barriers and waits are few among the operators, and would hardly ever be drawn.
    ordering = [site for site in sites if site[1].kind == "barrier or wait"]
    return layer, cell, manifest, *rng.choice(ordering if ordering and rng.random() < 0.12 else sites)


def attempt(cells, seed, copies, number):
    with _TRACING:
        layer, cell, manifest, name, mutation = draw(cells, random.Random(f"{seed} {number}"))
    if not (copy := Path(copies, str(threading.get_ident()))).is_dir():
        for folder in ("engine/wavesmith", "catalog", "tests/benchmarks"):
            shutil.copytree(ROOT / folder, copy / folder)
    source = (ROOT / name).read_bytes()
    (copy / name).write_bytes(mutation.apply(source))
    os.utime(copy / name, (number, number))  # So that no other mutant's bytecode passes for this one's.
    settings = json.dumps([cell.label, cell.arch, cell.flavor, str(manifest), layer])
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    command = [sys.executable, copy / "tests/benchmarks/planted_faults.py", "--judge", settings]
    done = subprocess.run(command, capture_output=True, text=True, env=environment | QUIET)
    (copy / name).write_bytes(source)
    if not done.returncode:
        verdict, detail = json.loads(done.stdout.splitlines()[-1])
    elif "passed" in done.stdout.splitlines():
        verdict, detail = "could not be compared", done.stderr[-300:]
    elif "in <module>" in done.stderr and "in judge" not in done.stderr:
        verdict, detail = "does not build", ""
    else:
        verdict, detail = CAUGHT, "the gate does not end, or crashes"
    old = " ".join(source[mutation.start : mutation.stop].decode().split())
    return layer, verdict, f"#{number} {name}:{mutation.line}: `{old}` to `{mutation.text}` in {cell}. {detail}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="*")
    parser.add_argument("--count", type=int, default=200, help="mutants that change a result")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of mutants to try again")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--judge", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.judge:
        print(json.dumps(judge(*json.loads(options.judge))))
        return
    cells = [cell for cell in load(ROOT, options.labels).cells if cell.family.name != "examples/print_values"]
    tally, numbers = Counter(), iter(options.only or itertools.count())
    with tempfile.TemporaryDirectory() as copies, ThreadPoolExecutor(options.jobs) as threads:
        run = functools.partial(attempt, cells, options.seed, copies)
        while (left := options.count - sum(tally[layer, v] for layer in SHARES for v in (CAUGHT, MISSED))) > 0:
            if not (batch := list(itertools.islice(numbers, left))):
                break
            for layer, verdict, text in threads.map(run, batch):
                tally[layer, verdict] += 1
                if options.only or verdict not in (CAUGHT, "does not build", "changes no code"):
                    print(f"{verdict}: {text}", flush=True)
    print(f"\n{'':<24}" + "".join(f"{layer:>12}" for layer in SHARES))
    for verdict in sorted({verdict for _, verdict in tally}):
        print(f"{verdict:<24}" + "".join(f"{tally[layer, verdict]:>12}" for layer in SHARES))
    caught, missed = (sum(tally[layer, verdict] for layer in SHARES) for verdict in (CAUGHT, MISSED))
    print(f"\nCaught {caught} of the {caught + missed} mutants that change a result.")


if __name__ == "__main__":
    main()
