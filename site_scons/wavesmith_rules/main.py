"""One run of `scons`: reads the command line, builds what it needs, and runs its commands."""

import dataclasses
import fcntl
import gc
import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NoReturn

from SCons.Script import ARGLIST, COMMAND_LINE_TARGETS, Dir, GetOption, SetOption, ValidateOptions

from wavesmith.build.pool import Pool
from wavesmith.build.pruning import borrowed, prune, remove
from wavesmith.build.steps import STAGES, Workers, steps
from wavesmith.catalog import load
from wavesmith.catalog.digests import Store
from wavesmith.errors import WavesmithError
from wavesmith.toolchain import Toolchain
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.graph import Graph
from wavesmith_rules.progress import Progress
from wavesmith_rules.request import STATE, Command, Request, parse
from wavesmith_rules.showing import usage
from wavesmith_rules.stamps import Stamps

FAILED = 2
MOST_NOTES = 5


def catalog() -> NoReturn:
    """Does what the command line asks, for the `catalog/` beside the SConstruct, and ends the run.

    The graph is built from here, as SCons' own Configure does, and not after the SConstruct returns. That lets a
    command run in the main thread once the signatures are saved, where Ctrl-C reaches it and no build waits for it.
    """
    ValidateOptions()
    SetOption("num_jobs", len(os.sched_getaffinity(0)))
    try:
        status = _run(Path(Dir("#").abspath).resolve())
    except WavesmithError as error:
        print(error, file=sys.stderr)
        status = FAILED
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = FAILED
    except OSError as error:
        print(f"{error.filename or 'scons'}: {error.strerror or error}.", file=sys.stderr)
        status = FAILED
    sys.exit(status)


def _run(root: Path) -> int:
    if GetOption("help"):
        print(usage(COMMANDS, OPTIONS))
        return 0
    gc.set_threshold(100_000)  # The graph is many objects and no garbage.
    jobs = max(GetOption("num_jobs"), 1)
    named, request = parse(root, COMMAND_LINE_TARGETS, ARGLIST, jobs, COMMANDS, OPTIONS)
    commands = named.values()
    needs = [command.needs for command in commands if command.needs] if commands else ["manifest"]
    dry = GetOption("no_exec") or GetOption("question")
    if GetOption("clean"):
        return _clean(request, dry)
    if needs or any(command.declare for command in commands):
        _check_choice(request)
        with _alone(root):
            graph = _build(request, commands, max(map(STAGES.index, needs), default=-1) + 1, dry)
        if graph.interrupted or (dry and not graph.complete):
            return FAILED
        if not graph.complete:
            return _check_what_built(request, named, graph)
        if GetOption("question") and graph.started:
            return 1
    return 0 if dry else max((command.run(request) for command in commands), default=0)


def _check_what_built(request: Request, commands: dict[str, Command], graph: Graph) -> int:
    """Whatever writes or times something would pass half a catalog off as the whole, so only the checks run."""
    unbuilt = dict.fromkeys(graph.unbuilt)
    built = dataclasses.replace(request.catalog, cells=tuple(c for c in request.catalog.cells if c not in unbuilt))
    request = dataclasses.replace(request, catalog=built, unbuilt=tuple(unbuilt), declared_built=graph.others_built)
    for name, command in commands.items():
        if command.checks:
            command.run(request)
        else:
            print(f"'{name}' did not run, because the build failed.", file=sys.stderr)
    return FAILED


def _check_choice(request: Request) -> None:
    """A command that was narrowed down to nothing must not look like one that passed."""
    if not request.catalog.cells and (request.labels or request.archs or request.flavors):
        reasons = "".join(f"\n  {cell} is left out: {cell.left_out}" for cell in request.catalog.left_out[:5])
        raise WavesmithError(f"no cell matches. 'scons query' lists them all.{reasons}")


@contextmanager
def _alone(root: Path) -> Iterator[None]:
    """The kernel lets go of this lock when its holder dies, so it is never stale. Taking it writes nothing."""
    descriptor = os.open(root, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another build in this folder to end.", file=sys.stderr)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _clean(request: Request, dry: bool) -> int:
    catalog = request.catalog
    chains = (steps(cell, catalog.matrix.toolchain(cell.flavor)) for cell in (*catalog.cells, *catalog.unasked))
    # Other flavors share the trace, so it stays when only some flavors are chosen.
    paths = {
        request.root / name for chain in chains for step in chain[bool(request.flavors) :] for name in step.targets
    }
    with _alone(request.root):
        paths = set(filter(Path.exists, paths))
        remove(() if dry else paths)
    print(f"{'Would remove' if dry else 'Removed'} {len(paths):,} files.")
    return 0


def _workers(request: Request, toolchains: Iterable[Toolchain]) -> Workers:
    if "remote" not in request.options:
        return Pool(request.jobs)
    from wavesmith.build.remote import Cluster

    cluster = Cluster(request.options["remote"], toolchains)
    SetOption("num_jobs", 2 * cluster.slots)  # One job travels while another runs. A -j still wins.
    return cluster


def _build(request: Request, commands: Collection[Command], stages: int, dry: bool) -> Graph:
    root, catalog = request.root, request.catalog
    toolchains = {flavor: catalog.matrix.toolchain(flavor) for flavor in {cell.flavor for cell in catalog.cells}}
    if not dry:
        narrowed = request.archs or request.flavors or any(":" in label for label in request.labels)
        families = [family.label for family in catalog.families]
        whole = load(root, families, plans=root / STATE / "plans") if narrowed else catalog
        prune(whole, borrowed(catalog, Store(root / STATE)))
    stamps = Stamps(root, toolchains.values())
    # All flavors share the first stage, so a command that needs no other has one cell for each config and arch.
    cells = {(cell.config, cell.arch, stages == 1 or cell.flavor): cell for cell in catalog.cells}.values()
    chains = (steps(cell, toolchains[cell.flavor])[:stages] for cell in cells if stages)
    doubtful = [chain for chain in chains if GetOption("cache_force") or not stamps.is_current(chain)]
    progress = Progress(len(cells), len(cells) - len(doubtful), GetOption("silent") or dry or not stages)
    noted = [config for config in dict.fromkeys(chain[0].cell.config for chain in doubtful) if config.note]
    for config in noted[:MOST_NOTES]:
        progress.say(f"{config.where}: note: {config.note}")
    if noted[MOST_NOTES:]:
        progress.say(f"The same holds for {len(noted) - MOST_NOTES:,} more.")
    with closing(_workers(request, toolchains.values())) as workers:
        graph = Graph(request, stamps, workers, progress, dry)
        for chain in doubtful:
            graph.declare(chain)
        graph.run([node for one in commands if one.declare for node in one.declare(graph.env, request)])
    progress.finish()
    return graph
