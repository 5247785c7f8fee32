"""Holds the loops that memory limits to the emulator's counts that docs/amd.md gives."""

import re
from pathlib import Path

import pytest

from emulator.kernels import FLAVORS
from wavesmith.gates.testing import build
from wavesmith.targets import ARCHS
from wavesmith.timing.rules import MOST_WAVES
from wavesmith.toolchain import read_code_object

ROOT = Path(__file__).parents[2]
PAGED = {"batch": 1, "heads": 8, "kv_heads": 1, "page_size": 16, "table_width": 64, "pages": 65}
THIN = {"m": 16, "n": 64, "k": 2048}
TARGETS = pytest.mark.parametrize(("arch", "llvm"), [("gfx942", 22), ("gfx950", max(FLAVORS)), ("gfx1201", 22)])


def run(label, case, arch, llvm):
    """The first launch's counts, and its waves on a compute unit."""
    subject = build(label, arch, "emulator", llvm=llvm, root=ROOT)
    buffers, args = subject.prepare(case)
    scalars = {name: args[name] for name in subject.signature.scalars}
    counts, *_ = subject.kernel.run([each.array for each in buffers.values()], scalars)
    symbol, _ = next(iter(counts.sites))
    used, threads = read_code_object(subject.kernel.cell.code()).kernels[symbol].metadata, subject.spec.threads
    room = ARCHS[arch].resident(threads, used[".vgpr_count"], used[".group_segment_fixed_size"], MOST_WAVES)
    return counts, min(room, getattr(subject.spec, "resident", 0) or room) * threads // ARCHS[arch].wave


def wide_loads(counts):
    return [site for site in counts.sites.values() if re.match(r"(global|buffer)_load_(dwordx4|b128) ", site.text)]


@TARGETS
@pytest.mark.parametrize(
    ("label", "case", "size", "in_flight"),
    [
        ("//attention/decode:d128", PAGED, 1024 * 256 * 2, 64),
        ("//attention/paged:d128_fp8", PAGED | {"tokens": 1}, 1024 * 256, 32),
        ("//gemm/dense:bf16_decode", THIN, (16 + 64) * 2048 * 2, 40),
        ("//gemm/weight_only:bf16_int4_g128_decode", THIN, (16 * 2 + 64 // 2) * 2048, 32),
        ("//dsa/topk:k2048", {"rows": 1, "n": 32768, "kinds": ["normal"]}, 32768 * 4, 32),
    ],
)
def test_a_loop_reads_its_bytes_once_by_wide_loads_that_stay_in_flight(label, case, size, in_flight, arch, llvm):
    counts, waves = run(label, case, arch, llvm)
    loop = counts.main_loop()
    totals, wide = loop.summary(), wide_loads(loop)
    iterations, read = wide[0].executed, sum(site.global_read_bytes for site in wide)
    assert 0.75 * totals["global_read_bytes"] < read <= size  # The rest are page numbers and scales.
    assert totals["drains"] == 0
    # RDNA's waves share a softmax, and top-k appends to a list at places that the scores decide.
    allowed = 4 if "topk" in label else arch == "gfx1201" and "attention" in label
    assert totals["lds_conflicts"] <= allowed * iterations
    assert any(re.search(r" nt\b|_NT\b", site.text) for site in wide) == ("topk" not in label)
    if ARCHS[arch].has("mfma"):
        # At a matrix instruction, every load of an iteration is in flight.
        assert totals["loads_in_flight"] * iterations >= totals["global"] * totals["matrix"]
        assert waves * len(wide) >= in_flight  # Each is 1 KiB.


@TARGETS
def test_a_row_is_read_once_by_wide_loads(arch, llvm):
    counts, waves = run("//norm/softmax:bf16_4096", {"m": 2, "n": 4096}, arch, llvm)
    totals, wide = counts.summary(), wide_loads(counts)
    assert sum(site.global_read_bytes for site in wide) == totals["global_read_bytes"] == 2 * 4096 * 2
    assert (totals["drains"], totals["lds_conflicts"]) == (counts.waves, 0)
    assert waves * len(wide) >= 64


def test_a_sample_that_misleads_top_k_costs_one_more_pass():
    """The larger scores lie between the sampled lines, so the first list overflows."""
    subject, n = build("//dsa/topk:k2048", "gfx942", "emulator", root=ROOT), 32768
    buffers, _ = subject.prepare({"rows": 1, "n": n, "kinds": ["normal"]})
    scores, indices, _ = (each.array for each in buffers.values())
    scores = scores.copy()
    scores.reshape(-1, 128)[:, 32:] += 1
    (counts,) = subject.kernel.run([scores, indices, buffers["counts"].array], {})
    assert list(indices[0]) == sorted((-scores[0]).argsort(kind="stable")[:2048])
    assert 2 * 4 * n < counts.summary()["global_read_bytes"] < 3 * 4 * n
