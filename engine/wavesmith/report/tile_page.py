"""The reference page of `wavesmith.tile`, from its names' docstrings."""

import ast
import inspect
import itertools
import re
import sys
from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

from wavesmith import tile
from wavesmith.dtypes import NARROW, TYPES
from wavesmith.report.markdown import code, page, table
from wavesmith.tile.core.values import Numeric

TOPICS = {
    "Parameters and launches": "spec tracing targets cost core.context",
    "Arguments": "memory.tensors core.sizes",
    "Windows": "memory.windows algorithms.bounds",
    "Register tiles": "layout memory.rearranging memory.reshaping",
    "Shared tiles and arrays": "memory.shared",
    "Products and accumulators": "mma algorithms.epilogue algorithms.quantized",
    "Pipelines and clusters": "schedules",
    "Elementwise functions": "core.functions core.operations core.custom algorithms.trigonometry",
    "Reductions and scans": "algorithms.reductions algorithms.extremes algorithms.prefixes algorithms.scans",
    "Row sweeps": "algorithms.rows",
    "Tile scheduling and sequences": "algorithms.order algorithms.scheduler algorithms.sequences algorithms.shares",
    "Control flow and thread-level code": "core.control core.values core.kinds memory.strided algorithms.printing",
    "Across workgroups": "core.ordering memory.atomics memory.queues",
    "Other algorithms": "algorithms",
}
"""Each with the modules whose names it lists. The first that fits a module is its topic."""

_GIVEN = (tile.Accumulator, tile.Size, tile.Tile, tile.TileVar, tile.Val, tile.Var)
"""Classes that verbs give, and whose constructors are internal."""


def _modules() -> dict[str, str]:
    """Where each public name comes from. A constant cannot say that itself."""
    imports = (each for each in ast.parse(inspect.getsource(tile)).body if isinstance(each, ast.ImportFrom))
    return {alias.name: str(each.module) for each in imports for alias in each.names}


def _topic(module: str) -> str:
    short = module.removeprefix("wavesmith.").removeprefix("tile.") + "."
    return next(topic for topic, own in TOPICS.items() if short.startswith(tuple(f"{each}." for each in own.split())))


def _noted(module: str, name: str) -> str:
    """The string that follows a constant's assignment."""
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        for statement, following in itertools.pairwise(node.body if isinstance(node, ast.Module | ast.If) else ()):
            if re.match(rf"{name}\b", ast.unparse(statement)) and isinstance(following, ast.Expr):
                return str(ast.literal_eval(following.value))
    return ""


def _form(thing: Any) -> str:
    """How it is written, with `{}` for the call."""
    if not inspect.isfunction(thing):
        return "{}"
    gives = str(inspect.signature(thing).return_annotation)
    if "Iterator" not in gives:
        return "@{}" if thing is tile.launch else "{}"
    if hasattr(thing, "__wrapped__"):  # By `contextmanager`.
        return "with {}:" if "[None]" in gives else "with {} as …:"
    return "for … in {}:"


def _entry(name: str, thing: Any, doc: str) -> tuple[str, str]:
    """Annotations are left out: how they print differs between versions of Python."""
    made = inspect.isclass(thing) and "__init__" in vars(thing) and thing not in _GIVEN
    if inspect.isfunction(thing) or (made and (thing in (tile.Cost, tile.Epilogue) or not is_dataclass(thing))):
        own = inspect.signature(thing).parameters.values()
        bare = [each.replace(annotation=each.empty) for each in own if each.name != "self"]
        name += re.sub(r"<(?:[^<>]|<lambda>)*>", "…", str(inspect.Signature(bare)))
    return f"`{_form(thing).format(name)}`", doc


def _members(cls: type) -> Iterator[tuple[str, Any]]:
    """The public ones that no listed base class has."""
    listed = [base for base in cls.__mro__[1:] if base.__name__ in tile.__all__]
    for name, member in inspect.getmembers(cls, lambda each: inspect.isfunction(each) or isinstance(each, property)):
        public = not name.startswith("_") and member.__doc__ and not member.__doc__.startswith("Internal.")
        if public and not any(getattr(base, name, None) is member for base in listed):
            yield name, member


def entries(name: str, module: str) -> Iterator[tuple[str, str]]:
    """A public name with its meaning, and then its members with theirs."""
    thing = getattr(tile, name)
    defined = inspect.isfunction(thing) or inspect.isclass(thing)
    doc = (thing.__doc__ or "") if defined else _noted(module, name)
    yield _entry(name, thing, "" if doc.startswith(f"{name}(") else doc)  # A dataclass makes up such a docstring.
    if inspect.isclass(thing):
        yield from (_entry(f"{name}.{each}", member, member.__doc__) for each, member in _members(thing))


def _types() -> str:
    rows = [
        (f"`{each.name}`", each.bits, f"`{each.numpy}`", f"{each.largest:.6g}", "no" if each.name in NARROW else "yes")
        for each in TYPES.values()
    ]
    return table(("dtype", "Bits", "NumPy", "Largest", "Arithmetic"), rows)


def tile_page() -> str:
    topics: dict[str, list[tuple[str, str]]] = {topic: [] for topic in TOPICS}
    for name, module in sorted(_modules().items(), key=lambda pair: (pair[0][0].isupper(), pair[0])):
        topics[_topic(module)] += entries(name, module)
    forms = [form.strip("`") for rows in topics.values() for form, _ in rows]

    def written(start: str) -> str:
        return code(form.removeprefix(start).partition("(")[0] for form in forms if form.startswith(start))

    return page(
        "The tile layer",
        "The public names of `wavesmith.tile`, which kernels import as `t`. [Writing a family](../kernels.md) shows "
        "them in use, and [another page](../from-triton-and-ck.md) maps Triton's and CK's names to them.",
        f"The context managers are {written('with ')}. These are loops that run on the GPU: {written('for … in ')}, "
        "and a `Tiling` or a `TileScheduler` itself.",
        "## Types",
        "A dtype is one of these strings, or `fp8` for the arch's own e4m3. [Types](../types.md) has the conversions.",
        _types(),
        "A value in a kernel is a Python number, a `Size` (known on the host), a `Val` (one thread's) or a `Tile` (the "
        f"workgroup's). The last three share their operators. {' '.join(str(Numeric.__doc__).split()[2:])}",
        *(f"## {topic}\n\n{table(('Name', 'Meaning'), rows)}" for topic, rows in topics.items() if rows),
    )
