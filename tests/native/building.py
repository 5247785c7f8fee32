"""Builds the native engine for tests, by the steps that SCons runs. zig's own cache makes a second build quick."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from wavesmith.catalog.digests import digest, write_atomically
from wavesmith.native import LIBRARY, LOWERING, RECORDS, records, tables
from wavesmith.native.build import LAUNCHER, Compiler, object_name


@functools.cache
def _folder():
    folder = Path(tempfile.mkdtemp(prefix="wavesmith-native-"))
    atexit.register(shutil.rmtree, folder)
    return folder


@functools.cache
def _object(source, header=None):
    Compiler.named(None).compile(source, target := _folder() / object_name(source), header)
    return target


def build(root):
    """A lowering library for the tables as they stand now, where a project at `root` would have it."""
    compiler, target = Compiler.named(None), root / LOWERING
    target.parent.mkdir(parents=True, exist_ok=True)
    (root / "tables.cpp").write_text(tables.generate())
    compiler.compile(root / "tables.cpp", root / "tables.o")
    compiler.link([root / "tables.o", *map(_object, compiler.sources)], target)
    return target


@functools.cache
def lowering():
    return build(_folder())


@functools.cache
def library():
    """With the launcher."""
    lowering()
    compiler, target = Compiler.named(None), _folder() / LIBRARY
    # zig's cache goes by the header's path too, so the same text gets the same path in every run.
    text = records.generate().encode()
    write_atomically(header := Path(__file__).parent / "__pycache__" / digest(text)[:16] / RECORDS, text)
    objects = [*map(_object, compiler.sources), *(_object(source, header) for source in LAUNCHER)]
    compiler.link([_folder() / "tables.o", *objects], target)
    return target
