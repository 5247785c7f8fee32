"""Digests of data and of the engine's own sources, and writing a file whole or not at all."""

import functools
import hashlib
import os
from pathlib import Path

ENGINE = Path(__file__).parents[1]
_TRACING = ("errors.py", "spec.py", "dtypes.py", "targets", "ir", "passes", "tile", "catalog")
STAGES = {"plan": _TRACING}


def digest(*parts: bytes | str) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(b"%d:%b" % (len(data), data))
    return hasher.hexdigest()


@functools.cache
def engine_digest(stage: str) -> str:
    files = sorted(file for part in STAGES[stage] for file in (*ENGINE.glob(f"{part}/**/*.py"), ENGINE / part))
    return digest(*(p for file in files if file.is_file() for p in (str(file.relative_to(ENGINE)), file.read_bytes())))


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
