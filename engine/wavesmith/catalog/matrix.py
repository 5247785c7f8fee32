"""`catalog/matrix.yaml`: the archs, their groups, and the LLVM flavors."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wavesmith.catalog.document import Node
from wavesmith.errors import WavesmithError, choices, did_you_mean
from wavesmith.targets import ARCHS
from wavesmith.targets.errata import why_unsound

if TYPE_CHECKING:
    from wavesmith.toolchain import Toolchain

FORMAT = 1
IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,99}")


@dataclass(frozen=True)
class Matrix:
    archs: tuple[str, ...]
    groups: dict[str, tuple[str, ...]]
    flavors: dict[int, Node]
    only: dict[str, tuple[int, ...]]
    """Archs that only some flavors build."""
    on_request: tuple[int, ...] = ()
    """The flavors that a command covers only when it names them."""
    no_variants: tuple[str, ...] = ()
    """Archs, and flavors as text, that get each config and none of the variants that its family.yaml lists."""

    @property
    def usual_flavors(self) -> list[int]:
        return [flavor for flavor in self.flavors if flavor not in self.on_request]

    def members(self, name: object, where: str | None = None) -> tuple[str, ...]:
        """The archs that an arch's or a group's name stands for, whether or not this matrix builds them."""
        if isinstance(name, str) and name in ARCHS:
            return (name,)
        if isinstance(name, str) and name in self.groups:
            return self.groups[name]
        known = [*self.archs, *self.groups]
        raise WavesmithError(f"unknown arch {name!r}.{did_you_mean(str(name), known)}{choices(known)}", where)

    def flavor(self, major: object, where: str | None = None) -> int:
        for known in self.flavors:
            if str(known) == str(major):
                return known
        raise WavesmithError(f"unknown LLVM version {major!r}.{choices(self.flavors)}", where)

    def expand(self, names: Iterable[str]) -> set[str]:
        return {arch for name in names for arch in self.members(name)}

    def left_out(self, arch: str, flavor: int) -> str | None:
        """Why `flavor` does not build for `arch`, or None when it does."""
        if unsound := why_unsound(arch, flavor):
            return unsound
        if flavor not in self.only.get(arch, self.flavors):
            return f"{arch} is built by LLVM {' and '.join(map(str, self.only[arch]))} alone"
        if flavor < ARCHS[arch].oldest_llvm:
            return f"{arch} needs LLVM {ARCHS[arch].oldest_llvm} or later"
        return None

    def toolchain(self, flavor: int) -> "Toolchain":
        from wavesmith.toolchain import Toolchain

        entry = self.flavors[flavor]
        try:
            return Toolchain.from_entry(flavor, entry.plain() or {})
        except WavesmithError as error:
            raise WavesmithError(error.cause, error.where or entry.where) from None


def check_format(document: Node) -> None:
    """Comes before every other check, because a newer format may have keys that this one lacks."""
    node = document.mapping("the file").get("format")
    if node and str(node.value) != str(FORMAT):
        raise node.error(f"format {node.shown()} is not one that this Wavesmith reads. It reads format {FORMAT}.")


def read_matrix(document: Node, under: Matrix | None = None) -> Matrix:
    """A project's matrix lies over the stock one: `groups` and `only` add, and the other keys replace."""
    check_format(document)
    top = document.mapping("the matrix", ("format", "archs", "groups", "llvm", "on_request", "only", "no_variants"))
    under = under or Matrix((), {}, {}, {})
    archs = _archs(top["archs"], "'archs'") if "archs" in top else under.archs
    groups = dict(under.groups)
    for name, node in top["groups"].mapping("'groups'").items() if "groups" in top else ():
        if name in ARCHS or name == "default" or not IDENTIFIER.fullmatch(name):
            raise node.error(f"a group cannot be named {name!r}. Use an identifier that is not an arch or 'default'.")
        groups[name] = _archs(node, f"group {name!r}")
    usual = _flavors(top, "llvm") if "llvm" in top else {major: under.flavors[major] for major in under.usual_flavors}
    inherits = "llvm" not in top and "on_request" not in top
    asked = {major: under.flavors[major] for major in under.on_request} if inherits else _flavors(top, "on_request")
    for major in usual.keys() & asked.keys():
        raise asked[major].error(f"LLVM {major} is under 'llvm' too. Give an 'llvm' that leaves it out.")
    if not (archs and usual):
        raise top.get("llvm", document).error("the matrix needs 'archs' and 'llvm', each with at least one entry.")
    matrix = Matrix(archs, groups, dict(sorted((usual | asked).items())), dict(under.only), tuple(asked))
    for name, node in top["only"].mapping("'only'").items() if "only" in top else ():
        for arch in matrix.members(name, node.where):
            matrix.only[arch] = tuple(matrix.flavor(item.plain(), item.where) for item in node.items(repr(name)))
    plain = tuple(_unvaried(matrix, top["no_variants"])) if "no_variants" in top else under.no_variants
    return replace(matrix, no_variants=plain)


def _unvaried(matrix: Matrix, node: Node) -> Iterator[str]:
    for item in node.items("'no_variants'") if node.value != [] else ():
        name = item.plain()
        yield from [str(matrix.flavor(name, item.where))] if str(name).isdecimal() else matrix.members(name, item.where)


def _flavors(top: dict[str, Node], key: str) -> dict[int, Node]:
    flavors = {}
    for major, node in top[key].mapping(repr(key)).items() if key in top else ():
        if not re.fullmatch(r"[1-9][0-9]{0,2}", major):
            raise node.error(f"an LLVM is named by its major version, such as 22, not {major!r}.")
        node.mapping(f"LLVM {major}")
        flavors[int(major)] = node
    return flavors


def _archs(node: Node, what: str) -> tuple[str, ...]:
    for item in node.items(what):
        if item.text(f"an item of {what}") not in ARCHS:
            raise item.error(f"unknown arch {item.value!r}.{did_you_mean(item.value, ARCHS)}{choices(ARCHS)}")
    return tuple(dict.fromkeys(item.value for item in node.items(what)))
