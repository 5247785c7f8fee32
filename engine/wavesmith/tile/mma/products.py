"""Matrix products on the matrix instructions. Both operands are (rows, k): a product is a × bᵀ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout, core, log2, steps
from wavesmith.targets.matrix import MatrixInstruction, matrix_instructions
from wavesmith.tile.core.context import current, element_type
from wavesmith.tile.core.lanes import Lane
from wavesmith.tile.core.values import Operand
from wavesmith.tile.layout.layouts import ZERO, check_shape
from wavesmith.tile.layout.tiles import TileVar, full
from wavesmith.tile.memory.staging import hold
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.mma.base import Factor, Multiplier, Sharing
from wavesmith.tile.mma.registers import FromRegisters
from wavesmith.tile.mma.wgmma import Wgmma


class Product:
    """How the workgroup shares out an m × n product. Results lie along axis 1 within a thread, as far as the
    instruction allows, so that row sums, row stores and a chained multiply need few exchanges.

    `k` is the depth of the operands. `across` is how many waves (or warpgroups) stand side by side along n; 1 keeps
    each row in one wave. Those for which the product has no room repeat the others' work. `side` picks among
    instructions of different sides, and is by default the widest.
    """

    def __init__(self, m: int, n: int, k: int, dtype: str, *, across: int = 0, side: int = 0) -> None:
        check_shape((m, n, k), "a product")
        if across < 0 or across & (across - 1):
            raise SpecError(f"needs `across` to be a power of two, or 0, not {across}.", "across")
        self.dtype, self.k = element_type(dtype), k
        self.instruction, self.flipped, down, across = _choose(m, n, k, self.dtype, across, side)
        self.fragment = fragment = self.instruction.c.transposed if self.flipped else self.instruction.c
        (rows, columns), (tall, wide) = map(core, (m, n)), map(core, fragment.shape)
        height, width = max(rows // down, tall), max(columns // across, wide)
        beside, below = (ZERO,) * log2(across * width // columns), (ZERO,) * log2(down * height // rows)
        self.layout = Layout(
            (m, n),
            fragment.registers + steps(1, wide, width) + steps(0, tall, height),
            fragment.lanes,
            fragment.waves + steps(1, width, columns) + beside + steps(0, height, rows) + below,
        )
        self.sharing = sharing = Sharing(
            self.instruction, self.flipped, self.layout, (height // tall, width // wide), k
        )
        self.multiplier: Multiplier = FromRegisters(sharing) if self.instruction.b else Wgmma(sharing)

    def accumulator(self) -> "Accumulator":
        """A tile of zeros that `mma` adds products to."""
        return Accumulator(self)

    def multiply(self, a: Factor, b: Factor) -> "Accumulator":
        """a × bᵀ. Where the instruction is asynchronous, the wait comes with the first use of the result."""
        result = Accumulator(self)
        result.mma(a, b)
        return result

    @contextmanager
    def resident(self, source: Source, operand: int, *, shared: bool = False) -> Iterator[Factor]:
        """Keeps operand 0 or 1 for many products: in registers, unless `shared` or the instruction asks for that."""
        if layout := None if shared else self.multiplier.held_layout(operand, source.shape[1]):
            yield source.load(layout)
        else:
            with hold(source) as tile:
                yield tile


def _choose(m: int, n: int, k: int, dtype: str, across: int, side: int) -> tuple[MatrixInstruction, bool, int, int]:
    """The instruction, whether it is given b × aᵀ, and how many groups of threads stand down and across."""
    launch = current()
    instructions = [each for each in matrix_instructions(launch.arch, dtype) if each.b or not each.a]
    if not instructions:
        raise WavesmithError(f"{launch.arch.name} cannot multiply {dtype}. Leave it out in the Spec's unsupported().")
    options = []
    for instruction in instructions:
        # Flipped when its results lie along m within a thread, or when the product is too thin for it otherwise.
        flipped = instruction.c.registers[0][0] != 0 or m % instruction.m != 0
        groups, (rows, columns) = launch.threads // instruction.threads, instruction.c.shape[:: -1 if flipped else 1]
        # Operands in registers can be padded along k. A tile that is no power of two must be the whole side.
        if (instruction.k > k if instruction.b else k % instruction.k) or core(k) < 4:
            continue
        if any(own != whole if own != core(own) else whole % own for own, whole in ((rows, m), (columns, n))):
            continue
        tall, broad = (own if own != core(own) else core(whole) for own, whole in ((rows, m), (columns, n)))
        for wide in [min(across, groups)] if across and groups else [1 << bit for bit in range(groups.bit_length())]:
            down = groups // wide
            # Operands come from shared memory once a wave, or once an instruction if it reads them itself.
            traffic = m // down + n // wide if instruction.b else 0
            repeated = max(1, rows * down // tall) * max(1, columns * wide // broad)
            fits = rows * down <= tall and columns * (1 if across else wide) <= broad
            area, whole_steps = instruction.m * instruction.n, k % instruction.k == 0
            rank = fits, instruction.m == side, -repeated, whole_steps, area, instruction.k, -traffic, down
            options.append((rank, instruction, flipped, down, wide))
    if not options:
        least = min(instructions, key=lambda each: (each.m * each.n, each.k))
        raise SpecError(
            f"cannot share a {m} × {n} × {k} product among {launch.threads} threads on {launch.arch.name}, where "
            f"{least.threads} threads take at least {least.m} × {least.n} × {least.k}, and multiples of that. "
            f"Use {'a larger tile' if launch.threads >= least.threads else 'more threads'}."
        )
    return max(options, key=lambda option: option[0])[1:]


class Accumulator(TileVar):
    def __init__(self, product: Product) -> None:
        self.product = product
        super().__init__(full(product, 0, product.instruction.accumulator), groups=product.sharing.tiles())
        self._zeros = current().builder.block, self.parts[0].value

    @property
    def registers(self) -> Sequence[Lane]:
        self.wait()
        return super().registers

    @property
    def dtype(self) -> str:
        return self.product.instruction.accumulator

    def wait(self) -> None:
        current().pending.settle_for(self)

    def assign(self, value: Operand) -> None:
        self.wait()
        super().assign(value)

    def mma(self, a: Factor, b: Factor) -> None:
        """Adds a × bᵀ. An operand is a shared tile or a register tile, such as an earlier result."""
        if not isinstance(a, Factor) or not isinstance(b, Factor):
            raise WavesmithError("an operand is a shared tile or a register tile. A window must be loaded first.")
        dtype, depth = self.product.dtype, a.shape[1]
        wanted = [((rows, depth), dtype) for rows in self.shape]
        step = self.product.instruction.k
        if (
            [(each.shape, each.dtype) for each in (a, b)] != wanted
            or depth < step
            or depth % min(step, core(self.product.k))
        ):
            raise WavesmithError(
                f"a {self.shape} product of {dtype} cannot take {a.shape} of {a.dtype} and {b.shape} of {b.dtype}."
            )
        zeros = self._zeros == (current().builder.block, self.parts[0].value)
        if token := self.product.multiplier.multiply(self, a, b, zeros=zeros):
            current().pending.tokens.append(token)
