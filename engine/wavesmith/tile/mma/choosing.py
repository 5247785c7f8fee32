"""Picks a product's instruction, how the threads share the work out, and the way to multiply that goes with them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout, core, log2, steps
from wavesmith.targets.matrix import Dtypes, MatrixInstruction, matrix_instructions
from wavesmith.tile.core.context import current
from wavesmith.tile.layout.layouts import ZERO
from wavesmith.tile.mma.base import Multiplier, Sharing
from wavesmith.tile.mma.block_scaled import BlockScaled
from wavesmith.tile.mma.converting import Converting, common_type
from wavesmith.tile.mma.fma import Fma, fma_tile
from wavesmith.tile.mma.registers import FromRegisters
from wavesmith.tile.mma.wgmma import Wgmma


@dataclass(frozen=True)
class Wanted:
    """The arguments of a `Product`."""

    m: int
    n: int
    k: int
    dtypes: Dtypes
    scaled: bool
    across: int
    side: int
    in_registers: int


def choose(wanted: Wanted, *, both_in_registers: bool = False) -> tuple[Sharing, Multiplier]:
    launch = current()
    arch, plain = launch.arch, [] if wanted.scaled else matrix_instructions(launch.arch, *wanted.dtypes)
    if plain or wanted.dtypes == ("f32", "f32"):
        instructions = [each for each in plain if each.a.shared == each.b.shared] or [fma_tile(arch.wave)]
        if not (sharing := _best(wanted, instructions)):
            least = min(instructions, key=lambda each: (each.m * each.n, each.k))
            raise SpecError(
                f"cannot share a {wanted.m} × {wanted.n} × {wanted.k} product among {launch.threads} threads on "
                f"{arch.name}, where {least.threads} threads take at least {least.m} × {least.n} × {least.k}, and "
                f"multiples of that. Use {'a larger tile' if launch.threads >= least.threads else 'more threads'}."
            )
        if sharing.instruction.b.shared:
            return sharing, Wgmma(sharing, both=both_in_registers)
        return sharing, FromRegisters(sharing) if plain else Fma(sharing)
    if sharing := _best(wanted, matrix_instructions(arch, *wanted.dtypes, scaled=True)):
        return sharing, BlockScaled(sharing)
    common = common_type(wanted.dtypes)
    converted = [operand for operand, dtype in enumerate(wanted.dtypes) if dtype != common]
    held = wanted.in_registers if wanted.in_registers in converted else converted[0]
    wider = replace(wanted, dtypes=(common, common), scaled=False, in_registers=held)
    sharing, inner = choose(wider, both_in_registers=len(converted) == 2)
    return sharing, Converting(sharing, inner, wanted.dtypes)


def _best(wanted: Wanted, instructions: Sequence[MatrixInstruction]) -> Sharing | None:
    m, n, k, across = wanted.m, wanted.n, wanted.k, wanted.across
    options = []
    for instruction in instructions:
        c, shared = instruction.c.layout, instruction.b.shared
        # Flipped when its results lie along m within a thread, when the product is too thin for it otherwise, or when
        # only that lets b stay in registers.
        flipped = any(basis[0] for basis in c.registers[:1]) or m % instruction.m != 0
        flipped |= shared and wanted.in_registers == 1 and n % instruction.m == 0
        turn = -1 if flipped else 1
        groups, (rows, columns) = current().threads // instruction.threads, c.shape[::turn]
        if instruction.dtypes != wanted.dtypes[::turn]:
            continue
        # Plain operands in registers can be padded along k. A tile that is no power of two must be the whole side.
        if (k % instruction.k if shared or instruction.scales else instruction.k > k) or core(k) < 4:
            continue
        if any(own != whole if own != core(own) else whole % own for own, whole in ((rows, m), (columns, n))):
            continue
        tall, broad = (own if own != core(own) else core(whole) for own, whole in ((rows, m), (columns, n)))
        for wide in [min(across, groups)] if across and groups else [1 << bit for bit in range(groups.bit_length())]:
            down = groups // wide
            # Operands come from shared memory once a wave, or once an instruction if it reads them itself.
            traffic = 0 if shared else m // down + n // wide
            repeated = max(1, rows * down // tall) * max(1, columns * wide // broad)
            fits = rows * down <= tall and columns * (1 if across else wide) <= broad
            area, whole_steps = instruction.m * instruction.n, k % instruction.k == 0
            rank = fits, instruction.m == wanted.side, -repeated, whole_steps, area, instruction.k, -traffic, down
            options.append((rank, instruction, flipped, down, wide))
    return _shared_out(wanted, *max(options, key=lambda option: option[0])[1:]) if options else None


def _shared_out(wanted: Wanted, instruction: MatrixInstruction, flipped: bool, down: int, across: int) -> Sharing:
    """With so many groups of threads down and across."""
    fragment = instruction.c.layout.transposed if flipped else instruction.c.layout
    (rows, columns), (tall, wide) = map(core, (wanted.m, wanted.n)), map(core, fragment.shape)
    height, width = max(rows // down, tall), max(columns // across, wide)
    beside, below = (ZERO,) * log2(across * width // columns), (ZERO,) * log2(down * height // rows)
    layout = Layout(
        (wanted.m, wanted.n),
        fragment.registers + steps(1, wide, width) + steps(0, tall, height),
        fragment.lanes,
        fragment.waves + steps(1, width, columns) + beside + steps(0, height, rows) + below,
    )
    return Sharing(instruction, flipped, layout, (height // tall, width // wide), wanted.k)
