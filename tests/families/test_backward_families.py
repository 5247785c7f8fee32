"""The backward families' options that no stock config has, and what one run of a kernel cannot show."""

import numpy as np
import pytest

from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build

ATTENTION = [
    ("sm_90a", {"head_dim": 64, "mask": "sliding", "dtype": "f16"}),
    ("sm_90a", {"head_dim": 96, "mask": "none", "packed": True, "deterministic": True}),
    ("gfx942", {"head_dim": 80, "mask": "none"}),
    ("gfx950", {"head_dim": 64, "mask": "sliding", "packed": True, "deterministic": True}),
]
NORMS = [
    ("gfx942", {"offset": True, "dtype": "f16", "rows": 16, "elements": 24}),
    ("sm_90a", {"norm": "layer", "align": 1, "rows": 8, "elements": 8}),
]


@pytest.mark.parametrize(("arch", "changes"), ATTENTION)
def test_attention_takes_each_mask_layout_and_head_size(arch, changes):
    case = {"Sq": 150, "Sk": 170, "heads": 2, "kv_heads": 1} | ({"window": 70} if changes["mask"] == "sliding" else {})
    count = {"bounds": 3, "given": ((0, 10, 149), (1, 7, 170))} if changes.get("packed") else {"batch": 1}
    assert build("//attention/backward:causal_d128", arch, **changes).verify(case | count)["dq"].any()


@pytest.mark.parametrize(("arch", "changes"), NORMS)
def test_a_norm_takes_an_offset_f16_and_any_alignment(arch, changes):
    assert run_cases(build("//norm/backward:bf16_rms", arch, **changes), 3, 0) == "3 shapes"


@pytest.mark.gpu
@pytest.mark.parametrize("changes", [changes for _, changes in ATTENTION])
def test_those_options_of_attention_are_right_on_hopper(changes):
    run_cases(build("//attention/backward:causal_d128", "sm_90a", "gpu", **changes), None, 0)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("label", "case"),
    [
        (
            "//attention/backward:causal_d128_deterministic",
            {"batch": 1, "Sq": 900, "Sk": 900, "heads": 4, "kv_heads": 1},
        ),
        ("//norm/backward:bf16_layer", {"m": 3001, "n": 1024}),
    ],
)
def test_every_run_gives_the_same_bits(label, case):
    subject = build(label, "sm_90a", "gpu")
    first, *later = (subject.verify(case) for _ in range(4))
    assert all(np.array_equal(first[name], each[name]) for each in later for name in first)
