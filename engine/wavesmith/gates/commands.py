"""`test`, `goldens`, `parity`, `errata`, `ptxas`, `numerics` and `bless`, on cells that are already built."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from wavesmith import snapshot
from wavesmith.build.remote import Cluster
from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import ENGINE, make_way
from wavesmith.catalog.labels import Label
from wavesmith.gates import demands, errata, goldens, parity, printed, ptxas, tiers
from wavesmith.gates.checks import STATE, Check, Job, Outcome
from wavesmith.gates.plugin import FOUND, OUTCOMES, PLAN, in_shard
from wavesmith.gates.summary import UNBUILT, summarise
from wavesmith.native import LOWERING

MOST_WAITERS = 32
"""Each job on a cluster has a pytest worker here that waits for it."""


@dataclass(frozen=True)
class Options:
    """What the user typed, beyond the cells that it chose, and what the build could not give."""

    labels: Sequence[str] = ()
    archs: Sequence[str] = ()
    flavors: Sequence[int | str] = ()
    full: bool = False
    require_gpu: bool = False
    seed: int = 0
    shard: tuple[int, int] = (1, 1)
    jobs: int = 1
    remote: str | None = None
    named: Collection[str] = ()
    """The gates that were asked for by name. Each must run on some cell."""
    unbuilt: Sequence[Cell] = ()
    """Chosen cells that the catalog in hand lacks, because they did not build."""
    native_built: bool = True

    def selects(self, catalog: Catalog) -> goldens.Selects:
        """The same choice, for goldens whose cells the catalog no longer has."""
        labels = [Label.parse(text) for text in self.labels or ["//..."]]
        archs, flavors = catalog.matrix.expand(self.archs), {int(flavor) for flavor in self.flavors}
        unbuilt = {(cell.family.name, cell.config.name, cell.arch, cell.flavor) for cell in self.unbuilt}
        return lambda family, config, arch, flavor: (
            any(label.covers(family) and (None in (config, label.config) or config == label.config) for label in labels)
            and (arch is None or not archs or arch in archs)
            and (flavor is None or not flavors or flavor in flavors)
            and (family, config, arch, flavor) not in unbuilt
        )


def plan(catalog: Catalog, gates: Sequence[str], options: Options) -> Iterator[Check]:
    """The checks of the whole run, in every shard."""
    full = options.full or bool(options.labels)

    def hip() -> Iterator[Check]:
        from wavesmith.gates.hip import plan  # It imports the emulator, which planning the others does not.

        return plan(catalog, full, options.seed)

    planners: dict[str, Callable[[], Iterator[Check]]] = {
        "gpu": lambda: tiers.gpu(catalog, options.require_gpu, options.seed),
        "simulator": lambda: tiers.simulator(catalog, full, options.seed),
        "emulator": lambda: tiers.emulator(catalog, full, options.seed),
        "hip": hip,
        "ptxas": lambda: ptxas.plan(catalog),
        "errata": lambda: errata.plan(catalog),
        "parity": lambda: parity.plan(catalog),
        "goldens": lambda: goldens.plan(catalog, options.selects(catalog)),
    }
    # The slow gates go first, so that the quick ones fill the workers' last moments.
    for gate, planner in planners.items():
        if gate in gates:
            for check in planner():
                # The library that lies there is an older one, if any.
                lacks = not options.native_built and isinstance(check.work, Job) and LOWERING in check.work.files
                yield replace(check, work="the native engine did not build.") if lacks else check
            yield from (Check(gate, cell.label, cell.arch, (cell.flavor,), UNBUILT) for cell in options.unbuilt)


def _pytest(root: Path, paths: list[Path], outcomes: Path, jobs: int, options: Options) -> int:
    shard = options.shard
    junit = root / "build" / ("junit.xml" if shard[1] == 1 else f"junit-{shard[0]}-of-{shard[1]}.xml")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-rN",
        "--tb=short",
        "-p",
        "wavesmith.gates.plugin",
        "-p",
        "no:cacheprovider",
    ]
    command += [f"--rootdir={root}", f"--junitxml={junit}", f"--gate-outcomes={outcomes}"]
    command += [f"--numprocesses={jobs}", "--dist=worksteal"] if jobs > 1 else []
    command += [f"--gate-remote={options.remote}"] if options.remote else []
    command += [*map(str, paths), "--gate-shard", *map(str, shard)]
    search = os.pathsep.join(filter(None, [str(ENGINE.parent), os.environ.get("PYTHONPATH")]))
    # The workers fill the cores already, and threads in BLAS would only fight them.
    environment = os.environ | snapshot.shared() | {"PYTHONPATH": search, "OPENBLAS_NUM_THREADS": "1"}
    sys.stdout.flush()
    return subprocess.run(command, cwd=root, env=environment, check=False).returncode


def _slots(options: Options) -> int:
    if not options.remote:
        return options.jobs
    with closing(Cluster(options.remote)) as cluster:
        return max(options.jobs, min(cluster.slots, MOST_WAITERS))


def run(catalog: Catalog, gates: Sequence[str], options: Options, *, unit_tests: bool = False) -> bool:
    """Runs the gates, prints the table, and says whether all passed."""
    whole = list(plan(catalog, gates, options))
    unmet = list(demands.unmet(catalog, whole, options.named, options.labels))
    if not (unmet or catalog.cells or options.unbuilt or (unit_tests and (catalog.root / "tests").is_dir())):
        unmet.append("the catalog has no cell.")
    checks = [check for check in whole if in_shard(check.test, options.shard)]
    return execute(catalog.root, checks, options, unit_tests=unit_tests, unmet=unmet)


def execute(
    root: Path, checks: list[Check], options: Options, *, unit_tests: bool = False, unmet: Sequence[str] = ()
) -> bool:
    tests = len({check.test for check in checks if isinstance(check.work, Job)})
    folders = [root / "tests"] if unit_tests and (root / "tests").is_dir() else []
    make_way(root / STATE / PLAN)
    (root / STATE).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root / STATE, prefix="run-") as folder:
        plan_file, outcomes = Path(folder, PLAN), Path(folder, OUTCOMES)
        plan_file.write_bytes(pickle.dumps(checks))
        outcomes.touch()
        jobs = options.jobs if folders else min(_slots(options), tests // 2)
        status = _pytest(root, [*folders, plan_file], outcomes, jobs, options)
        rows = {name: rest for name, *rest in map(json.loads, outcomes.read_text().splitlines())}
        if folders and not Path(folder, FOUND).exists():
            unmet = [*unmet, "no unit test was collected from tests/."]

    lost = Outcome("failed", "gave no verdict: its test crashed or was interrupted.")
    results = [
        (
            check,
            Outcome("not run", check.work) if isinstance(check.work, str) else Outcome(*rows[n]) if n in rows else lost,
        )
        for n, check in enumerate(checks)
    ]
    unit = Counter(row[0] for name, row in rows.items() if isinstance(name, str))
    print(f"{printed.show(root, results, bool(options.labels))}\n{summarise(results, unit, unmet)}")
    if unit_tests and not folders:
        print("\nNo unit tests ran: the project has no folder tests/.")
    no_tests_collected = 5
    failed = unmet or any(outcome.status == "failed" for _, outcome in results)
    return status in (0, no_tests_collected) and not failed


def bless(catalog: Catalog, options: Options) -> None:
    changes = goldens.bless(catalog, options.selects(catalog))
    counts = Counter(line.split()[0] for line in changes if line.split()[1].startswith("//"))
    recorded = sum(cell.flavor not in catalog.matrix.on_request for cell in catalog.cells)
    same = recorded - counts["added"] - counts["changed"]
    tally = ", ".join(f"{counts[verb]:,} {verb}" for verb in ("added", "changed", "removed"))
    print("\n".join([*changes, f"Goldens: {tally}, {same:,} unchanged."]))
