"""The GEMM, the indexer and attention beside Triton's, on the emulator's counts. Nothing is timed, and no GPU is used.

Usage: python tests/benchmarks/amd_counts.py [--all] [--no-triton] [--llvm N ...]
       [gemm] [indexer] [rdna_gemm] [rdna_attention]
"""

import argparse
import importlib.util
import itertools
import math
import re
import struct
import sys
from pathlib import Path

import ml_dtypes
import numpy as np

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(CHECKOUT / "engine"))

from wavesmith.catalog import load, load_module  # noqa: E402
from wavesmith.emulator import Program  # noqa: E402
from wavesmith.gates.testing import build  # noqa: E402
from wavesmith.targets import ARCHS  # noqa: E402
from wavesmith.toolchain import read_code_object  # noqa: E402

CDNA, RDNA = ("gfx942", "gfx950"), ("gfx1100", "gfx1201")
POINTERS = {"bfloat16": "*bf16", "float32": "*fp32"}
SHORT = {"num_warps": "warps", "num_stages": "stages", "matrix_instr_nonkdim": "side"}
COLUMNS = (
    "Other instructions / MFLOP",
    "The same, whole launch",
    "Global bytes / MFLOP",
    "LDS conflicts",
    "Loads in flight",
    "Drains / iteration",
    "Scratch",
)


def small_integers(rng, *shape, dtype=ml_dtypes.bfloat16):
    """Their sums are exact in f32, in any order, so results must be equal to the reference's."""
    return rng.integers(-3, 4, shape).astype(dtype)


def sweep(**choices):
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


class Gemm:
    label, archs, tolerance = "//gemm/dense:bf16_large", CDNA, 0
    m, n, k = 256, 256, 4096
    flops = 2 * m * n * k

    def __init__(self, rng):
        self.inputs = small_integers(rng, self.m, self.k), small_integers(rng, self.n, self.k)
        a, b = (each.astype(np.float32) for each in self.inputs)
        self.want, self.scalars = (a @ b.T).astype(ml_dtypes.bfloat16), {}

    def tiles(self):
        shapes = (128, 128, 64, 4), (256, 128, 64, 8), (256, 256, 32, 8), (256, 256, 64, 8), (256, 256, 64, 4)
        return [dict(zip(("M", "N", "K", "num_warps"), shape, strict=True)) for shape in shapes]

    def triton(self, tile, out):
        from triton_kernels import gemm

        grid = self.m // tile["M"] * (self.n // tile["N"])
        return gemm, grid, (*self.inputs, out, self.m, self.n, self.k, self.k, self.k, self.n), {}


class Indexer:
    label, archs, tolerance = "//dsa/indexer:deepseek_hi64", CDNA, 0
    queries, keys, heads, dim = 16, 8192, 64, 128
    base = keys - queries
    flops = 2 * heads * dim * (queries * base + queries * (queries + 1) // 2)

    def __init__(self, rng):
        q, k = small_integers(rng, self.queries, self.heads, self.dim), small_integers(rng, self.keys, self.dim)
        w = small_integers(rng, self.queries, self.heads, dtype=np.float32)
        scores = np.einsum("th,ths->ts", w, np.maximum(q.astype(np.float32) @ k.astype(np.float32).T, 0))
        seen = np.arange(self.keys) <= self.base + np.arange(self.queries)[:, None]
        self.inputs, self.scalars = (q, k, w), {"q_pos_base": self.base}
        self.want = np.where(seen, scores, np.float32(-3.0e38))

    def tiles(self):
        shapes = (2, 128, 4), (4, 64, 4), (4, 128, 4), (4, 128, 8), (8, 64, 8), (8, 128, 8)
        return [dict(zip(("QUERIES", "KEYS", "num_warps"), shape, strict=True)) for shape in shapes]

    def triton(self, tile, out):
        kernel = load_module(load(CHECKOUT, [self.label]).cells[0].family, "peers").indexer
        constants = {"scale_at": None, "HEADS": self.heads, "DIM": self.dim, "SPAN": 0}
        constants |= {"RAGGED_QUERIES": False, "RAGGED_KEYS": False}
        return (
            kernel,
            self.queries // tile["QUERIES"],
            (*self.inputs, out, self.queries, self.keys, self.base),
            constants,
        )


class RdnaGemm(Gemm):
    # gfx11's products are inexact, so a sum that lies halfway between two bf16 values may round either way.
    label, archs, tolerance = "//gemm/dense:bf16_aligned.256x128", RDNA, 8
    k = 1024
    flops = 2 * Gemm.m * Gemm.n * k

    def tiles(self):
        shapes = (128, 128, 32, 4), (128, 128, 32, 8), (128, 128, 64, 8), (128, 256, 32, 8), (256, 128, 32, 8)
        return [dict(zip(("M", "N", "K", "num_warps"), shape, strict=True)) for shape in shapes]


class RdnaAttention:
    label, archs, tolerance = "//attention/prefill:full_d128", RDNA, 0.01
    queries, keys, dim = 128, 1024, 128
    flops = 4 * queries * keys * dim

    def __init__(self, rng):
        shapes = [(1, length, 1, self.dim) for length in (self.queries, self.keys, self.keys)]
        self.inputs, self.scalars = [rng.standard_normal(each).astype(ml_dtypes.bfloat16) for each in shapes], {}
        q, k, v = (each[0, :, 0].astype(np.float64) for each in self.inputs)
        weights = np.exp(q @ k.T / self.dim**0.5)
        self.want = (weights @ v / weights.sum(1, keepdims=True)).astype(ml_dtypes.bfloat16).reshape(shapes[0])

    def tiles(self):
        shapes = (64, 32, 4), (64, 64, 4), (128, 16, 8), (128, 32, 8), (128, 64, 8)
        return [dict(zip(("QUERIES", "KEYS", "num_warps"), shape, strict=True)) for shape in shapes]

    def triton(self, tile, out):
        from triton_kernels import attention

        return attention, self.queries // tile["QUERIES"], (*self.inputs, out, self.keys), {"DIM": self.dim}


PROBLEMS = {"gemm": Gemm, "indexer": Indexer, "rdna_gemm": RdnaGemm, "rdna_attention": RdnaAttention}


def figures(problem, counts, out, scratch):
    """One value for each of COLUMNS, or None if the result is wrong."""
    if not np.allclose(out.astype(float), problem.want.astype(float), rtol=0, atol=problem.tolerance):
        return None
    sites = counts.main_loop().sites.values()
    loop, whole = counts.main_loop().summary(), counts.summary()
    shapes = [(site, re.search(r"(\d+)x(\d+)x(\d+)", site.text)) for site in sites if site.kind == "matrix"]
    flops = sum(2 * site.executed * math.prod(map(int, shape.groups())) for site, shape in shapes)
    iterations = max(site.executed for site, _ in shapes)
    return (
        (loop["instructions"] - loop["matrix"]) / flops * 1e6,
        (whole["instructions"] - whole["matrix"]) / problem.flops * 1e6,
        whole["global_read_bytes"] / problem.flops * 1e6,
        loop["lds_conflicts"],
        loop["loads_in_flight"] / loop["matrix"],
        loop["drains"] / iterations,
        scratch,
    )


def ours(problem, arch, llvm):
    kernel = build(problem.label, arch, "emulator", llvm=llvm, root=CHECKOUT).kernel
    out = np.zeros_like(problem.want)
    counts, *_ = kernel.run((*problem.inputs, out), problem.scalars)
    result = figures(problem, counts, out, kernel.manifest.raw["resources"]["scratch_bytes"])
    return result or sys.exit(f"{problem.label} gives a wrong result on {arch} with LLVM {llvm}.")


def with_triton(problem, arch, tile):
    """The figures, or the reason why this tile is out."""
    import triton
    from triton.backends.compiler import GPUTarget

    out = np.zeros_like(problem.want)
    function, grid, args, constants = problem.triton(tile, out)
    constants |= {name: value for name, value in tile.items() if name.isupper()}
    given = dict(zip((name for name in function.arg_names if name not in constants), args, strict=True))
    signature, hints, layout = dict.fromkeys(function.arg_names, "constexpr"), {}, ""
    # What Triton's launcher finds out about each argument: that 16 divides it, and that it is under 2 GiB long.
    for name, value in given.items():
        place, is_array = (function.arg_names.index(name),), isinstance(value, np.ndarray)
        signature[name], layout = POINTERS[value.dtype.name] if is_array else "i32", layout + "iQ"[is_array]
        if is_array or value % 16 == 0:
            hints[place] = [["tt.divisibility", 16], ["tt.pointer_range", 32]][: 1 + is_array]
    options = {name: value for name, value in tile.items() if not name.isupper()}
    source = triton.compiler.ASTSource(function, signature, constants, hints)
    kernel = triton.compile(source, GPUTarget("hip", arch, ARCHS[arch].wave), options)
    if kernel.metadata.shared > ARCHS[arch].lds_bytes:
        return f"needs {kernel.metadata.shared:,} bytes of LDS"
    if scratch := read_code_object(kernel.asm["hsaco"]).resources["scratch_bytes"]:
        return f"spills {scratch:,} bytes"
    arrays = [value for value in args if isinstance(value, np.ndarray)]
    # Triton adds two pointers of its own, which these kernels do not use.
    kernarg = struct.pack(f"{layout}2Q", *(each.ctypes.data for each in arrays), *args[len(arrays) :], 0, 0)
    shape = (grid, 1, 1), (kernel.metadata.num_warps * ARCHS[arch].wave, 1, 1), kernel.metadata.shared
    counts = Program(kernel.asm["hsaco"]).launch(kernel.name, *shape, kernarg, arrays)
    return figures(problem, counts, out, 0) or "gives a wrong result"


def row(*cells):
    texts = (f"{each:,.1f}" if isinstance(each, float) else str(each) for each in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


def compare(name, problem, arch, options):
    for llvm in options.llvm:
        row(name, arch, f"Wavesmith, LLVM {llvm}", *ours(problem, arch, llvm))
    if options.no_triton:
        return
    # Two packs of k let gfx942 read 16 bytes of LDS at once, as gfx950 does without being asked.
    tuning = {"num_stages": (2, 3)} if ARCHS[arch].has("mfma_deep") else {"num_stages": (2,), "kpack": (1, 2)}
    settings = sweep(matrix_instr_nonkdim=(16, 32), **tuning) if arch in CDNA else sweep(num_stages=(1, 2))
    results = {}
    for tile, knobs in itertools.product(problem.tiles(), settings):
        what = "Triton, " + " ".join(f"{SHORT.get(key, key.lower())}={value}" for key, value in (tile | knobs).items())
        result = with_triton(problem, arch, tile | knobs)
        if not isinstance(result, str):
            results[what] = result
        if options.all or (isinstance(result, str) and "wrong" in result):
            row(name, arch, what, *([result] if isinstance(result, str) else result))
    # Counts cannot say which tile is fastest, so the best by each measure is shown, and the best with our eight waves.
    fewest_instructions = min(results, key=lambda what: results[what][0])
    fewest_bytes = min(results, key=lambda what: (round(results[what][2], -2), results[what][0]))
    eight_waves = min((what for what in results if "warps=8" in what), key=lambda what: results[what][0])
    for what in dict.fromkeys((fewest_instructions, fewest_bytes, eight_waves)):
        row(name, arch, f"**{what}**" if options.all else what, *results[what])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("problems", nargs="*", metavar="|".join(PROBLEMS))
    parser.add_argument("--all", action="store_true", help="print each of Triton's tiles, and not only the best")
    parser.add_argument("--llvm", type=int, nargs="+", default=[22], help="the LLVM versions to build ours with")
    parser.add_argument("--no-triton", action="store_true", help="count Wavesmith's kernels alone")
    options = parser.parse_args()
    if unknown := set(options.problems) - PROBLEMS.keys():
        parser.error(f"there is no {', '.join(sorted(unknown))}. Choose from {', '.join(PROBLEMS)}.")
    if not options.no_triton and not all(map(importlib.util.find_spec, ("triton", "torch"))):
        parser.error("the comparison needs triton and torch. Install them, or pass --no-triton.")
    problems = {name: PROBLEMS[name](np.random.default_rng(0)) for name in options.problems or PROBLEMS}
    print("Counts from the emulator. They are not timings.\n")
    row("Kernel", "Arch", "Built by", *COLUMNS)
    print("|---" * (3 + len(COLUMNS)) + "|")
    for name, problem in problems.items():
        for arch in problem.archs:
            compare(name, problem, arch, options)


if __name__ == "__main__":
    main()
