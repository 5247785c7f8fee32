"""The commands that time kernels on a GPU, and the one that bundles them."""

from wavesmith.catalog.model import BUILD
from wavesmith_rules.request import Request


def gpu_arch() -> str:
    from wavesmith.runtime import find_gpu

    return find_gpu().arch


def _shapes(request: Request) -> list[str]:
    return request.options["shape"].split(",") if "shape" in request.options else []


def bench(request: Request) -> int:
    from wavesmith.bench import commands, results

    results.heal(request.root)
    out = request.root / request.options.get("out", results.PATH)
    return commands.bench(request.catalog.cells, out, _shapes(request), peers=request.options.get("peers") != "0")


def tune(request: Request) -> int:
    from wavesmith.bench.tune import tune

    return tune(request.catalog, request.jobs, _shapes(request))


def bundle(request: Request) -> int:
    from wavesmith.runtime.bundle import write_bundle

    name, cells = request.options.get("out", "dist/kernels.zip"), request.catalog.cells
    write_bundle(request.root / BUILD, [cell.manifest_path for cell in cells], request.root / name)
    print(
        f"Wrote {name}: {len(cells):,} cell{'s' * (len(cells) != 1)}, {(request.root / name).stat().st_size:,} bytes."
    )
    return 0
