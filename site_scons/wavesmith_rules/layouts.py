"""`scons layout`. It traces and builds nothing else, so it works on a kernel that does not build."""

import dataclasses
import sys

from wavesmith.catalog.digests import write_atomically
from wavesmith.errors import WavesmithError
from wavesmith_rules.request import Request


def layout(request: Request) -> int:
    from wavesmith.report.layouts import Tiles, as_svg, as_text, of_instruction

    name, variables, out = map(request.options.get, ("instruction", "tile", "out"))
    if bool(name) == bool(request.labels) or (name and variables):
        raise WavesmithError(
            "layout takes a label or an instruction: 'scons layout //group/family:config arch=gfx942 tile=NAME', or "
            "'scons layout instruction=mfma_16x16x16_bf16'."
        )
    if out and not (out.endswith(".svg") and (name or variables)):
        raise WavesmithError("layout writes out=FILE.svg, with the pictures of a tile= or an instruction=.")
    # LLVM versions share a trace. A config's variants are drawn only when they are named.
    cells = {
        (c.label, c.arch): c for c in request.catalog.cells if not c.config.is_variant or c.label in request.labels
    }
    if not name and not cells:
        raise WavesmithError("no cell matches. 'scons query' lists them all.")
    drawings, failed = of_instruction(name) if name else [], False
    for (label, arch), cell in () if name else cells.items():
        tiles = Tiles(cell)
        if variables:
            prefix = f"{label} {arch}: " * (len(cells) > 1)
            own = tiles.drawings(variables.split(","))
            drawings += [dataclasses.replace(each, title=prefix + each.title) for each in own]
        else:
            print(f"{label} {arch}\n{tiles.table()}", flush=True)
        if tiles.error:
            failed = True
            print(tiles.error, file=sys.stderr)
    if out:
        write_atomically(request.root / out, as_svg(drawings).encode())
        print(f"Wrote {out}.")
    elif drawings:
        print(as_text(drawings))
    return 2 if failed else 0
