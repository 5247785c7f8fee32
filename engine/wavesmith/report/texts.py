"""The texts behind a cell's tabs. Each config's are packed together, and unpacked when one of its cells is opened."""

import base64
import gzip
import itertools
import json
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from wavesmith.build.line_table import kept_lines, source_lines
from wavesmith.build.listing import as_text
from wavesmith.build.pool import Pool
from wavesmith.catalog import Catalog, Cell, Config
from wavesmith.timing.kept import last_printed
from wavesmith.toolchain import Toolchain

LISTING_BYTES = 24 << 20
"""The most that packed IR, LLVM text and assembly may add to the page."""


def pack(texts: Mapping[str, str]) -> str:
    """Each distinct line once, and each text as steps between lines: LLVMs and archs have most lines in common."""
    numbers: dict[str, int] = {}
    steps = {}
    for name, text in texts.items():
        places = [numbers.setdefault(line, len(numbers)) for line in text.split("\n")]
        steps[name] = [place - before for before, place in itertools.pairwise([0, *places])]
    data = json.dumps([list(numbers), steps], separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _relative(assembly: str) -> str:
    """With each address as `@` and the step from the last, or no two listings would share a line."""
    last = 0

    def step(found: re.Match[str]) -> str:
        nonlocal last
        before, last = last, int(found[1], 16)
        return f"@{last - before}"

    return re.sub(r"(?m)^  ([0-9a-f]{6,})(?=  )", step, assembly)


def _name(tab: str, cell: Cell) -> str:
    return f"{tab} {cell.arch} {cell.flavor}"


def _brief(cells: Sequence[Cell]) -> dict[str, str]:
    texts = {_name("spec", cell): json.dumps(cell.values, indent=2) for cell in cells}
    return texts | {_name("cycles", cell): printed.text for cell in cells if (printed := last_printed(cell))}


def _whole(cells: Sequence[Cell], toolchains: Mapping[int, Toolchain], compiles: bool) -> str:
    texts = _brief(cells)
    for cell in cells:
        table = (source_lines if compiles else kept_lines)(cell, toolchains[cell.flavor])
        assembly = as_text(cell.code_path.read_bytes(), cell.arch, table or {}, cell.family.root)
        texts[_name("ir", cell)] = cell.ir_path.read_text()
        texts[_name("llvm", cell)] = cell.llvm_path.read_text()
        texts[_name("asm", cell)] = _relative(assembly) if cell.code_suffix == "hsaco" else assembly
        if table is None:
            texts[_name("unsourced", cell)] = ""
    return pack(texts)


def packed_texts(
    catalog: Catalog, cells: Mapping[Config, Sequence[Cell]], room: int, *, compiles: bool, jobs: int
) -> tuple[dict[str, str], int]:
    """By label, and how many configs have no listings. Those first in `cells` get them, until `room` bytes are used.

    Source lines take a second compile of each cell. Without `compiles`, only those that are already known are shown.
    """
    toolchains = {flavor: catalog.matrix.toolchain(flavor) for flavor in {cell.flavor for cell in catalog.cells}}
    found, waiting = dict[Config, str](), iter(cells)
    with ThreadPoolExecutor(jobs) as threads, closing(Pool(jobs)) as pool:
        while room > 0 and (batch := list(itertools.islice(waiting, 4 * jobs))):
            done = threads.map(lambda config: pool.run(_whole, cells[config], toolchains, compiles), batch)
            for config, packed in zip(batch, done, strict=True):
                if (room := room - len(packed)) >= 0:
                    found[config] = packed
    texts = {config.label: found.get(config) or pack(_brief(own)) for config, own in cells.items()}
    return texts, len(cells) - len(found)
