from pathlib import Path

import pytest

from wavesmith.targets import ARCHS
from wavesmith.targets.errata import ERRATA, why_unsound

PAGE = Path(__file__).parents[2] / "docs/errata.md"


@pytest.mark.parametrize("flavor", [20, 22])
def test_gfx1250_below_llvm_23_is_unsound_and_the_reason_has_its_sources(flavor):
    assert why_unsound("gfx1250", flavor).startswith("gfx1250 needs LLVM 23 or later, because")
    assert "llvm/llvm-project#176206" in why_unsound("gfx1250", flavor)


@pytest.mark.parametrize("arch", ARCHS.values(), ids=ARCHS)
def test_every_flavor_that_is_built_is_sound(arch):
    assert [
        why_unsound(arch.name, flavor) for flavor in range(arch.oldest_llvm, 30) if why_unsound(arch.name, flavor)
    ] == []


@pytest.mark.parametrize("erratum", ERRATA, ids=lambda erratum: erratum.name)
def test_an_erratum_names_real_archs_and_is_documented_with_its_sources(erratum):
    assert erratum.archs and set(erratum.archs) <= ARCHS.keys()
    assert erratum.fixed_in or not erratum.unsound
    (row,) = [line for line in PAGE.read_text().splitlines() if line.startswith(f"| `{erratum.name}` |")]
    assert erratum.sources
    facts = *erratum.archs, *erratum.sources, erratum.feature, erratum.option
    assert [fact for fact in facts if fact not in row] == []


def test_settings_are_in_the_record_that_signs_a_compile():
    assert "-packed-fp32-ops" in repr(ARCHS["gfx950"])
    assert "-amdgpu-enable-vopd=0" in repr(ARCHS["gfx1100"])
    assert " at 0x" not in repr(ARCHS)
