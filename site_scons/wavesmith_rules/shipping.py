"""The commands that time kernels on a GPU, and those that write them out: as a bundle, or as HIP source."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wavesmith.catalog import imports
from wavesmith.catalog.digests import write_atomically
from wavesmith.catalog.model import BUILD
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS
from wavesmith_rules.request import Request

if TYPE_CHECKING:
    from wavesmith.bench.session import Shapes


def gpu_arch() -> str:
    from wavesmith.runtime import find_gpu

    return find_gpu().arch


def _shapes(request: Request) -> "Shapes":
    from wavesmith.bench.session import Shapes, parse_sizes

    given = request.options
    if len(ways := [name for name in ("shape", "sizes", "sweep") if name in given]) > 1:
        raise WavesmithError(f"'{ways[0]}=' and '{ways[1]}=' both choose the shapes. Give one of them.")
    if "spread" in given and "sweep" not in given:
        raise WavesmithError("'spread=' does nothing here. It goes with sweep=N.")
    return Shapes(
        names=given["shape"].split(",") if "shape" in given else (),
        given=[parse_sizes(text) for text in given["sizes"].split("/")] if "sizes" in given else (),
        drawn=int(given.get("sweep", 0)),
        seed=int(given.get("seed", 0)),
        spread=given.get("spread") == "1",
    )


def bench(request: Request) -> int:
    from wavesmith.bench import commands, results, sweep

    results.heal(request.root)
    shapes = _shapes(request)
    run, path = (sweep.sweep, sweep.PATH) if shapes.drawn else (commands.bench, results.PATH)
    out = request.root / request.options.get("out", path)
    return run(request.catalog.cells, out, shapes, request.options.get("peers") != "0")


def _by_estimate(request: Request) -> bool:
    """Whether the timing model knows a chosen arch, and the GPU here is none of them."""
    from wavesmith.runtime import NoGpuError
    from wavesmith.timing import why_not_timed

    archs = {cell.arch for cell in request.catalog.cells}
    with suppress(NoGpuError):
        if gpu_arch() in archs:
            return False
    return not all(map(why_not_timed, archs))


def tune(request: Request) -> int:
    from wavesmith.bench.ranking import rank
    from wavesmith.bench.tune import tune

    if _by_estimate(request):
        shapes = _shapes(request)
        if shapes.names or shapes.drawn or len(shapes.given) > 1 or "save" in request.options:
            raise WavesmithError("with no such GPU here, tune ranks estimates. It takes one sizes=, and cannot save=.")
        return rank(request.catalog, request.jobs, *shapes.given)
    for config in request.catalog.configs:
        if config.stock and "save" in request.options:
            raise WavesmithError(
                f"{config.label} is a stock config, so this project has no tuned.yaml for it. "
                f"Tune one of your own that has 'like: {config.name.partition('.')[0]}'."
            )
    return tune(request.catalog, request.labels, request.jobs, _shapes(request), save="save" in request.options)


def bundle(request: Request) -> int:
    from wavesmith.runtime.bundle import write_bundle

    name, cells = request.options.get("out", "dist/kernels.zip"), request.catalog.cells
    write_bundle(request.root / BUILD, [cell.manifest_path for cell in cells], request.root / name)
    print(
        f"Wrote {name}: {len(cells):,} cell{'s' * (len(cells) != 1)}, {(request.root / name).stat().st_size:,} bytes."
    )
    return 0


def hip(request: Request) -> int:
    from wavesmith.build.hip import Traced

    root, folder = request.root, Path(request.options.get("out", "dist/hip"))
    cells = {(cell.label, cell.arch): cell for cell in request.catalog.cells if ARCHS[cell.arch].has("amdgcn")}
    if not cells:
        raise WavesmithError("HIP source is for AMD's archs, and no chosen cell is for one.")
    for cell in cells.values():
        path = folder / cell.family.name / cell.config.name / f"{cell.arch}.hip"
        with imports.watch(root, cell.family.sources):
            source = Traced.of(cell).source(root)
        write_atomically(root / path, source.encode())
        print(f"Wrote {path}")
    return 0
