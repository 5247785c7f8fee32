"""Numbers in a kernel. `Val` is one thread's scalar or vector; sizes and tiles share its operators."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from wavesmith.dtypes import BITS, FLOATS, INTEGERS, NARROW, TYPES
from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.tile.core.advice import not_that
from wavesmith.tile.core.context import current, element_type, emit
from wavesmith.tile.core.form import Rename
from wavesmith.tile.core.kinds import Apply, Connective, HostOperator, Kind, Operation, Operator, Present, Signature
from wavesmith.tile.core.lanes import assemble, lanes_of
from wavesmith.tile.core.narrow import narrowed, widened
from wavesmith.tile.core.nibbles import same_bits

if TYPE_CHECKING:
    from wavesmith.tile.core.sizes import Size
    from wavesmith.tile.layout.tiles import Tile

ANY_MULTIPLE = 1 << 30
_LARGEST = {name: each.largest for name, each in TYPES.items() if each.kind == "float"}
_LARGEST |= {"bf16": 3.39e38, "f32": 3.4028235e38}  # As they are usually written, which rounds to them.


def _operator(integer: str | None, floating: str | None = None, *, reflected: bool = False) -> Operator:
    def method(self: "Operand", other: "Operand") -> "Val | Tile":
        return binary(integer, floating, *((other, self) if reflected else (self, other)))

    return cast("Operator", method)


def _operators(integer: str | None, floating: str | None = None) -> tuple[Operator, Operator]:
    return _operator(integer, floating), _operator(integer, floating, reflected=True)


def _arithmetic(integer: str, floating: str | None = None) -> tuple[HostOperator, HostOperator]:
    return cast("tuple[HostOperator, HostOperator]", _operators(integer, floating))


def _connectives(name: str) -> tuple[Connective, Operator]:
    return cast("tuple[Connective, Operator]", _operators(name))


def _comparison(integer: str, floating: str) -> HostOperator:
    def compare(a: Value, b: Value) -> Value:
        if a.type.element in NARROW:
            a, b = (convert(each, _working_type(each.type.element)) for each in (a, b))
        if a.type.element in FLOATS:
            return emit("arith.cmpf", a, b, test=floating)
        return emit("arith.cmp", a, b, test=integer)

    return cast("HostOperator", lambda *operands: apply(lambda *pair: compare(*unify(*pair, signed=True)), *operands))


class Numeric(Generic[Kind]):
    """The operators. A Python number takes the other operand's type. `//` and `%` are for integers that are not
    negative, `>>` copies the sign, and `&`, `|` and `~` also combine conditions."""

    breadth = 0
    """Of several operands, the broadest says how to apply a function to them all."""

    def spread(self, function: Callable[..., Value], operands: Sequence["Operand"]) -> Kind:
        values = (operand.value if isinstance(operand, Numeric) else operand for operand in operands)
        return cast("Kind", cast("object", Val(function(*values))))

    @property
    def _operand(self) -> Kind:
        """Itself. On the GPU a size acts as a value does."""
        return cast("Kind", self)

    @property
    def value(self) -> Value:
        raise WavesmithError(f"a {type(self).__name__} cannot stand for one thread's value.")

    @property
    def dtype(self) -> str:
        """The name of its elements' type."""
        return self.value.type.element

    __add__, __radd__ = _arithmetic("add", "addf")
    __sub__, __rsub__ = _arithmetic("sub", "subf")
    __mul__, __rmul__ = _arithmetic("mul", "mulf")
    __truediv__, __rtruediv__ = _operators(None, "divf")
    __floordiv__, __rfloordiv__ = _arithmetic("divu")
    __mod__, __rmod__ = _arithmetic("remu")
    __and__, __rand__ = _connectives("and")
    __or__, __ror__ = _connectives("or")
    __xor__, __rxor__ = _operators("xor")
    __lshift__, __rlshift__ = _operators("shl")
    __rshift__, __rrshift__ = _operators("shrs")
    __lt__, __le__ = _comparison("slt", "olt"), _comparison("sle", "ole")
    __gt__, __ge__ = _comparison("sgt", "ogt"), _comparison("sge", "oge")
    __eq__, __ne__ = _comparison("eq", "oeq"), _comparison("ne", "une")  # type: ignore[assignment]
    __hash__ = object.__hash__

    def __neg__(self) -> Kind:
        return operation("arith.negf", self._operand) if self.dtype in FLOATS else 0 - self._operand

    def __invert__(self) -> Kind:
        return self._operand ^ (True if self.dtype == "bool" else -1)

    def __abs__(self) -> Kind:
        x = self._operand
        return operation("arith.absf", x) if self.dtype in FLOATS else operation("arith.maxs", x, -x)

    def __bool__(self) -> bool:
        raise WavesmithError("this value is only known on the GPU. Use when() or where(), and & or | for and or or.")

    def copy(self) -> Kind:
        """Its present value, which a later `assign` leaves alone."""
        return self._operand

    def to(self, dtype: str) -> Kind:
        """Converts. Floats round to nearest; fp8, fp4 and i32 saturate, and other integers keep their low bits."""
        return apply(lambda value: convert(value, element_type(dtype)), self._operand)

    def bits(self, dtype: str) -> Kind:
        """The same bits as another type."""
        return apply(lambda value: same_bits(value, element_type(dtype)), self._operand)


class Val(Numeric["Val"]):
    """A scalar or a short vector that one thread holds. A vector has `len`, and takes constant indices and slices."""

    def __init__(self, value: Value) -> None:
        self._value = value

    @property
    def value(self) -> Value:
        return self._value

    def __len__(self) -> int:
        return self.value.type.lanes

    def __iter__(self) -> Iterator["Val"]:
        return (self[lane] for lane in range(len(self)))

    def __getitem__(self, lanes: int | slice) -> "Val":
        every = lanes_of(self.value)
        inside = isinstance(lanes, int) and -len(every) <= lanes < len(every)
        picked = every[lanes] if isinstance(lanes, slice) else [every[lanes]] if inside else []
        if not picked:
            raise WavesmithError(f"a vector of {len(every)} is indexed by Python integers below that, or by a slice.")
        return Val(assemble(picked))


if TYPE_CHECKING:
    Index = Val | Size | int
    """For annotations: an integer that Python (`int`), the host (`Size`) or the GPU (`Val`) knows."""
    Condition = Val | Size | bool
    Scalar = Val | Size | float
    """What is no tile."""
    Operand = Val | Size | Tile | float
else:
    # Sizes and tiles are defined above this module.
    Index = Condition = Numeric | int
    Scalar = Operand = Numeric | int | float

_Held = TypeVar("_Held")


@Signature[Present]()
def present(operand: Operand) -> Operand:
    """An operand that is kept for later, as it is now: a variable may be assigned in between."""
    return operand.copy() if isinstance(operand, Numeric) else operand


def renamed(operand: _Held, rename: Rename) -> _Held | Val:
    """A value under its new name. Python numbers and sizes have none."""
    return Val(rename(operand.value)) if isinstance(operand, Val) else operand


def as_index(index: Index) -> Index:
    """The present value of what must be one integer."""
    if isinstance(index, Val) and str(index.value.type) not in INTEGERS:
        raise WavesmithError(f"an index is one integer, not {index.value.type}.")
    if not (isinstance(index, int) or (isinstance(index, Numeric) and not index.breadth)):
        raise WavesmithError(f"an index is one integer, {not_that(index)}")
    return present(index)


@Signature[Apply]()
def apply(function: Callable[..., Value], *operands: Operand) -> "Val | Tile":
    """Applies a function of IR values (and of the Python numbers among the operands) element by element."""
    # Address arithmetic is most of what is traced, and it has nothing to spread.
    plain = [each._value if type(each) is Val else each for each in operands if type(each) in (Val, int)]
    if len(plain) == len(operands):
        return Val(function(*plain))
    for operand in operands:
        if not isinstance(operand, Numeric | int | float):
            raise WavesmithError(f"an operand is a number, a value or a register tile, {not_that(operand)}")
    numerics = [operand for operand in operands if isinstance(operand, Numeric)]
    return max(numerics, key=lambda operand: operand.breadth, default=Numeric()).spread(function, operands)


@Signature[Operation]()
def operation(name: str, *operands: Operand, **attributes: Any) -> "Val | Tile":
    """Any op of the table whose operands are all of one type."""
    return apply(lambda *values: emit(name, *unify(*values), **attributes), *operands)


def literal(number: float, dtype: str | None = None, lanes: int = 1) -> Value:
    if not isinstance(number, int | float):
        raise WavesmithError(f"an operand is a number, a value or a register tile, {not_that(number)}")
    dtype = element_type(dtype or _python_type(number))
    if dtype == "bool":
        fits = number in (0, 1)
    elif dtype in NARROW:
        fits = _holds(dtype, number)
        number = number or (2.0**-127 if dtype == "f8e8m0" else number)  # It has no zero, and saturates.
    else:
        fits = not _LARGEST[dtype] < abs(number) < math.inf if dtype in _LARGEST else isinstance(number, int)
    if not fits:
        raise WavesmithError(f"{number!r} does not fit {dtype}. Convert the other operand with .to().")
    return current().builder.constant(number, Type(dtype, lanes))


def _holds(narrow: str, number: float) -> bool:
    record = TYPES[narrow]
    if record.kind != "float":
        least = -record.largest - 1 if record.kind == "signed" else 0
        return isinstance(number, int) and least <= number <= record.largest
    if math.isnan(number):
        return narrow != "f4e2m1"
    if math.isinf(number):
        return narrow not in ("f4e2m1", "f8e8m0")
    return abs(number) <= record.largest and (number >= 0 or narrow != "f8e8m0")


def _working_type(narrow: str) -> str:
    return "f32" if TYPES[narrow].kind == "float" else "i32"


def _python_type(*numbers: object) -> str:
    kinds = set(map(type, numbers))
    return "bool" if kinds == {bool} else "i32" if kinds <= {bool, int} else "f32"


def constant(number: float, dtype: str | None = None, lanes: int = 1) -> Val:
    """A Python number as a value: by default a bool, an i32 or an f32."""
    return Val(literal(number, dtype, lanes))


def raw(operand: Operand, dtype: str | None = None) -> Value:
    """The IR value of an operand. `dtype` is for a Python number."""
    return operand.value if isinstance(operand, Numeric) else literal(operand, dtype)


def vector(*elements: Operand) -> Val:
    """Scalars or vectors of one element type, end to end."""
    dtype = next((element.dtype for element in elements if isinstance(element, Numeric)), None)
    return Val(assemble(lanes_of(*(raw(element, dtype) for element in elements))))


def broadcast(value: Value, lanes: int) -> Value:
    return assemble(lanes_of(value) * lanes) if value.type.lanes == 1 < lanes else value


def unify(*operands: Value | float, signed: bool = False) -> list[Value]:
    """Gives Python numbers a type, repeats scalars to match vectors, and widens i32 to match i64.

    A number may use an integer's sign bit, as a mask does, unless the op is `signed`.
    """
    types = [operand.type for operand in operands if isinstance(operand, Value)]
    elements, lanes = {type.element for type in types}, max((type.lanes for type in types), default=1)
    if len(elements) > 1 and elements != {"i32", "i64"}:
        raise WavesmithError(f"{' and '.join(sorted(elements))} do not mix. Convert one with .to().")
    element = max(elements) if elements else _python_type(*operands)
    for number in operands if signed and element in INTEGERS else ():
        if isinstance(number, int) and number >= 1 << BITS[element] - 1:
            raise WavesmithError(f"{number} does not fit {element}. Convert the other operand with .to().")
    return [
        broadcast(convert(operand, element), lanes) if isinstance(operand, Value) else literal(operand, element, lanes)
        for operand in operands
    ]


_NEUTRAL = {"add": 0, "sub": 0, "or": 0, "xor": 0, "shl": 0, "shrs": 0, "mul": 1, "divu": 1}
_COMMUTES = ("add", "or", "xor", "mul")


def binary(integer: str | None, floating: str | None, a: Operand, b: Operand) -> "Val | Tile":
    def combine(a: Value | float, b: Value | float) -> Value:
        for kept, other in ((a, b), (b, a))[: 1 + (integer in _COMMUTES)]:
            neutral = isinstance(other, int) and other == _NEUTRAL.get(integer or "")
            if neutral and isinstance(kept, Value) and kept.type.element in INTEGERS:
                return kept
        a, b = unify(a, b, signed=integer in ("mins", "maxs"))
        element = a.type.element
        name = floating if element in FLOATS else integer
        if name is None or element in NARROW or (element == "bool" and name not in ("and", "or", "xor")):
            raise WavesmithError(f"this operator does not apply to {element}. Convert it with .to().")
        return emit(f"arith.{name}", a, b)

    return apply(combine, a, b)


def convert(value: Value, element: str) -> Value:
    if (source := value.type.element) == element:
        return value
    type = Type(element, value.type.lanes)
    if source in NARROW:
        return convert(widened(value, element), element)
    if element == "bool":
        return raw(Val(value) != 0)
    if element in NARROW:
        return narrowed(convert(value, _working_type(element)), element)
    if source == "f32":
        if element in FLOATS:
            return emit("cast.truncf", value, type=type)
        if element == "i64":
            raise WavesmithError('a float converts to at most 32 bits. Use .to("i32").to("i64") if that will do.')
        return convert(emit("cast.integer", value), element)
    if source in FLOATS:
        return convert(emit("cast.extf", value), element)
    if element in FLOATS:
        return convert(emit("cast.float", convert(value, "i32") if source == "bool" else value), element)
    name = "extu" if source == "bool" else "exts" if BITS[element] > BITS[source] else "trunc"
    return emit(f"cast.{name}", value, type=type)


_KEEP_FACTORS = (
    *(f"arith.{name}" for name in ("add", "sub", "mins", "maxs", "minu", "maxu", "remu", "or", "xor")),
    *("wave.uniform", "cast.exts", "cast.trunc"),
)


def _scaled_multiple(name: str, value: Value, by: Value) -> int:
    multiple = known_multiple(value)
    if not (by.op and by.op.name == "const" and isinstance(amount := by.op.attributes["bits"], int) and amount > 0):
        return multiple if name == "arith.shl" else 1
    divisor = amount if name == "arith.divu" else 1 << min(amount, 64)
    if name == "arith.shl":
        return min(multiple * divisor, ANY_MULTIPLE)
    return 1 if multiple % divisor else multiple // divisor


def known_multiple(index: Index | Value) -> int:
    """A power of two that is sure to divide an integer. Vector widths and masks follow from it."""
    if isinstance(index, int):
        return min(index & -index or ANY_MULTIPLE, ANY_MULTIPLE)
    value, multiples = index if isinstance(index, Value) else index.value, current().multiples
    if value not in multiples:
        op, multiple = value.op, 1
        if op and op.name == "const":
            multiple = known_multiple(int(op.attributes["bits"]))  # type: ignore[arg-type]
        elif op and op.name == "arith.mul":
            multiple = min(known_multiple(op.operands[0]) * known_multiple(op.operands[1]), ANY_MULTIPLE)
        elif op and op.name in ("arith.divu", "arith.shl", "arith.shrs", "arith.shru"):
            multiple = _scaled_multiple(op.name, *op.operands)
        elif op and op.name == "arith.and":
            multiple = max(map(known_multiple, op.operands))
        elif op and op.name in _KEEP_FACTORS:
            multiple = min(map(known_multiple, op.operands))
        elif op and op.name in ("arith.select", "arith.advance"):
            multiple = min(map(known_multiple, op.operands[-2:]))
        multiples[value] = multiple
    return multiples[value]


def assume_multiple(index: Index, multiple: int) -> Val:
    """Promises that `multiple` divides an integer, such as an offset that was loaded."""
    if isinstance(index, int) and index % multiple:
        raise WavesmithError(f"{index} is not a multiple of {multiple}.")
    value = raw(as_index(index))
    current().multiples[value] = max(known_multiple(value), known_multiple(multiple))
    return Val(value)
