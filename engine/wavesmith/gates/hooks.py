"""The functions that a `reference.py` may define. A misspelt one would be passed over, and leave a check unmade."""

import difflib
import inspect
import symtable
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from wavesmith.errors import WavesmithError

HOOKS = ("reference", "adjust", "cases", "defaults", "inputs", "tolerance", "compare", "printed")


def has(reference: ModuleType, hook: str) -> bool:
    return callable(getattr(reference, hook, None))


def _used(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced())
    for child in table.get_children():
        yield from _used(child)


def check_hooks(reference: ModuleType, name: str) -> None:
    """Refuses a name that is close to a missing hook's, unless the module itself has a use for it."""
    source = Path(inspect.getfile(reference)).read_text("utf-8-sig")
    table = symtable.symtable(source, name, "exec")
    missing = [hook for hook in HOOKS if not has(reference, hook)]
    for unused in sorted(set(table.get_identifiers()) - set(_used(table)) - (set(HOOKS) - set(missing))):
        for hook in difflib.get_close_matches(unused.lower().strip("_"), missing, n=1, cutoff=0.8):
            lines = enumerate(source.splitlines(), 1)
            line = next((n for n, text in lines if unused in text.replace("(", " ").replace(":", " ").split()), 1)
            advice = f"Did you mean the function '{hook}'?" if hook != unused else "It must be a function."
            raise WavesmithError(f"nothing calls '{unused}'. {advice}", f"{name}:{line}")
    if not has(reference, "reference") and not has(reference, "printed"):
        raise WavesmithError("this module must define reference(spec, args).", f"{name}:1")
