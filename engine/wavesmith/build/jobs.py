"""What the workers run. A job takes settings and its sources' bytes, and returns its outputs' bytes.

No job writes a file, so one that dies leaves nothing behind. Each imports its heavy modules itself, because the process
that plans a build imports this one too.
"""

import dataclasses
import functools
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wavesmith.catalog import Family, imports, load_module, make_spec, modules, spec_class
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, compile_llvm

if TYPE_CHECKING:
    from wavesmith.ir import Module

FORMAT = 1


def trace(root: Path, family: Family, values: dict[str, Any], arch: str, symbol: str) -> tuple[bytes, ...]:
    """The IR, its source lines, and the kernel's interface."""
    from wavesmith import ir, tile

    family = dataclasses.replace(family, root=root)
    if modules.sources_digest(root, family.sources) != family.digest:
        raise WavesmithError(f"the sources of {family.label} changed during the build. Run it again.")
    with modules.located(root):
        spec = make_spec(spec_class(family), values)
        traced = tile.trace(load_module(family, "kernel").kernel, spec, ARCHS[arch], symbol, root)
    # A stock module is named as the project's own would be, so that no output holds the place of the installation.
    stock = os.path.relpath(modules.STOCK_ROOT, root) + "/"
    tuning = [field.name for field in dataclasses.fields(spec) if field.metadata.get("tuning")]
    unnamed = {field.name: field.metadata.get("unnamed") for field in dataclasses.fields(spec)}
    must_name = [name for name, values in unnamed.items() if values is not None and getattr(spec, name) not in values]
    return (
        ir.format_module(traced.module).encode(),
        "".join(f"{line.removeprefix(stock)}\n" for line in ir.source_lines(traced.module)).encode(),
        json.dumps({"format": FORMAT, "tuning": tuning, "must_name": must_name, **traced.interface}).encode(),
    )


def watched_trace(root: Path, family: Family, *settings: Any) -> tuple[tuple[bytes, ...], imports.Uses]:
    """The trace, and what it used beyond the family's `sources`."""
    with imports.watch(root, family.sources) as uses:
        return trace(root, family, *settings), uses


@functools.lru_cache(maxsize=4)
def _parsed(text: bytes, path: str) -> "Module":
    """The flavors of one cell are lowered one after another, from the same text."""
    from wavesmith.ir import parse_module

    return parse_module(text.decode(), path)


def lower(path: str, flavor: int, text: bytes) -> tuple[bytes, ...]:
    """The LLVM text."""
    from wavesmith.lower import lower

    return (lower(_parsed(text, path), flavor).encode(),)


def compile_text(arch: str, toolchain: Toolchain, text: bytes) -> tuple[bytes, ...]:
    """The code object, and what the compiler says of it."""
    compiled = compile_llvm(text.decode(), arch, toolchain)
    facts = {"format": FORMAT, "llvm": compiled.version, "target": compiled.target, "resources": compiled.resources}
    return compiled.code, json.dumps(facts).encode()
