"""Writes a cell's arguments as a structure, and the function that checks them and launches its kernels."""

from typing import NamedTuple

from wavesmith.dtypes import PACKED
from wavesmith.hip.spelling import comment, identifiers, string, symbol, wrapped
from wavesmith.hip.templates import is_compound
from wavesmith.interface.expressions import UNITS, Expression, Shared, names_in, show
from wavesmith.interface.manifest import Manifest, grid_limits
from wavesmith.interface.records import (
    LaunchRecipe,
    PassedScalar,
    ScalarArgument,
    SizeArgument,
    Temporary,
    TensorArgument,
    size_of,
)
from wavesmith.targets import ARCHS

ARITHMETIC = """\
// An integer that knows whether it is right: an overflow or a division by zero spoils it, and all that is made from it.
// `/` and `%` round down.
struct Int {
  int64_t value;
  bool right;
  Int(int64_t value, bool right = true) : value(value), right(right) {}
  bool within(int64_t least, int64_t most) const { return right && least <= value && value <= most; }
  template <class T> bool fits() const { return right && T(value) == value; }
  explicit operator bool() const { return right && value; }
  static Int of(__int128 wide, Int a, Int b) { return {int64_t(wide), a.right && b.right && int64_t(wide) == wide}; }
};
inline Int operator+(Int a, Int b) { return Int::of(__int128(a.value) + b.value, a, b); }
inline Int operator-(Int a, Int b) { return Int::of(__int128(a.value) - b.value, a, b); }
inline Int operator*(Int a, Int b) { return Int::of(__int128(a.value) * b.value, a, b); }
inline Int operator%(Int a, Int b) {
  if (!b.value) return {0, false};
  const int64_t rest = b.value == -1 ? 0 : a.value % b.value;
  return Int::of(rest && (rest < 0) != (b.value < 0) ? rest + b.value : rest, a, b);
}
inline Int operator/(Int a, Int b) {
  if (!b.value || b.value == -1) return b.value ? a * b : Int(0, false);
  return Int::of(a.value / b.value - (a.value % b.value && (a.value < 0) != (b.value < 0)), a, b);
}
inline Int operator==(Int a, Int b) { return Int::of(a.value == b.value, a, b); }
inline Int operator!=(Int a, Int b) { return Int::of(a.value != b.value, a, b); }
inline Int operator<(Int a, Int b) { return Int::of(a.value < b.value, a, b); }
inline Int operator<=(Int a, Int b) { return Int::of(a.value <= b.value, a, b); }
inline Int operator>(Int a, Int b) { return b < a; }
inline Int operator>=(Int a, Int b) { return b <= a; }
inline Int both(Int a, Int b) { return a.right && !a.value ? Int(0) : Int::of(b.value != 0, a, b); }
inline Int either(Int a, Int b) { return a ? Int(1) : Int::of(b.value != 0, a, b); }
inline Int cdiv(Int a, Int b) { return a / b + (a % b != 0); }
inline Int least(Int a, Int b) { return Int::of(a.value < b.value ? a.value : b.value, a, b); }
inline Int most(Int a, Int b) { return Int::of(a.value > b.value ? a.value : b.value, a, b); }
inline hipError_t refuse(const char** why, const char* reason) {
  if (why) *why = reason;
  return hipErrorInvalidValue;
}"""

_CALLS = {"cdiv": "ws::cdiv", "min": "ws::least", "max": "ws::most", "and": "ws::both", "or": "ws::either"}
_TYPES = {"i32": "int32_t", "i64": "int64_t", "f32": "float"}
_ACCESS = {"in": "Read", "out": "Written", "inout": "Read and written"}
ALIGNMENT = 256
"""Of the workspace, and of each temporary in it."""


class Field(NamedTuple):
    name: str
    """As the manifest's expressions have it."""
    type: str
    default: str = "0"
    doc: str = ""


def _tensor_fields(tensor: TensorArgument) -> list[Field]:
    shape = ", ".join(map(show, tensor.shape))
    doc = f"{_ACCESS[tensor.access]}: {tensor.dtype}[{shape}], aligned to {tensor.align} bytes."
    found = [Field(tensor.name, "const void*" if tensor.access == "in" else "void*", "nullptr", doc)]
    found += [Field(f"{tensor.name}.stride{axis}", "int64_t", "-1") for axis in range(len(tensor.shape) - tensor.dense)]
    if tensor.leading:
        found += [Field(f"{tensor.name}.inner", "int64_t", "1"), Field(f"{tensor.name}.gap", "int64_t")]
    return found


def fields(manifest: Manifest) -> list[Field]:
    """The members of the structure, in order. What a caller must give starts as a value that is refused."""
    found = []
    for arg in manifest.args:
        if isinstance(arg, SizeArgument):
            found.append(Field(arg.name, "int64_t", "-1", f"{_range(arg).capitalize()}."))
        elif isinstance(arg, ScalarArgument):
            default = "0" if arg.default is None else repr(arg.default)
            default = default.replace("inf", "__builtin_inf()").replace("nan", '__builtin_nan("")')
            found.append(Field(arg.name, _TYPES[arg.dtype], default, "No default." * (arg.default is None)))
        else:
            found += _tensor_fields(arg)
    scalars = (arg.value for launch in manifest.launches for arg in launch.args if isinstance(arg, PassedScalar))
    used = [*scalars, *(each.holds for each in manifest.constraints)]
    used += [extent for launch in manifest.launches for extent in launch.grid]
    used += [extent for each in (*manifest.tensors, *manifest.workspace) for extent in each.shape]
    if any(UNITS in names_in(each) for each in used):
        found.append(Field(UNITS, "int64_t", "-1", "The GPU's multiProcessorCount."))
    return found


def _range(size: SizeArgument) -> str:
    return f"a multiple of {size.multiple} " * (size.multiple > 1) + f"from {size.minimum} to {size.maximum}"


def _product(*factors: Expression) -> Expression:
    first, *rest = [each for each in factors if each != 1] or [1]
    return ("*", first, _product(*rest)) if rest else first


class Host:
    def __init__(self, manifest: Manifest, name: str) -> None:
        self.manifest, self.name = manifest, symbol(name, manifest.arch)
        self.fields = fields(manifest)
        self.implied: dict[str, Expression] = {}
        """The strides of dense dimensions, which follow from the shapes."""
        tensors: list[TensorArgument | Temporary] = [*manifest.tensors, *manifest.workspace]
        for each in tensors:
            rank = len(each.shape)
            for axis in range(rank - each.dense if isinstance(each, TensorArgument) else 0, rank):
                inner = (max(n, 1) if isinstance(n, int) else ("max", n, 1) for n in each.shape[axis + 1 :])
                self.implied[f"{each.name}.stride{axis}"] = _product(*inner)
        places = [f"{each.name}.{part}" for each in manifest.workspace for part in ("offset", "bytes")]
        passed = [f"passed.{n}.{place}" for n, each in enumerate(manifest.launches) for place in range(len(each.args))]
        self.names = identifiers([*(each.name for each in self.fields), *self.implied, *places, *passed])
        self.lines: list[str] = []
        self.known: dict[object, str] = {}

    def signatures(self, default: str = "") -> list[str]:
        """Of the function that launches, and of any that sizes its workspace."""
        args = f"const {self.name}_args& args"
        launch = (
            f'extern "C" hipError_t {self.name}_launch(\n    {args}, hipStream_t stream, const char** why{default})'
        )
        return [launch, *[f'extern "C" int64_t {self.name}_workspace({args})'] * bool(self.manifest.workspace)]

    def declarations(self) -> list[str]:
        lines = [
            "// Strides count elements, and must be given. A dimension with none is contiguous.",
            *["// Where a tensor has a gap, each run of `inner` rows starts that many elements further on."]
            * any(tensor.leading for tensor in self.manifest.tensors),
            f"struct {self.name}_args {{",
        ]
        for each in self.fields:
            doc = each.doc and f"  {comment(each.doc)}"
            lines.append(f"  {each.type} {self.names[each.name]} = {each.default};{doc}")
        launch, *sizing = self.signatures(" = nullptr")
        if sizing:
            lines.append(f"  void* workspace = nullptr;  // Aligned to {ALIGNMENT} bytes. It may hold anything.")
            lines.append("  int64_t workspace_bytes = 0;")
        lines += ["};", ""]
        for signature in sizing:
            lines += ["// The bytes of workspace that this call needs, or -1 if no size would do.", f"{signature};"]
        refusal = "// Arguments that do not fit launch nothing: it gives hipErrorInvalidValue, and the reason in *why."
        return [*lines, refusal, f"{launch};"]

    def definitions(self) -> list[str]:
        launch, *sizing = self.signatures()
        lines = []
        for signature in sizing:
            self.lines, self.known = [], {}
            total = self.workspace()
            self.emit(f"return {total}.within(0, INT64_MAX) ? {total}.value : -1;")
            lines += [f"{signature} {{", *self.lines, "}", ""]
        self.lines, self.known = [], {}
        self.check_arguments()
        if sizing:
            total = self.workspace()
            self.require(f"{total}.within(0, args.workspace_bytes)", "workspace_bytes is less than this call needs.")
            usable = f"!{total}.value || (args.workspace && uintptr_t(args.workspace) % {ALIGNMENT} == 0)"
            self.require(usable, f"the workspace must be memory that is aligned to {ALIGNMENT} bytes.")
        starts = [self.plan(number, each) for number, each in enumerate(self.manifest.launches)]
        for each in self.manifest.workspace:
            if each.zeroed:
                size = self.names[f"{each.name}.bytes"]
                self.emit(f"if ({size}) {{")
                self.attempt(f"hipMemsetAsync({self.pointer(each.name)}, 0, {size}.value, stream)")
                self.emit("}")
        for number, start in enumerate(starts):
            self.emit(f"if (grid{number}[0] && grid{number}[1] && grid{number}[2]) {{")
            self.emit(start, 2)
            self.attempt("hipGetLastError()")
            self.emit("}")
        return [*lines, f"{launch} {{", *self.lines, "  return hipSuccess;", "}"]

    def emit(self, line: str, depth: int = 1) -> None:
        self.lines += wrapped(line, depth)

    def attempt(self, call: str) -> None:
        self.emit(f"if (const hipError_t hipStatus = {call}; hipStatus != hipSuccess) return hipStatus;", 2)

    def require(self, condition: str, says: str) -> None:
        self.emit(f"if (!({condition}))" if is_compound(condition) else f"if (!{condition})")
        self.emit(f"return ws::refuse(why, {string(says)});", 2)

    def let(self, key: object, name: str, text: str) -> str:
        self.emit(f"const ws::Int {name} = {text};")
        return self.known.setdefault(key, name)

    def text(self, expression: Expression) -> str:
        """Declares the names and the repeated parts in it, where they are new."""
        if isinstance(expression, int):
            return "INT64_MIN" if expression == -(2**63) else str(expression)
        if isinstance(expression, str):
            if expression in self.known:
                return self.known[expression]
            name, implied = self.names[expression], self.implied.get(expression)
            return self.let(expression, name, f"args.{name}" if implied is None else self.text(implied))
        if id(expression) in self.known:
            return self.known[id(expression)]
        sign, left, right = str(expression[0]), self.text(expression[1]), self.text(expression[2])
        if sign in _CALLS:
            text = f"{_CALLS[sign]}({left}, {right})"
        else:
            left = f"ws::Int({left})" if all(isinstance(each, int) for each in expression[1:]) else left
            left, right = (f"({each})" if is_compound(each) else each for each in (left, right))
            text = f"{left} {sign} {right}"
        return self.let(id(expression), f"part{len(self.known)}", text) if isinstance(expression, Shared) else text

    def check_arguments(self) -> None:
        for size in self.manifest.sizes:
            name = self.text(size.name)
            whole = f" && {name}.value % {size.multiple} == 0" * (size.multiple > 1)
            self.require(f"{name}.within({size.minimum}, {size.maximum}){whole}", f"{name} must be {_range(size)}.")
        if UNITS in self.names:
            self.require(f"{self.text(UNITS)} > 0", f"{self.names[UNITS]} must be the GPU's multiProcessorCount.")
        for tensor in self.manifest.tensors:
            self.check_tensor(tensor)
        for constraint in self.manifest.constraints:
            self.require(self.text(constraint.holds), f"{constraint.says.rstrip('.')}.")

    def check_tensor(self, tensor: TensorArgument) -> None:
        name, step = self.names[tensor.name], tensor.align // size_of(tensor.dtype) * (1 + (tensor.dtype in PACKED))
        count = self.text(_product(*tensor.shape))
        for extent in tensor.shape:
            if not isinstance(extent, int) and all(extent != size.name for size in self.manifest.sizes):
                self.require(f"({self.text(extent)}) >= 0", f"these arguments give {name} a negative extent.")
        usable = f"args.{name} && uintptr_t(args.{name}) % {tensor.align} == 0"
        self.require(f"({usable}) || {count} == 0", f"{name} must be memory that is aligned to {tensor.align} bytes.")
        for axis in range(len(tensor.shape) - tensor.dense):
            stride = self.names[f"{tensor.name}.stride{axis}"]
            whole, multiple = (
                (f" && args.{stride} % {step} == 0", f" and a multiple of {step}") if step > 1 else ("", "")
            )
            self.require(f"args.{stride} >= 0{whole}", f"{stride} must be given, as at least 0{multiple}.")
        if tensor.leading:
            inner, gap = (self.names[f"{tensor.name}.{part}"] for part in ("inner", "gap"))
            unit = step if len(tensor.shape) > tensor.dense else 1
            says = f"{inner} must be at least 1, and {gap} a multiple of {unit}."
            self.require(f"args.{inner} >= 1 && args.{gap} % {unit} == 0", says)

    def workspace(self) -> str:
        """Declares where each temporary lies, and gives the name of the bytes in all."""
        end = "0"
        for each in self.manifest.workspace:
            start, size = (self.names[f"{each.name}.{part}"] for part in ("offset", "bytes"))
            count = _product(*each.shape, size_of(each.dtype))
            self.let(f"{each.name}.bytes", size, self.text(("/", count, 2) if each.dtype in PACKED else count))
            self.emit(f"const ws::Int {start} = {end};")
            end = f"{start} + ws::cdiv({size}, {ALIGNMENT}) * {ALIGNMENT}"
        self.emit(f"const ws::Int workspace_bytes = {end};")
        return "workspace_bytes"

    def pointer(self, tensor: str) -> str:
        if any(each.name == tensor for each in self.manifest.workspace):
            return f"(char*)args.workspace + {self.names[f'{tensor}.offset']}.value"
        return f"(char*)args.{self.names[tensor]}"

    def plan(self, number: int, launch: LaunchRecipe) -> str:
        """Works out and checks a launch's numbers, and gives the statement that starts it."""
        kernel, grid, passed = symbol(launch.symbol, self.manifest.arch), f"grid{number}", []
        self.emit(comment(kernel))
        self.emit(f"const ws::Int {grid}[] = {{{', '.join([self.text(each) for each in launch.grid])}}};")
        limits = grid_limits(ARCHS[self.manifest.arch], launch.block)
        fits = " && ".join(f"{grid}[{axis}].within(0, {most})" for axis, most in enumerate(limits))
        self.require(fits, f"these sizes need a grid past {list(limits)}, which {self.manifest.arch} does not allow.")
        computed: dict[str, None] = {}
        for place, arg in enumerate(launch.args):
            if not isinstance(arg, PassedScalar):
                passed.append(self.pointer(arg.name))
            elif arg.dtype == "f32":
                passed.append(f"args.{self.names[str(arg.value)]}")
            else:
                if (name := self.text(arg.value)) not in self.known.values():
                    name = self.let((number, place), self.names[f"passed.{number}.{place}"], name)
                computed[f"{name}.fits<{_TYPES[arg.dtype]}>()"] = None
                passed.append(f"{name}.value")
        if computed:
            self.require(" && ".join(computed), "a size, a stride or the kernel's index arithmetic is too large.")
        shapes = f"dim3({', '.join(f'{grid}[{axis}].value' for axis in range(3))}), dim3{launch.block}"
        return f"hipLaunchKernelGGL({', '.join([kernel, shapes, str(launch.dynamic_lds), 'stream', *passed])});"
