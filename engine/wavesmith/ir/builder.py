"""Builds one kernel. It cannot make a use before a definition: constants are hoisted, and dead regions are refused."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from wavesmith.dtypes import BITS, INTEGERS, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.control import FOR, IF, WHILE, YIELD
from wavesmith.ir.program import Block, Kernel, Op, Value
from wavesmith.ir.table import Effects, implied_result, lookup, resolve
from wavesmith.ir.template import Attribute
from wavesmith.ir.types import I32, Type


@dataclass(eq=False)
class Variable:
    """A name whose value changes. Loops and branches carry the variables that they assign."""

    value: Value


@dataclass
class _Scope:
    block: Block
    known: list[Hashable] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)


class Builder:
    def __init__(self, arch: str, locate: Callable[[], str] = str) -> None:
        """`locate` gives the source line of whatever is being built."""
        self.arch, self.locate = arch, locate
        self._names: list[str] = []
        self._hoisted: list[Op] = []
        self._scopes = [_Scope(Block())]
        self._visible: set[Value] = set()
        self._known: dict[Hashable, Value] = {}
        self._branch: tuple[Op, dict[Variable, Value], dict[Variable, Value]] | None = None

    @property
    def block(self) -> Block:
        """Where ops are going."""
        return self._scopes[-1].block

    def parameter(self, name: str, type: Type) -> Value:
        arguments = self._scopes[0].block.arguments
        if name not in self._names:
            self._names.append(name)
            arguments.append(Value(type))
            self._visible.add(arguments[-1])
        return arguments[self._names.index(name)]

    def sees(self, value: Value) -> bool:
        return value in self._visible

    def _check_visible(self, *values: Value) -> None:
        if not self._visible.issuperset(values):
            raise WavesmithError(
                "this value was made inside a loop or branch that has ended. Assign it to a variable made before."
            )

    def _add(self, name: str, operands: tuple[Value, ...], type: Type | None, attributes: dict[str, Attribute]) -> Op:
        definition = lookup(name)
        self._check_visible(*operands)
        types, items = tuple([operand.type for operand in operands]), tuple(attributes.items())
        type = type or implied_result(definition, types)
        key = (definition, operands, type, items)
        if (known := self._known.get(key)) and known.op:
            return known.op
        resolve(definition, types, type, items, self.arch)
        return self._append(Op(definition, list(operands), attributes, line=self.locate()), type, key)

    def _append(self, op: Op, type: Type | None, key: Hashable) -> Op:
        definition = op.definition
        hoist = not op.operands and definition.effects in (Effects.PURE, Effects.ALLOCATES)
        (self._hoisted if hoist else self.block.ops).append(op)
        if type:
            op.results.append(Value(type, op))
            self._visible.add(op.results[0])
            if not definition.effects:
                self._known[key] = op.results[0]
                self._scopes[0 if hoist else -1].known.append(key)
        return op

    def copy(self, op: Op, operands: tuple[Value, ...]) -> Op:
        """Adds an op like one that has been checked, on other operands of the same types."""
        type = op.results[0].type if op.results else None
        key = (op.definition, operands, type, tuple(op.attributes.items()))
        if (known := self._known.get(key)) and known.op:
            return known.op
        return self._append(Op(op.definition, list(operands), op.attributes, line=op.line), type, key)

    def place(self, op: Op, *results: Type) -> list[Value]:
        """Adds an op that the table does not know. A pass must replace it before the kernel is finished."""
        self._check_visible(*op.operands)
        op.results, op.line = [Value(type, op) for type in results], self.locate()
        self.block.ops.append(op)
        self._visible.update(op.results)
        return op.results

    def value(self, name: str, *operands: Value, type: Type | None = None, **attributes: Attribute) -> Value:
        """Adds an op that has a result. An equal pure op that is already in scope is used in its place."""
        results = self._add(name, operands, type, attributes).results
        if not results:
            raise WavesmithError(f"{name} has no result.")
        return results[0]

    def effect(self, name: str, *operands: Value, **attributes: Attribute) -> None:
        """Adds an op for its effect."""
        self._add(name, operands, None, attributes)

    def constant(self, number: float, type: Type) -> Value:
        element = type.element
        if element == "bool":
            bits = int(bool(number))
        elif element in INTEGERS:
            half = 1 << (BITS[element] - 1)
            if not isinstance(number, int) or not -half <= number < 2 * half:
                raise WavesmithError(f"{number!r} is not an {element}.")
            bits = number - 2 * half * (number >= half)
        elif element in BITS:
            dtype = numpy_dtype(element)
            bits = int(np.array(number, np.float64).astype(dtype).view(f"u{dtype.itemsize}"))
        else:
            raise WavesmithError(f"there are no constants of type {type}.")
        scalar = self.value("const", type=Type(element), bits=bits)
        return scalar if type.lanes == 1 else self.value("vec.splat", scalar, type=type, lanes=type.lanes)

    def variable(self, value: Value) -> Variable:
        self._check_visible(value)
        self._scopes[-1].variables.append(Variable(value))
        return self._scopes[-1].variables[-1]

    def assign(self, variable: Variable, value: Value) -> None:
        self._check_visible(value)
        if not any(variable in scope.variables for scope in self._scopes):
            raise WavesmithError("this variable was made inside a loop or branch that has ended.")
        if value.type != variable.value.type:
            raise WavesmithError(f"a variable of type {variable.value.type} cannot be given a {value.type}.")
        variable.value = value

    @contextmanager
    def temporaries(self, values: Sequence[Value]) -> Iterator[list[Variable]]:
        """Variables that only the loops and branches inside have to carry."""
        variables, scope = [Variable(value) for value in values], self._scopes[-1]
        scope.variables += variables
        yield variables
        scope.variables = [variable for variable in scope.variables if variable not in variables]

    @contextmanager
    def aside(self, *arguments: Type) -> Iterator[Block]:
        """Builds a block that is no part of the kernel. It may use what is in scope, and changes no variable."""
        block, before = Block([Value(type) for type in arguments]), self._snapshot()
        self._open(block)
        yield block
        self._close(block)
        if any(variable.value is not value for variable, value in before.items()):
            raise WavesmithError("this function may be called any number of times, so it cannot assign a variable.")

    def carried(self) -> set[Value]:
        """In a `loop`'s own body: the values at its start of the variables that have been assigned since."""
        outside = [variable for scope in self._scopes[:-1] for variable in scope.variables]
        pairs = zip(outside, self.block.arguments[1:], strict=True)
        return {argument for variable, argument in pairs if variable.value is not argument}

    def _snapshot(self) -> dict[Variable, Value]:
        return {variable: variable.value for scope in self._scopes for variable in scope.variables}

    def _open(self, block: Block) -> None:
        self._scopes.append(_Scope(block))
        self._visible.update(block.arguments)

    def _close(self, block: Block) -> None:
        if self.block is not block:
            raise WavesmithError("a loop was left early. Traced loops cannot use break or return.")
        for key in self._scopes.pop().known:
            del self._known[key]
        self._visible.difference_update(block.arguments, *(op.results for op in block.ops))

    def _give_results(self, op: Op, variables: list[Variable]) -> None:
        self._visible.difference_update(op.results)
        op.results = [Value(variable.value.type, op) for variable in variables]
        self._visible.update(op.results)
        for variable, result in zip(variables, op.results, strict=True):
            variable.value = result

    @contextmanager
    def loop(self, start: Value, stop: Value, step: Value, unroll: str = "never") -> Iterator[Value]:
        self._check_visible(start, stop, step)
        resolve(FOR, (start.type, stop.type, step.type), None, (("unroll", unroll),), self.arch)
        index = Value(I32)
        with self._carrying(Op(FOR, [start, stop, step], {"unroll": unroll}, regions=[Block([index])])):
            yield index

    @contextmanager
    def repeat(self, going: Variable) -> Iterator[None]:
        """A loop that runs for as long as a variable is true."""
        self._check_visible(going.value)
        resolve(WHILE, (going.value.type,), None, (), self.arch)
        with self._carrying(Op(WHILE, [], {}, regions=[Block()]), going):
            yield

    @contextmanager
    def _carrying(self, op: Op, *first: Variable) -> Iterator[None]:
        """Builds a loop's body. The loop carries `first`, and then the other variables that the body assigns."""
        op.line, before, body = self.locate(), self._snapshot(), op.regions[0]
        inside, own = {variable: Value(value.type) for variable, value in before.items()}, len(body.arguments)
        body.arguments += inside.values()
        self._open(body)
        for variable, argument in inside.items():
            variable.value = argument
        yield
        self._close(body)
        carried = [*first, *(each for each in before if each.value is not inside[each] and each not in first)]
        body.ops.append(Op(YIELD, [variable.value for variable in carried], {}, line=op.line))
        body.arguments[own:] = [inside.pop(variable) for variable in carried]
        if inside:
            body.substitute({argument: before[variable] for variable, argument in inside.items()})
        for variable in inside:
            variable.value = before[variable]
        op.operands += [before[variable] for variable in carried]
        self.block.ops.append(op)
        self._give_results(op, carried)

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        self._check_visible(condition)
        resolve(IF, (condition.type,), None, (), self.arch)
        op, before = Op(IF, [condition], {}, regions=[Block(), Block()], line=self.locate()), self._snapshot()
        self._open(op.regions[0])
        yield
        self._close(op.regions[0])
        self.block.ops.append(op)
        self._branch = op, before, self._snapshot()
        self._merge(op, self._branch[2], before, before)

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """The `else` of the `when` that has just ended."""
        if (
            not self._branch
            or self.block.ops[-1:] != [self._branch[0]]
            or self._snapshot().keys() != self._branch[1].keys()
        ):
            raise WavesmithError("otherwise() must come straight after a when().")
        op, before, taken = self._branch
        for region in op.regions:
            region.ops.pop()
        self._visible.difference_update(op.results)
        for variable, value in before.items():
            variable.value = value
        self._open(op.regions[1])
        yield
        self._close(op.regions[1])
        self._branch = None
        self._merge(op, taken, self._snapshot(), before)

    def _merge(self, op: Op, *states: dict[Variable, Value]) -> None:
        taken, skipped, before = states
        changed = [each for each, value in before.items() if taken[each] is not value or skipped[each] is not value]
        for region, state in zip(op.regions, (taken, skipped), strict=True):
            region.ops.append(Op(YIELD, [state[variable] for variable in changed], {}, line=op.line))
        self._give_results(op, changed)

    def finish(
        self, name: str, *, threads: int, teams: int = 1, shared: int = 0, waves_per_eu: int = 0, cluster: int = 1
    ) -> Kernel:
        body = self._scopes[0].block
        self._close(body)
        body.ops[:0] = self._hoisted
        attributes = {"threads": threads, "teams": teams, "shared": shared, "waves_per_eu": waves_per_eu}
        attributes |= {"cluster": cluster} if cluster != 1 else {}
        return Kernel(name, self._names, body, attributes, self.locate())
