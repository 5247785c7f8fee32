"""Products that the arch has no instruction for: the operands are widened in registers, exactly, with their scales."""

from collections.abc import Sequence

from wavesmith.dtypes import BITS, FLOATS, PACKED, TYPES
from wavesmith.errors import WavesmithError
from wavesmith.ir import Value
from wavesmith.targets.layout import Layout
from wavesmith.targets.matrix import BLOCK, SCALE, Dtypes, accumulator_for
from wavesmith.tile.core.context import current
from wavesmith.tile.core.narrow import has_packed_arithmetic
from wavesmith.tile.core.pending import Token
from wavesmith.tile.core.values import Val, apply
from wavesmith.tile.layout.tiles import Tile, TileVar, full
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.mma.base import Factor, Multiplier, Sharing, in_registers
from wavesmith.tile.mma.scales import of_blocks, placed

_EXACT_DEPTH = 256
"""An f32 holds the sum of so many products of 8-bit integers."""


def common_type(dtypes: Dtypes) -> str:
    """The narrowest type that every arch multiplies, and that holds each value of both."""
    for dtype in dtypes:
        if dtype == SCALE or TYPES[dtype].kind == "bool" or (BITS[dtype] > 8 and dtype not in FLOATS):
            raise WavesmithError(f"a product cannot multiply {dtype}. It takes floats, and integers of up to 8 bits.")
    if accumulator_for(dtypes) == "i32" and "u8" not in dtypes:
        return "i8"
    wide = {dtype for dtype in dtypes if dtype in FLOATS}
    return "f32" if len(wide) == 2 else wide.pop() if wide else "bf16"


def _upper_halves(value: Value) -> Value:
    """f32 as bf16, with no rounding to pay for: at most 8 of its bits are significant."""
    return Val(value).bits("bf16")[1::2].value


def _widened(tile: Tile, dtype: str, scales: Tile | None) -> Tile:
    """The scales are in the type to multiply in."""
    if scales is not None:
        tile = tile.to(scales.dtype) * scales.relabelled(tile.layout, lambda at: (at[0], at[1] // BLOCK))
    if dtype == "bf16" and tile.dtype not in (dtype, *PACKED):
        return apply(_upper_halves, tile.to("f32"))
    return tile.to(dtype)


class Converting:
    def __init__(self, sharing: Sharing, inner: Multiplier, dtypes: Dtypes) -> None:
        self._sharing, self._inner, self._dtypes = sharing, inner, dtypes

    def operand_layout(self, operand: int, depth: int, stored: str = "", given: Sequence[Factor] = ()) -> Layout:
        # The two operands share one order of k, so the narrower sets it.
        narrowest = min((*self._dtypes, stored or self._dtypes[0]), key=BITS.__getitem__)
        return self._inner.operand_layout(operand, depth, narrowest, given)

    def multiply(self, total: TileVar, a: Factor, b: Factor, scales: Sequence[Factor], *, zeros: bool) -> Token | None:
        instruction, depth = self._sharing.instruction, a.shape[1]
        dtype, through_floats = instruction.a.dtype, total.dtype != instruction.c.dtype
        layouts = [self.operand_layout(operand, depth, given=(a, b)) for operand in range(2)]
        factors = [
            rearrange(factor, layout) if isinstance(factor, Tile) and factor.dtype != dtype else factor
            for factor, layout in zip((a, b), layouts, strict=True)
        ]
        working = dtype if has_packed_arithmetic(dtype) else "f32"
        blocks = [placed(each, of_blocks(layout)).to(working) for each, layout in zip(scales, layouts, strict=False)]
        # One slice of k at a time, so that few wide operands are live. An operand that is staged goes all at once.
        spread = [2 * basis[1] for layout in layouts for basis in layout.threads]
        step = max(instruction.k, BLOCK, *spread)
        if instruction.b.shared or depth % step or any(isinstance(each, Tile) for each in (a, b)):
            step = depth
        if through_floats and step > _EXACT_DEPTH:
            raise WavesmithError(f"a product of u8 is exact on this arch up to k = {_EXACT_DEPTH}, not {depth}.")
        running = TileVar(full(total, 0.0), groups=self._sharing.tiles()) if through_floats else total
        token = None
        for start in range(0, depth, step):
            pieces = [factor.part(1, start, step) if step < depth else factor for factor in factors]
            for operand, piece in enumerate(pieces):
                if piece.dtype != dtype:
                    tile = in_registers(piece, self.operand_layout(operand, step, given=(a, b)))
                    own = blocks[operand].part(1, start // BLOCK, step // BLOCK) if blocks else None
                    pieces[operand] = _widened(tile, dtype, own)
            token = self._inner.multiply(
                running, pieces[0], pieces[1], (), zeros=through_floats or (zeros and not start)
            )
            if through_floats and (start + step == depth or (start + 2 * step) % _EXACT_DEPTH == step):
                current().pending.tokens += [token] if token else []
                current().pending.settle_for(running)
                total.assign(total + running.to(total.dtype))
                running.assign(0.0)
        return None if through_floats else token
