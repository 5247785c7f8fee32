"""Faults that only a wide grid, a second iteration or a far tensor shows are caught with no help from the reference."""

import pytest

from gates import toy
from wavesmith.errors import WavesmithError
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build

STORE = "            y[t.block_id(0), column] = x[t.block_id(0), column] * spec.factor\n"
LOOP = "        for column in t.loop(t.thread_id(), columns, 64):\n"


def run(tmp_path, kernel=(), hooks="", device="simulator", shapes=None, arch="gfx942"):
    root = toy.create(tmp_path)
    for old, new in kernel:
        toy.edit(root, "kernel.py", old, new)
    toy.edit(root, "reference.py", "def reference", f"{hooks}\ndef reference")
    return run_cases(build("//toy/scale:two", arch, device, root=root), shapes, 0)


def in_chunks(start):
    """The columns are taken 8,192 at a time, which no declared tile gives away."""
    outer = "        for first in t.loop(0, columns, 8192):\n"
    inner = f"            for column in t.loop({start} + t.thread_id(), t.minimum(columns, {start} + 8192), 64):\n"
    return [(LOOP + STORE, f"{outer}{inner}    {STORE}")]


def test_a_sound_kernel_has_no_notes(tmp_path):
    assert "\n" not in run(tmp_path, in_chunks("first"))


@pytest.mark.parametrize("device", ["simulator", "emulator"])
def test_a_fault_past_the_fortieth_workgroup_is_caught(tmp_path, device):
    with pytest.raises(WavesmithError, match=r"at rows=4\d .*all in y\[40:4"):
        run(tmp_path, [("x[t.block_id(0),", "x[t.block_id(0) % 40,")], device=device)


def test_a_fault_in_the_second_iteration_of_a_long_loop_is_caught(tmp_path):
    with pytest.raises(WavesmithError, match=r"y\[0, 8192\] is nan"):
        run(tmp_path, in_chunks("0"))


@pytest.mark.parametrize("device", ["simulator", "emulator"])
def test_an_offset_that_wraps_at_32_bits_is_caught(tmp_path, device):
    wrapped = 't.Val(emit("global.load", emit("global.offset", x.pointer(), x.offset((t.block_id(0), column), "i32")'
    wrapped += '.value), type=Type("f32"), hint="keep"))'
    imports = (
        "from wavesmith import tile as t\nfrom wavesmith.ir import Type\nfrom wavesmith.tile.core.context import emit\n"
    )
    edits = [("x[t.block_id(0), column]", wrapped), ("from wavesmith import tile as t\n", imports)]
    with pytest.raises(WavesmithError, match="far=rows"):
        run(tmp_path, edits, device=device)


def test_a_branch_that_no_case_takes_is_reported_with_its_line(tmp_path):
    branch = "        with t.when(columns == 1000003):\n            y[0, 0] = 1.0\n"
    line = toy.KERNEL.splitlines(keepends=True).index(LOOP) + 1
    notes = run(tmp_path, [(LOOP, branch + LOOP)]).splitlines()[1:]
    assert notes == [f"catalog/toy/scale/kernel.py:{line}: no case takes this branch."]


def test_a_window_that_lost_its_alignment_is_reported_with_its_line(tmp_path):
    window = "window(t.block_id(0), t.block_id(1), shape=(1, 256))"
    edits = [('t.reads("x", "f32", rows, columns)', 't.reads("x", "f32", rows, columns, align=4)')]
    edits += [
        (LOOP, f"        y.{window}.store(x.{window}.load() * spec.factor)\n        t.barrier(memory='all')\n{LOOP}")
    ]
    line = toy.KERNEL.splitlines(keepends=True).index(LOOP) + 1
    assert f"kernel.py:{line}: x is declared with align=4, but" in run(tmp_path, edits)


def test_what_adjust_keeps_from_growing_is_reported(tmp_path):
    hooks = "def adjust(spec, case): return {'rows': min(case['rows'], 5), 'columns': min(case['columns'], 64)}"
    notes = run(tmp_path, hooks=hooks)
    assert "no case repeats this loop" in notes
    assert "//toy/scale: no case takes the grid axis rows past 40 workgroups" in notes


@pytest.mark.parametrize("shapes", [None, 1])
@pytest.mark.parametrize(
    "hooks",
    [
        "def adjust(spec, case): return {} if case['rows'] == 0 else None",
        "def tolerance(*_): return np.inf",
    ],
)
def test_a_run_that_compared_nothing_fails(tmp_path, hooks, shapes):
    with pytest.raises(WavesmithError, match="nothing was checked"):
        run(tmp_path, hooks=hooks, shapes=shapes)


@pytest.mark.parametrize(
    ("hooks", "meant"),
    [
        ("def tolerence(*_): return 0", "tolerance"),
        ("def case(spec): return []\ndef adjust(spec, case): return case", "cases"),
        ("def Inputs(*_): return {}", "inputs"),
        ("TOLERANCE = 1e-3", "tolerance"),
        ("from numpy import copy as compares", "compare"),
    ],
)
def test_a_near_miss_of_a_hook_is_refused_at_its_line(tmp_path, hooks, meant):
    with pytest.raises(WavesmithError, match=rf"reference.py:4: nothing calls .* Did you mean the function '{meant}'"):
        run(tmp_path, hooks=hooks)


def test_a_hook_that_is_no_function_is_refused(tmp_path):
    with pytest.raises(WavesmithError, match=r"nothing calls 'cases'\. It must be a function"):
        run(tmp_path, hooks="cases = [{'rows': 3}]")


def test_a_helper_with_a_name_like_a_hook_s_is_left_alone(tmp_path):
    assert "shapes" in run(tmp_path, hooks="def case(given): return given\ndef adjust(spec, c): return case(c)")


SCALED = [
    ("    @t.launch", '    gain = t.scalar("gain", "f32", default=1.0)\n\n    @t.launch'),
    ("* spec.factor", "* spec.factor * gain"),
]


@pytest.mark.parametrize(("stated", "said"), [("{'gain': 1.001}", "gives 1.001"), ("{'gian': 1}", "gives None")])
def test_a_default_that_the_reference_does_not_state_is_refused(tmp_path, stated, said):
    with pytest.raises(WavesmithError, match=rf"the default of gain is 1.0, and defaults\(\) {said}"):
        run(tmp_path, SCALED, f"def defaults(spec): return {stated}")


def test_a_default_that_the_reference_states_passes(tmp_path):
    assert "shapes" in run(tmp_path, SCALED, "def defaults(spec): return {'gain': 1}")


NANS = "def cases(spec): return [{{'bad': True, 'nans': {}}}]\n"
NANS += "def inputs(spec, case, rng): return {{'x': np.nan}} if 'bad' in case else {{}}"


def test_a_nan_is_right_only_in_a_case_that_expects_one(tmp_path):
    assert "shapes" in run(tmp_path / "expected", hooks=NANS.format(True))
    with pytest.raises(WavesmithError, match="is nan, and the reference gives nan"):
        run(tmp_path / "unexpected", hooks=NANS.format(False))


def test_poison_does_not_pass_for_an_expected_nan(tmp_path):
    guarded = f"            with t.when(x[t.block_id(0), column] > -1e30):\n    {STORE}"
    with pytest.raises(WavesmithError, match="never written"):
        run(tmp_path, [(STORE, guarded)], NANS.format(True))
