"""Assembly to be read: with labels at the branches' targets, the main loop marked, and the source beside it."""

import functools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wavesmith.build.line_table import PTX_INSTRUCTION, instructions
from wavesmith.catalog import modules
from wavesmith.targets import ARCHS

COLUMN = 72
"""Where the source starts, beside an instruction that is no longer."""
NESTING = 8
"""How many iterations a loop is taken to make, to rank it against the loop around it."""
_MATRIX = re.compile(r"v_s?mfma|v_s?wmma|v_swmmac|wgmma\.mma_async|\bmma\.sync")
_BRANCH = re.compile(r"(s_branch|s_cbranch_\w+) (\d+)$")
_PTX_BRANCH = re.compile(r"(@\S+\s+)?bra(?:\.uni)?\s+(\$\w+);")


@dataclass(slots=True)
class Line:
    text: str
    place: int | None = None
    """An instruction's address in the HSACO, or its line in the PTX. None for a label, a directive or a remark."""
    target: int | None = None
    """The place that a branch goes to."""
    ends: bool = False
    """Whether the next instruction never follows this one."""
    main: bool = False


def _amd(name: str, decoded: Sequence[tuple[int, int, str]]) -> list[Line]:
    lines = []
    for address, size, text in decoded:
        branch = _BRANCH.match(text)
        target = address + size + 4 * ((int(branch[2]) ^ 0x8000) - 0x8000) if branch else None
        lines.append(Line(text, address, target, text.startswith(("s_branch", "s_endpgm", "s_setpc", "s_set_pc"))))
    labels = {at: f".L{number}" for number, at in enumerate(sorted({line.target or 0 for line in lines} - {0}), 1)}
    listed = [Line(f"{name}:")]
    for line in lines:
        if line.place in labels:
            listed.append(Line(f"{labels[line.place]}:"))
        line.text = f"  {line.text.split()[0]} {labels[line.target]}" if line.target else f"  {line.text}"
        listed.append(line)
    return listed


def _ptx(text: str) -> Iterator[list[Line]]:
    """Each function, with what comes before it."""
    lines: list[Line] = []
    starts: dict[str, int] = {}
    waiting: list[str] = []
    for at, each in enumerate(text.rstrip("\n").split("\n"), 1):
        bare = each.partition("//")[0].strip()
        if re.fullmatch(r"\$\w+:", bare):
            waiting.append(bare[:-1])
        if runs := PTX_INSTRUCTION.match(each):
            starts |= dict.fromkeys(waiting, at)
            waiting.clear()
        lines.append(Line(each, at if runs else None, ends=bare.startswith(("bra", "ret;", "exit;", "trap;"))))
        if each == "}":
            for line in lines:
                if branch := _PTX_BRANCH.search(line.text):
                    line.target = starts.get(branch[2])
            yield lines
            lines = []
    yield lines


def _reach(start: Sequence[int], edges: Sequence[Sequence[int]], stop: int) -> set[int]:
    seen, pending = {stop}, list(start)
    while pending:
        if (at := pending.pop()) not in seen:
            seen.add(at)
            pending += edges[at]
    return seen


def loops(code: Sequence[Line]) -> list[set[int]]:
    """The indices in each loop of one function's instructions. LLVM lays a loop's blocks out in any order."""
    indices = {line.place: index for index, line in enumerate(code)}
    after: list[list[int]] = [[] for _ in code]
    before: list[list[int]] = [[] for _ in code]
    for index, line in enumerate(code):
        after[index] += [index + 1] if not line.ends and index + 1 < len(code) else []
        after[index] += [indices[line.target]] if line.target in indices else []
        for following in after[index]:
            before[following].append(index)
    # A depth-first walk: an edge to an instruction that is still open goes back to a loop's head.
    latches: dict[int, list[int]] = {}
    path, is_open = [(0, iter(after[0]))], {0: True}
    while path:
        index, rest = path[-1]
        if (successor := next(rest, None)) is None:
            is_open[path.pop()[0]] = False
        elif successor not in is_open:
            is_open[successor] = True
            path.append((successor, iter(after[successor])))
        elif is_open[successor]:
            latches.setdefault(successor, []).append(index)
    return [_reach(ends, before, head) & _reach(after[head], after, head) for head, ends in latches.items()]


def main_loops(code: Sequence[Line]) -> list[set[int]]:
    """The loop with the most matrix instructions of its own, or where no loop has any, the most of any kind.

    Loops of matrix instructions that tie are all main: each wave group has one, or there is a copy with no masks.
    """
    found = sorted(loops(code), key=lambda loop: (-len(loop), min(loop)))
    owner = {index: number for number, loop in enumerate(found) for index in loop}
    depth = Counter(index for loop in found for index in loop)
    scores = Counter[int]()
    matrix = [index for index in owner if _MATRIX.search(code[index].text)]
    for index in matrix or owner:
        scores[owner[index]] += NESTING ** depth[index]
    best = [found[number] for number, score in scores.items() if score == max(scores.values())]
    return best if matrix else best[:1]


def _marked(function: list[Line], remark: str) -> Iterator[Line]:
    code = [line for line in function if line.place is not None]
    titles = {}
    for loop in main_loops(code) if code else ():
        matrix = sum(1 for index in loop if _MATRIX.search(code[index].text))
        counts = f"{len(loop):,} instructions" + (f", {matrix:,} of them matrix" if matrix else "")
        for index in loop:
            titles[code[index].place] = f"main loop: {counts}" if index == min(loop) else "main loop, continued"
    # Labels and remarks wait for the instruction that they stand before, so that the marks enclose them.
    waiting: list[Line] = []
    inside = False
    for line in function:
        waiting.append(line)
        if line.place is not None:
            if inside != (inside := line.place in titles):
                yield Line(f"{remark} ==== {titles[line.place] if inside else 'leaving the main loop'} ====", main=True)
            for each in waiting:
                each.main = inside
            yield from waiting
            waiting = []
    if inside:
        yield Line(f"{remark} ==== leaving the main loop ====", main=True)
    yield from waiting


def remark_sign(arch: str) -> str:
    return "//" if ARCHS[arch].has("nvptx") else ";"


def listing(code: bytes, arch: str) -> list[Line]:
    """The very bytes that ship, with labels and the marks of each function's main loop."""
    if ARCHS[arch].has("nvptx"):
        functions = list(_ptx(code.decode()))
    else:
        functions = [_amd(name, decoded) for name, decoded in instructions(code, arch).items()]
    return [line for function in functions for line in _marked(function, remark_sign(arch))]


def notes(lines: Sequence[Line], table: Mapping[int, str], root: Path) -> list[str]:
    """For each line, the source that it starts a run of, or nothing. A label starts a run anew."""

    @functools.cache
    def read(name: str) -> list[str]:
        try:
            return modules.source_path(root, name).read_text(errors="replace").split("\n")
        except OSError:
            return []

    found, last = [], ""
    for line in lines:
        source = table.get(line.place or 0, last) if line.place else "" if line.text.endswith(":") else last
        note = ""
        if source and source != last:
            name, _, number = source.rpartition(":")
            text = "".join(read(name)[int(number) - 1 : int(number)]) if number.isdecimal() else ""
            note = f"{source.rpartition('/')[2]}  {text.strip()}".rstrip()
        found.append(note)
        last = source
    return found


def as_text(code: bytes, arch: str, table: Mapping[int, str], root: Path) -> str:
    """`table` is what `source_lines` gives. PTX gains only comments."""
    lines, sign, texts = listing(code, arch), remark_sign(arch), []
    for line, note in zip(lines, notes(lines, table, root), strict=True):
        text = f"  {line.place:06x}{line.text}" if line.place and not ARCHS[arch].has("nvptx") else line.text
        texts.append(f"{text}{' ' * (COLUMN - len(text.expandtabs()))} {sign} {note}" if note else text)
    return "\n".join(texts)
