import pytest

import wavesmith
from runtime.made import Recorder, array, gemm, operands, shifted, variant, write
from wavesmith import WavesmithError
from wavesmith.interface.expressions import preference


@pytest.fixture
def family(tmp_path):
    def make(*manifests, **spec):
        write(tmp_path, *manifests)
        return wavesmith.open(tmp_path).family("//gemm/made", device=Recorder(), **spec)

    return make


def launched(family, *tensors):
    family(*tensors)
    assert family.choose(*tensors).manifest.label.replace(".", "_").endswith(f":{family.device.launched[-1].symbol}")
    return family.device.launched[-1].symbol


def test_types_sizes_and_addresses_pick_the_config(family):
    made = family(gemm("any"), gemm("fast", align=16), gemm("brain", dtype="bf16"), gemm("biased", bias=True))
    a, b, c = operands()
    assert launched(made, a, b, c) == "fast"
    assert launched(made, array(3, 8, offset=2), b, c) == "any"
    assert launched(made, *operands(k=9)) == "any"
    assert launched(made, *operands(dtype="bf16")) == "brain"
    assert launched(made, a, b, c, array(5)) == "biased"


def test_preferences_come_before_strictness(family):
    thin = gemm("thin", prefer=preference({"rank": 2, "when": "m <= 16"}))
    made = family(gemm("fast", align=16), thin, gemm("slow", align=16, prefer=preference(-1)))
    assert launched(made, *operands(m=16)) == "thin"
    assert launched(made, *operands(m=17)) == "fast"
    assert launched(made, *operands(m=17, k=9)) == "thin"


def test_a_refusal_gives_the_nearest_config_alone(family):
    made = family(gemm("fast", align=16), gemm("brain", dtype="bf16"), gemm("biased", bias=True))
    with pytest.raises(WavesmithError) as caught:
        made(*operands(k=9))
    assert str(caught.value).splitlines() == [
        "//gemm/made: no config for gfx942 takes these arguments.",
        "  The nearest is fast: k is 9, and must be a multiple of 8.",
    ]


def test_a_config_that_must_be_asked_for_changes_no_other_call(family):
    made = family(gemm("plain", align=16), gemm("relu", activation="relu"))
    assert launched(made, *operands()) == "plain"
    with pytest.raises(WavesmithError, match="nearest is plain: k is 9"):
        made(*operands(k=9))
    assert launched(family(activation="relu"), *operands(k=9)) == "relu"


def test_a_parameter_that_no_argument_shows_has_its_default(family):
    with pytest.raises(WavesmithError, match=r"Name in family\(\): shift \(1, 2\)"):
        family(shifted("one", 1), shifted("two", 2))(*operands())
    assert launched(family(shifted("zero", 0)), *operands()) == "zero"
    assert launched(family(shift=2), *operands()) == "two"


def test_arguments_that_only_happen_to_fit_two_configs_are_refused(family):
    made = family(shifted("zero", 0), shifted("turned", 1, turned=True))
    assert launched(made, array(3, 8), array(8, 5), array(3, 5)) == "turned"
    with pytest.raises(WavesmithError, match="compute different things"):
        made(*operands(n=8))


def test_a_default_settles_the_meaning_and_nothing_stands_in_for_it(family):
    plain = gemm("plain", align=16, prefer=preference({"default": True}))
    made = family(plain, gemm("relu", activation="relu", prefer=preference(9)))
    assert launched(made, *operands()) == "plain"
    with pytest.raises(WavesmithError, match="nearest is plain: k is 9"):
        made(*operands(k=9))


def test_the_only_config_that_takes_the_tensors_is_not_picked_for_what_was_not_asked(family):
    configs, args = (gemm(), gemm("both", bias=True, activation="relu")), (*operands(), array(5))
    with pytest.raises(WavesmithError, match=r"not asked for.*name in family\(\): activation='relu'"):
        family(*configs)(*args)
    assert launched(family(activation="relu"), *args) == "both"
    default = gemm("both", bias=True, activation="relu", prefer=preference({"default": True}))
    assert launched(family(default), *args) == "both"


def test_a_preference_may_depend_on_strides(family):
    made = family(gemm("any"), gemm("padded", prefer=preference({"when": "a.stride0 > k"})))
    a, b, c = operands()
    assert [launched(made, each, b, c) for each in (a, array(3, 16)[:, :8])] == ["any", "padded"]


def test_a_spec_value_that_no_config_has_is_refused(family):
    with pytest.raises(WavesmithError, match="Did you mean 'activation'"):
        family(gemm(), activaton="relu")
    with pytest.raises(WavesmithError, match=r"no config has activation='relu'.*'none'"):
        family(activation="relu")


def test_the_least_estimate_wins_and_only_its_code_is_loaded(family):
    made = family(variant("any", "100"), variant("any.thin", "10 * m"), variant("any.wide", "400 / device.units - m"))
    assert not made.device.loaded
    assert launched(made, *operands(m=9)) == "any_thin"
    assert len(made.device.loaded) == 1
    picks = [launched(made, *operands(m=m)) for m in range(1, 120)]
    assert picks == ["any_thin"] * 9 + ["any"] * 91 + ["any_wide"] * 19


@pytest.mark.parametrize("estimate", [None, "m * 4611686018427387904 / 4611686018427387904", "1 / (k - 8)"])
def test_an_estimate_with_no_value_is_last_and_refuses_nothing(family, estimate):
    made = family(variant("any", estimate), variant("any.slow", "9223372036854775807", align=16))
    for m in range(2, 9):
        assert launched(made, *operands(m=m)) == "any_slow"
        assert launched(made, array(m, 8, offset=2), *operands(m=m)[1:]) == "any"


def test_a_measurement_beats_a_preference_which_beats_an_estimate(family):
    calls = [{"device.units": 2, "m": 5, "k": 8}, {"device.units": 132, "m": 6}, {"k": 9, "m": 7}, {"shift": 4}]
    made = family(
        variant("any", "1"),
        variant("any.measured", "3", tuned=calls, align=16),
        variant("thin", "2", prefer=preference({"when": "m <= 7"})),
    )
    assert [launched(made, *operands(m=m)) for m in (4, 5, 6, 7, 8, 5)] == [
        *("thin", "any_measured", "thin", "thin", "any", "any_measured")
    ]
    assert launched(made, *operands(m=7, k=9)) == "thin"
    assert made.choose(*operands(), shift=4).manifest.label == "//gemm/made:any.measured"


def test_a_config_is_its_own_code_as_a_kernel_and_all_its_variants_as_a_family(tmp_path):
    relu = variant("relu", "9", activation="relu"), variant("relu.thin", "m", activation="relu")
    write(tmp_path, *relu, variant("relu_too", "1", activation="relu"))
    kernels, device = wavesmith.open(tmp_path), Recorder()
    assert kernels.labels() == ["//gemm/made:relu", "//gemm/made:relu_too"]
    for label in ("//gemm/made:relu", "//gemm/made:relu.thin"):
        assert kernels.kernel(label, device=device).manifest.label == label
    made = kernels.family("//gemm/made:relu", device=device)
    assert [launched(made, *operands(m=m)) for m in (3, 30)] == ["relu_thin", "relu"]
    with pytest.raises(WavesmithError, match="Did you mean '//gemm/made:relu'"):
        kernels.family("//gemm/made:rely", device=device)


def test_a_refusal_names_a_config_and_not_its_variant(family):
    made = family(variant("fast", align=16), variant("fast.thin", align=16), variant("brain.thin", dtype="bf16"))
    with pytest.raises(WavesmithError) as caught:
        made(*operands(k=9))
    assert str(caught.value).splitlines()[1:] == ["  The nearest is fast: k is 9, and must be a multiple of 8."]
