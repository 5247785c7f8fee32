"""Matrix products. Both operands are (rows, k): a product is a × bᵀ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout, core
from wavesmith.targets.matrix import BLOCK, MX_FORMATS, SCALE, accumulator_for
from wavesmith.tile.core.advice import not_that
from wavesmith.tile.core.context import current, element_type
from wavesmith.tile.core.lanes import Lane
from wavesmith.tile.core.values import Operand
from wavesmith.tile.layout.layouts import check_shape
from wavesmith.tile.layout.tiles import Tile, TileVar, full
from wavesmith.tile.memory.staging import hold
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.mma.base import Factor
from wavesmith.tile.mma.choosing import Wanted, choose
from wavesmith.tile.mma.scales import whole_rows


def _check_operand(operand: int) -> None:
    if not isinstance(operand, int) or operand not in (0, 1):
        raise WavesmithError(f"an operand is named by 0 for a, or 1 for b, not by {operand}.")


class Product:
    """An m × n matrix product over the workgroup, as a CK block GEMM or a CuTe TiledMMA is. It picks the matrix
    instruction and the layouts. A thread's results lie along n as far as the instruction allows, so that row sums, row
    stores and a chained product need few shuffles.

    `k` is the operands' length along K, and `dtype` their type, or a pair of types. What the arch has no instruction
    for is converted exactly. A `scaled` product takes an e8m0 scale for each 32 of k.

    `across` is the number of waves (warpgroups on Hopper) along n, and the rest lie along m; 1 keeps each row in one
    wave. Waves for which the product has no room repeat the others' work. `side` is the instruction's M and N size,
    such as 16 or 32, and by default the largest. `in_registers` names the operand that will come in registers, which on
    Hopper saves staging it in shared memory.
    """

    def __init__(
        self,
        m: int,
        n: int,
        k: int,
        dtype: str | tuple[str, str],
        *,
        scaled: bool = False,
        across: int = 0,
        side: int = 0,
        in_registers: int = 0,
    ) -> None:
        check_shape((m, n, k), "a product")
        _check_operand(in_registers)
        if across < 0 or across & (across - 1):
            raise SpecError(f"needs `across` to be a power of two, or 0, not {across}.", "across")
        named = (dtype, dtype) if isinstance(dtype, str) else dtype
        if not isinstance(named, Sequence) or len(named) != 2:
            raise WavesmithError(f"a product has one dtype, or one for a and one for b, not {dtype}.")
        self.dtypes, self.k, self.scaled = (element_type(named[0]), element_type(named[1])), k, scaled
        if scaled and not MX_FORMATS.keys() >= set(self.dtypes):
            raise WavesmithError(f"block scales are for {', '.join(MX_FORMATS)}, not for {' by '.join(self.dtypes)}.")
        if scaled and k % BLOCK:
            raise SpecError(f"needs k of a scaled product to be a multiple of {BLOCK}, not {k}.")
        self.sharing, self.multiplier = choose(Wanted(m, n, k, self.dtypes, scaled, across, side, in_registers))
        self.instruction, self.layout = self.sharing.instruction, self.sharing.layout

    def accumulator(self) -> "Accumulator":
        """A tile of zeros that `mma` adds products to."""
        return Accumulator(self)

    def multiply(self, a: Factor, b: Factor, *, scales: Sequence[Factor] = ()) -> "Accumulator":
        """a × bᵀ. Where the instruction is asynchronous, the wait comes with the first use of the result."""
        result = Accumulator(self)
        result.mma(a, b, scales=scales)
        return result

    def operand_layout(self, operand: int, stored: str | None = None) -> Layout:
        """What to load operand 0 or 1 `like`, for it to go from registers to the instruction.

        `stored` is its type in memory, if the kernel converts it: a narrower one lets each lane read more of k at once.
        """
        _check_operand(operand)
        return self.multiplier.operand_layout(operand, self.k, element_type(stored or self.dtypes[operand]))

    def scale_layout(self, operand: int) -> Layout:
        """What to load the (rows, k // 32) scales of operand 0 or 1 `like`."""
        if not self.scaled:
            raise WavesmithError("this product has no scales. Make it with scaled=True.")
        return whole_rows(self.operand_layout(operand))

    @contextmanager
    def resident(self, source: Source, operand: int, *, shared: bool = False) -> Iterator[Factor]:
        """Loads operand 0 or 1 once, for many products in the block, as attention keeps Q. It stays in registers,
        unless `shared` or the instruction asks for shared memory."""
        _check_operand(operand)
        if shared or self.sharing.operand(operand).shared:
            with hold(source) as tile:
                yield tile
        else:
            yield source.load(self.multiplier.operand_layout(operand, source.shape[1], self.dtypes[operand]))


class Accumulator(TileVar):
    """The sums of a `Product`, in f32, or in i32 for integer operands. It is a `TileVar` in the instruction's result
    layout, so loops carry it, arithmetic on it gives a `Tile`, and `assign` rescales or clears it. Using it waits for
    any wgmma that is still running."""

    def __init__(self, product: Product) -> None:
        self.product = product
        super().__init__(full(product, 0, self.dtype), groups=product.sharing.tiles())
        self._zeros = current().builder.block, self.parts[0].value

    @property
    def registers(self) -> Sequence[Lane]:
        self.wait()
        return super().registers

    @property
    def dtype(self) -> str:
        return accumulator_for(self.product.dtypes)

    def wait(self) -> None:
        """Internal."""
        current().pending.settle_for(self)

    def assign(self, value: Operand) -> None:
        self.wait()
        super().assign(value)

    def mma(self, a: Factor, b: Factor, *, scales: Sequence[Factor] = ()) -> None:
        """Adds a × bᵀ. An operand is a shared tile or a register tile, such as an earlier result. So are the two
        `scales` of a scaled product."""
        product = self.product
        if not isinstance(scales, Sequence) or len(scales) != 2 * product.scaled:
            raise WavesmithError("a product takes scales=(a_scales, b_scales) if it is scaled=True, and none if not.")
        for each in (a, b, *scales):
            if not isinstance(each, Factor):
                raise WavesmithError(f"an operand is a shared tile or a register tile, {not_that(each)}")
        depth, step = a.shape[1], max(product.instruction.k, BLOCK * product.scaled)
        if rule := self._broken_rule(a, b, step):
            raise WavesmithError(
                f"a {self.shape} product of {' by '.join(dict.fromkeys(product.dtypes))} cannot take {a.shape} of "
                f"{a.dtype} and {b.shape} of {b.dtype}. {rule}"
            )
        for name, rows, each in zip("ab", self.shape, scales, strict=False):
            if (each.shape, each.dtype) != ((rows, depth // BLOCK), SCALE):
                raise WavesmithError(
                    f"the scales of {name} must be {rows, depth // BLOCK} of {SCALE}, not {each.shape} of {each.dtype}."
                )
        zeros = self._zeros == (current().builder.block, self.parts[0].value)
        if token := product.multiplier.multiply(self, a, b, scales, zeros=zeros):
            current().pending.tokens.append(token)

    def _broken_rule(self, a: Factor, b: Factor, step: int) -> str | None:
        (m, n), depth, multiple = self.shape, a.shape[1], min(step, core(self.product.k))
        if (a.shape, b.shape) != ((m, depth), (n, depth)):
            return f"It is a × bᵀ, so a must be ({m}, k) and b ({n}, k). Pass .T of a tile that is (k, rows)."
        for name, each, dtype in zip("ab", (a, b), self.product.dtypes, strict=True):
            if each.dtype != dtype:
                first = ".load() it and " * (not isinstance(each, Tile))
                return f'Give the Product a pair of types, or for {name}, {first}convert it with .to("{dtype}").'
        if depth < step or depth % multiple:
            return f"k must be {step} or more, and a multiple of {multiple}."
        return None
