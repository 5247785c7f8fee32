import pytest

import wavesmith
from runtime.made import Recorder, array, gemm, operands, write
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
    assert family.choose(*tensors).manifest.label.endswith(f":{family.device.launched[-1].symbol}")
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


def test_each_candidate_says_why_it_does_not_fit(family):
    made = family(gemm("fast", align=16), gemm("brain", dtype="bf16"), gemm("biased", bias=True))
    with pytest.raises(WavesmithError) as caught:
        made(*operands(k=9))
    assert str(caught.value).splitlines() == [
        "//gemm/made: no config for gfx942 fits these arguments.",
        "  biased: it takes 4 tensors (a, b, c, bias), and was given 3.",
        "  brain: a is f16, and must be bf16.",
        "  fast: k is 9, and must be a multiple of 8.",
    ]


@pytest.mark.parametrize("k", [8, 9])
def test_configs_that_compute_different_things_are_never_confused(family, k):
    configs = gemm("plain", align=16), gemm("relu", activation="relu")
    with pytest.raises(WavesmithError, match=r"Name in family\(\): activation \('none', 'relu'\)"):
        family(*configs)(*operands(k=k))
    assert launched(family(activation="relu"), *operands(k=k)) == "relu"


def test_a_default_settles_the_meaning_and_nothing_stands_in_for_it(family):
    plain = gemm("plain", align=16, prefer=preference({"default": True}))
    made = family(plain, gemm("relu", activation="relu", prefer=preference(9)))
    assert launched(made, *operands()) == "plain"
    with pytest.raises(WavesmithError, match="relu: it is not the default; name its activation"):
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
