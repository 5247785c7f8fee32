"""Checks a module, whoever made it. Errors are found in the order of the text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wavesmith.errors import WavesmithError, suggest
from wavesmith.ir.ops.control import CARRIED, FOR, IF, LOOPS, WHILE, YIELD
from wavesmith.ir.ops.memory import SHARED_BUFFER
from wavesmith.ir.program import KERNEL_ATTRIBUTES, Block, Kernel, Module, Op, Value
from wavesmith.ir.table import Effects, check_attributes, resolve
from wavesmith.ir.types import I32, Type
from wavesmith.targets import ARCHS, Arch

MAX_DEPTH = 64
PARAMETER_TYPES = ("i32", "i64", "f32", "ptr.global", "tensormap")
SYMBOL = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
PARAMETER = re.compile(r"[A-Za-z_][A-Za-z0-9_.]*")


@contextmanager
def located(line: str) -> Iterator[None]:
    """Gives `line` to an error that has no place yet."""
    try:
        yield
    except WavesmithError as error:
        error.where = error.where or line or None
        raise


def verify(module: Module) -> None:
    if module.arch not in ARCHS:
        raise WavesmithError(f"there is no arch '{module.arch}'.{suggest(module.arch, ARCHS)}", module.line or None)
    names: set[str] = set()
    for kernel in module.kernels:
        with located(kernel.line):
            if kernel.name in names:
                raise WavesmithError(f"there are two kernels named '{kernel.name}'.")
            names.add(kernel.name)
            _check_header(kernel, module.arch)
            _Checker(kernel, module.arch).block(kernel.body, None, 0)


def is_parameter_type(type: Type, arch: Arch) -> bool:
    return str(type) in PARAMETER_TYPES and (type.element != "tensormap" or arch.has("tma"))


def _check_header(kernel: Kernel, arch_name: str) -> None:
    arch, attributes = ARCHS[arch_name], kernel.settings
    if not SYMBOL.fullmatch(kernel.name):
        raise WavesmithError(f"a kernel's name is a letter, then letters, digits and underscores, not '{kernel.name}'.")
    uses = Counter(kernel.parameters)
    for name, value in zip(kernel.parameters, kernel.body.arguments, strict=True):
        if not PARAMETER.fullmatch(name) or uses[name] > 1:
            raise WavesmithError(f"a parameter's name is an identifier that no other has, and '{name}' is not.")
        if not is_parameter_type(value.type, arch):
            raise WavesmithError(f"parameter '{name}' cannot be of type {value.type} on {arch.name}.")
    check_attributes("a kernel", KERNEL_ATTRIBUTES, attributes)
    if attributes["threads"] % (arch.wave * attributes["teams"]):
        raise WavesmithError(f"each wave group (`teams`) must be whole waves of {arch.wave} threads.")
    if attributes["cluster"] > 1 and not arch.has("tma"):
        raise WavesmithError(f"Wavesmith has no clusters for {arch.name}.")
    if attributes["shared"] > arch.lds_bytes:
        raise WavesmithError(f"it needs {attributes['shared']:,} bytes of LDS, and {arch.name} has {arch.lds_bytes:,}.")


def _types(values: Sequence[Value]) -> tuple[Type, ...]:
    return tuple(value.type for value in values)


def _expect(what: str, values: Sequence[Value], wanted: tuple[Type, ...]) -> None:
    if _types(values) != wanted:
        shown = [", ".join(map(str, types)) for types in (wanted, _types(values))]
        raise WavesmithError(f"{what} must be ({shown[0]}), not ({shown[1]}).")


class _Checker:
    def __init__(self, kernel: Kernel, arch: str) -> None:
        self.arch, self.shared = arch, kernel.attributes["shared"]
        self.visible: set[Value] = set()

    def block(self, block: Block, yields: tuple[Type, ...] | None, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise WavesmithError(f"regions are nested more than {MAX_DEPTH} deep.")
        self.visible.update(block.arguments)
        for op in block.ops:
            try:
                self.op(op, depth)
                if op.definition is YIELD:
                    if yields is None or op is not block.ops[-1]:
                        raise WavesmithError("yield may only end a region of a loop or if.")
                    _expect("what this region yields", op.operands, yields)
            except WavesmithError as error:
                error.where = error.where or op.line or None
                raise
            self.visible.update(op.results)
        if yields is not None and not (block.ops and block.ops[-1].definition is YIELD):
            raise WavesmithError("a region of a loop or if must end with yield.")
        self.visible.difference_update(block.arguments, *(op.results for op in block.ops))

    def op(self, op: Op, depth: int) -> None:
        if not self.visible.issuperset(op.operands):
            raise WavesmithError(f"{op.name} uses a value before its definition, or outside the region that made it.")
        if op.definition in LOOPS or op.definition is IF:
            self.structured(op, depth)
            return
        if op.regions or len(op.results) > 1:
            raise WavesmithError(f"{op.name} has no regions, and at most one result.")
        op.form(self.arch)
        if depth and op.definition.effects & Effects.ALLOCATES:
            raise WavesmithError(f"{op.name} must be outside every for and if.")
        if op.definition is SHARED_BUFFER and sum(op.attributes.values()) > self.shared:  # type: ignore[arg-type]
            raise WavesmithError(f"this buffer ends past the kernel's {self.shared:,} bytes of shared memory.")

    def structured(self, op: Op, depth: int) -> None:
        resolve(op.definition, _types(op.operands), None, tuple(op.attributes.items()), self.arch)
        results = _types(op.results)
        if not all(map(CARRIED.admits, results)):
            raise WavesmithError(f"the results of {op.name} must be {CARRIED}.")
        regions, arguments = {FOR: (1, (I32, *results)), WHILE: (1, results), IF: (2, ())}[op.definition]
        if len(op.regions) != regions:
            raise WavesmithError(f"{op.name} has {regions} region{'s' * (regions - 1)}, not {len(op.regions)}.")
        if op.definition in LOOPS:
            _expect(f"the results of {op.name}", op.results, _types(op.operands[LOOPS[op.definition][0] :]))
        for region in op.regions:
            _expect(f"the arguments of this {op.name}", region.arguments, arguments)
        for region in op.regions:
            self.block(region, results, depth + 1)
