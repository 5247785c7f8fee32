"""A manifest stores once each part that its expressions repeat. `$0` stands for the first entry of its `shared`."""

from collections import Counter
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import Expression, Shared, check, names_in
from wavesmith.interface.records import Interface
from wavesmith.interface.stored import read, write

FEWEST_NODES = 7
"""A smaller part is easier to read in place."""
MOST_NODES = 1_000_000
"""Written out in full. Each entry can be twice the size of the one before."""


def share(interface: dict[str, Any]) -> dict[str, Any]:
    """The stored form of an `Interface`, with its repeated parts moved to `shared`."""
    uses: Counter[Expression] = Counter()
    places: dict[Expression, str] = {}
    shared: list[Expression] = []

    def count(part: Any) -> None:
        uses[part] += 1
        if uses[part] == 1 and isinstance(part, tuple):
            count(part[1])
            count(part[2])

    def shortened(part: Any) -> Any:
        if part in places or not isinstance(part, tuple):
            return places.get(part, part)
        short = part[0], shortened(part[1]), shortened(part[2])
        if uses[part] == 1 or _measure(part)[1] < FEWEST_NODES:
            return short
        shared.append(short)
        return places.setdefault(part, f"${len(places)}")

    read(Interface, interface, lambda each: count(check(each)))
    stored: dict[str, Any] = interface | write(read(Interface, interface, lambda each: shortened(check(each))))
    return stored | {"shared": write(shared)} if shared else interface


def read_shared(stored: Any) -> dict[str, Shared]:
    """By name. An entry may use those before it."""
    shared: dict[str, Shared] = {}
    for entry in stored:
        if not isinstance(checked := check(entry, None, shared), tuple):
            raise WavesmithError(f"{entry!r:.60} cannot be shared, since it has no operator.")
        shared[f"${len(shared)}"] = part = Shared(checked)
        part.names, (part.depth, part.nodes) = names_in(checked), _measure(checked)
        if part.nodes > MOST_NODES:
            raise WavesmithError(f"an expression has more than {MOST_NODES:,} parts.")
    return shared


def _measure(expression: Any) -> tuple[int, int]:
    """Its depth and its nodes."""
    if isinstance(expression, Shared):
        return expression.depth, expression.nodes
    if not isinstance(expression, tuple):
        return 0, 1
    left, right = _measure(expression[1]), _measure(expression[2])
    return 1 + max(left[0], right[0]), 1 + left[1] + right[1]
