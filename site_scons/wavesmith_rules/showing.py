"""The commands that only show something: `query`, `asm`, `cycles` and `-h`."""

import json
from collections.abc import Mapping

from wavesmith.catalog import Cell
from wavesmith.errors import WavesmithError
from wavesmith.toolchain.ptxas import MISSING
from wavesmith_rules.request import Command, Option, Request


def _record(cell: Cell) -> dict[str, object]:
    named = {"label": cell.label, "arch": cell.arch, "flavor": cell.flavor, "left_out": cell.left_out}
    manifest = None if cell.left_out else cell.output("json")
    return named | {"where": cell.where, "spec": cell.values, "manifest": manifest}


def query(request: Request) -> int:
    catalog = request.catalog
    order = {config: number for number, config in enumerate(catalog.configs)}
    cells = sorted(
        (*catalog.cells, *catalog.left_out),
        key=lambda c: (order[c.config], catalog.matrix.archs.index(c.arch), c.flavor),
    )
    if request.options.get("format") == "json":
        print("[" + ",".join(f"\n  {json.dumps(_record(cell))}" for cell in cells) + "\n]")
    elif cells:
        width = max(len(cell.label) for cell in cells)
        reasons = (f"  left out: {cell.left_out}" if cell.left_out else "" for cell in cells)
        print(
            "\n".join(f"{c.label:{width}}  {c.arch:8} llvm{c.flavor}{r}" for c, r in zip(cells, reasons, strict=True))
        )
    return 0


def asm(request: Request) -> int:
    from wavesmith.build.line_table import source_lines
    from wavesmith.build.listing import as_text
    from wavesmith.gates.ptxas import of_cell

    for cell in request.catalog.cells:
        table = source_lines(cell, request.catalog.matrix.toolchain(cell.flavor))
        print(f"\n{as_text(cell.code_path.read_bytes(), cell.arch, table, request.root)}")
        facts = json.loads((request.root / cell.output("facts")).read_bytes())
        resources, compilers, remarks = facts["resources"], f"LLVM {facts['llvm']}", []
        if assembled := of_cell(cell):
            resources, remarks = assembled.resources, assembled.remarks
            compilers += f", ptxas {assembled.version}"
        figures = ", ".join(f"{name} {value}" for name, value in resources.items() if value is not None)
        print("".join(f"; {remark}\n" for remark in remarks), end="")
        print(f"; {cell.label} {cell.arch}, {compilers}: {figures or MISSING}")
    return 0


def cycles(request: Request) -> int:
    from wavesmith.bench.session import parse_sizes
    from wavesmith.build.line_table import source_lines
    from wavesmith.timing import estimate_cell, text, why_not_timed
    from wavesmith.timing.kept import Printed, keep_printed

    cells = [cell for cell in request.catalog.cells if not why_not_timed(cell.arch)]
    if not cells:
        raise WavesmithError(f"no chosen cell has an estimate: {why_not_timed(request.catalog.cells[0].arch)}.")
    given = request.options.get("sizes")
    for cell in cells:
        for sizes in map(parse_sizes, given.split("/")) if given else [None]:
            print(f"\n{cell.label} {cell.arch} llvm{cell.flavor}")
            if estimate := estimate_cell(cell, sizes):
                lines = source_lines(cell, request.catalog.matrix.toolchain(cell.flavor))
                printed = Printed(text.describe(estimate, lines), estimate.efficiency or None)
            else:
                hint = "If it has one, choose the call with sizes=."
                printed = Printed(f"  No call that was tried gives it a main loop. {hint}", None)
            print(printed.text, flush=True)
            keep_printed(cell, printed)
    return 0


def usage(commands: Mapping[str, Command], options: Mapping[str, Option]) -> str:
    sections = {
        "Labels choose what any command works on. With none, it is the whole catalog.": {
            "//group/family:config": "One config.",
            "//group/family": "One family.",
            "//group/...": "One group.",
        },
        "Commands. With none, the chosen cells are built.": {name: entry.doc for name, entry in commands.items()},
        "Options.": {
            f"{name}={entry.value}": entry.doc + (f" For {', '.join(entry.commands)}." if entry.commands else "")
            for name, entry in options.items()
        },
        "Flags.": {
            "-j N": "Runs N jobs at once. The default is the number of cores.",
            "-n": "Builds nothing, and lists the steps that are known to be stale.",
            "-c": "Removes the outputs of the chosen cells.",
            "--debug=explain": "Says why each step runs.",
        },
    }
    lines = ["usage: scons [COMMAND...] [LABEL...] [OPTION=VALUE...] [FLAG...]"]
    for title, rows in sections.items():
        lines += ["", title, *(f"  {name:23} {doc}" for name, doc in rows.items())]
    return "\n".join(lines)
