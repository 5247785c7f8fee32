"""Builds the native engine for tests, by the steps that SCons runs. zig's own cache makes a second build quick."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from wavesmith.native import LIBRARY, tables
from wavesmith.native.build import Compiler, object_name


@functools.cache
def _folder():
    folder = Path(tempfile.mkdtemp(prefix="wavesmith-native-"))
    atexit.register(shutil.rmtree, folder)
    return folder


@functools.cache
def _objects():
    compiler = Compiler.named(None)
    objects = {source: _folder() / object_name(source) for source in compiler.sources}
    for source, target in objects.items():
        compiler.compile(source, target)
    return list(objects.values())


def build(root):
    """A library for the tables as they stand now, where a project at `root` would have it."""
    compiler, target = Compiler.named(None), root / LIBRARY
    target.parent.mkdir(parents=True)
    (root / "tables.cpp").write_text(tables.generate())
    compiler.compile(root / "tables.cpp", root / "tables.o")
    compiler.link([root / "tables.o", *_objects()], target)
    return target


@functools.cache
def library():
    return build(_folder())
