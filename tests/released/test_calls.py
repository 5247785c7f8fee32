"""Each `family(...)` call that the first release resolved still resolves, and computes the same, in today's catalog.

When a new config fails this, give its new parameter a default that means what the family did before, or `unnamed`.
"""

import itertools
import shutil
import tarfile
from pathlib import Path

import pytest

import declared
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.dtypes import PACKED
from wavesmith.interface.records import carrier
from wavesmith.runtime import ArgumentError, Family, evaluate
from wavesmith.runtime.binding import freeze
from wavesmith.runtime.torch_op import Operator

ARCHIVE = Path(__file__).parent / "format1/catalog.tar.gz"
with tarfile.open(ARCHIVE) as opened:
    FAMILIES = sorted("//" + "/".join(name.split("/")[-3:-1]) for name in opened.getnames() if "family.yaml" in name)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    shutil.unpack_archive(ARCHIVE, folder := tmp_path_factory.mktemp("released"))
    return folder


def calls(manifest):
    """With sizes that all differ, and with sizes that are all the same, which more configs take."""
    scalars = {each.name: 7 for each in manifest.scalars if each.default is None}
    fixed = {c.holds[1]: c.holds[2] for c in manifest.constraints if c.holds[0] == "==" and type(c.holds[2]) is int}
    for sizes in ([1024 >> place for place in range(len(manifest.sizes))], [128] * len(manifest.sizes)):
        values = {size.name: max(value, size.multiple) for size, value in zip(manifest.sizes, sizes, strict=True)}
        values = {name: fixed.get(name, value) for name, value in values.items()}
        described = []
        for tensor in manifest.tensors:
            *outer, last = [evaluate(extent, values) for extent in tensor.shape]
            described.append((carrier(tensor.dtype), [*outer, last // (1 + (tensor.dtype in PACKED))]))
        yield declared.stand_ins(*described), scalars
        yield declared.stand_ins(*described), {each.name: 7 for each in manifest.scalars}


def takes(check, *args, **keywords):
    try:
        return bool(check(*args, **keywords))
    except ArgumentError:
        return False


def released_pick(matching, spec):
    """The first release's rule, written out."""
    left = [k for k in matching if all(k.manifest.spec[name] == value for name, value in spec.items())]
    defaults = [kernel for kernel in left if kernel.manifest.is_default]
    if not left or any(each.manifest.meaning != (defaults or left)[0].manifest.meaning for each in defaults or left):
        return None
    return (defaults or left)[0] if defaults or spec.keys() >= set(left[0].manifest.must_name) else None


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
@pytest.mark.parametrize("label", FAMILIES)
def test_a_released_call_keeps_its_meaning(released, label, arch):
    old, new = (declared.kernels(root, label, arch) for root in (released, STOCK_ROOT))
    today, families, resolved = {kernel.manifest.label: kernel.manifest for kernel in new}, {}, set()
    for kernel in old:
        meaning = kernel.manifest.meaning
        assert {name: today[kernel.manifest.label].spec[name] for name in meaning} == meaning, kernel
        named = [*(names for count in range(3) for names in itertools.combinations(meaning, count)), meaning]
        for tensors, scalars in calls(kernel.manifest):
            layouts = [each.layout for each in tensors]
            matching = [
                each
                for each in old
                if takes(lambda b: b.measure(evaluate, layouts, b.read_scalars(freeze(scalars))[0]), each.binder)  # noqa: B023
            ]
            for spec in ({name: meaning[name] for name in names} for names in named):
                if released_pick(matching, spec) is kernel and takes(kernel.plan, *tensors, **scalars):
                    if repr(spec) not in families:
                        families[repr(spec)] = Family(label, new, spec)
                    picked = families[repr(spec)].choose(*tensors, **scalars).manifest
                    assert picked.meaning == today[kernel.manifest.label].meaning, (kernel, spec, picked.label)
                    resolved.add(repr(meaning))
    assert resolved == {repr(kernel.manifest.meaning) for kernel in old}
    if old:
        before, now = (Operator(Family(label, each, {}), returns=False).tensors for each in (old, new))
        assert now[: len(before)] == before, "a registered operator's tensors have moved"
