"""The reference pages of the catalog: a list of the families, and a page for each."""

import inspect
import json
import math
import typing
from collections.abc import Collection, Iterable, Iterator
from dataclasses import MISSING, asdict, is_dataclass
from typing import Any

import yaml

from wavesmith import tile
from wavesmith.catalog import Catalog, Cell, Config, Family, load_module, spec_class
from wavesmith.catalog.parameters import parameters
from wavesmith.dtypes import FP8, TYPES
from wavesmith.interface.expressions import show
from wavesmith.interface.records import Interface, ScalarArgument, TensorArgument
from wavesmith.report.markdown import code, page, table
from wavesmith.spec import BaseSpec
from wavesmith.targets import ARCHS
from wavesmith.tile.memory.tensors import MAX_SIZE
from wavesmith.tile.memory.windows import SPAN_RULE


def _parameters(cls: type, defaults: Any = MISSING, prefix: str = "") -> Iterator[tuple[str, str, str, str]]:
    for name, parameter in parameters(cls).items():
        default = getattr(defaults, name, parameter.default)
        facts = parameter.field.metadata
        kind = code(typing.get_args(parameter.kind)) or ("mapping" if parameter.nested else parameter.kind.__name__)
        limits = [
            f"{word} {facts[key]:,}" for key, word in (("minimum", "≥"), ("maximum", "≤")) if facts.get(key) is not None
        ]
        limits += [f"a multiple of {facts['multiple']}"] if facts.get("multiple", 1) > 1 else []
        limits += ["a power of two"] * bool(facts.get("power_of_two")) + ["or null"] * parameter.optional
        shown = "" if parameter.nested else "required" if default is MISSING else _value(default)
        yield f"`{prefix}{name}`", ", ".join([kind, *limits]), shown, facts.get("doc", "")
        if parameter.nested:
            yield from _parameters(parameter.kind, default, f"{prefix}{name}.")


def _value(value: Any) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _either(options: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(options))


def _interface(cell: Cell) -> Interface:
    kernel = load_module(cell.family, "kernel").kernel
    return tile.trace(kernel, cell.spec, ARCHS[cell.arch], cell.config.symbol, cell.family.root).declared


def _owners(names: Iterable[str], among: Collection[str]) -> str:
    chosen = dict.fromkeys(names)
    if len(chosen) == len(among):
        return "all"
    return code(chosen) if 2 * len(chosen) <= len(among) else f"all but {code(n for n in among if n not in chosen)}"


def _arguments(interfaces: dict[str, Interface]) -> str:
    """One table for all configs. Where they differ, it gives each choice."""
    found: dict[str, list[TensorArgument | ScalarArgument]] = {}
    order: list[str] = []
    for interface in interfaces.values():
        place = 0
        for arg in interface.args:
            if arg.kind != "size":
                if arg.name not in found:
                    order.insert(place, arg.name)
                place = order.index(arg.name) + 1
                found.setdefault(arg.name, []).append(arg)
    rows = []
    for name in order:
        uses = found[name]
        defaults = _either(f"{use.default:.9g}" for use in uses if use.kind == "scalar" and use.default is not None)
        role = _either(use.access if use.kind == "tensor" else "scalar" for use in uses)
        role += f", default {defaults}" * bool(defaults)
        shapes, declared = [], [use.shape for use in uses if use.kind == "tensor"]
        for rank in sorted(set(map(len, declared))):
            dimensions = zip(*(shape for shape in declared if len(shape) == rank), strict=True)
            shapes.append(f"[{', '.join(_either(map(show, choices)) for choices in dimensions)}]")
        dtypes = _either("fp8" if use.dtype in FP8 else use.dtype for use in uses)
        owners = (config for config, each in interfaces.items() if any(arg.name == name for arg in each.args))
        rows.append((f"`{name}`", role, dtypes, code(shapes, " or "), _owners(owners, interfaces)))
    return table(("Argument", "Use", "Type", "Shape", "Configs"), rows)


def _rules(interface: Interface) -> Iterator[str]:
    for arg in interface.args:
        if arg.kind == "size":
            bounds = [f"a multiple of {arg.multiple}"] * (arg.multiple > 1)
            bounds += [f"at least {arg.minimum:,}"] * (arg.minimum > 0)
            bounds += [f"at most {arg.maximum:,}"] * (arg.maximum < MAX_SIZE)
            if bounds:
                yield f"`{arg.name}` must be {' and '.join(bounds)}"
    aligned: dict[int, list[str]] = {}
    for arg in interface.args:
        if arg.kind == "tensor" and arg.align > TYPES[arg.dtype].bytes():
            aligned.setdefault(arg.align, []).append(arg.name)
    yield from (
        f"the address and strides of {code(names)} must be multiples of {size} bytes" for size, names in aligned.items()
    )
    # Each tile has a rule of this kind, and the page states them once.
    yield from (each.says for each in interface.constraints if SPAN_RULE not in each.says)


def _limits(interfaces: dict[str, Interface]) -> str:
    found: dict[str, list[str]] = {}
    for config, interface in interfaces.items():
        for rule in _rules(interface):
            found.setdefault(rule, []).append(config)
    rows = [(rule, _owners(configs, interfaces)) for rule, configs in found.items()]
    return table(("Rule", "Configs"), rows) if rows else ""


def _changed(cell: Cell, spec: type, tuning: bool) -> list[str]:
    """The values that are not the parameters' defaults, as YAML has them."""
    known = parameters(spec)

    def plain(value: Any) -> Any:
        return asdict(value) if is_dataclass(value) and not isinstance(value, type) else value

    return [
        yaml.safe_dump({name: value}, default_flow_style=True, sort_keys=False, width=math.inf).strip()[1:-1]
        for name, value in cell.values.items()
        if bool(known[name].field.metadata.get("tuning")) == tuning and value != plain(known[name].default)
    ]


def _configs(cells: dict[Config, list[Cell]], spec: type) -> str:
    """What each computes and how it is tuned, with the archs where those differ."""
    rows = []
    for config, own in cells.items():
        row = [f"`{config.name}`" + f"<br>{config.doc}" * bool(config.doc)]
        for tuning in (False, True):
            archs: dict[str, dict[str, None]] = {}
            for cell in {cell.arch: cell for cell in own}.values():
                archs.setdefault(", ".join(_changed(cell, spec, tuning)), {})[cell.arch] = None
            lines = (
                f"{', '.join(on)}: " * (len(archs) > 1) + (f"`{text}`" if text else "defaults")
                for text, on in archs.items()
            )
            row.append("<br>".join(lines))
        rows.append(row)
    return table(("Config", "Computes", "Tuning"), rows)


def _variants(cells: list[Cell]) -> str:
    """One row for each list of names, with all the configs and archs that have just that list."""
    names: dict[tuple[str, str], dict[str, None]] = {}
    for cell in cells:
        config, _, name = cell.config.name.partition(".")
        names.setdefault((config, cell.arch), {})[name] = None
    archs: dict[tuple[str, str], list[str]] = {}
    for (config, arch), own in names.items():
        archs.setdefault((config, code(own)), []).append(arch)
    configs: dict[tuple[str, str], list[str]] = {}
    for (config, listed), on in archs.items():
        configs.setdefault((", ".join(on), listed), []).append(config)
    rows = [(code(owners), *rest) for rest, owners in configs.items()]
    return f"## Variants\n\n{table(('Configs', 'On', 'Variants'), rows)}" if rows else ""


def family_page(catalog: Catalog, family: Family) -> str:
    configs = [config for config in catalog.configs if config.family == family and not config.is_variant]
    cells = {config: [cell for cell in catalog.cells if cell.config == config] for config in configs}
    archs = [arch for arch in catalog.matrix.archs if any(c.arch == arch for own in cells.values() for c in own)]
    grid = [
        [f"`{config.name}`", *(" ".join(str(c.flavor) for c in own if c.arch == arch) for arch in archs)]
        for config, own in cells.items()
    ]
    reasons: dict[str, dict[str, None]] = {}
    for cell in catalog.left_out:
        if cell.family == family:
            reasons.setdefault(str(cell.left_out), {})[cell.arch] = None
    interfaces = {config.name: _interface(own[0]) for config, own in cells.items() if own}
    formula = inspect.cleandoc(load_module(family, "kernel").__doc__ or "")
    common = {f"`{name}`" for name in parameters(BaseSpec)}
    own_parameters = [row for row in _parameters(spec_class(family)) if row[0] not in common]
    return page(
        family.label,
        family.doc,
        formula and f"```text\n{formula}\n```",
        "## Arguments",
        "Tensors are positional, in this order. Sizes are read from them.",
        _arguments(interfaces),
        "## Configs",
        "The values that differ from the [parameters' defaults](#parameters).",
        _configs(cells, spec_class(family)),
        "## Limits",
        f"Sizes are at most {MAX_SIZE:,}, and each tensor's last stride is 1. Unless a config sets `wide_offsets`, "
        "a tile must [span less than 2 GiB](../../../launching.md#spans-past-2-gib). The rules below are those of each "
        "config's first arch; limits that follow from the tile differ with it.",
        _limits(interfaces),
        "## Parameters",
        "Beside those that [every family has](../../families.md#parameters-of-every-family):",
        table(("Parameter", "Values", "Default", "Meaning"), own_parameters),
        "## Cells",
        "The LLVM versions that build each config.",
        table(("Config", *archs), grid),
        table(("Left out on", "Because"), [(", ".join(on), why) for why, on in reasons.items()]) if reasons else "",
        _variants([cell for cell in catalog.cells if cell.family == family and cell.config.is_variant]),
    )


def families_page(catalog: Catalog) -> str:
    listed = [(f"[`{family.label}`](families/{family.name}.md)", family.doc) for family in catalog.families]
    common = table(("Parameter", "Values", "Default", "Meaning"), _parameters(BaseSpec))
    return page("Families", table(("Family", "Does"), listed), "## Parameters of every family", common)
