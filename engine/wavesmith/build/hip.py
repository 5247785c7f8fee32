"""The HIP source of a traced cell. All LLVM versions share it, as they share the IR."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wavesmith import ir
from wavesmith.catalog import Cell, Family, load_module
from wavesmith.catalog.modules import source_path
from wavesmith.hip import write_source
from wavesmith.interface.manifest import FORMAT, Manifest
from wavesmith.interface.sharing import share
from wavesmith.ir.table import GENERIC_OPS


@dataclass(frozen=True)
class Traced:
    """Where a cell's trace lies, and what else its source needs, as JSON values."""

    stem: str
    label: str
    arch: str
    symbol: str
    code: str
    spec: dict[str, Any]

    @staticmethod
    def of(cell: Cell) -> "Traced":
        stem = cell.output("ir").removesuffix(".ir")
        return Traced(stem, cell.label, cell.arch, cell.config.symbol, cell.family.code, cell.values)

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(f"{self.stem}.{suffix}" for suffix in ("ir", "lines", "interface"))

    def manifest(self, root: Path) -> Manifest:
        """One that describes no code object."""
        interface = share(json.loads((root / f"{self.stem}.interface").read_bytes()))
        cell = {"format": FORMAT, "label": self.label, "arch": self.arch, "flavor": 0, "spec": self.spec, "sha256": ""}
        return Manifest(interface | cell)

    def source(self, root: Path) -> str:
        text, lines = ((root / name).read_text("utf-8") for name in self.files[:2])
        module = ir.parse_module(text, self.files[0])
        ir.attach_lines(module, lines.splitlines())
        if any(op.name in GENERIC_OPS for op in module.walk()):
            load_module(Family(root, self.code, self.code), "kernel")  # It imports their declarations.

        @functools.cache
        def read(name: str) -> list[bytes]:
            path = source_path(root, name)
            return path.read_bytes().splitlines() if path.is_file() else []

        def quote(line: str) -> str:
            name, _, number = line.rpartition(":")
            return b"".join(read(name)[int(number) - 1 : int(number)]).decode(errors="replace")

        return write_source(module, self.manifest(root), self.symbol, quote)
