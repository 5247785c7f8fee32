"""A family's goldens, and the text that they are kept as. docs/goldens.md describes the format."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wavesmith.errors import WavesmithError
from wavesmith.gates.interface import Interface

FORMAT = 2
RESOURCES = ("vgprs", "sgprs", "lds_bytes", "scratch_bytes")
COLUMNS = ("ir", "llvm_text", "interface", *RESOURCES)
ABSENT = "-"
TABLE, INTERFACES = "cells.txt", "interfaces.txt"

_COLUMNS = {"1": ("ir", "llvm_text", *RESOURCES), "2": COLUMNS}
_HEAD = f"format {FORMAT}\n# Written by 'scons bless'.\n"
_DAMAGED = "this line is not a golden. Delete it, and run 'scons bless'."

Key = tuple[str, str, int]
"""A cell within its family: config, arch and flavor."""
Row = dict[str, str]
"""By column."""


def _lines(root: Path, name: str) -> Iterator[tuple[str, str, str]]:
    """Each line that says something, with the file's format and the line's place."""
    if (root / name).is_file() and (lines := (root / name).read_text("utf-8", "replace").splitlines()):
        match lines[0].split():
            case ["format", version] if version in _COLUMNS:
                for number, line in enumerate(lines[1:], 2):
                    if line.strip() and not line.lstrip().startswith("#"):
                        yield version, f"{name}:{number}", line
            case _:
                cause = f"expected 'format {FORMAT}' or an earlier one, which are those that this Wavesmith reads."
                raise WavesmithError(cause, f"{name}:1")


@dataclass
class Goldens:
    rows: dict[Key, Row] = field(default_factory=dict)
    interfaces: dict[tuple[str, str], Interface] = field(default_factory=dict)
    """By config and arch. A row has only the hash of one."""
    sample: Key | None = None

    @staticmethod
    def read(root: Path, family: str) -> "Goldens":
        goldens = Goldens()
        goldens._read_table(root, f"goldens/{family}/{TABLE}")
        goldens._read_interfaces(root, f"goldens/{family}/{INTERFACES}")
        return goldens

    def _read_table(self, root: Path, name: str) -> None:
        for version, where, line in _lines(root, name):
            match line.split():
                case ["sample", config, arch, flavor] if flavor.isdecimal():
                    self.sample = (config, arch, int(flavor))
                case [config, arch, flavor, *values] if flavor.isdecimal() and len(values) == len(_COLUMNS[version]):
                    row = dict.fromkeys(COLUMNS, ABSENT) | dict(zip(_COLUMNS[version], values, strict=True))
                    if self.rows.setdefault((config, arch, int(flavor)), row) is not row:
                        raise WavesmithError("a second line for this cell. Delete one.", where)
                case _:
                    raise WavesmithError(_DAMAGED, where)

    def _read_interfaces(self, root: Path, name: str) -> None:
        section: list[Interface] = []
        for _, where, line in _lines(root, name):
            part, colon, text = line.strip().partition(": ")
            match line.split():
                case _ if line.startswith(" ") and colon and section:
                    if any(part in interface for interface in section):
                        raise WavesmithError("a second line for this part. Delete one.", where)
                    for interface in section:
                        interface[part] = text
                case [config, "on", *archs] if archs and not colon:
                    section = [self.interfaces.setdefault((config, arch), {}) for arch in dict.fromkeys(archs)]
                case _:
                    raise WavesmithError(_DAMAGED, where)

    def _table_text(self) -> str:
        lines: list[list[object]] = [["sample", *self.sample]] if self.sample else []
        lines.append(["#", "config", "arch", "llvm", *COLUMNS])
        lines += [[*key, *(row[column] for column in COLUMNS)] for key, row in sorted(self.rows.items())]
        return _HEAD + "".join(" ".join(map(str, line)) + "\n" for line in lines)

    def _interfaces_text(self) -> str:
        """Each line is written once for a config, under the archs that have it."""
        holders: dict[tuple[str, str], list[str]] = {}
        for (config, arch), interface in sorted(self.interfaces.items()):
            for part, text in interface.items():
                holders.setdefault((config, f"  {part}: {text}\n"), []).append(arch)
        sections: dict[tuple[str, int, str], str] = {}
        for (config, line), archs in sorted(holders.items()):
            key = config, -len(archs), " ".join(archs)
            sections[key] = sections.get(key, "") + line
        return _HEAD + "".join(
            f"\n{config} on {archs}\n{text}" for (config, _, archs), text in sorted(sections.items())
        )

    def texts(self) -> dict[str, str]:
        """By file name. A file with nothing to say is left out."""
        files = (INTERFACES, self._interfaces_text(), self.interfaces), (TABLE, self._table_text(), self.rows)
        return {name: text for name, text, entries in files if entries}

    def sample_files(self) -> list[str]:
        if not self.sample:
            return []
        config, arch, flavor = self.sample
        return [f"{config}.{arch}.ir", f"{config}.{arch}-llvm{flavor}.ll"]

    def unused_interfaces(self) -> list[tuple[str, str]]:
        used = {key[:2] for key, row in self.rows.items() if row["interface"] != ABSENT}
        return [key for key in self.interfaces if key not in used]
