"""Holds each matrix instruction's record to the vendors' formulas, written out a second time.

The lowering and the simulator read the same record, so a wrong one is wrong in both, and simulates perfectly.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from wavesmith.dtypes import BITS
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS, MatrixInstruction

Formula = Callable[[Any, Any], tuple[Any, Any]]
"""From a thread `t`, and an element `e` of its vector, to coordinates."""


def _mfma(record: MatrixInstruction, bits: int) -> tuple[Formula, Formula]:
    """AMD's Matrix Instruction Calculator, and for f8f6f4 the tables of Composable Kernel's mx_mfma_op.hpp.

    A lane's 32 bytes come in two runs, half of the depth apart. Its 32 values of fp4 are one run.
    """
    side = record.m
    run = 16 if record.k * side == 32 * 64 and bits == 8 else record.k * side // 64
    return (
        lambda t, e: (t % side, record.k // 2 * (e // run) + run * (t // side) + e % run),
        lambda t, e: (8 * (e // 4) + 4 * (t // side) + e % 4, t % side),
    )


def _wmma_replicated(record: MatrixInstruction, bits: int) -> tuple[Formula, Formula]:
    return lambda t, e: (t % 16, e), lambda t, e: (2 * e + t // 16, t % 16)


def _wmma_split(record: MatrixInstruction, bits: int) -> tuple[Formula, Formula]:
    """The halves of a wave take turns at runs of 8 bytes, or 16 in the deep instructions of 16 bits or fewer.

    Triton's AMDWMMALayout(version=3) has those, and Composable Kernel's mx_wmma_op.hpp the scaled ones.
    """
    run = (128 if "wmma_deep" in record.needs and bits < 32 else 64) // bits
    return (
        lambda t, e: (t % 16, 2 * run * (e // run) + run * (t // 16) + e % run),
        lambda t, e: (8 * (t // 16) + e, t % 16),
    )


def _wgmma(record: MatrixInstruction, bits: int) -> tuple[Formula, Formula]:
    """The register fragments of the PTX ISA: `run` neighbours, the same 8 rows down, then both again further right."""

    def fragment(run: int) -> Formula:
        return lambda t, e: (
            16 * (t // 32) + t % 32 // 4 + 8 * (e // run % 2),
            4 * run * (e // (2 * run)) + run * (t % 4) + e % run,
        )

    return fragment(32 // bits), fragment(2)


def _scales(record: MatrixInstruction) -> Formula:
    """To a row and a block of 32. MFMA has a block in each group of lanes, and WMMA one in each byte of a word."""
    if record.name.startswith("mfma_"):
        return lambda t, e: (t % record.m, t // record.m + e)
    return lambda t, e: (t % 16, e)


FORMULAS = {
    "mfma": _mfma,
    "wmma_replicated": _wmma_replicated,
    "wmma_split": _wmma_split,
    "wmma_deep": _wmma_split,
    "wmma_scale": _wmma_split,
    "wgmma": _wgmma,
}
"""By the start of a record's name: the formulas for an operand of so many bits, and for c."""


def check_record(record: MatrixInstruction) -> None:
    kind = next((kind for kind in FORMULAS if record.name.startswith(f"{kind}_")), None)
    if kind is None:
        raise WavesmithError(f"{record.name} has no formula to be checked against. Add one to gates/layouts.py.")
    (a, c), (b, _) = (FORMULAS[kind](record, BITS[dtype]) for dtype in record.dtypes)
    for operand, formula in (("a", a), ("b", b), ("c", c), ("scales", _scales(record))):
        if (found := getattr(record, operand)) is None or found.shared:
            continue
        layout = found.layout
        held = np.array(layout.thread_coordinates)[:, None] ^ np.array(layout.register_coordinates)
        wanted = np.stack(formula(*np.indices(held.shape[:2])), -1)
        for thread, element in np.argwhere((held != wanted).any(-1)):
            ours, theirs = (f"{operand}{places[thread, element].tolist()}" for places in (held, wanted))
            raise WavesmithError(
                f"the layout record of {record.name} is wrong: it gives element {element} of thread {thread} as "
                f"{ours}, and the hardware has {theirs} there."
            )


@functools.cache
def check_records(arch: str) -> None:
    for record in MATRIX_INSTRUCTIONS.values():
        if ARCHS[arch].features.issuperset(record.needs.split()):
            check_record(record)
