"""A family's `backward`: the calls that give its gradients."""

from collections.abc import Sequence
from typing import Any

from wavesmith.catalog.document import Node
from wavesmith.catalog.parameters import check, parameters
from wavesmith.errors import suggest


def read(node: Node, spec: type, label: str, families: Sequence[str]) -> dict[str, Any]:
    """As `Family.backward` holds it. The names of tensors are checked when a cell is built."""
    keys, known = node.mapping("'backward'", ("same", "needs", "calls")), parameters(spec)
    same = keys["same"].items("'same'") if "same" in keys else []
    for item in same:
        if (name := item.text("a name under 'same'")) not in known:
            raise item.error(f"{label} has no parameter {name!r}.{suggest(name, known)}")
    needs = _values(keys, "needs")
    if needs:
        check(spec, keys["needs"], label)
    if "calls" not in keys:
        raise node.error("'backward' needs 'calls', a list of the families to call and their tensors.")
    calls, places = [], []
    for item in keys["calls"].items("'calls'"):
        call = item.mapping("a call", ("family", "spec", "tensors"))
        if "family" not in call or "tensors" not in call or not call["tensors"].mapping("'tensors'"):
            raise item.error("a call needs its 'family' and its 'tensors'.")
        if (family := call["family"].text("'family'")) not in families:
            raise call["family"].error(f"there is no family {family!r}.{suggest(family, families)}")
        tensors = {name: each.text(f"{name!r} under 'tensors'") for name, each in call["tensors"].value.items()}
        calls.append({"family": family, "spec": _values(call, "spec"), "tensors": tensors})
        places.append(call["tensors"].where)
    return {"same": [item.value for item in same], "needs": needs, "calls": calls, "places": places}


def _values(keys: dict[str, Node], key: str) -> dict[str, Any]:
    entries = keys[key].mapping(repr(key)) if key in keys else {}
    for name, each in entries.items():
        if isinstance(each.value, dict | list):
            raise each.error(f"{name!r} under {key!r} must be one plain value, not {each.shown()}.")
    return {name: each.value for name, each in entries.items()}
