"""Signatures of steps, and a quick way to know that a cell is as the last build left it.

SCons spends most of a millisecond on each file that it finds up to date. A cell whose signatures are unchanged, and
whose outputs nobody has touched, is therefore never declared to it. Every other cell gets SCons' full check by content.
"""

import functools
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from wavesmith.build.signatures import stage_signature
from wavesmith.build.steps import STAGES, Step
from wavesmith.catalog import imports
from wavesmith.catalog.digests import Store, digest
from wavesmith.toolchain import Toolchain
from wavesmith_rules.request import STATE

_USES = "uses"


class Stamps:
    def __init__(self, root: Path, toolchains: Iterable[Toolchain]) -> None:
        self._root = root
        self._store = Store(root / STATE / "stamps")
        self._families: dict[str, dict[str, Any]] = {}
        """A stamp for each chain's last target, and under `_USES`, the names of what each trace used."""
        self._learnt: dict[str, imports.Uses] = {}
        self._fingerprint = functools.cache(functools.partial(imports.fingerprint, root))
        self._engine = {stage: stage_signature(stage, Store(root / STATE / "engine")) for stage in STAGES}
        self._identities = {toolchain.major: toolchain.identity for toolchain in toolchains}

    def signature(self, step: Step) -> str:
        toolchain = self._identities[step.cell.flavor] if step.stage == "compile" else ""
        return digest(f"{self._engine[step.stage]} {toolchain} {step.settings}")

    def uses(self, step: Step) -> imports.Uses:
        """What a trace used beyond its signature: as it ran, if it has, and else as those things are now."""
        if (target := step.targets[0]) in self._learnt:
            return self._learnt[target]
        return {name: self._fingerprint(name) for name in self._of(step.cell.family.name)[_USES].get(target, ())}

    def learn(self, step: Step, uses: imports.Uses) -> None:
        self._learnt[step.targets[0]] = uses
        kept = self._of(step.cell.family.name)[_USES]
        kept.pop(step.targets[0], None)
        kept |= {step.targets[0]: list(uses)} if uses else {}

    def _stamp(self, chain: Sequence[Step]) -> str | None:
        try:
            found = [os.stat(f"{self._root}/{target}") for step in chain for target in step.targets]  # noqa: PTH116
        except OSError:
            return None
        # Unlike the time of modification, the time of change cannot be set back.
        files = [(one.st_ino, one.st_size, one.st_ctime_ns) for one in found]
        return digest(f"{[*map(self.signature, chain)]} {self.uses(chain[0])} {files}")[:32]

    def _of(self, family: str) -> dict[str, Any]:
        if family not in self._families:
            self._families[family] = {_USES: {}} | json.loads(self._store.get(family) or "{}")
        return self._families[family]

    def is_current(self, chain: Sequence[Step]) -> bool:
        kept = self._of(chain[0].cell.family.name).get(chain[-1].targets[0])
        return kept is not None and kept == self._stamp(chain)

    def record(self, chains: Sequence[Sequence[Step]]) -> None:
        for chain in chains:
            if stamp := self._stamp(chain):
                self._of(chain[0].cell.family.name)[chain[-1].targets[0]] = stamp
        for family in {chain[0].cell.family.name for chain in chains}:
            self._store[family] = json.dumps(self._of(family)).encode()
