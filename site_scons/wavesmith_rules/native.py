"""Declares the native engine's library: generated tables, an object for each source, and the link."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from SCons.Script import GetOption

from wavesmith.catalog.digests import engine_digest, make_way
from wavesmith.errors import WavesmithError
from wavesmith.native import LIBRARY, LOWERING, RECORDS
from wavesmith_rules.request import STATE, Request
from wavesmith_rules.storage import UnsignedAction, distrust


def _write_tables(_: list[Path], target: Path) -> None:
    from wavesmith.native.tables import generate

    target.write_text(generate())


def _write_records(_: list[Path], target: Path) -> None:
    from wavesmith.native.records import generate

    target.write_text(generate())


def declare_lowering(env: Any, request: Request) -> list[Any]:
    return declare(env, request, launcher=False)


def declare(env: Any, request: Request, launcher: bool = True) -> list[Any]:
    from wavesmith.native.build import HEADERS, LAUNCHER, SOURCES, Compiler, launcher_identity, object_name

    compiler = Compiler.named(request.options.get("CXX"))
    exports = SOURCES / "exports.map"

    def touched() -> list[int]:
        return [path.stat().st_ctime_ns for path in (*compiler.sources, *LAUNCHER, *HEADERS, exports)]

    at_first = touched()

    def step(target: str, make: Callable[[list[Path], Path], object], sources: list[Any], signature: str) -> Any:
        def act(target: list[Any], source: list[Any], env: Any) -> None:
            make([Path(node.abspath) for node in source], Path(target[0].abspath))
            if touched() != at_first:  # The compiler may have read other text than SCons did.
                Path(target[0].abspath).unlink()
                raise WavesmithError("the native engine's sources changed during the build. Run it again.")

        if not GetOption("no_exec"):
            make_way(request.root / target)
        (node,) = env.Command(env.fs.File(target), [env.fs.File(each) for each in sources], UnsignedAction(act))
        env.Depends(node, env.Value(signature))
        distrust(node)
        return node

    def compile(sources: list[Path], target: Path) -> None:
        compiler.compile(sources[0], target, next((each for each in sources if each.name == RECORDS), None))

    headers, how = [str(path) for path in HEADERS], f"{compiler.identity} {engine_digest('native/build.py')}"
    tables = step(f"{STATE}/native/tables.cpp", _write_tables, [], engine_digest(""))
    objects = [step(f"{STATE}/native/tables.o", compile, [tables, *headers], how)]
    objects += [
        step(f"{STATE}/native/{object_name(path)}", compile, [str(path), *headers], how) for path in compiler.sources
    ]
    linking = f"{how} {exports.read_text()}"
    if not launcher:
        return [step(LOWERING, compiler.link, objects, linking)]
    headers.append(step(f"{STATE}/native/{RECORDS}", _write_records, [], engine_digest("")))
    how += f" {launcher_identity()}"
    objects += [step(f"{STATE}/native/{object_name(path)}", compile, [str(path), *headers], how) for path in LAUNCHER]
    public = [
        step(str(Path(LIBRARY).with_name(path.name)), lambda old, new: shutil.copyfile(old[0], new), [str(path)], "")
        for path in HEADERS
        if path.suffix == ".h"
    ]
    return [step(LIBRARY, compiler.link, objects, linking), *public]


def announce(request: Request) -> int:
    print(f"The native engine is {LIBRARY}, and its C header is beside it.")
    return 0
