"""Fuzzes both parsers: `python tests/native/fuzz.py SECONDS [CLANG++]`, with a clang that has libFuzzer.

First libFuzzer drives the native engine under the address and undefined-behaviour sanitizers. Then the inputs that it
kept, and mutations of them, go through both engines, which must agree. Each half runs for SECONDS.
"""

import itertools
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:1] = [str(ROOT / "engine"), str(ROOT / "tests")]

from native.building import lowering  # noqa: E402
from wavesmith.gates import invalid_ir  # noqa: E402
from wavesmith.gates.mutations import mutations  # noqa: E402
from wavesmith.gates.parity import compare  # noqa: E402
from wavesmith.gates.samples import sample_module  # noqa: E402
from wavesmith.ir import Module, format_module  # noqa: E402
from wavesmith.native import tables  # noqa: E402
from wavesmith.native.build import SOURCES  # noqa: E402
from wavesmith.native.engine import NativeEngine  # noqa: E402

LONGEST = 6000


def seeds():
    yield from (case.text for case in invalid_ir.cases())
    for arch in ("gfx950", "gfx1201", "sm_90a"):
        yield from (format_module(Module(arch, [kernel])) for kernel in sample_module(arch).kernels)


def fuzz_native(folder, seconds, clang):
    (folder / "tables.cpp").write_text(tables.generate())
    sources = [
        Path(__file__).with_suffix(".cpp"),
        folder / "tables.cpp",
        *SOURCES.glob("*.cpp"),
        *SOURCES.glob("lowering/*.cpp"),
    ]
    checks = ["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
    subprocess.run(
        [clang, "-std=c++20", "-O1", "-g1", *checks, f"-I{SOURCES}", *sources, "-o", folder / "fuzz"], check=True
    )
    limits = [f"-max_total_time={seconds}", f"-max_len={LONGEST}", "-timeout=2", "-print_final_stats=1", "-verbosity=0"]
    subprocess.run([folder / "fuzz", *limits, folder / "corpus"], check=True)


def fuzz_both(folder, seconds):
    engine, count, slowest = NativeEngine(lowering()), 0, 0.0
    corpus = [path.read_bytes().decode(errors="surrogateescape") for path in (folder / "corpus").iterdir()]
    valid = [text for text in corpus if not compare(engine, text, 22)]
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for text in itertools.islice(mutations(random.choice(valid), random.getrandbits(64)), 20):
            start = time.monotonic()
            try:
                compare(engine, text, 22)
            except Exception:
                Path("crash.ir").write_bytes(text.encode(errors="surrogateescape"))
                raise
            count, slowest = count + 1, max(slowest, time.monotonic() - start)
    print(
        f"The engines agree on {len(corpus):,} kept inputs and {count:,} mutations. The slowest took {slowest:.2f} s."
    )


def main(seconds, clang="clang++"):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "corpus").mkdir()
        for number, text in enumerate(text for text in seeds() if len(text) < LONGEST):
            (folder / f"corpus/{number}").write_text(text)
        fuzz_native(folder, int(seconds), clang)
        fuzz_both(folder, int(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
