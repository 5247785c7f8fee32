"""Writes a module as LLVM text. It folds nothing: each op becomes its template."""

from collections.abc import Sequence

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Kernel, Module, Op, Type, Value, verify
from wavesmith.ir.ops.control import FOR, IF, WHILE, YIELD
from wavesmith.ir.ops.printing import PRINT
from wavesmith.ir.ops.vectors import PACK
from wavesmith.ir.printer import escape
from wavesmith.ir.template import Slot, expand, llvm_type
from wavesmith.ir.types import BOOL, TENSOR_MAP
from wavesmith.ir.verifier import located
from wavesmith.lower.frames import FIRST_LOOP_NODE, METADATA, TENSOR_MAP_PARAMETER, UNROLL_NODES, frame_of
from wavesmith.lower.printing import CLOSE, OPEN, PRINTERS
from wavesmith.targets import ARCHS, Arch
from wavesmith.targets.flavors import dialect

SIMDS = 4
"""To a compute unit or SM."""
MAX_LOWERED_BYTES = 256 << 20
"""One short line of IR can become a thousand times as much LLVM text."""


def lower(module: Module, llvm: int) -> str:
    """The module as LLVM text for that major version. Intrinsics are left undeclared, so a misspelt one is an error."""
    verify(module)
    arch = ARCHS[module.arch]
    if llvm < arch.oldest_llvm:
        raise WavesmithError(f"{arch.name} needs LLVM {arch.oldest_llvm} or later, not {llvm}.", module.line or None)
    writer = Writer(arch, llvm)
    with located(module.line):
        for kernel in module.kernels:
            writer.kernel(kernel)
        return writer.text()


def _check_size(size: int) -> None:
    if size > MAX_LOWERED_BYTES:
        raise WavesmithError(f"LLVM text is limited to {MAX_LOWERED_BYTES:,} bytes.")


class Writer:
    def __init__(self, arch: Arch, llvm: int) -> None:
        self.arch, self.dialect, self.frame = arch, dialect(llvm), frame_of(arch)
        self.lines = [self.frame.header.format(llvm=self.dialect)]
        self.loop_nodes: list[str] = []
        self.printer = PRINTERS[arch.backend]
        self.strings: list[str] = []
        self.slots: dict[Value, Slot] = {}
        self.lds = ""
        self.unnamed = self.emitted = 0

    def text(self) -> str:
        metadata = [METADATA.format(llvm=self.dialect), self.frame.footer.format(), *self.loop_nodes]
        printing = ["", *self.strings, self.printer.declarations] if self.strings else []
        text = "\n".join([*self.lines, *printing, "", *metadata, ""])
        _check_size(len(text))
        return text

    def emit(self, text: str) -> None:
        self.lines.append("  " + text.replace("\n", "\n  "))
        self.emitted += len(text)
        _check_size(self.emitted)

    def label(self, name: str) -> None:
        self.lines.append(f"{name}:")

    def fresh(self) -> str:
        """A name for the labels or temporaries of an op that has no result to name them after."""
        self.unnamed += 1
        return f"t{self.unnamed - 1}"

    def kernel(self, kernel: Kernel) -> None:
        self.slots = {value: Slot(f"%v{number}", value.type) for value, number in kernel.numbering().items()}
        self.lds, self.unnamed = f"@_lds_{kernel.name}", 0
        parameters = []
        for name, value in zip(kernel.parameters, kernel.body.arguments, strict=True):
            self.slots[value] = Slot(f"%arg.{name}", value.type)
            parameters.append(
                f"{TENSOR_MAP_PARAMETER if value.type == TENSOR_MAP else llvm_type(value.type)} %arg.{name}"
            )
        attributes = kernel.settings
        blocks = max(1, attributes["waves_per_eu"] * SIMDS * self.arch.wave // attributes["threads"])
        fields = {"name": kernel.name, "parameters": ", ".join(parameters), "lds": self.lds, "blocks": blocks}
        self.lines.append("")
        if attributes["shared"]:
            self.lines.append(self.frame.shared.format(**fields, **attributes))
        define = self.frame.define + (self.frame.occupancy if attributes["waves_per_eu"] else "")
        define += self.frame.cluster if attributes["cluster"] > 1 else ""
        self.lines.append(define.format(**fields, **attributes) + " {")
        self.block(kernel.body)
        self.lines += ["  ret void", "}"]

    def block(self, block: Block) -> None:
        for op in block.ops:
            if op.definition is FOR:
                self.loop(op)
            elif op.definition is WHILE:
                self.repeat(op)
            elif op.definition is IF:
                self.branch(op)
            elif op.definition is PRINT:
                self.print(op)
            elif op.definition is PACK:
                self.pack(op.results[0], [self.slots[operand] for operand in op.operands])
            elif op.definition is not YIELD:
                self.template(op)

    def template(self, op: Op) -> None:
        form = op.form(self.arch.name)
        assert form, f"{op.name} has no template, and the writer has no case for it"
        operands = [self.slots[operand] for operand in op.operands]
        result = self.slots[op.results[0]] if op.results else Slot(f"%{self.fresh()}", BOOL)
        if not form.lanewise or result.lanes == 1:
            self.emit(expand(form.text, operands, result, op.attributes, llvm=self.dialect, lds=self.lds))
            return
        lanes = [Slot(f"{result}.l{lane}", Type(result.element)) for lane in range(result.lanes)]
        for lane, scalar in enumerate(lanes):
            scalars = [Slot(f"{scalar}.o{index}", Type(operand.element)) for index, operand in enumerate(operands)]
            for operand, extracted in zip(operands, scalars, strict=True):
                self.emit(f"{extracted} = extractelement {operand.arg}, i32 {lane}")
            self.emit(expand(form.text, scalars, scalar, op.attributes, llvm=self.dialect, lds=self.lds))
        self.pack(op.results[0], lanes)

    def pack(self, vector: Value, lanes: Sequence[Slot]) -> None:
        result, previous = self.slots[vector], "poison"
        for lane, scalar in enumerate(lanes):
            name = f"{result}" if lane == len(lanes) - 1 else f"{result}.p{lane}"
            self.emit(f"{name} = insertelement {result.type} {previous}, {scalar.arg}, i32 {lane}")
            previous = name

    def print(self, op: Op) -> None:
        printer, name, text = self.printer, self.fresh(), str(op.attributes["format"])
        flag, *operands = (self.slots[operand] for operand in op.operands)
        fields = {"name": name, "string": f"@_format_{len(self.strings)}", "size": len(text.encode()) + 1}
        self.strings.append(printer.string.format(**fields, text=escape(text)))
        self.emit(OPEN.format(name=name, flag=flag))
        values = []
        for index, operand in enumerate(operands):
            type, template = printer.values[operand.element]
            self.emit(template.format(r=f"%{name}.v{index}", value=operand))
            values.append(f", {type} %{name}.v{index}")
        if begin := printer.begin if values else printer.alone:
            self.emit(begin.format(**fields))
        for previous, first in enumerate(range(0, len(values), printer.width)):
            sent, last = values[first : first + printer.width], int(first + printer.width >= len(values))
            listed = "".join(sent) + printer.padding * (printer.width - len(sent))
            numbers = {"previous": previous, "number": previous + 1, "count": len(sent), "last": last}
            self.emit(printer.packet.format(**fields, **numbers, values=listed))
        self.emit(CLOSE.format(name=name))

    def phi(self, result: Value, *sources: tuple[Value, str]) -> None:
        incoming = ", ".join(f"[{self.slots[value]}, %{label}]" for value, label in sources)
        self.emit(f"{self.slots[result]} = phi {self.slots[result].type} {incoming}")

    def enter(self, name: str) -> None:
        """Starts a block of a known name, for a phi to refer to."""
        self.emit(f"br label %{name}")
        self.label(name)

    def loop(self, op: Op) -> None:
        name, body = self.fresh(), op.regions[0]
        start, stop, step = (self.slots[operand] for operand in op.operands[:3])
        index, carried = self.slots[body.arguments[0]], body.arguments[1:]
        self.enter(f"{name}.entry")
        self.enter(f"{name}.head")
        self.emit(f"{index} = phi i32 [{start}, %{name}.entry], [%{name}.next, %{name}.latch]")
        for argument, first, later in zip(carried, op.operands[3:], body.ops[-1].operands, strict=True):
            self.phi(argument, (first, f"{name}.entry"), (later, f"{name}.latch"))
        self.emit(f"%{name}.more = icmp slt {index.arg}, {stop}")
        self.emit(f"br i1 %{name}.more, label %{name}.body, label %{name}.exit")
        self.label(f"{name}.body")
        self.block(body)
        self.enter(f"{name}.latch")
        self.emit(f"%{name}.next = add nsw {index.arg}, {step}")
        hint = ""
        if unroll := UNROLL_NODES.get(str(op.attributes["unroll"])):
            node = f"!{FIRST_LOOP_NODE + len(self.loop_nodes)}"
            self.loop_nodes.append(f"{node} = distinct !{{{node}, {unroll}}}")
            hint = f", !llvm.loop {node}"
        self.emit(f"br label %{name}.head{hint}")
        self.label(f"{name}.exit")
        for result, argument in zip(op.results, carried, strict=True):
            self.phi(result, (argument, f"{name}.head"))

    def repeat(self, op: Op) -> None:
        name, body = self.fresh(), op.regions[0]
        self.enter(f"{name}.entry")
        self.enter(f"{name}.head")
        for argument, first, later in zip(body.arguments, op.operands, body.ops[-1].operands, strict=True):
            self.phi(argument, (first, f"{name}.entry"), (later, f"{name}.latch"))
        self.emit(f"br {self.slots[body.arguments[0]].arg}, label %{name}.body, label %{name}.exit")
        self.label(f"{name}.body")
        self.block(body)
        self.enter(f"{name}.latch")
        self.emit(f"br label %{name}.head")
        self.label(f"{name}.exit")
        for result, argument in zip(op.results, body.arguments, strict=True):
            self.phi(result, (argument, f"{name}.head"))

    def branch(self, op: Op) -> None:
        name = self.fresh()
        self.emit(f"br {self.slots[op.operands[0]].arg}, label %{name}.then, label %{name}.else")
        arms = dict(zip((f"{name}.then", f"{name}.else"), op.regions, strict=True))
        for arm, region in arms.items():
            self.label(arm)
            self.block(region)
            self.enter(f"{arm}.end")
            self.emit(f"br label %{name}.join")
        self.label(f"{name}.join")
        for index, result in enumerate(op.results):
            self.phi(result, *((region.ops[-1].operands[index], f"{arm}.end") for arm, region in arms.items()))
