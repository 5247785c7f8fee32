"""`scons lint` and `scons schema`. The YAML itself was checked when the catalog was loaded."""

import os
import subprocess
import sys
import tomllib

from wavesmith.catalog.digests import ENGINE, write_atomically
from wavesmith.catalog.schema import FOLDER, stale_schemas
from wavesmith_rules.request import Request

_IMPORT_LINTER = "from importlinter.cli import lint_imports_command; lint_imports_command()"
LINTERS = {
    "ruff check": ("ruff", ["-m", "ruff", "check"]),
    "ruff format": ("ruff", ["-m", "ruff", "format", "--check"]),
    "mypy": ("mypy", ["-m", "mypy"]),
    "import-linter": ("importlinter", ["-c", _IMPORT_LINTER]),
}
"""Each with the table of pyproject.toml that switches it on."""


def lint(request: Request) -> int:
    settings = request.root / "pyproject.toml"
    tools = tomllib.loads(settings.read_text("utf-8")).get("tool", {}) if settings.is_file() else {}
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ENGINE.parent), str(request.root / "site_scons")])}
    verdicts = {"YAML": "passed"}
    if (request.root / FOLDER).is_dir():
        stale = ", ".join(str(path.relative_to(request.root)) for path in stale_schemas(request.catalog))
        verdicts["schemas"] = f"FAILED: run 'scons schema' to update {stale}" if stale else "passed"
    for name, (table, arguments) in LINTERS.items():
        if table in tools:
            failed = subprocess.run([sys.executable, *arguments], cwd=request.root, env=environment).returncode
            verdicts[name] = "FAILED" if failed else "passed"
        else:
            verdicts[name] = f"not run: pyproject.toml has no [tool.{table}]"
    print("\n".join(f"{name:14} {verdict}" for name, verdict in verdicts.items()))
    return int(any(verdict.startswith("FAILED") for verdict in verdicts.values()))


def schema(request: Request) -> int:
    changes = stale_schemas(request.catalog)
    for path, data in changes.items():
        if data:
            write_atomically(path, data)
        else:
            path.unlink()
        print(f"{'wrote' if data else 'removed'} {path.relative_to(request.root)}")
    if not changes:
        print("The schemas are up to date.")
    return 0
