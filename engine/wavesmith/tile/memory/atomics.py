"""Atomic updates of global memory: of one thread's element, and of a window's tile."""

from wavesmith.errors import WavesmithError
from wavesmith.ir import OPS, Value
from wavesmith.tile.core.context import emit
from wavesmith.tile.core.control import guard
from wavesmith.tile.core.functions import both, where
from wavesmith.tile.core.lanes import chunks
from wavesmith.tile.core.sizes import multiple_of
from wavesmith.tile.core.values import Operand, Val, constant, raw, vector
from wavesmith.tile.layout.layouts import first_copy
from wavesmith.tile.layout.tiles import Tile, full
from wavesmith.tile.memory.rearranging import widened
from wavesmith.tile.memory.strided import Strided
from wavesmith.tile.memory.windows import Source

_OPS = {"i32": "global.atomic", "f32": "global.atomicf", "f16": "global.atomic_pair", "bf16": "global.atomic_pair"}


def lanes_at_once(tensor: Strided, kind: str) -> int:
    """Checks that a tensor has this atomic, and gives the elements that one updates."""
    tensor.check_writable()
    if tensor.dtype not in _OPS:
        raise WavesmithError(f"atomics are for i32, f32, f16 and bf16, and {tensor.name} is {tensor.dtype}.")
    domain = OPS[_OPS[tensor.dtype]].attributes.get("kind")
    if kind not in (kinds := domain.words if domain else ("add",)):
        raise WavesmithError(f"an atomic on {tensor.dtype} is one of {', '.join(kinds)}, not {kind!r}.")
    if not domain and (tensor.align < 2 or multiple_of(tensor.shape[-1]) < 2):
        raise WavesmithError(
            f"atomics on {tensor.dtype} update pairs, so {tensor.name} needs align=2 and rows of an even length."
        )
    return 1 if domain else 2


def update(kind: str, pointer: Value, value: Val, odd: Val | int) -> Val:
    """`odd` is 1 where a lone 16-bit element is the second of its pair."""
    name = _OPS[value.dtype]
    if name != "global.atomic_pair":
        return Val(emit(name, pointer, value.value, kind=kind))
    if len(value) == 2:
        return Val(emit(name, pointer, value.value))
    # Adding minus zero changes no number, not even a zero's sign.
    nothing, second = constant(-0.0, value.dtype), Val(raw(odd)) != 0
    pair = vector(where(second, nothing, value), where(second, value, nothing))
    old = Val(emit(name, emit("global.offset", pointer, raw(odd * -2)), pair.value))
    return Val(raw(where(second, old[1], old[0])))


def atomic(kind: str, window: Source, value: Operand) -> None:
    """Updates each element of a window or a gather with a tile's, or with one number, as `Tensor.atomic` does."""
    if not isinstance(window, Source):
        raise WavesmithError(f"atomic() updates a window or a gather, not a {type(window).__name__}.")
    lanes = lanes_at_once(window.tensor, kind)
    if window.vector < lanes:
        raise WavesmithError(f"atomics on {window.dtype} update pairs, so a window must start and end at even columns.")
    tile = (value if isinstance(value, Tile) else full(window.natural_layout(), value, window.dtype)).to(window.dtype)
    if tile.shape != window.shape:
        raise WavesmithError(f"a tile of shape {tile.shape} does not fit a window of shape {window.shape}.")
    tile.check_whole()
    tile = widened(tile, window.inner, lanes)
    first = first_copy(tile.layout)
    for _, held, access in window.accesses(tile.layout):
        with guard(both(first, access.mask)):
            for number, piece in enumerate(chunks([tile.registers[index] for index in held], lanes)):
                moved = access._replace(offset=access.offset + 4 * number)
                update(kind, moved.pointer, Val(piece), (Val(raw(moved.offset)) >> 1 & 1).to("i32"))
