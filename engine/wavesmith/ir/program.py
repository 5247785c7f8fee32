"""What a program is made of: typed SSA for one thread, with structured control flow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from wavesmith.ir.table import Definition, Form, integer, resolve
from wavesmith.ir.template import Attribute
from wavesmith.ir.types import Type

KERNEL_ATTRIBUTES = {
    "threads": integer(1, 1024),
    # Equal runs of threads that may be at different places in the program when they wait for each other.
    "teams": integer(1, 32),
    "shared": integer(),
    "waves_per_eu": integer(0, 16),
    "cluster": integer(1, 8),
}
OPTIONAL_ATTRIBUTES = {"cluster": 1}
"""With the value that each has where a kernel leaves it out."""


@dataclass(eq=False, slots=True)
class Value:
    type: Type
    op: "Op | None" = field(default=None, repr=False)
    """None for a kernel's parameter or a loop's argument."""


@dataclass(eq=False, slots=True)
class Op:
    definition: Definition
    operands: list[Value]
    attributes: dict[str, Attribute]
    results: list[Value] = field(default_factory=list)
    regions: Sequence["Block"] = ()
    line: str = ""
    """`file:line` in the kernel's source, or in the IR text that it was parsed from."""

    @property
    def name(self) -> str:
        return self.definition.name

    def form(self, arch: str) -> Form | None:
        """Checks an op that has no regions, and gives the form that lowers it."""
        types = tuple([operand.type for operand in self.operands])
        result = self.results[0].type if self.results else None
        return resolve(self.definition, types, result, tuple(self.attributes.items()), arch)


@dataclass(eq=False, slots=True)
class Block:
    arguments: list[Value] = field(default_factory=list)
    ops: list[Op] = field(default_factory=list)

    def walk(self) -> Iterator[Op]:
        """Every op in the order of the text, at any depth."""
        for op in self.ops:
            yield op
            for region in op.regions:
                yield from region.walk()

    def substitute(self, replacements: Mapping[Value, Value]) -> None:
        for op in self.walk():
            op.operands = [replacements.get(operand, operand) for operand in op.operands]


@dataclass(eq=False)
class Kernel:
    name: str
    parameters: list[str]
    """The names of the body's arguments."""
    body: Block
    attributes: dict[str, int]
    line: str = ""

    @property
    def settings(self) -> dict[str, int]:
        """Its attributes, with those that it leaves out."""
        return self.attributes | {name: self.attributes.get(name, usual) for name, usual in OPTIONAL_ATTRIBUTES.items()}

    def numbering(self) -> dict[Value, int]:
        """A number for each value but the parameters: an op's results, then its regions' arguments, in text order."""
        numbers: dict[Value, int] = {}
        for op in self.body.walk():
            for value in op.results:
                numbers[value] = len(numbers)
            for region in op.regions:
                for value in region.arguments:
                    numbers[value] = len(numbers)
        return numbers


@dataclass(eq=False)
class Module:
    arch: str
    kernels: list[Kernel]
    line: str = ""

    def walk(self) -> Iterator[Op]:
        for kernel in self.kernels:
            yield from kernel.body.walk()


def source_lines(module: Module) -> list[str]:
    """The source line of each op, to keep beside the text, which holds none."""
    return [op.line for op in module.walk()]


def attach_lines(module: Module, lines: Sequence[str]) -> None:
    for op, line in zip(module.walk(), lines, strict=True):
        op.line = line
