"""The CDNA schedules: race-free on the simulator, and with the emulator's counts that docs/amd.md promises."""

import struct
from dataclasses import replace
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from emulator.kernels import FLAVORS
from wavesmith import simulator
from wavesmith import tile as t
from wavesmith.catalog import load, load_module
from wavesmith.emulator import Program
from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import evaluate
from wavesmith.lower import lower
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, compile_llvm

ROOT = Path(__file__).parents[2]
RNG = np.random.default_rng(0)
TEAMS = t.PipelineSpec(schedule="pingpong", threads=512)


def integers(*shape, dtype=ml_dtypes.bfloat16):
    return RNG.integers(-3, 4, shape).astype(dtype)


def cell_of(label, arch):
    return next(
        cell for cell in load(ROOT, [label], [arch], [max(22, ARCHS[arch].oldest_llvm)]).cells if cell.label == label
    )


def stock(label, arch, **changes):
    cell = cell_of(label, arch)
    return t.trace(load_module(cell.family, "kernel").kernel, replace(cell.spec, **changes), ARCHS[arch], "k", ROOT)


def bound(traced, tensors, **values):
    """The one launch, its grid and its arguments."""
    (launch,) = traced.interface["launches"]
    values["device.units"] = 1
    for name, array in tensors.items():
        values |= {f"{name}.stride{axis}": stride // array.itemsize for axis, stride in enumerate(array.strides)}
    args = [tensors[arg["name"]] if "name" in arg else evaluate(arg["value"], values) for arg in launch["args"]]
    return launch, tuple(evaluate(each, values) for each in launch["grid"]), args


def simulate(traced, tensors, **values):
    simulator.run(traced.module, "k", *bound(traced, tensors, **values)[1:])


def emulate(traced, llvm, tensors, **values):
    launch, grid, args = bound(traced, tensors, **values)
    compiled = compile_llvm(lower(traced.module, llvm), traced.module.arch, Toolchain.from_entry(llvm, FLAVORS[llvm]))
    assert compiled.resources["scratch_bytes"] == 0
    layout = "".join("i" if arg.get("dtype") == "i32" else "q" for arg in launch["args"])
    kernarg = struct.pack(layout, *(arg.ctypes.data if isinstance(arg, np.ndarray) else arg for arg in args))
    return Program(compiled.code).launch("k", grid, tuple(launch["block"]), 0, kernarg, list(tensors.values()))


def gemm(run, m, n, k):
    a, b, c = integers(m, k), integers(n, k), integers(m, n)
    counts = run({"a": a, "b": b, "c": c}, m=m, n=n, k=k)
    assert (c == (a.astype(np.float32) @ b.astype(np.float32).T).astype(c.dtype)).all()
    return counts


def indexer(traced, llvm):
    q, k, w = integers(8, 64, 128), integers(256, 128), integers(8, 64, dtype=np.float32)
    scores = np.zeros((8, 256), np.float32)
    counts = emulate(traced, llvm, {"q": q, "k": k, "w": w, "scores": scores}, Sq=8, Sk=256, q_pos_base=256)
    assert (scores == np.einsum("th,ths->ts", w, np.maximum(q.astype(np.float32) @ k.astype(np.float32).T, 0))).all()
    return counts


def assert_steady(counts, in_flight):
    loop = counts.main_loop().summary()
    assert loop["matrix"] == counts.summary()["matrix"] > 0
    assert (loop["lds_conflicts"], loop["drains"]) == (0, 0)
    assert loop["loads_in_flight"] >= in_flight * loop["matrix"]


@pytest.mark.parametrize("llvm", FLAVORS)
@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
class TestTheMainLoopHasNoConflictAndNeverDrains:
    @pytest.mark.parametrize("config", ["bf16_large", "bf16_aligned"])
    def test_gemm(self, arch, llvm, config):
        """With at least 48 loads of 1 KiB in flight on a compute unit."""
        traced = stock(f"//gemm/dense:{config}", arch)
        counts = gemm(lambda *args, **sizes: emulate(traced, llvm, *args, **sizes), 128, 128, 256)
        assert_steady(counts, in_flight=6 if config == "bf16_large" else {"gfx942": 3, "gfx950": 8}[arch])

    def test_indexer(self, arch, llvm):
        assert_steady(indexer(stock("//dsa/indexer:deepseek_hi64", arch), llvm), in_flight=2)


@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
@pytest.mark.parametrize("side", [16, 32])
def test_transposed_operands_have_no_conflict(arch, side):
    a, b, c = integers(128, 128), integers(128, 128), integers(128, 128)
    traced = stock("//gemm/dense:bf16_both_transposed", arch, side=side)
    loop = emulate(traced, 22, {"a": a, "b": b, "c": c}, m=128, n=128, k=128).main_loop().summary()
    assert (c == (a.astype(np.float32).T @ b.astype(np.float32)).astype(c.dtype)).all()
    assert loop["lds_conflicts"] == 0 < loop["lds"]


@pytest.mark.parametrize("llvm", FLAVORS)
def test_an_operand_in_registers_does_not_make_multistage_drain(llvm):
    traced = stock("//dsa/indexer:deepseek_hi64", "gfx950", schedule="multistage", stages=3)
    assert_steady(indexer(traced, llvm), in_flight=2)


@pytest.mark.parametrize(
    ("arch", "schedule", "stages", "deeper"),
    [
        *(("gfx942", "pingpong", stages, 0) for stages in (1, 2, 3)),
        *(("gfx950", "pingpong", *depths) for depths in ((1, 0), (2, 0), (2, 1), (3, 1), (4, 0))),
        *((arch, "multistage", stages, 1) for arch in ("gfx950", "gfx1250", "sm_90a") for stages in (2, 3)),
    ],
)
def test_each_depth_is_right_for_short_and_long_loops_and_for_many_tiles(arch, schedule, stages, deeper):
    cell = cell_of("//gemm/dense:bf16_aligned", arch)
    plan = {"schedule": schedule, "stages": stages, "deeper": deeper, "threads": 512, "resident": 1}
    traced = stock(cell.label, arch, tile=replace(cell.spec.tile, m=128, n=128, k=32), **plan)
    for k in (0, 8, 200):
        gemm(lambda *args, **sizes: simulate(traced, *args, **sizes), 130, 120, k)


def stepping(step, spec=TEAMS):
    def kernel(spec):
        x, y = t.reads("x", "bf16", 128, 256, align=8), t.writes("y", "f32", 128, 128)

        @t.launch(1)
        def body():
            total = t.Product(128, 128, 64, "bf16").accumulator()
            for _, (tile,) in t.pipeline(lambda at: [x.window(0, at, shape=(128, 64))], 0, 256, 64):
                step(total, tile)
            y.window(0, 0, shape=(128, 128)).store(total)

    return t.trace(kernel, spec, ARCHS["gfx950"], "k", ROOT)


def square(total, tile):
    total.mma(tile, tile)


@pytest.mark.parametrize(
    ("step", "spec", "message"),
    [
        (square, replace(TEAMS, threads=256), "needs 512 threads"),
        (square, replace(TEAMS, deeper=1), "deeper to be below 1"),
        (square, replace(TEAMS, schedule="chained", stages=4), "no vector work between two products"),
        (square, replace(TEAMS, schedule="chained", stages=3), "needs 4 stages"),
        (lambda total, tile: None, TEAMS, "has no multiply"),
        (lambda total, tile: t.barrier(), TEAMS, "has a barrier of its own"),
        (lambda total, tile: (square(total, tile), tile.load(tile.storage_order())), TEAMS, "after its last multiply"),
    ],
)
def test_what_ping_pong_cannot_run_is_refused(step, spec, message):
    with pytest.raises(t.SpecError, match=message):
        stepping(step, spec)


def test_the_simulator_finds_a_barrier_that_should_have_published():
    tensors = {"x": integers(128, 256), "y": np.zeros((128, 128), np.float32)}
    simulate(stepping(square), tensors)
    traced = stepping(square)
    ops = list(traced.module.kernels[0].body.walk())
    follow = next(op for op in ops if op.name == "barrier.follow")
    wrong = next(op for op in reversed(ops[: ops.index(follow)]) if op.name == "barrier")
    wrong.definition, wrong.attributes = follow.definition, {}
    with pytest.raises(WavesmithError, match="a race"):
        simulate(traced, tensors)


@pytest.mark.parametrize(("across", "down"), [(5, 1), (3, 7), (2, 16)])
def test_gathered_ids_cover_the_grid_and_keep_a_row_on_few_chiplets(across, down):
    def kernel(spec):
        owners = t.writes("owners", "i32", down, across)

        @t.launch((across, down), threads=64)
        def body():
            x, y = t.gathered_ids(across, down)
            with t.when(t.thread_id() == 0):
                owners[y, x] = t.block_id(0) + t.block_id(1) * across

    owners = np.full((down, across), -1, np.int32)
    simulate(t.trace(kernel, t.BaseSpec(), ARCHS["gfx942"], "k", ROOT), {"owners": owners})
    assert sorted(owners.flat) == list(range(across * down))
    if down == 1:
        assert list(owners[0]) == list(range(across))
    else:
        assert max(len(set(row % 8)) for row in owners) <= 2
