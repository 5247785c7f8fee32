"""Which line of a kernel's source each instruction came from.

What ships has no debug information. A second copy is compiled with a line table, and its lines are carried over to the
shipped instructions that it has in common with them, which as a rule is all.
"""

import bisect
import difflib
import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from wavesmith import ir
from wavesmith.catalog import Cell
from wavesmith.catalog.digests import STAGES, Store, digest, engine_digest
from wavesmith.lower.writer import Writer
from wavesmith.targets import ARCHS, Arch
from wavesmith.toolchain import Toolchain, compile_llvm, disassembler, read_code_object

KEPT = ".wavesmith/lines"
"""From the project's root."""
_UNIT = 1 << 24
"""The first metadata number of the debug information, beyond any that the lowering gives."""
_DEBUG = """\
!llvm.dbg.cu = !{{!{0}}}
!llvm.module.flags = !{{!{1}}}
!{0} = distinct !DICompileUnit(language: DW_LANG_C, file: !{2}, isOptimized: true, emissionKind: {kind})
!{1} = !{{i32 2, !"Debug Info Version", i32 3}}
!{2} = !DIFile(filename: "kernel", directory: "")
"""
_SUBPROGRAM = (
    "!{0} = distinct !DISubprogram(file: !{file}, type: !DISubroutineType(types: !{{}}), unit: !{unit}, "
    "spFlags: DISPFlagDefinition | DISPFlagOptimized)\n"
)
_STATEMENT = re.compile(r'(?:"[^"]*"|[^\n"])+')
"""A line of LLVM text, where a string of inline assembly may hold line breaks."""
PTX_INSTRUCTION = re.compile(r"\s*[^\s.)}/][^/]*;")


class _LineWriter(Writer):
    """A line in its debug information is a place in `sources`, since one kernel's source is in several files."""

    def __init__(self, arch: Arch, llvm: int) -> None:
        super().__init__(arch, llvm)
        self.sources, self.source, self.scopes = {"": 0}, "", list[int]()

    def kernel(self, kernel: ir.Kernel) -> None:
        self.scopes.append(_UNIT + 3 + len(self.scopes))
        start = len(self.lines)
        super().kernel(kernel)
        at = next(at for at in range(start, len(self.lines)) if self.lines[at].startswith("define "))
        self.lines[at] = f"{self.lines[at].removesuffix('{')}!dbg !{self.scopes[-1]} {{"

    def block(self, block: ir.Block) -> None:
        outer = self.source
        for op in block.ops:
            self.source = op.line
            super().block(ir.Block(ops=[op]))
        self.source = outer

    def emit(self, text: str) -> None:
        line = self.sources.setdefault(self.source, len(self.sources))
        tag = f", !dbg !DILocation(line: {line}, scope: !{self.scopes[-1]})"
        super().emit(_STATEMENT.sub(lambda found: found[0] + ("" if found[0].endswith(":") else tag), text))

    def text(self) -> str:
        kind = "DebugDirectivesOnly" if self.arch.has("nvptx") else "LineTablesOnly"
        scopes = (_SUBPROGRAM.format(scope, file=_UNIT + 2, unit=_UNIT) for scope in self.scopes)
        return "".join([super().text(), _DEBUG.format(*range(_UNIT, _UNIT + 3), kind=kind), *scopes])


def instructions(code: bytes, arch: str) -> dict[str, list[tuple[int, int, str]]]:
    """Each function of an HSACO, in order, with its instructions' addresses, sizes and texts."""
    read, decode = read_code_object(code), disassembler(arch)
    spans = sorted(read.functions.items(), key=lambda item: item[1].start)
    return {name: decode(read.image[span.start : span.stop], span.start) for name, span in spans}


def _placed(code: bytes, arch: str) -> list[tuple[int, str]]:
    if ARCHS[arch].has("nvptx"):
        return [(at, text) for at, text in enumerate(code.decode().split("\n"), 1) if PTX_INSTRUCTION.match(text)]
    return [(at, text) for function in instructions(code, arch).values() for at, _, text in function]


def _rows(code: bytes, arch: str) -> Iterator[tuple[int, int]]:
    """The places at which the line changes, each with the new line."""
    if ARCHS[arch].has("nvptx"):
        for at, text in enumerate(code.decode().split("\n"), 1):
            if found := re.match(r"\s*\.loc\s+\d+ (\d+)|}$", text):
                yield at, int(found[1] or 0)
        return
    from elftools.elf.elffile import ELFFile

    elf: Any = ELFFile(io.BytesIO(code))
    dwarf = elf.get_dwarf_info(relocate_dwarf_sections=False)
    for unit in dwarf.iter_CUs():
        for entry in dwarf.line_program_for_CU(unit).get_entries():
            if entry.state:
                yield entry.state.address, 0 if entry.state.end_sequence else entry.state.line


def common(shipped: Sequence[str], copy: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The indices of the instructions that both have."""
    blocks = (
        [(0, 0, len(copy))] if shipped == copy else difflib.SequenceMatcher(None, shipped, copy).get_matching_blocks()
    )
    return ((ours + step, theirs + step) for ours, theirs, count in blocks for step in range(count))


def line_table(code: bytes, module: ir.Module, toolchain: Toolchain) -> dict[int, str]:
    """As `source_lines`, for `code` that was compiled from `module`."""
    writer = _LineWriter(ARCHS[module.arch], toolchain.major)
    for kernel in module.kernels:
        writer.kernel(kernel)
    second = compile_llvm(writer.text(), module.arch, toolchain).code
    shipped, copy = _placed(code, module.arch), _placed(second, module.arch)
    rows, sources = {0: 0, **dict(_rows(second, module.arch))}, list(writer.sources)
    places = sorted(rows)
    lines = [rows[places[bisect.bisect_right(places, at) - 1]] for at, _ in copy]
    pairs = common([text for _, text in shipped], [text for _, text in copy])
    return {shipped[ours][0]: sources[lines[theirs]] for ours, theirs in pairs if lines[theirs]}


def _key(cell: Cell, toolchain: Toolchain) -> str:
    engine = engine_digest(*STAGES["lower"], *STAGES["compile"], "build/line_table.py")
    files = (path.read_bytes() for path in (cell.ir_path, cell.lines_path, cell.code_path))
    return digest(engine, toolchain.identity, *files)


def kept_lines(cell: Cell, toolchain: Toolchain) -> dict[int, str] | None:
    """What `source_lines` gave before, while the cell is unchanged."""
    key, _, kept = (Store(cell.family.root / KEPT).get(cell.output("table")) or b"").partition(b" ")
    return dict(json.loads(kept)) if kept and key.decode() == _key(cell, toolchain) else None


def source_lines(cell: Cell, toolchain: Toolchain) -> dict[int, str]:
    """The `file:line` of each instruction of a built cell, by its address in the HSACO or its line in the PTX.

    An instruction that LLVM made of several lines, or of none, is absent. The first call costs one compile.
    """
    if (table := kept_lines(cell, toolchain)) is None:
        module = ir.parse_module(cell.ir_path.read_text(), cell.output("ir"))
        ir.attach_lines(module, cell.lines_path.read_text().splitlines())
        table = line_table(cell.code_path.read_bytes(), module, toolchain)
        kept = f"{_key(cell, toolchain)} {json.dumps(list(table.items()))}"
        Store(cell.family.root / KEPT)[cell.output("table")] = kept.encode()
    return table
