"""Removes the outputs of cells that the catalog no longer has, so that none of them can be launched."""

import os
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from wavesmith.catalog import Catalog
from wavesmith.catalog.digests import Store
from wavesmith.catalog.model import BUILD
from wavesmith.targets import ARCHS

# Only names that the build itself gives are ever removed.
_OUTPUT = re.compile(
    rf"(\.?(?:{'|'.join(ARCHS)})(?:-llvm\d+)?)\.(?:ir|lines|interface|ll|hsaco|ptx|facts|json)(?:\.[\d-]+\.partial)?"
)


def borrowed(chosen: Catalog, store: Store) -> set[str]:
    """The labels of the stock configs that a project has asked for, in this run or an earlier one."""
    before = set((store.get("stock") or b"").decode().split())
    now = before - {config.label for config in chosen.configs} | {each.label for each in chosen.configs if each.stock}
    if now != before:
        store["stock"] = "\n".join(sorted(now)).encode()
    return now


def prune(whole: Catalog, spared: Container[str] = ()) -> None:
    """Covers the families of `whole`, which must not be narrowed within them, and every family that is gone.

    The `spared` stock configs stay, unless `whole` has their stock family and shows that they are gone.
    """
    stems: dict[tuple[str, str], set[str]] = {}
    for cell in (*whole.cells, *whole.unasked):
        key = (cell.family.name, cell.config.name)
        stems.setdefault(key, set()).update((cell.arch, f"{cell.arch}-llvm{cell.flavor}"))
    loaded = {family.name for family in whole.families}
    stock = {config.family.name for config in whole.configs if config.stock}
    for folder in list((whole.root / BUILD).glob("*/*/")):
        family = "/".join(folder.parts[-2:])
        if family in loaded or not (whole.root / "catalog" / family / "family.yaml").exists():
            for config in list(folder.glob("*/")):
                kept = stems.get((family, config.name), ())
                if not kept and family not in stock and f"//{family}:{config.name}" in spared:
                    continue
                names = (_OUTPUT.fullmatch(name) for name in os.listdir(config))  # noqa: PTH208
                remove(config / match[0] for match in names if match and match[1] not in kept)
                if not kept and family in loaded:
                    _remove_if_empty(config)


def remove(paths: Iterable[Path]) -> None:
    """Manifests go first, and a config's, family's or group's folder goes with its last file."""
    for path in sorted(paths, key=lambda path: path.suffix != ".json"):
        path.unlink(missing_ok=True)
        _remove_if_empty(path.parent)


def _remove_if_empty(config: Path) -> None:
    with suppress(OSError):
        for folder in (config, *config.parents[:2]):
            folder.rmdir()
