"""The `wavesmith` command, which starts a project. From there on, the command is `scons`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from wavesmith.errors import WavesmithError

TEMPLATE = Path(__file__).parent / "template"


def init(folder: Path) -> None:
    """Writes the template into `folder`, which may hold other things. Nothing that exists is touched."""
    from wavesmith.catalog import load
    from wavesmith.catalog.digests import write_atomically
    from wavesmith.catalog.schema import stale_schemas

    # The suffix keeps the template's own files away from git, linters and importers.
    files = {folder / path.relative_to(TEMPLATE).with_suffix(""): path for path in sorted(TEMPLATE.rglob("*.template"))}
    if (folder / ".gitignore").exists():
        print(f"Kept {folder / '.gitignore'}. Add build/ and .wavesmith/ to it.")
        del files[folder / ".gitignore"]
    for path in filter(Path.exists, files):
        raise WavesmithError("this exists already, so nothing was written. Choose another folder.", str(path))
    for path, source in files.items():
        write_atomically(path, source.read_bytes())
    for path, data in stale_schemas(load(folder, ["//examples/axpy"])).items():
        if data:
            write_atomically(path, data)
    print(f"Made a project in {folder}. There, run 'scons', 'scons bless' and 'scons test'.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="wavesmith", description="Starts a Wavesmith project.")
    command = parser.add_subparsers(required=True, dest="command").add_parser(
        "init", help="make a project with an SConstruct and one example family"
    )
    command.add_argument("folder", metavar="DIR", type=Path)
    try:
        init(parser.parse_args(arguments).folder)
    except ModuleNotFoundError as error:
        sys.exit(f"A project needs the extra 'build', and {error.name} is missing. Install wavesmith[build].")
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}.")
    except WavesmithError as error:
        sys.exit(str(error))
