"""Matrix products on the matrix instructions. Both operands are (rows, k): a product is a × bᵀ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product as pairs

from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Basis, Layout, log2, steps
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS, MatrixInstruction, matrix_instructions
from wavesmith.tile.context import current, effect, element_type, emit
from wavesmith.tile.control import settle, wave_id
from wavesmith.tile.lanes import Lane, chunks
from wavesmith.tile.layouts import ZERO, check_shape, linear
from wavesmith.tile.rearranging import rearrange
from wavesmith.tile.shared import ACCESS, SharedTile
from wavesmith.tile.tiles import Tile, TileVar, full
from wavesmith.tile.values import Operand, Val, literal, raw
from wavesmith.tile.windows import Source

Factor = Tile | SharedTile

_SWIZZLE_MODES = {128: 1, 64: 2, 32: 3}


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
        height, width = max(m // down, fragment.shape[0]), max(n // across, fragment.shape[1])
        self.repeats = height // fragment.shape[0], width // fragment.shape[1]
        beside, below = (ZERO,) * log2(across * width // n), (ZERO,) * log2(down * height // m)
        self.layout = Layout(
            (m, n),
            fragment.registers + steps(1, fragment.shape[1], width) + steps(0, fragment.shape[0], height),
            fragment.lanes,
            fragment.waves + steps(1, width, n) + beside + steps(0, height, m) + below,
        )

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
        if shared or self.instruction.b is None:
            with current().schedule.hold(source) as tile:
                yield tile
        else:
            yield source.load(self.operand_layout(operand, source.shape[1], self.depth_lanes()))

    def _operand_fragment(self, operand: int) -> Layout:
        fragment = (self.instruction.a, self.instruction.b)[operand ^ self.flipped]
        assert fragment
        return fragment

    def depth_lanes(self, *held: Factor) -> tuple[Basis, ...]:
        """Internal. The steps in k between lanes. Any will do that both operands share, so they follow an operand
        that is already in registers, and otherwise let each lane read 16 bytes at once."""
        places = [bit for bit, basis in enumerate(self._operand_fragment(0).lanes) if basis[1]]
        for tile in held:
            if isinstance(tile, Tile) and all(tile.layout.lanes[bit][1] for bit in places):
                return tuple((0, tile.layout.lanes[bit][1]) for bit in places)
        run = min(ACCESS // Type(self.dtype).bytes, min([self.k, *(tile.shape[1] for tile in held)]) >> len(places))
        return steps(1, run, run << len(places))

    def operand_layout(self, operand: int, depth: int, depth_lanes: Sequence[Basis]) -> Layout:
        fragment, spare = self._operand_fragment(operand), iter(depth_lanes)
        rows = fragment.shape[0]
        registers = [basis for basis in steps(1, 1, depth) if basis not in depth_lanes]
        return Layout(
            (self.layout.shape[operand], depth),
            (*registers, *steps(0, rows, rows * self.repeats[operand])),
            tuple(next(spare) if basis[1] else basis for basis in fragment.lanes),
            tuple((basis[operand], 0) for basis in self.layout.waves),
        )


def _choose(m: int, n: int, k: int, dtype: str, across: int, side: int) -> tuple[MatrixInstruction, bool, int, int]:
    """The instruction, whether it is given b × aᵀ, and how many groups of threads stand down and across."""
    launch = current()
    instructions = [each for each in matrix_instructions(launch.arch, dtype) if each.b or not each.a]
    if not instructions:
        raise WavesmithError(f"{launch.arch.name} cannot multiply {dtype}. Leave it out in the Spec's unsupported().")
    options = []
    for instruction in instructions:
        # Flipped when its results lie along m within a thread, or when the product is too thin for it otherwise.
        flipped = instruction.c.registers[0][0] != 0 or m < instruction.m
        groups, (rows, columns) = launch.threads // instruction.threads, instruction.c.shape[:: -1 if flipped else 1]
        for wide in [min(across, groups)] if across and groups else [1 << bit for bit in range(groups.bit_length())]:
            down = groups // wide
            if rows <= m and columns <= n and instruction.k <= k:
                # Operands come from shared memory once a wave, or once an instruction if it reads them itself.
                traffic = m // down + n // wide if instruction.b else 0
                repeated, area = max(1, rows * down // m) * max(1, columns * wide // n), instruction.m * instruction.n
                fits = rows * down <= m and columns * (1 if across else wide) <= n
                rank = fits, instruction.m == side, -repeated, area, instruction.k, -traffic, down
                options.append((rank, instruction, flipped, down, wide))
    if not options:
        least = min(instructions, key=lambda each: (each.m * each.n, each.k))
        raise SpecError(
            f"cannot share a {m} × {n} × {k} product among {launch.threads} threads on {launch.arch.name}, where "
            f"{least.threads} threads take at least {least.m} × {least.n} × {least.k}. "
            f"Use {'a larger tile' if launch.threads >= least.threads else 'more threads'}."
        )
    return max(options, key=lambda option: option[0])[1:]


class Accumulator(TileVar):
    def __init__(self, product: Product) -> None:
        self.product = product
        super().__init__(full(product, 0, product.instruction.accumulator), 1 << len(product.fragment.registers))
        self.buffers: set[Value] = set()
        """Those that its multiplies have read."""
        self._zeros = current().builder.block, self.parts[0].value

    @property
    def registers(self) -> Sequence[Lane]:
        self.wait()
        return super().registers

    @property
    def dtype(self) -> str:
        return self.product.instruction.accumulator

    def wait(self) -> None:
        current().waits += 1
        in_flight = current().in_flight[::-1]
        if ages := [age for age, each in enumerate(in_flight) if each is self]:
            settle(keep=ages[0])

    def assign(self, value: Operand) -> None:
        self.wait()
        super().assign(value)

    def tie(self) -> None:
        for part in self.parts:
            part.assign(Val(emit("wgmma.tie", part.value)))

    def mma(self, a: Factor, b: Factor) -> None:
        """Adds a × bᵀ. An operand is a shared tile or a register tile, such as an earlier result."""
        if not isinstance(a, Factor) or not isinstance(b, Factor):
            raise WavesmithError("an operand is a shared tile or a register tile. A window must be loaded first.")
        dtype, depth = self.product.dtype, a.shape[1]
        wanted = [((rows, depth), dtype) for rows in self.shape]
        if [(each.shape, each.dtype) for each in (a, b)] != wanted or depth < self.product.instruction.k:
            raise WavesmithError(
                f"a {self.shape} product of {dtype} cannot take {a.shape} of {a.dtype} and {b.shape} of {b.dtype}."
            )
        if self.product.instruction.b is None:
            self._start(a, b)
        else:
            self._multiply(a, b)

    def _multiply(self, *factors: Factor) -> None:
        product = self.product
        instruction, lanes = product.instruction, product.depth_lanes(*factors)
        depth, (down, across) = factors[0].shape[1], product.repeats
        # One slice of k at a time, so that few operands are live.
        step = max([instruction.k, *(2 * basis[1] for basis in lanes)])
        read = [at for at, factor in enumerate(factors) if isinstance(factor, SharedTile)]
        held = sum(Type(product.dtype).bytes << len(product.operand_layout(at, depth, lanes).registers) for at in read)
        while step < depth and 0 < 2 * step * held <= 4 * depth * current().schedule.operand_registers:
            step *= 2
        count, width = step // instruction.k, instruction.k >> len(lanes)
        placed = [
            rearrange(factor, product.operand_layout(operand, depth, lanes)) if isinstance(factor, Tile) else factor
            for operand, factor in enumerate(factors)
        ]
        for start in range(0, depth, step):
            pieces = [factor.part(1, start, step) for factor in placed]
            tiles = [
                piece if isinstance(piece, Tile) else piece.load(product.operand_layout(operand, step, lanes))
                for operand, piece in enumerate(pieces)
            ]
            a, b = (chunks(tile.registers, width) for tile in tiles)
            with current().schedule.multiplying():
                for index, row, column in pairs(range(count), range(down), range(across)):
                    operands = a[row * count + index], b[column * count + index]
                    part = self.parts[row * across + column]
                    ordered = operands[::-1] if product.flipped else operands
                    part.assign(Val(emit(f"mma.{instruction.name}", *ordered, part.value)))

    def _start(self, a: Factor, b: Factor) -> None:
        product, launch = self.product, current()
        instruction, (down, across) = product.instruction, product.repeats
        turn = -1 if product.flipped else 1
        if isinstance(b, Tile) or (product.flipped and isinstance(a, Tile)):
            raise WavesmithError(
                f"on {launch.arch.name}, only the first operand of a product of 64 rows or more can be in registers."
            )
        count = a.shape[1] // instruction.k
        if isinstance(a, Tile):
            instruction = MATRIX_INSTRUCTIONS[instruction.name.replace("_shared", "_registers")]
            lefts = self._register_operands(a, instruction)
        else:
            lefts = self._descriptors(a, 0)
        rights = self._descriptors(b, 1)
        transposes = {
            name: 1 - factor.inner
            for name, factor in zip(("transpose_a", "transpose_b"), [a, b][::turn], strict=True)
            if isinstance(factor, SharedTile) and factor.itemsize == 2
        }
        blank = self._zeros == (launch.builder.block, self.parts[0].value)
        if blank:
            for part in self.parts:
                part.assign(Val(emit("wgmma.blank", type=part.value.type)))
        elif self.parts[0].value.op and not any(each is self for each in launch.in_flight):
            self.tie()
        with launch.schedule.multiplying():
            effect("wgmma.fence")
            for index, row, column in pairs(range(count), range(down), range(across)):
                part, keep = self.parts[row * across + column], literal(not blank or index > 0)
                operands = *[lefts[row * count + index], rights[column * count + index]][::turn], part.value, keep
                part.assign(Val(launch.builder.value(f"mma.{instruction.name}", *operands, type=None, **transposes)))
            effect("wgmma.commit")
        launch.in_flight.append(self)
        self.buffers.update(factor.buffer for factor in (a, b) if isinstance(factor, SharedTile))
        # The next trip of a loop would overwrite an operand's registers.
        launch.waits += isinstance(a, Tile)

    def _register_operands(self, a: Tile, instruction: MatrixInstruction) -> list[Value]:
        fragment, rows = instruction.a, instruction.m
        assert fragment
        repeats = steps(1, instruction.k, a.shape[1]) + steps(0, rows, rows * self.product.repeats[0])
        waves = tuple((basis[0], 0) for basis in self.layout.waves)
        tile = rearrange(a, Layout(a.shape, fragment.registers + repeats, fragment.lanes, waves))
        values = chunks(tile.registers, 1 << len(fragment.registers))
        return [Val(emit("wgmma.tie", Val(value).bits("i32").value)).bits(a.dtype).value for value in values]

    def _descriptors(self, tile: SharedTile, operand: int) -> list[Value]:
        """For each of this warpgroup's fragments, by row and then by k."""
        if tile.panel not in _SWIZZLE_MODES or (tile.inner == 0 and tile.itemsize != 2):
            raise SpecError(
                "wgmma needs rows of 32 bytes or more in shared memory, and 8-bit operands that run along k."
            )
        product = self.product
        own = len(product.fragment.waves)
        groups = [tile.unswizzled((basis[operand], 0)) for basis in self.layout.waves[own:]]
        start = linear([0] * own + groups, index=wave_id).varying + tile.unswizzled(tile.origin)
        between_panels = tile.panel * tile.whole[1] if tile.inner == 0 else ACCESS
        fields = between_panels // ACCESS << 16 | 8 * tile.panel // ACCESS << 32 | _SWIZZLE_MODES[tile.panel] << 62
        first = Val(emit("wgmma.describe", tile.buffer, raw(start), fields=fields - (fields >> 63 << 64)))
        first += tile.base // ACCESS
        rows = product.fragment.shape[operand]
        places = pairs(range(0, rows * product.repeats[operand], rows), range(0, tile.shape[1], product.instruction.k))
        return [raw(first + tile.unswizzled(place) // ACCESS) for place in places]
