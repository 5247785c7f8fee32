"""Native against Python lowering, on the IR under build/: `scons parity && python tests/benchmarks/lowering_speed.py`.

Each figure is the least CPU time of several passes over all the files, with the engines taking turns.
"""

import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "engine"))

from wavesmith.ir import parse_module  # noqa: E402
from wavesmith.lower import lower  # noqa: E402
from wavesmith.native import LOWERING  # noqa: E402
from wavesmith.native.engine import NativeEngine  # noqa: E402

LLVM, PASSES = 22, 5


def main() -> None:
    files = [path.read_bytes() for path in sorted((ROOT / "build").rglob("*.ir"))]
    if not files or not (ROOT / LOWERING).is_file():
        sys.exit("There is nothing to time. Run 'scons parity' first.")
    engine, modules = NativeEngine(ROOT / LOWERING), [parse_module(file.decode()) for file in files]
    runs = {
        "native: parse, verify, lower": lambda: [engine.lower(file, LLVM) for file in files],
        "Python: parse, verify, lower": lambda: [lower(parse_module(file.decode()), LLVM).encode() for file in files],
        "Python: verify, lower": lambda: [lower(module, LLVM).encode() for module in modules],
    }
    seconds, outputs = dict.fromkeys(runs, float("inf")), {}
    for _ in range(PASSES):
        for name, run in runs.items():
            start = time.process_time()
            outputs[name] = hash(tuple(run()))
            seconds[name] = min(seconds[name], time.process_time() - start)
    if len(set(outputs.values())) != 1:
        sys.exit("The engines wrote different text. 'scons parity' shows where.")
    print(f"{len(files):,} files, {sum(file.count(10) for file in files):,} lines of IR")
    native = next(iter(seconds.values()))
    for name, taken in seconds.items():
        print(f"{name:30} {taken / len(files) * 1e3:7.2f} ms a file {taken / native:6.1f}x")


if __name__ == "__main__":
    main()
