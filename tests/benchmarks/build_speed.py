"""The build's speed, each figure beside its peer in the same run. Use a quiet machine.

Usage: python tests/benchmarks/build_speed.py [--cells N] [PART...]
"""

import argparse
import contextlib
import io
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(CHECKOUT / "engine"))

from wavesmith.catalog import load, load_module  # noqa: E402
from wavesmith.cli import init  # noqa: E402

INDEXER = "//dsa/indexer:deepseek_hi64"
CONFIGS_IN_A_FAMILY = 12
BARE = """\
env = DefaultEnvironment(tools=[])
def touch(target, source, env):
    open(target[0].abspath, "w").close()
builder = Builder(action=Action(touch, None))
for number in range({files}):
    builder(env, f"build/{{number // 100}}/{{number}}", "SConstruct")
"""


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    """The most that scons, its workers and their compilers held at one time."""


def scons(root, *arguments):
    environment = os.environ | {"PYTHONPATH": f"{CHECKOUT / 'engine'}:{CHECKOUT / 'site_scons'}"}
    command, start, peak = [sys.executable, "-m", "SCons", "-s", *arguments], time.perf_counter(), 0
    process, sampled = psutil.Popen(command, cwd=root, env=environment), start
    while process.poll() is None:
        time.sleep(0.005)
        if time.perf_counter() - sampled > min(1, (sampled - start) / 10):
            sampled = time.perf_counter()
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
    if process.returncode:
        sys.exit(f"scons {' '.join(arguments)} failed.")
    return Run(time.perf_counter() - start, peak / 2**20)


def cold(root, *arguments):
    for folder in ("build", ".wavesmith"):
        shutil.rmtree(root / folder, ignore_errors=True)
    return scons(root, *arguments)


def warm(root, *arguments):
    return sorted(scons(root, *arguments) for _ in range(5))[2]


def project(root):
    with contextlib.redirect_stdout(io.StringIO()):
        init(root)
    return root


def row(what, ours, peer, ratio, target):
    print(f"| {what} | {ours} | {peer} | {ratio} | {target} |", flush=True)


def indexers(root, copies):
    """A project with the stock indexer's config under many names, so that nothing is shared between them."""
    example = project(root) / "catalog/examples/axpy/family.yaml"
    values = {cell.arch: cell.values for cell in load(CHECKOUT, [INDEXER], ["gfx942", "gfx950"]).cells}
    config = str({"select": values}).replace("None", "null")
    lines = "".join(f"  copy{number}: {config}\n" for number in range(copies))
    example.write_text(f"extends: //dsa/indexer\nmatrix: {{arch: [gfx942, gfx950]}}\nconfigs:\n{lines}")
    return root


def triton_seconds(cell):
    """Triton's ahead-of-time compile of the indexer at the cell's tile, in a warm process and with no tails."""
    os.environ["TRITON_ALWAYS_COMPILE"] = "1"
    import triton
    from triton.backends.compiler import GPUTarget

    spec, kernel = cell.spec, load_module(cell.family, "peers").indexer
    types = {"q_at": "*bf16", "k_at": "*bf16", "w_at": "*fp32", "scores_at": "*fp32"}
    constants = {"scale_at": None, "HEADS": spec.heads, "DIM": spec.head_dim, "SPAN": 0}
    constants |= {"QUERIES": spec.block[0], "KEYS": spec.block[1], "RAGGED_QUERIES": False, "RAGGED_KEYS": False}
    signature = {name: "constexpr" if name in constants else types.get(name, "i32") for name in kernel.arg_names}
    aligned = {(kernel.arg_names.index(name),): [["tt.divisibility", 16]] for name in types}
    times = []
    for _ in range(6):
        start = time.perf_counter()
        source = triton.compiler.ASTSource(kernel, signature, constants, aligned)
        triton.compile(source, GPUTarget("hip", cell.arch, 64), {"num_warps": spec.threads // 64})
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def objects(folder, options):
    """The time that one more code object adds, with one job. Start-up is left out on both sides."""
    few, many = indexers(folder / "few", 1), indexers(folder / "many", 17)
    for cell in load(CHECKOUT, [INDEXER], ["gfx942", "gfx950"], [22]).cells:
        peer = triton_seconds(cell) if "triton" in options.parts else None
        for what, flavors, narrowing in (("all 3 flavors", 3, []), ("LLVM 22 alone", 1, ["llvm=22"])):
            first, all_of_them = (cold(root, "-j1", f"arch={cell.arch}", *narrowing).seconds for root in (few, many))
            ours = (all_of_them - first) / (16 * flavors)
            against = (f"Triton {peer:.3f} s", f"{peer / ours:.2f}x faster") if peer else ("Triton not run", "")
            row(f"cold, an indexer code object on {cell.arch}, {what}", f"{ours:.3f} s", *against, "2x faster")


def jobs(folder, options):
    root = indexers(folder / "jobs", 40)
    one, two = (cold(root, f"-j{count}").seconds for count in (1, 2))
    row("240 indexer cells, two jobs", f"{two:.1f} s", f"one job {one:.1f} s", f"{one / two:.2f}x faster", "1.8x")


def example_catalog(root, cells):
    """Copies of the example family, with at least this many cells in all."""
    example = project(root) / "catalog/examples/axpy"
    names = "".join(f"  copy{number}: {{}}\n" for number in range(CONFIGS_IN_A_FAMILY))
    (example / "family.yaml").write_text(f"configs:\n{names}")
    in_a_family = len(load(root).cells)
    families = -(-cells // in_a_family)
    for number in range(1, families):
        shutil.copytree(example, example.with_name(f"axpy{number}"))
    return families * in_a_family


def at_rest(root, cells):
    """Builds a catalog, and shows what a run costs once nothing is stale."""
    cells = example_catalog(root, cells)
    built, idle, label = cold(root), warm(root), warm(root, "//examples/axpy:copy0")
    files = sum(path.is_file() for path in (root / "build").rglob("*"))
    (bare := root / "bare").mkdir()
    (bare / "SConstruct").write_text(BARE.format(files=files))
    scons(bare)
    peer = min(scons(bare).seconds for _ in range(2))
    shutil.rmtree(root / ".wavesmith/stamps")
    for what, ours in (("", idle.seconds), (", every file touched", scons(root).seconds)):
        against = f"bare SCons, {files:,} files, {peer:.2f} s", f"{ours / peer:.2f}x"
        row(f"nothing stale, {cells:,} cells{what}", f"{ours:.2f} s", *against, "" if what else "1.25x at most")
    row(f"one label of {cells:,} cells, nothing stale", f"{label.seconds:.2f} s", "", "", "under 1 s")
    return cells, {"cold": built, "nothing stale": idle}


def sizes(folder, options):
    few, small = at_rest(folder / "small", options.cells)
    if "scale" in options.parts:
        many, large = at_rest(folder / "large", 10 * few)
        for name in small:
            for ours, peer, unit in zip(large[name], small[name], ("s", "MiB"), strict=True):
                figures = f"{ours:,.1f} {unit}", f"{few:,} cells, {peer:,.1f} {unit}", f"{ours / peer:.1f}x"
                row(f"{name}, {many:,} cells", *figures, "10x at most" + ", under 2 GiB" * (unit == "MiB"))


def main():
    runs = {"objects": objects, "triton": objects, "jobs": jobs, "idle": sizes, "scale": sizes}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    more = (
        "triton is objects with its peer, and needs the extra 'bench'; scale is idle, and again at ten times the size"
    )
    parser.add_argument("parts", nargs="*", default=["objects", "jobs", "scale"], help=f"{', '.join(runs)}: {more}")
    parser.add_argument("--cells", type=int, default=1500, help="in the smaller catalog")
    options = parser.parse_args()
    if unknown := set(options.parts) - runs.keys():
        parser.error(f"no part is named {', '.join(unknown)}")
    print(f"Measured on {len(os.sched_getaffinity(0))} cores, with a load of {os.getloadavg()[0]:.1f} at the start.\n")
    print("| What | Wavesmith | Peer | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRITON_CACHE_DIR"] = f"{folder}/triton"
        for run in dict.fromkeys(runs[part] for part in options.parts):
            run(Path(folder), options)


if __name__ == "__main__":
    main()
