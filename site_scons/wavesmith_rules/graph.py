"""Declares steps to SCons, and has its taskmaster run the stale ones on the workers."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import SCons.CacheDir
import SCons.Node
import SCons.SConsign
import SCons.Taskmaster
import SCons.Taskmaster.Job
from SCons.Script import Builder, DefaultEnvironment, GetOption

from wavesmith.build.steps import Step, Workers
from wavesmith.catalog import Cell
from wavesmith.catalog.imports import Uses
from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith_rules.manifests import Withdrawn
from wavesmith_rules.progress import Progress
from wavesmith_rules.request import STATE, Request
from wavesmith_rules.stamps import Stamps
from wavesmith_rules.storage import SealedCache, Signatures, UnsignedAction, distrust

Chain = Sequence[Step]
"""The steps of one cell."""
_DONE = (SCons.Node.up_to_date, SCons.Node.executed)


class Graph:
    def __init__(self, request: Request, stamps: Stamps, workers: Workers, progress: Progress, dry: bool) -> None:
        self.request, self.stamps, self.workers, self.progress, self.dry = request, stamps, workers, progress, dry
        self.env = DefaultEnvironment(tools=[])
        SCons.SConsign.File(str(request.root / STATE / "signatures"), Signatures)
        self.env.fs.set_max_drift(-1)  # Never trust a file for its age.
        self.env["WARN"] = functools.cache(progress.say)
        if folder := request.options.get("cache"):
            self._use_cache(Path(folder).expanduser().resolve())
        self._builder = Builder(action=UnsignedAction(self._act))
        self.nodes: dict[str, Any] = {}
        self.steps: dict[Any, Step] = {}
        """By first target."""
        self.chains: dict[Any, Chain] = {}
        """By the first target of the last step."""
        self.started: set[str] = set()
        self._made: set[str] = set()
        """The first targets of the stale steps, and of those among them that the cache did not have."""
        self._found: dict[str, str] = {}
        """The digest that each target had before the run."""
        self._withdrawn = Withdrawn(request.catalog.matrix.flavors)
        self.unbuilt: list[Cell] = []
        self.others_built = True

    @property
    def interrupted(self) -> bool:
        return bool(self.jobs.were_interrupted())

    @property
    def complete(self) -> bool:
        return self.others_built and not self.unbuilt

    def _use_cache(self, folder: Path) -> None:
        SCons.CacheDir.cache_enabled = not (GetOption("cache_disable") or self.dry)
        SCons.CacheDir.cache_readonly = GetOption("cache_readonly")
        SCons.CacheDir.cache_force = GetOption("cache_force")
        self.env.CacheDir(str(folder).replace("$", "$$"), SealedCache)  # SCons expands `$` in a path.
        self.env.get_CacheDir()

    def declare(self, chain: Chain) -> None:
        for step in chain:
            if step.targets[0] in self.nodes:
                continue
            targets = [self.nodes.setdefault(name, self.env.fs.File(name)) for name in step.targets]
            sources = [self.env.Value(self.stamps.signature(step)), *(self.nodes[name] for name in step.sources)]
            self._builder(self.env, targets, sources)
            self.steps[targets[0]] = step
            if uses := self.stamps.uses(step):
                self._depend(targets, uses)
            for target in targets:
                target.set_precious()  # Replaced in one move, so that a reader never finds it missing.
                if found := distrust(target):
                    self._found[target.get_internal_path()] = found
        self.chains[self.nodes[chain[-1].targets[0]]] = chain

    def _depend(self, targets: Sequence[Any], uses: Uses) -> None:
        values = [self.env.Value(repr(uses))] if uses else []
        for value in values:
            value.get_csig()  # One that comes after SCons' check would be stored with no digest.
        for target in targets:
            target.depends, target.depends_set = [], set()
            target.add_dependency(values)

    def _act(self, target: list[Any], source: list[Any], env: Any) -> None:
        step = self.steps[target[0]]
        self.progress.show(f"{step.stage} {step.cell}")
        if (uses := step.run(self.workers, self.request.root.joinpath)) != self.stamps.uses(step):
            # The targets are signed with what the trace really used. Their key in the cache was made without it.
            self.stamps.learn(step, uses)
            self._depend(target, uses)
            for node in target:
                node.set_nocache()
        self._made.add(step.targets[0])
        self.progress.stages[step.stage] += 1

    def run(self, others: Sequence[Any]) -> None:
        """Builds the declared cells and `others`, going on after a failure."""
        if not self.dry:
            self._withdraw_manifests()
        master = SCons.Taskmaster.Taskmaster([*others, *self.chains], functools.partial(_Task, self))
        master.original_top = set(master.original_top)  # Every task searches it, and as a list that is quadratic.
        self.jobs = SCons.Taskmaster.Job.Jobs(max(GetOption("num_jobs"), 1), master)
        self.jobs.run()
        if not self.dry:
            self._withdrawn.restore(
                lambda cell: not any(self._changed(cell.output(end)) for end in ("ir", "interface"))
            )
            SCons.SConsign.write()
            self.stamps.record([chain for node, chain in self.chains.items() if node.get_state() in _DONE])
        self.unbuilt = [chain[0].cell for node, chain in self.chains.items() if node.get_state() not in _DONE]
        self.others_built = all(node.get_state() in _DONE for node in others)
        if self.interrupted:
            self.progress.say("Interrupted. The next run goes on from here.")
        else:
            self.progress.outcomes["failed"] = len(self.unbuilt)

    def _withdraw_manifests(self) -> None:
        """Before anything is written, so that no end of this run, even a kill, leaves a stale kernel launchable."""

        @functools.cache
        def stale(targets: tuple[str, ...]) -> bool:
            nodes = [self.nodes[name] for name in targets]
            return any(node.always_build or not node.exists() for node in nodes) or nodes[0].changed()

        chosen = {chain[0].cell for chain in self.chains.values()}
        for node, chain in self.chains.items():
            if any(stale(step.targets) for step in chain):
                self._withdrawn.own(chain[0].cell)
                node.set_always_build(node.always_build or chain[-1].stage == "manifest")
            if stale(chain[0].targets):
                self._withdrawn.other_flavors(chain[0].cell, chosen)

    def _changed(self, name: str) -> bool:
        return self.nodes[name].get_state() not in _DONE or self.nodes[name].get_csig() != self._found.get(name)

    def finished(self, node: Any) -> None:
        if chain := self.chains.get(node):
            steps = chain[1:] or chain
            own = {step.targets[0] for step in steps if step.stage != "manifest" or self._changed(step.targets[0])}
            outcome = "built" if own & self._made else "from the cache" if own & self.started else "up to date"
            self.progress.outcomes[outcome] += 1

    def report(self, node: Any, error: BaseException) -> None:
        error = getattr(error, "exc_info", (None, None))[1] or error
        if self.interrupted:
            return
        if (step := self.steps.get(node)) and isinstance(error, WavesmithError | OSError):
            message = str(step.explain(error))
            shared = error.strerror if isinstance(error, OSError) else error
            self.progress.error(message, message if isinstance(error, SpecError) else str(shared))
        else:
            self.progress.error(f"{node}: {error}", str(error))


class _Task(SCons.Taskmaster.OutOfDateTask):  # type: ignore[misc]
    def __init__(self, graph: Graph, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.graph = graph

    def make_ready(self) -> None:
        super().make_ready()
        if self.out_of_date and GetOption("debug_explain"):
            self.graph.progress.say((self.out_of_date[0].explain() or "").strip())

    def prepare(self) -> None:
        if not self.graph.dry:
            super().prepare()

    def execute(self) -> None:
        first = self.targets[0]
        self.graph.started.add(first.get_internal_path())
        if self.graph.dry:
            step = self.graph.steps.get(first)
            print(f"{step.stage} {step.cell}" if step else first)
        else:
            super().execute()

    def executed(self) -> None:
        if self.graph.dry:
            self.executed_without_callbacks()
        else:
            super().executed()
        for target in self.targets:
            self.graph.finished(target)

    def failed(self) -> None:
        self.graph.report(self.targets[0], self.exc_info()[1])
        self.fail_continue()
