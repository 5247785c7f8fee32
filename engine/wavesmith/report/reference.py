"""The reference pages, generated from the tables of ops, archs and matrix instructions, and from the catalog."""

from collections.abc import Collection, Sequence
from pathlib import Path

from wavesmith.catalog import Catalog, Family, load
from wavesmith.catalog.digests import write_atomically
from wavesmith.ir.table import OPS, Definition
from wavesmith.report.family_pages import families_page, family_page
from wavesmith.report.markdown import page, table
from wavesmith.report.tile_page import tile_page
from wavesmith.targets import ARCHS, FEATURES
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS, MatrixOperand

FOLDER = "docs/reference"


def _archs_with(needs: Sequence[str]) -> str:
    """The archs that have all the features of any one of `needs`."""
    names = [name for name, arch in ARCHS.items() if any(arch.features >= set(each.split()) for each in needs)]
    return "all" if len(names) == len(ARCHS) else ", ".join(names)


def _op(op: Definition) -> list[str]:
    operands = "<br>".join(f"{place}: {pattern}" for place, pattern in enumerate(op.operands))
    notes = [op.doc, *(f"`{name}` is {domain}." for name, domain in op.attributes.items())]
    effects = ", ".join(str(effect.name).lower() for effect in op.effects) or "pure"
    archs = _archs_with([form.needs for form in op.forms] or [""])
    return [f"`{op.name}`", "<br>".join(notes), operands + ", …" * op.variadic, str(op.result or ""), effects, archs]


def ops_page() -> str:
    groups: dict[str, list[Definition]] = {}
    for name, op in OPS.items():
        if name.removeprefix("mma.") not in MATRIX_INSTRUCTIONS:
            groups.setdefault(name.partition(".")[0] if "." in name else "basics", []).append(op)
    heads = ("Op", "Meaning", "Operands", "Result", "Effects", "Archs")
    return page(
        "Ops",
        "Each [matrix instruction](matrix-instructions.md) is an op too, named `mma.<instruction>`.",
        *(f"## {group}\n\n{table(heads, map(_op, ops))}" for group, ops in sorted(groups.items())),
    )


def archs_page() -> str:
    heads = ("Arch", "Back end", "Wave", "LDS bytes", "Registers a thread", "fp8", "Chiplets", "Oldest LLVM")
    rows = [
        (a.name, a.backend, a.wave, f"{a.lds_bytes:,}", a.vgprs, a.fp8 or "none", a.chiplets, a.oldest_llvm)
        for a in ARCHS.values()
    ]
    features = [(f"`{name}`", doc, _archs_with([name])) for name, doc in FEATURES.items()]
    return page("Archs", table(heads, rows), "## Features", table(("Feature", "Meaning", "Archs"), features))


def _held(operand: MatrixOperand) -> str:
    return "shared" if operand.shared else str(operand.layout.count)


def matrix_page() -> str:
    rows = [
        (
            f"`{record.name}`",
            record.c.dtype,
            record.threads,
            " / ".join(map(_held, (record.a, record.b, record.c))),
            _archs_with([record.needs]),
            f"`{record.intrinsic.partition('(')[0]}`",
        )
        for record in MATRIX_INSTRUCTIONS.values()
    ]
    return page(
        "Matrix instructions",
        "Each computes `d[m, n] = c[m, n] + sum over k of a[m, k] * b[n, k]`. Its name gives M × N × K and the type of "
        "`a` and `b`, or of each. An operand marked *shared* is read from shared memory. Those with `scale` in their "
        "names also take [block scales](../products.md#block-scales).",
        table(("Instruction", "Accumulator", "Threads", "Elements a thread: a / b / c", "Archs", "Lowers to"), rows),
    )


def support_page(catalog: Catalog) -> str:
    """From the same uses of each op that a test compiles and links with every flavor."""
    from wavesmith.gates.samples import intrinsics

    matrix = catalog.matrix
    emitted = {arch: intrinsics(arch) for arch in matrix.archs}
    usual = matrix.usual_flavors
    flavors = {arch: " ".join(str(f) for f in usual if not matrix.left_out(arch, f)) for arch in matrix.archs}
    rows = [
        (f"`{name}`", *(flavors[arch] if name in own else "" for arch, own in emitted.items()))
        for name in sorted(set().union(*emitted.values()))
    ]
    return page(
        "Intrinsics",
        "What the [ops](ops.md) can emit beyond plain LLVM instructions, and the LLVM versions that compile it for "
        "each arch. `scons test` compiles every entry with that LLVM, and links it for AMD. That shows that it builds, "
        "and not that it ran. Inline PTX is checked only when a driver assembles it.",
        table(("Intrinsic", *emitted), rows),
    )


def pages(catalog: Catalog, families: Collection[Family]) -> dict[str, str]:
    """By path: the list of families, a page for each of `families`, and if those are all, the pages on the engine."""
    found = {f"families/{family.name}.md": family_page(catalog, family) for family in families}
    if len(families) == len(catalog.families):
        found |= {
            "ops.md": ops_page(),
            "tile.md": tile_page(),
            "archs.md": archs_page(),
            "matrix-instructions.md": matrix_page(),
            "intrinsics.md": support_page(catalog),
        }
    return found | {"families.md": families_page(catalog)}


def refresh(root: Path, families: Collection[Family]) -> list[str]:
    """Rewrites the stale pages, and gives a line for each."""
    catalog, folder, said = load(root), root / FOLDER, []
    for name, text in pages(catalog, families).items():
        if not (folder / name).is_file() or (folder / name).read_text(encoding="utf-8") != text:
            write_atomically(folder / name, text.encode())
            said.append(f"wrote {FOLDER}/{name}")
    for path in set(folder.glob("families/*/*.md")) - {folder / f"families/{f.name}.md" for f in catalog.families}:
        path.unlink()
        said.append(f"removed {path.relative_to(root)}")
    return said
