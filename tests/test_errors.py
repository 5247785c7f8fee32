"""What a wrong name is told."""

import pytest

from wavesmith.dtypes import TYPES
from wavesmith.errors import MOST_CHOICES, suggest
from wavesmith.targets import ARCHS

CONFIGS = ["//a/b:causal_d64", "//a/b:causal_d128", "//a/b:bf16_bias"]


@pytest.mark.parametrize(
    ("word", "known", "meant"),
    [
        ("gfx924", ARCHS, "gfx942"),
        ("GFX950", ARCHS, "gfx950"),
        ("sm_90", ARCHS, "sm_90a"),
        ("sm90a", ARCHS, "sm_90a"),
        ("bf61", TYPES, "bf16"),
        ("bfloat16", TYPES, "bf16"),
        ("fp16", TYPES, "f16"),
        ("uint8", TYPES, "u8"),
        ("//a/b:casual_d128", CONFIGS, "//a/b:causal_d128"),
    ],
)
def test_a_slip_is_corrected(word, known, meant):
    assert suggest(word, known) == f" Did you mean '{meant}'?"


@pytest.mark.parametrize(
    ("word", "known"),
    [
        *((arch, ARCHS) for arch in ("gfx908", "gfx940", "gfx1152", "gfx1251", "gfx1030", "sm_80", "sm_100a")),
        *((dtype, ["bf16", "f16", "f32", "f8e4m3", "i8"]) for dtype in ("f64", "i16", "f8e5m2", "u8", "tf32")),
        ("f16", ["bf16", "f32"]),
        *((f"//a/b:{name}", CONFIGS) for name in ("causal_d96", "f16_bias", "causal", "other")),
        ("//norm/group", ["//norm/softmax", "//norm/layernorm"]),
    ],
)
def test_another_arch_type_or_size_is_no_slip(word, known):
    assert suggest(word, known) == f" Choose from: {', '.join(known)}."


def test_a_long_list_keeps_the_names_that_start_alike():
    text = suggest("late_x", [*(f"early{n}" for n in range(MOST_CHOICES + 4)), "late_1"])
    assert text.startswith(" Choose from: late_1, early0,") and text.endswith(", and 5 more.")
