"""Declares steps to SCons, and has its taskmaster run the stale ones on the workers."""

import dataclasses
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import SCons.Action
import SCons.CacheDir
import SCons.Errors
import SCons.Node
import SCons.SConsign
import SCons.Taskmaster
import SCons.Taskmaster.Job
import SCons.Util
from SCons.Script import Builder, DefaultEnvironment, GetOption

from wavesmith.build.steps import Step, Workers
from wavesmith.catalog import Cell
from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith_rules.progress import Progress
from wavesmith_rules.request import STATE, Request
from wavesmith_rules.stamps import Stamps
from wavesmith_rules.storage import SealedCache, Signatures

Chain = Sequence[Step]
"""The steps of one cell."""
_DONE = (SCons.Node.up_to_date, SCons.Node.executed)


class _Action(SCons.Action.FunctionAction):  # type: ignore[misc]
    def get_presig(self, *arguments: object, **keywords: object) -> bytes:
        """A step's own signature is complete. SCons would add this file's bytecode, which shapes no output."""
        return b""


class Graph:
    def __init__(self, request: Request, stamps: Stamps, workers: Workers, progress: Progress, dry: bool) -> None:
        self.request, self.stamps, self.workers, self.progress, self.dry = request, stamps, workers, progress, dry
        self.env = DefaultEnvironment(tools=[])
        SCons.SConsign.File(str(request.root / STATE / "signatures"), Signatures)
        self.env.fs.set_max_drift(-1)  # Never trust a file for its age.
        self.env["WARN"] = functools.cache(progress.say)
        if folder := request.options.get("cache"):
            self._use_cache(Path(folder).expanduser().resolve())
        self._builder = Builder(action=_Action(self._act, {"cmdstr": None}))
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
        self.unbuilt: list[Cell] = []
        self.others_built = True

    @property
    def interrupted(self) -> bool:
        return bool(self.jobs.were_interrupted())

    @property
    def complete(self) -> bool:
        return self.others_built and not self.unbuilt

    def _use_cache(self, folder: Path) -> None:
        folder.parent.mkdir(parents=True, exist_ok=True)
        SCons.CacheDir.cache_enabled = not (GetOption("cache_disable") or self.dry)
        SCons.CacheDir.cache_readonly = GetOption("cache_readonly")
        SCons.CacheDir.cache_force = GetOption("cache_force")
        try:
            # SCons expands `$` in a path.
            self.env.CacheDir(str(folder).replace("$", "$$"), SealedCache)
            self.env.get_CacheDir()
        except (SCons.Errors.UserError, SCons.Errors.SConsEnvironmentError, SCons.Util.filelock.SConsLockFailure) as e:
            raise WavesmithError(f"this folder cannot be used as a cache: {e}.", str(folder)) from None

    def declare(self, chain: Chain) -> None:
        for step in chain:
            if step.targets[0] in self.nodes:
                continue
            targets = [self.nodes.setdefault(name, self.env.fs.File(name)) for name in step.targets]
            sources = [self.env.Value(self.stamps.signature(step)), *(self.nodes[name] for name in step.sources)]
            self._builder(self.env, targets, sources)
            self.steps[targets[0]] = step
            for target in targets:
                target.set_precious()  # Replaced in one move, so that a reader never finds it missing.
                # SCons checks what a target was made from, but not that it still holds what was made.
                if target.exists():
                    found = self._found[target.get_internal_path()] = target.get_csig()
                    target.set_always_build(found != getattr(target.get_stored_info().ninfo, "csig", None))
        self.chains[self.nodes[chain[-1].targets[0]]] = chain

    def _act(self, target: list[Any], source: list[Any], env: Any) -> None:
        step = self.steps[target[0]]
        self.progress.show(f"{step.stage} {step.cell}")
        step.run(self.workers, self.request.root.joinpath)
        self._made.add(step.targets[0])
        self.progress.stages[step.stage] += 1

    def run(self, others: Sequence[Any]) -> None:
        """Builds the declared cells and `others`, going on after a failure."""
        master = SCons.Taskmaster.Taskmaster([*others, *self.chains], functools.partial(_Task, self))
        master.original_top = set(master.original_top)  # Every task searches it, and as a list that is quadratic.
        self.jobs = SCons.Taskmaster.Job.Jobs(max(GetOption("num_jobs"), 1), master)
        self.jobs.run()
        if not self.dry:
            self._withdraw_manifests()
            SCons.SConsign.write()
            self.stamps.record([chain for node, chain in self.chains.items() if node.get_state() in _DONE])
        self.unbuilt = [chain[0].cell for node, chain in self.chains.items() if node.get_state() not in _DONE]
        self.others_built = all(node.get_state() in _DONE for node in others)
        if self.interrupted:
            self.progress.say("Interrupted. The next run goes on from here.")
        else:
            self.progress.outcomes["failed"] = len(self.unbuilt)

    def _withdraw_manifests(self) -> None:
        """A manifest must not outlive the code, IR or interface that it describes."""
        for node, chain in self.chains.items():
            cell = chain[0].cell
            unfinished = node.get_state() not in _DONE or chain[-1].stage != "manifest"
            if unfinished and any(step.targets[0] in self.started for step in chain):
                cell.manifest_path.unlink(missing_ok=True)
            shared = (cell.output("ir"), cell.output("interface"))
            if shared[0] in self.started and any(self._changed(name) for name in shared):
                for flavor in self.request.catalog.matrix.flavors:
                    if (other := dataclasses.replace(cell, flavor=flavor)).output("json") not in self.nodes:
                        other.manifest_path.unlink(missing_ok=True)

    def _changed(self, name: str) -> bool:
        return self.nodes[name].get_state() not in _DONE or self.nodes[name].get_csig() != self._found.get(name)

    def finished(self, node: Any) -> None:
        if chain := self.chains.get(node):
            own = {step.targets[0] for step in chain[1:]}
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
