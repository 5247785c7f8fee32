import numpy as np
import pytest

from wavesmith.dtypes import FLOATS, FP8, numpy_dtype
from wavesmith.gates.compare import default_tolerance, half_ulp, mismatch, text_mismatch, within


def right(got, want, dtype="f32", length=1):
    got, want = np.asarray(got, float), np.asarray(want, float)
    return within(got, want, default_tolerance(dtype, want, length), dtype)


@pytest.mark.parametrize(
    ("got", "want", "verdict"),
    [
        (np.nan, np.nan, False),
        (np.nan, 1, False),
        (np.inf, np.inf, True),
        (-np.inf, np.inf, False),
        (3e38, np.inf, False),
        (np.inf, 3e38, False),
    ],
)
def test_no_tolerance_makes_a_nan_or_the_wrong_infinity_right(got, want, verdict):
    assert within(np.array([got]), np.array([want], float), np.inf, "f32") == verdict


def test_a_tolerance_of_zero_asks_for_the_nearest_value_of_the_dtype():
    nearest = np.float32(-3e38)
    got = np.array([nearest, np.nextafter(nearest, np.float32(0))], float)
    assert within(got, np.full(2, -3e38), 0, "f32").tolist() == [True, False]


@pytest.mark.parametrize("dtype", [*FLOATS, *FP8])
def test_half_an_ulp_bounds_rounding_tightly(dtype):
    values = np.random.default_rng(0).standard_normal(5000) * np.logspace(-4, 1, 5000)
    share = abs(values.astype(numpy_dtype(dtype)).astype(float) - values) / half_ulp(dtype, values)
    assert 0.99 < share.max() <= 1.001


def test_the_default_takes_rounded_bf16_and_refuses_truncated():
    want = np.random.default_rng(0).standard_normal(100).astype(np.float32)
    assert right(want.astype(numpy_dtype("bf16")), want, "bf16", 4096).all()
    assert right((want.view(np.uint32) & 0xFFFF0000).view(np.float32), want, "bf16", 4096).mean() < 0.7


@pytest.mark.parametrize("outputs", [1, 64])
def test_the_default_takes_long_f32_sums_and_refuses_one_dropped_term(outputs):
    for terms in np.random.default_rng(0).standard_normal((50, outputs, 4097), np.float32):
        terms[:, -1] = 0.05
        sums, want = terms.cumsum(1, np.float32), terms.sum(1, float)
        assert right(sums[:, -1], want, length=4097).all()
        assert not right(sums[:, -2], want, length=4097).any()


def test_a_masking_value_does_not_widen_the_default():
    assert right([-3e38, 1.001], [-3e38, 1]).tolist() == [True, False]


def test_a_mismatch_names_the_first_element_and_the_box_of_all():
    want, got = np.zeros((4, 9)), np.zeros((4, 9))
    got[1:3, 8] = 2
    said = "c[1, 8] is 2, and the reference gives 0 within 0.5. 2 of 36 elements are wrong, all in c[1:3, 8:9]."
    assert mismatch("c", got != want, got, want, 0.5) == said


@pytest.mark.parametrize(
    ("got", "fault"),
    [
        ("p=0x7f00 (1.5)\na\na\n", None),
        ("a\np=0x7f00 (1.5)\n", "'a\\n' was not printed"),
        ("a\na\np=0x7f00 (125)\n", "was not printed"),
        ("a\na\na\np=0x0 (1.5)\n", "'a\\n' was printed"),
    ],
)
def test_printed_lines_match_in_any_order_and_at_any_address(got, fault):
    found = text_mismatch(got, "a\na\np=<address> (1.5)\n")
    assert fault in found if fault else found is None
