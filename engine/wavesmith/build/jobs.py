"""What the workers run. A job takes settings and its sources' bytes, and returns its outputs' bytes.

No job writes a file, so one that dies leaves nothing behind. Each imports its heavy modules itself, because the process
that plans a build imports this one too.
"""

import dataclasses
import functools
import json
import os
import typing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wavesmith.catalog import Family, imports, load_module, make_spec, modules, spec_class
from wavesmith.catalog.parameters import parameters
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
    return (
        ir.format_module(traced.module).encode(),
        "".join(f"{line.removeprefix(stock)}\n" for line in ir.source_lines(traced.module)).encode(),
        json.dumps({"format": FORMAT, **_for_dispatch(spec), **traced.interface}).encode(),
    )


def _for_dispatch(spec: Any) -> dict[str, Any]:
    """What a manifest says of the parameters, beside their values."""
    from wavesmith.interface.records import Limit
    from wavesmith.interface.stored import write

    facts: dict[str, list[Any]] = {"tuning": [], "must_name": [], "non_default": [], "limits": []}
    declaring: type = type(spec)
    for name, parameter in parameters(declaring).items():
        value, declared = getattr(spec, name), parameter.field.metadata
        if declared.get("unnamed") is not None and value not in declared["unnamed"]:
            facts["must_name"].append(name)
        if declared.get("tuning"):
            facts["tuning"].append(name)
            continue
        if value != parameter.default:
            facts["non_default"].append(name)
        if (options := typing.get_args(parameter.kind)) or parameter.kind is int:
            keys = ("minimum", "maximum", "multiple", "power_of_two")
            bounds = {key: declared[key] for key in keys if declared.get(key) is not None}
            facts["limits"].append(write(Limit(name, tuple(map(str, options)), **bounds)))
    return facts


def watched_trace(root: Path, family: Family, *settings: Any) -> tuple[tuple[bytes, ...], imports.Uses]:
    """The trace, and what it used beyond the family's `sources`."""
    with imports.watch(root, family.sources) as uses:
        return trace(root, family, *settings), uses


@functools.lru_cache(maxsize=4)
def _parsed(text: bytes, path: str) -> "Module":
    """The LLVM versions of one cell are lowered one after another, from the same text."""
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
