"""What is being traced: one config's interface, and the launch whose body is running."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import Expression
from wavesmith.interface.records import Argument, Constraint, LaunchRecipe, Passed, Temporary, TensorArgument
from wavesmith.ir import Builder, Kernel, Type, Value
from wavesmith.ir.template import Attribute
from wavesmith.spec import BaseSpec
from wavesmith.targets import Arch
from wavesmith.tile.core.form import STATEMENT, Stated, Statement, values_in
from wavesmith.tile.core.pending import Pending


@dataclass
class Program:
    spec: BaseSpec
    arch: Arch
    name: str
    root: str
    args: list[Argument] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)
    workspace: list[Temporary] = field(default_factory=list)
    launches: list[LaunchRecipe] = field(default_factory=list)
    kernels: list[Kernel] = field(default_factory=list)
    estimate: Expression = 0
    """The time of the launches that state their cost."""
    notes: list[str] = field(default_factory=list)
    """What is right but slower than its author would expect, each with its source line."""
    written: dict[str, int] = field(default_factory=dict)
    """By tensor, the first launch that writes it."""

    def outputs_over(self, name: str) -> list[str]:
        """The outputs that may be the very memory of this input."""
        return [arg.name for arg in self.args if isinstance(arg, TensorArgument) and name in arg.in_place]


@dataclass
class Launch:
    builder: Builder
    arch: Arch
    threads: int
    """The threads that run the body. A schedule may add others."""
    operand_registers: int = 0
    """How many a thread may fill from shared memory for one run of matrix instructions. 0 asks for the fewest."""
    expand: Callable[[Statement], Sequence[Value]] | None = None
    """While a schedule runs, what writes a statement out. Until then, statements are recorded."""
    wave: Value = field(init=False)
    """The wave's index. It is made first, since nothing may hoist a convergent op out of a loop."""
    parameters: dict[str, Passed] = field(default_factory=dict)
    multiples: dict[Value, int] = field(default_factory=dict)
    """Factors of values that their ops do not show."""
    alone: bool = False
    """Whether the code that is being written runs in part of a wave, where every value is uniform as it is."""
    loops: int = 0
    pending: Pending = field(default_factory=Pending)

    def __post_init__(self) -> None:
        lanes = self.builder.constant(self.arch.wave, Type("i32"))
        self.wave = self.builder.value(
            "wave.uniform", self.builder.value("arith.divu", self.builder.value("thread.id"), lanes)
        )

    def parameter(self, name: str, type: Type, record: Passed) -> Value:
        """The kernel parameter that the host fills as `record` says. `name` is numbered if it is taken."""
        name = next((known for known, each in self.parameters.items() if each == record), None) or (
            f"{name}.{len(self.parameters)}" if name in self.parameters else name
        )
        self.parameters[name] = record
        return self.builder.parameter(name, type)


PROGRAM: ContextVar[Program] = ContextVar("program")
LAUNCH: ContextVar[Launch] = ContextVar("launch")


def program() -> Program:
    if found := PROGRAM.get(None):
        return found
    raise WavesmithError("this can only be called from a family's kernel(spec), while it is traced.")


def current() -> Launch:
    if found := LAUNCH.get(None):
        return found
    raise WavesmithError("this runs on the GPU, so it belongs inside a function that @launch decorates.")


def target() -> Arch:
    """The arch being built for. Ask it for features, never for its name."""
    return program().arch


def emit(name: str, *operands: Value, type: Type | None = None, **attributes: Attribute) -> Value:
    return current().builder.value(name, *operands, type=type, **attributes)


def effect(name: str, *operands: Value, **attributes: Attribute) -> None:
    current().builder.effect(name, *operands, **attributes)


def state(statement: Statement) -> Sequence[Value]:
    """Adds a statement of the tile-level form, and gives its results."""
    launch = current()
    if launch.expand:
        return launch.expand(statement)
    held = values_in(statement.renamed)
    return launch.builder.place(Stated(STATEMENT, list(held), {}, statement=statement, held=held), *statement.results())


def check_axis(axis: int, rank: int = 2) -> None:
    if not isinstance(axis, int) or not 0 <= axis < rank:
        raise WavesmithError(f"the axis must be from 0 to {rank - 1}, not {axis}.")


def element_type(dtype: str) -> str:
    """`fp8` means the arch's own encoding."""
    if dtype == "fp8" and not target().fp8:
        raise WavesmithError(f"{target().name} has no fp8. Leave this cell out in the Spec's unsupported().")
    element = target().fp8 or "" if dtype == "fp8" else dtype
    Type(element).check()
    return element


def stored_type(dtype: str) -> str:
    if not Type(element := element_type(dtype)).bytes:
        raise WavesmithError(f"memory cannot hold {element}. Use i8.")
    return element
