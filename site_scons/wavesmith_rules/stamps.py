"""Signatures of steps, and a quick way to know that a cell is as the last build left it.

SCons spends most of a millisecond on each file that it finds up to date. A cell whose signatures are unchanged, and
whose outputs nobody has touched, is therefore never declared to it. Every other cell gets SCons' full check by content.
"""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from wavesmith.build.signatures import stage_signature
from wavesmith.build.steps import STAGES, Step
from wavesmith.catalog.digests import Store, digest
from wavesmith.toolchain import Toolchain
from wavesmith_rules.request import STATE


class Stamps:
    def __init__(self, root: Path, toolchains: Iterable[Toolchain]) -> None:
        self._root = root
        self._store = Store(root / STATE / "stamps")
        self._families: dict[str, dict[str, str]] = {}
        self._engine = {stage: stage_signature(stage, Store(root / STATE / "engine")) for stage in STAGES}
        self._identities = {toolchain.major: toolchain.identity for toolchain in toolchains}

    def signature(self, step: Step) -> str:
        toolchain = self._identities[step.cell.flavor] if step.stage == "compile" else ""
        return digest(f"{self._engine[step.stage]} {toolchain} {step.settings}")

    def _stamp(self, chain: Sequence[Step]) -> str | None:
        try:
            found = [os.stat(f"{self._root}/{target}") for step in chain for target in step.targets]  # noqa: PTH116
        except OSError:
            return None
        # Unlike the time of modification, the time of change cannot be set back.
        files = [(one.st_ino, one.st_size, one.st_ctime_ns) for one in found]
        return digest(f"{[*map(self.signature, chain)]} {files}")[:32]

    def _of(self, family: str) -> dict[str, str]:
        if family not in self._families:
            self._families[family] = json.loads(self._store.get(family) or "{}")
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
