"""`tuned.yaml`: the variants that `scons tune` found, and which config or variant it measured fastest at each call."""

import fcntl
import math
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from wavesmith.catalog.digests import write_atomically
from wavesmith.catalog.document import Node, parse, read_bytes
from wavesmith.catalog.matrix import FORMAT, check_format
from wavesmith.errors import WavesmithError

Call = dict[str, int]
"""Sizes, and `device.units`."""
AGAIN = "Remove this entry, and run 'scons tune' with save=1 to measure it again."
_HEADER = "# Written by `scons tune save=1`. Any entry may be removed.\n"


class Tuned:
    """A family's file, checked as far as it can be without the family. No file is as an empty one."""

    def __init__(self, root: Path, family: str) -> None:
        self.file = f"catalog/{family}/tuned.yaml"
        self.path = root / self.file
        self.data = read_bytes(self.path, self.file) if self.path.exists() else None
        document = parse(self.data or b"", self.file)
        check_format(document)
        top = document.mapping("this file", ("format", "variants", "calls"))
        variants, calls = (top[key].mapping(repr(key)) if key in top else {} for key in ("variants", "calls"))
        self.variants = variants
        """By `config.variant`: a `matrix`, and the values to lay over the config's."""
        self.calls = {arch: node.mapping(f"{arch!r} under 'calls'") for arch, node in calls.items()}
        """By arch, and then by the config or variant that won them."""


def calls_in(listed: Node) -> list[tuple[str, Call]]:
    """Each with its line."""
    calls = listed.items("the calls of a config")
    for call in calls:
        if not call.mapping("a call"):
            raise call.error("a call must give at least one size, as in {m: 33}.")
        for name, size in call.value.items():
            if type(size.value) is not int or not -(2**63) <= size.value < 2**63:
                raise size.error(f"{name!r} must be an integer that fits 64 bits, not {size.shown()}.")
    return [(call.where, call.plain()) for call in calls]


def save(
    root: Path,
    family: str,
    arch: str,
    wins: Sequence[tuple[str, Call]],
    variants: Mapping[str, Mapping[str, Any]],
    rivals: Collection[str],
) -> str:
    """Adds `variants`, and takes each call of `wins` from whichever of `rivals` had it. Gives the file's name.

    A saved variant goes with its last call.
    """
    folder = os.open(root / "catalog" / family, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        old = Tuned(root, family)
        calls = {
            key: {name: [call for _, call in calls_in(node)] for name, node in listed.items()}
            for key, listed in old.calls.items()
        }
        own = calls.setdefault(arch, {})
        for winner, call in wins:
            for name in own.keys() & {*rivals, *variants}:
                own[name] = [other for other in own[name] if other != call]
            own.setdefault(winner, []).append(call)
        calls[arch] = {name: listed for name, listed in sorted(own.items()) if listed}
        beaten = own.keys() - {name for listed in calls.values() for name in listed}
        kept = {name: node.plain() for name, node in old.variants.items()} | dict(variants)
        stored = {"format": FORMAT, "variants": {name: kept[name] for name in sorted(kept.keys() - beaten)}}
        text = yaml.safe_dump(stored | {"calls": calls}, default_flow_style=None, sort_keys=False, width=math.inf)
        write_atomically(old.path, (_HEADER + text).encode())
    except OSError as error:
        raise WavesmithError(f"its tuned.yaml cannot be written: {error.strerror}.", f"catalog/{family}") from None
    finally:
        os.close(folder)
    return old.file
