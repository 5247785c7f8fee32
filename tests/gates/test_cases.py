from types import SimpleNamespace

import pytest

from wavesmith.errors import WavesmithError
from wavesmith.gates.cases import LARGE_ELEMENTS, cases_for
from wavesmith.gates.signature import Signature
from wavesmith.interface.records import Interface
from wavesmith.interface.stored import read


def gemm(constraints=(), grid=(["cdiv", "m", 128], ["cdiv", "n", 64], 1), **k):
    def size(name, tile, **rest):
        return {"kind": "size", "name": name, "tile": tile, "multiple": 1, "minimum": 1, "maximum": 2**31 - 1} | rest

    def tensor(name, access):
        shape = {"a": ["m", "k"], "b": ["n", "k"], "c": ["m", "n"]}[name]
        return {
            "kind": "tensor",
            "name": name,
            "access": access,
            "dtype": "f16",
            "shape": shape,
            "align": 2,
            "dense": 1,
        }

    args = [tensor("a", "in"), tensor("b", "in"), tensor("c", "out"), size("m", 128), size("n", 64), size("k", 32, **k)]
    launch = {"symbol": "gemm", "block": [64, 1, 1], "grid": list(grid), "args": []}
    return Signature(read(Interface, {"args": args, "constraints": list(constraints), "launches": [launch]}))


def cases(signature=None, gpu=False, **hooks):
    return cases_for(signature or gemm(), SimpleNamespace(**hooks), None, gpu=gpu)


def test_every_size_meets_each_edge_of_its_tile_without_a_cross_product():
    found = cases()
    for name, tile in (("m", 128), ("n", 64), ("k", 32)):
        values = {case[name] for case in found}
        assert {1, tile - 1, tile, tile + 1} <= values
        assert max(values) > 4 * tile
    assert len(found) <= 12
    assert any(case.get("sliced") for case in found)


def test_the_first_case_has_tails_several_workgroups_and_several_trips():
    assert cases()[0] == {"m": 128 + 49, "n": 64 + 25, "k": 2 * 32 + 13}


def test_sizes_keep_to_their_multiples_and_ranges():
    assert {case["k"] for case in cases(gemm(multiple=8, minimum=16, maximum=100))} == {16, 24, 32, 40, 80, 96}


def test_a_size_that_may_be_zero_is_tried_at_zero():
    assert sum(case["k"] == 0 for case in cases(gemm(minimum=0))) == 1


@pytest.mark.parametrize("holds", [["<=", "k", "m"], ["<=", "a.stride0", "m"]])
def test_a_derived_case_that_breaks_a_constraint_is_dropped(holds):
    assert any(case["k"] > case["m"] for case in cases())
    assert all(case["k"] <= case["m"] for case in cases(gemm([{"holds": holds, "says": "no"}])))


def test_only_a_gpu_gets_the_large_cases():
    own = {"cases": lambda spec: [{"m": 9999, "gpu_only": True}]}
    derived, big = [case for case in cases(gpu=True, **own) if case.get("gpu_only")]
    assert not any(case.get("gpu_only") for case in cases(**own))
    assert derived["m"] > 12 * 128
    assert gemm().elements(derived) <= LARGE_ELEMENTS
    assert big["m"] == 9999


def test_a_family_can_multiply_change_and_veto_derived_cases():
    found = cases(adjust=lambda spec, case: None if case["m"] == 1 else [{"base": 0}, {"base": 1, "n": 5}])
    assert len(found) >= 2 * sum(1 < case["m"] < 999 and case["n"] < 999 for case in cases()) - 1
    assert all(case["m"] > 1 and (case["n"] == 5 or not case["base"]) for case in found)


def test_an_own_case_is_completed_and_rounded_to_its_multiples():
    found = cases(gemm(multiple=8), cases=lambda spec: [{"k": 4097, "kind": "x"}])
    assert {"m": 177, "n": 89, "k": 4104, "kind": "x"} in found


def test_an_own_case_that_the_kernel_refuses_is_an_error_and_not_a_skip():
    with pytest.raises(WavesmithError, match=r"k=4097, which this config does not take: k must be .* to 100"):
        cases(gemm(maximum=100), cases=lambda spec: [{"k": 4097}])


def test_vetoing_every_case_is_an_error_and_not_a_pass():
    with pytest.raises(WavesmithError, match="no case is left"):
        cases(adjust=lambda spec, case: None)


TILES = ["*", ["cdiv", "m", 128], ["cdiv", "n", 64]]


def test_each_grid_axis_passes_40_workgroups():
    assert max(case["m"] for case in cases()) > 40 * 128
    assert max(case["n"] for case in cases()) > 40 * 64


def test_an_axis_that_counts_tiles_widens_with_more_than_one_along_each_side():
    widest = max(cases(gemm(grid=[TILES, 1, 1])), key=lambda case: case["m"])
    assert (-(-widest["m"] // 128), -(-widest["n"] // 64)) == (21, 2)


def test_a_persistent_grid_widens_on_a_larger_device_and_a_gpu_keeps_its_own():
    signature = gemm(grid=[["min", TILES, "device.units"], 1, 1])
    (wide,) = [case for case in cases(signature) if "device.units" in case]
    assert signature.workgroups(wide, 2) > 40
    assert not any("device.units" in case for case in cases(signature, gpu=True))


def test_an_axis_widens_through_the_size_that_adjust_leaves_free():
    found = cases(gemm(grid=[TILES, 1, 1]), adjust=lambda spec, case: {"m": min(case["m"], 200)})
    assert max(case["n"] for case in found) > 20 * 64
