"""The numerics gate: runs a built kernel on each of its cases, and holds it to its family's reference."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.gates import coverage
from wavesmith.gates.cases import Case, describe
from wavesmith.gates.checks import PRINTED
from wavesmith.gates.layouts import check_records
from wavesmith.gates.placing import NoRoomError
from wavesmith.gates.subject import Subject

MOST_PRINTED = 2**20


def _chosen(subject: Subject, shapes: int | None, seed: int) -> Iterator[Case]:
    cases = subject.cases()
    if shapes is not None and shapes < len(cases):
        rng = np.random.default_rng([seed, zlib.crc32(subject.kernel.manifest.label.encode())])
        cases = [cases[0], *(cases[1 + place] for place in rng.permutation(len(cases) - 1)[: shapes - 1])]
    # The smallest failure is the easiest to follow.
    yield from sorted(cases, key=subject.signature.elements)
    if shapes is None:
        yield from coverage.longer_cases(subject, cases)


def run_cases(subject: Subject, shapes: int | None, seed: int) -> str:
    """Says how many shapes passed. Each line after the first is a note on what no case reached.

    A kernel that prints adds the text of the case that failed, or else of the first in which it printed.
    """
    done: list[Case] = []
    compared, notes, shown, prints = 0, [], "", subject.prints
    for case in _chosen(subject, shapes, seed):
        printed: list[str] = []
        try:
            compared += subject.judged(case, seed, printed if prints else None)[1]
        except NoRoomError as error:
            notes.append(f"A case with tensors past 4 GiB did not run, for want of GPU memory: {error}")
            continue
        except WavesmithError as error:
            after = f"\n{len(done)} smaller shape{'s' * (len(done) != 1)} passed." if done else ""
            after += _attached(case, printed)
            raise WavesmithError(f"at {describe(case)}{f' seed={seed}' * bool(seed)}: {error}{after}") from error
        shown = shown or _attached(case, printed)
        done.append(case)
    if not compared and shapes is not None:
        return run_cases(subject, None, seed)
    if not compared:
        raise WavesmithError(
            "nothing was checked: in every case the outputs are empty, masked, or have an infinite tolerance."
        )
    notes += coverage.notes(subject, done) if shapes is None else ()
    return "\n".join([f"{len(done)} shape{'s' * (len(done) != 1)}", *dict.fromkeys(notes)]) + shown


def _attached(case: Case, printed: list[str]) -> str:
    text = "".join(printed)
    cut = f"\n(and {len(text) - MOST_PRINTED:,} more characters)\n" * (len(text) > MOST_PRINTED)
    return f"{PRINTED}at {describe(case)}\n{text[:MOST_PRINTED]}{cut}" if text else ""


def check(root: Path, manifest: str, code: str, device: str, shapes: int | None, seed: int) -> str:
    subject = Subject.open(root, manifest, code, device)
    if device == "simulator":
        check_records(subject.kernel.manifest.arch)
    return run_cases(subject, shapes, seed)
