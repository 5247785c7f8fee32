"""Writes a kernel as a `__global__` function. Each op becomes its text, and control flow stays structured."""

from collections.abc import Callable, Mapping, Sequence

from wavesmith.dtypes import PACKED
from wavesmith.hip.spelling import comment, constant, identifiers, string, symbol, type_name, wrapped
from wavesmith.hip.templates import Expression, fill, form_of, is_compound, mentions, width
from wavesmith.ir import OPS, Block, Kernel, Op, Type, Value
from wavesmith.ir.ops.control import FOR, IF, WHILE, YIELD
from wavesmith.ir.ops.printing import PRINT
from wavesmith.ir.table import Effects
from wavesmith.ir.types import BOOL, I32

CONST = OPS["const"]
WRITTEN_HERE = (CONST, FOR, WHILE, IF, YIELD, PRINT)
LONGEST_INLINE = 60
"""A longer expression gets a variable, even if it is used once."""
_UNROLL = {"never": "#pragma nounroll", "full": "#pragma clang loop unroll(full)"}
_PRINTED = {
    "bool": "{0} ? 't' : 'f'",
    "f32": '{0} != {0} ? __builtin_nan("") : double({0})',
    "i64": "(unsigned long long){0}",
    "ptr.global": "(unsigned long long){0}",
    "ptr.shared": "(unsigned long long){0}",
}


def _parameters(kernel: Kernel, notes: Mapping[str, str]) -> str:
    names, lines = identifiers(kernel.parameters), []
    for place, (name, value) in enumerate(zip(kernel.parameters, kernel.body.arguments, strict=True), 1):
        # Pointers to bytes, since the kernel's offsets count them.
        line = f"    {'char*' if not value.type.bits else type_name(value.type)} {names[name]}"
        note = f"  {comment(notes[name])}" if notes.get(name, name) != name else ""
        lines.append(f"\n{line}{',' * (place < len(names))}{note}")
    return "".join(lines) + "\n"


def declaration(kernel: Kernel, arch: str, notes: Mapping[str, str]) -> str:
    """`notes` says what each parameter is given."""
    threads, waves = kernel.attributes["threads"], kernel.attributes["waves_per_eu"]
    attributes = f"amdgpu_flat_work_group_size({threads}, {threads})" + f", amdgpu_waves_per_eu({waves})" * bool(waves)
    name = symbol(kernel.name, arch)
    return f'extern "C" __global__ WS_TARGET({attributes})\nvoid {name}({_parameters(kernel, notes)})'


def body(kernel: Kernel, arch: str, quote: Callable[[str], str]) -> list[str]:
    """`quote` gives the text of a `file:line`."""
    writer = _Writer(kernel, arch, quote)
    if size := kernel.attributes["shared"]:
        writer.emit(f"__shared__ __attribute__((aligned(1024))) char lds_bytes[{size}];")
        writer.emit("const lds_ptr lds = (lds_ptr)lds_bytes;")
    writer.block(kernel.body)
    return writer.lines


class _Writer:
    def __init__(self, kernel: Kernel, arch: str, quote: Callable[[str], str]) -> None:
        self.arch, self.quote = arch, quote
        self.lines: list[str] = []
        self.depth, self.named, self.quoted = 1, 0, ""
        names = identifiers(kernel.parameters).values()
        self.texts = {
            each: Expression(name, each.type) for each, name in zip(kernel.body.arguments, names, strict=True)
        }
        self.users: dict[Value, list[Op]] = {}
        for op in kernel.body.walk():
            for operand in op.operands:
                self.users.setdefault(operand, []).append(op)

    def emit(self, text: str, op: Op | None = None) -> None:
        if op and op.line and op.line != self.quoted:
            self.quoted, source = op.line, self.quote(op.line).strip()
            self.lines += wrapped(comment(f"{op.line}: {source}" if source else op.line), self.depth)
        for line in text.split("\n"):
            self.lines += wrapped(line, self.depth)

    def name(self, type: Type, *values: Value) -> Expression:
        """A new variable, which stands for `values` from here on."""
        variable = Expression(f"v{self.named}", type)
        self.named += 1
        self.texts |= dict.fromkeys(values, variable)
        return variable

    def block(self, block: Block) -> None:
        # An expression moves to its user only within a run: one line of source, with no wait or hint between.
        runs, run = {}, 0
        for op in block.ops:
            runs[op] = run, op.line
            run += bool(op.regions or op.definition.effects & Effects.ORDERS)
        for op in block.ops:
            if op.definition is CONST:
                text, signed = constant(op.results[0].type, int(str(op.attributes["bits"])))
                self.texts[op.results[0]] = Expression(text, op.results[0].type, signed)
            elif op.definition is IF:
                self.branch(op)
            elif op.regions:
                self.loop(op)
            elif op.definition is PRINT:
                self.print(op)
            elif op.definition is not YIELD:
                users = self.users.get(op.results[0], []) if op.results else []
                near = len(users) == 1 and runs.get(users[0]) == runs[op]
                self.template(op, near and not op.definition.effects and self.takes_inline(users[0], op.results[0]))

    def takes_inline(self, user: Op, value: Value) -> bool:
        """Whether it evaluates the operand once, and before any variable changes."""
        if user.definition in WRITTEN_HERE:
            return user.definition is IF
        form = form_of(user, self.arch)
        return mentions(form, user.operands.index(value)) == 1 and not (form.lanewise and value.type.lanes > 1)

    def template(self, op: Op, inline: bool) -> None:
        form, operands = form_of(op, self.arch), [self.texts[operand] for operand in op.operands]
        if not op.results:
            self.emit(fill(form.text, operands, Expression("", BOOL), op.attributes), op)
            return
        (value,) = op.results
        if "{r}" in form.text:
            self.emit(fill(form.text, operands, self.name(value.type, value), op.attributes), op)
            return
        type, by_lane = value.type, form.lanewise and value.type.lanes > 1
        picks_lanes = by_lane or op.name.startswith(("vec.", "arith."))
        if picks_lanes:
            operands = [operand.unpacked() for operand in operands]
        if repacked := picks_lanes and type.element in PACKED and type.lanes > 1:
            type = Type("u8", type.lanes)
        if by_lane:
            whole = self.name(type)
            lane = fill(form.text, [each.lane("each") for each in operands], whole.lane("each"), op.attributes)
            loop = f"for (int each = 0; each < {type.lanes}; ++each) {whole}[each] = {lane};"
            self.emit(f"{whole.type} {whole} = {{}};\n{loop}", op)
            text = f"{whole}"
        else:
            text = fill(form.text, operands, Expression("", type), op.attributes)
        if repacked:
            text = f"ws::packed({text})"
        # C++ works on narrow types in wider ones, until the result is assigned.
        promoted = is_compound(text) and 1 < width(type) < 32
        if (by_lane and not repacked) or (inline and not promoted and len(text) <= LONGEST_INLINE):
            self.texts[value] = Expression(text, value.type)
        else:
            variable = self.name(value.type, value)
            self.emit(f"const {variable.type} {variable} = {text};", op)

    def print(self, op: Op) -> None:
        flag, *values = (self.texts[operand] for operand in op.operands)
        passed = "".join(f", {fill(_PRINTED.get(each.element, '{0}'), [each], each, {})}" for each in values)
        self.emit(f"if ({flag}) printf({string(str(op.attributes['format']))}{passed});", op)

    def region(self, block: Block, variables: Sequence[Expression]) -> None:
        """Its ops, and then what it yields, given to all the variables as if at once."""
        self.depth += 1
        self.block(block)
        pairs = zip(variables, (self.texts[value] for value in block.ops[-1].operands), strict=True)
        changes = {variable: given for variable, given in pairs if given is not variable}
        for variable, given in changes.items():
            if given in changes:
                changes[variable] = copy = self.name(Type(given.element, given.lanes))
                self.emit(f"const {copy.type} {copy} = {given};")
        for variable, given in changes.items():
            self.emit(f"{variable} = {given};")
        self.depth -= 1

    def loop(self, op: Op) -> None:
        (region,), counted = op.regions, op.definition is FOR
        variables = []
        for first, argument, result in zip(
            op.operands[3 * counted :], region.arguments[counted:], op.results, strict=True
        ):
            variables.append(variable := self.name(result.type, argument, result))
            self.emit(f"{variable.type} {variable} = {self.texts[first]};", op)
        if counted:
            index, (start, stop, step) = self.name(I32), (self.texts[each].signed for each in op.operands[:3])
            self.texts[region.arguments[0]] = Expression(f"u32({index})", I32, f"{index}")
            if pragma := _UNROLL.get(str(op.attributes["unroll"])):
                self.emit(pragma, op)
            self.emit(f"for (i32 {index} = {start}; {index} < {stop}; {index} += {step}) {{", op)
        else:
            self.emit(f"while ({variables[0]}) {{", op)
        self.region(region, variables)
        self.emit("}")

    def branch(self, op: Op) -> None:
        variables = [self.name(result.type, result) for result in op.results]
        for variable in variables:
            self.emit(f"{variable.type} {variable};", op)
        self.emit(f"if ({self.texts[op.operands[0]]}) {{", op)
        self.region(op.regions[0], variables)
        if variables or len(op.regions[1].ops) > 1:
            self.emit("} else {")
            self.region(op.regions[1], variables)
        self.emit("}")
