"""Runs a test's body in a process of its own whose CUDA driver is cuda_standin.c."""

import ctypes
import functools
import os
import subprocess
import sys
from pathlib import Path

from wavesmith.toolchain.compiler import zig

HERE = Path(__file__).parent


def build(folder):
    source, target = HERE / "cuda_standin.c", folder / "libcuda.so.1"
    subprocess.run(
        [zig(), "cc", "-O1", "-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", source, "-o", target], check=True
    )
    return folder


def run(driver, body, *args):
    # HIP is looked for first, so a real AMD GPU is hidden.
    env = {"LD_LIBRARY_PATH": str(driver), "PYTHONPATH": os.pathsep.join(sys.path), "ROCR_VISIBLE_DEVICES": ""}
    code = f"import runpy, sys; runpy.run_path({body.__code__.co_filename!r})[{body.__name__!r}](*sys.argv[1:])"
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, args)], env=os.environ | env, capture_output=True, text=True
    )
    assert not done.returncode, done.stdout + done.stderr


@functools.cache
def _log():
    function = ctypes.CDLL("libcuda.so.1").standin_log
    function.restype = ctypes.c_char_p
    return function


def log():
    """What the driver was asked to do since the last call. Every context that was pushed must have been popped."""
    *lines, depth = _log()().decode().splitlines()
    assert depth == "depth 0"
    return lines
