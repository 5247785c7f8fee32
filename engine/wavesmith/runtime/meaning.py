"""What a call means when several configs take its types and shapes. engine/native/launching/meaning.cpp agrees.

A config that is added later must not change the answer, so whatever has to be asked for drops out first.
"""

from collections.abc import Collection, Sequence

from wavesmith.interface.expressions import ArgumentError
from wavesmith.interface.manifest import Manifest
from wavesmith.interface.records import TensorArgument

Candidate = tuple[Manifest, Sequence[TensorArgument]]
"""With the tensors that the call gives it: all, or all but the outputs that are to be returned."""


def settle(candidates: Sequence[Candidate], named: Collection[str]) -> Manifest:
    """One of those that compute what the call means. `named` are the parameters that the caller has given."""
    left = [each for each in candidates if each[0].is_default]
    if not (left := left or [each for each in candidates if not unasked(each[0], named)]):
        nearest = min((manifest for manifest, _ in candidates), key=lambda manifest: len(unasked(manifest, named)))
        cause = "the configs that take these arguments compute something that was not asked for."
        raise ArgumentError(f"{cause} To have it, name in family(): {keywords(nearest, unasked(nearest, named))}.")
    left = list({(repr(manifest.meaning), _outline(given)): (manifest, given) for manifest, given in left}.values())
    beaten = [each[0].meaning for each in left if any(_plainer(other, each) for other in left)]
    plainest = [manifest for manifest, _ in left if manifest.meaning not in beaten] or [each[0] for each in left]
    if names := differing(plainest):
        choices = "; ".join(f"{name} ({values_of(plainest, name)})" for name in names)
        raise ArgumentError(f"configs that compute different things take these arguments. Name in family(): {choices}.")
    return plainest[0]


def unasked(manifest: Manifest, named: Collection[str]) -> list[str]:
    return [] if manifest.is_default else [name for name in manifest.must_name if name not in named]


def differing(manifests: Sequence[Manifest]) -> list[str]:
    meanings = [manifest.meaning for manifest in manifests]
    names = dict.fromkeys(name for meaning in meanings for name in meaning)
    return [name for name in names if any(meaning.get(name) != meanings[0].get(name) for meaning in meanings)]


def values_of(manifests: Sequence[Manifest], name: str) -> str:
    return ", ".join(dict.fromkeys(repr(manifest.spec.get(name)) for manifest in manifests))


def keywords(manifest: Manifest, names: Sequence[str]) -> str:
    return ", ".join(f"{name}={manifest.spec.get(name)!r}" for name in names)


def _plainer(one: Candidate, other: Candidate) -> bool:
    """Whether no arguments could tell the two apart, and the first has the default wherever they differ.

    Where these arguments only happen to fit both, as a square matrix fits either transposition, nothing is assumed.
    """
    names, departs = differing([one[0], other[0]]), set(other[0].non_default) - set(one[0].non_default)
    return bool(names) and departs.issuperset(names) and _outline(one[1]) == _outline(other[1])


def _outline(tensors: Sequence[TensorArgument]) -> tuple[object, ...]:
    return tuple(
        (each.name, each.dtype, *(extent if isinstance(extent, int | str) else None for extent in each.shape))
        for each in tensors
    )
