"""A project that has one of everything that the report shows."""

import json

from gates import toy
from wavesmith.bench import results, sweep
from wavesmith.bench.measure import Entry, Result
from wavesmith.gates import goldens, tiers
from wavesmith.gates.checks import settle
from wavesmith.timing.kept import Printed, keep_printed

MARKUP = """</script><img src=x onerror="document.title='taken'"> <!-- & {data} é"""
GPU = {"gpu": "a test's GPU", "arch": "gfx942"}
ESTIMATE = Printed("  estimated 640 cycles an iteration, MFMA efficiency 80%", 0.8)
CONFIGS = """\
  two: {}
  wrong:
    factor: 3
    matrix: {arch: [gfx942]}
  few: {factor: 4, matrix: {arch: [gfx942], llvm: [22]}}
"""
THROUGH_LDS = """\
        slots = t.shared_array("f32", 8)
        with t.when(t.thread_id() < 8):
            slots.store(t.thread_id(), t.thread_id().to("f32"))
        t.barrier()
        factor = slots.load(spec.factor)
        for column in t.loop(t.thread_id(), columns, 64):
            y[t.block_id(0), column] = x[t.block_id(0), column] * factor
"""


def create(root):
    """On gfx942, `wrong` fails the simulator and one golden of `two` fails. The times and the estimate are made up."""
    toy.create(root)
    toy.edit(root, "family.yaml", "Doubles a matrix.", json.dumps(MARKUP))
    toy.edit(root, "family.yaml", "  two: {}\n", CONFIGS)
    toy.edit(root, "kernel.py", "".join(toy.KERNEL.splitlines(keepends=True)[-2:]), THROUGH_LDS)
    toy.edit(root, "reference.py", "spec.factor", "min(spec.factor, 2)")
    catalog = toy.built(root)
    goldens.bless(catalog, lambda *_: True)
    manifest = root / "build/toy/scale/two/gfx942-llvm22.json"
    manifest.write_text(manifest.read_text().replace('"lds_bytes": 32', '"lds_bytes": 32768'))
    for check in tiers.simulator(catalog, True, 0):
        if check.arch == "gfx942" and not check.label.endswith(":few"):
            settle(check, root)
    keep_printed(cell_named(catalog, "one gfx942 llvm22"), ESTIMATE)
    _measure(root)
    return catalog


def cell_named(catalog, name):
    return next(cell for cell in catalog.cells if str(cell).endswith(f":{name}"))


def _contest(rows, ours, peer):
    """With speeds in TB/s."""
    moved = rows * 1e6
    entries = [
        Entry("two", seconds=ours and moved / ours / 1e12, status="ok" if ours else "failed"),
        Entry(MARKUP, peer=True, seconds=moved / peer / 1e12),
        Entry("broken", peer=True, status="failed", note="no such op"),
    ]
    return Result(moved, moved, 1e-9, "memory", entries, pick="two")


def _measure(root):
    result = _contest(4, 1, 2)
    ours, *peers = (results.figures(result, entry) for entry in result.entries)
    named = {"label": "//toy/scale:two", "flavor": 22, "shape": "4 by 4"}
    results.add(root / results.PATH, [GPU | named | ours | {"peers": peers}])
    speeds = {(1, 100): 1, (10, 1): 2, (100, 10): 3, (1000, 1): None}
    rows = [sweep.row({"rows": r, "columns": c}, _contest(r, speed, 2)) for (r, c), speed in speeds.items()]
    named = {"family": "//toy/scale", "computes": {"factor": 2}, "seed": 0}
    results.add(root / sweep.PATH, [GPU | named | {"shapes": rows}], "sweeps")
