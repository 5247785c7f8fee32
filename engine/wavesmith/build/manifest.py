"""The last step of a cell: checks that its code fits, and writes the manifest that makes it launchable."""

import hashlib
import json
from typing import TYPE_CHECKING, Any

from wavesmith.catalog import Cell
from wavesmith.catalog.tuned import AGAIN
from wavesmith.errors import WavesmithError, suggest
from wavesmith.spec import SpecError

if TYPE_CHECKING:
    from wavesmith.interface.manifest import Manifest


def manifest(cell: Cell, interface_text: bytes, code: bytes, facts_text: bytes) -> tuple[bytes, ...]:
    from wavesmith.interface.expressions import UNITS, preference
    from wavesmith.interface.manifest import FORMAT, Manifest
    from wavesmith.interface.sharing import share

    facts = json.loads(facts_text)
    _check_resources(cell, facts["resources"])
    interface = share(json.loads(interface_text))
    fields = {
        "format": FORMAT,
        "label": cell.label,
        "arch": cell.arch,
        "flavor": cell.flavor,
        "spec": cell.values,
        "sha256": hashlib.sha256(code).hexdigest(),
        **{key: value for key, value in (facts | interface).items() if key != "format"},
    }
    if cell.prefer is not None:
        try:
            fields["prefer"] = preference(cell.prefer)
            Manifest(fields)
        except WavesmithError as error:
            raise SpecError(error.cause, "prefer") from None
    if cell.tuned:
        built = Manifest(fields)
        names = [UNITS, *(size.name for size in built.sizes), *(s.name for s in built.scalars if s.dtype != "f32")]
        for where, call in cell.tuned:
            for name in sorted(call.keys() - names):
                raise WavesmithError(f"the kernel has no size {name!r}, only {', '.join(names)}. {AGAIN}", where)
        fields["tuned"] = [call for _, call in cell.tuned]
    if cell.family.backward:
        fields["backward"] = stored_backward(cell)
    text = "{\n" + ",\n".join(f'  "{key}": {_format(value)}' for key, value in fields.items()) + "\n}\n"
    _check_backward(cell, Manifest.parse(text, cell.output("json")))
    return (text.encode(),)


def stored_backward(cell: Cell) -> dict[str, Any] | None:
    backward = cell.family.backward
    return backward and {key: value for key, value in backward.items() if key != "places"}


def _check_backward(cell: Cell, built: "Manifest") -> None:
    """Its tensors are known only once the kernel has been traced."""
    from wavesmith.interface.records import GRADIENT

    if not cell.family.backward or not built.backward or built.uncovered:
        return
    known = [tensor.name + suffix for tensor in built.tensors for suffix in ("", GRADIENT)]
    for call, where in zip(built.backward.calls, cell.family.backward["places"], strict=True):
        for name in (name for name in call.tensors.values() if name not in known):
            raise WavesmithError(f"the backward names {name!r}, which the kernel lacks.{suggest(name, known)}", where)


def _format(value: Any) -> str:
    """One line an item: full indentation would spread each expression over a page."""
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)


def _check_resources(cell: Cell, resources: dict[str, int | None]) -> None:
    on = f"on {cell.arch} with LLVM {cell.flavor}"
    see = f"'scons asm {cell.label} arch={cell.arch} llvm={cell.flavor}' shows the code"
    if scratch := resources["scratch_bytes"]:
        raise SpecError(f"uses {scratch:,} bytes of scratch memory {on}. Lower its tile or waves_per_eu; {see}.")
    budget, used = cell.values["register_budget"], resources["vgprs"]
    if budget and used and used > budget:
        cause = f"needs {used} vector registers {on}, and its register_budget is {budget}. Lower its tile; {see}."
        raise SpecError(cause, "register_budget")
