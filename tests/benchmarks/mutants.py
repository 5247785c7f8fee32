"""The small changes that `planted_faults.py` makes to Python source."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

OPERATORS = {
    ast.Add: "-", ast.Sub: "+", ast.Mult: "+", ast.Div: "*", ast.FloorDiv: "%", ast.Mod: "//",
    ast.BitAnd: "|", ast.BitOr: "&", ast.BitXor: "|", ast.LShift: ">>", ast.RShift: "<<",
}  # fmt: skip
COMPARISONS = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">", ast.Eq: "!=", ast.NotEq: "=="}
CALLS = {"minimum": "maximum", "maximum": "minimum"}
ORDERING = re.compile(r"barrier|wait|settle|fence|arrive|commit")
LLVM_WORDS = {
    "add": "sub", "sub": "add", "mul": "add", "sdiv": "srem", "udiv": "urem", "srem": "sdiv", "urem": "udiv",
    "and": "or", "or": "and", "xor": "or", "shl": "lshr", "lshr": "shl", "ashr": "lshr", "fadd": "fsub",
    "fsub": "fadd", "fmul": "fadd", "fdiv": "fmul", "smin": "smax", "smax": "smin", "umin": "umax", "minnum": "maxnum",
    "maxnum": "minnum", "sext": "zext", "zext": "sext", "slt": "sle", "sitofp": "uitofp", "exp2": "log", "rsq": "rcp",
}  # fmt: skip


class Mutation(NamedTuple):
    kind: str
    line: int
    start: int
    stop: int
    """In bytes of the file."""
    text: str

    def apply(self, source: bytes) -> bytes:
        return source[: self.start] + self.text.encode() + source[self.stop :]


def _spans(source: bytes) -> Iterator[tuple[ast.AST, int, int]]:
    """Each node with its place, less the docstrings, the messages of errors and the declarations of parameters."""
    starts = [0, 0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    waiting: list[ast.AST] = [ast.parse(source)]
    while waiting:
        node = waiting.pop()
        is_doc = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_doc or isinstance(node, ast.Raise | ast.Assert | ast.arguments) or _called(node) == "param":
            continue
        waiting += [child for child in ast.iter_child_nodes(node) if child is not getattr(node, "returns", None)]
        if isinstance(node, ast.expr | ast.stmt):
            yield node, starts[node.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset


def _called(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "attr", getattr(function, "id", ""))


def in_python(source: bytes) -> Iterator[Mutation]:
    """Another operator, comparison or constant; a barrier or a wait left out."""
    for node, start, stop in _spans(source):
        if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
            text = f"(({ast.unparse(node.left)}) {OPERATORS[type(node.op)]} ({ast.unparse(node.right)}))"
            yield Mutation("operator", node.lineno, start, stop, text)
        elif isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in COMPARISONS:
            text = f"(({ast.unparse(node.left)}) {COMPARISONS[type(node.ops[0])]} ({ast.unparse(node.comparators[0])}))"
            yield Mutation("comparison", node.lineno, start, stop, text)
        elif isinstance(node, ast.Constant) and type(node.value) in (int, float):
            other = node.value + 1 if type(node.value) is int or not node.value else node.value * 1.05
            yield Mutation("constant", node.lineno, start, stop, repr(other))
        elif (name := _called(node)) in CALLS:
            text = source[start:stop].decode().replace(name, CALLS[name], 1)
            yield Mutation("operator", node.lineno, start, stop, text)
        elif isinstance(node, ast.Expr) and _called(node.value) and ORDERING.search(ast.unparse(node).split(",")[0]):
            yield Mutation("barrier or wait", node.lineno, start, stop, "pass")


def in_templates(source: bytes, llvm_text: str) -> Iterator[Mutation]:
    """Another instruction or constant, or a barrier or a wait left out, in LLVM text that `llvm_text` makes use of."""
    used, seen = set(re.findall(r"[\w.]+", llvm_text)) | set(re.findall(r"\w+", llvm_text)), set()
    for node, start, stop in _spans(source):
        if not (isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)):
            continue
        text = source[start:stop].decode()
        # Only a string that is one word, or that reads as an instruction, can be a template.
        is_word, is_code = re.fullmatch(r'"\w+"', text), re.search(r" = |call |fence |store ", text)
        if not (is_word or is_code) or "nvvm" in text:
            continue
        found = [
            ("instruction", each, LLVM_WORDS.get(each[0])) for each in re.finditer(r"\w+", text) if each[0] in used
        ]
        found += [("constant", each, str(int(each[0]) + 1)) for each in re.finditer(r"(?<=i32 )\d+", text)]
        found += [
            ("barrier or wait", each, "")
            for each in re.finditer(r"call void @(llvm[\w.]*(?:barrier|wait)[\w.]*)\([^)]*\)", text)
            if each[1] in used
        ]
        for kind, each, other in found:
            first = start + len(text[: each.start()].encode())
            if other is not None and first not in seen:
                seen.add(first)
                yield Mutation(kind, source.count(b"\n", 0, first) + 1, first, first + len(each[0]), other)
