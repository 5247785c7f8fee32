"""What a kernel prints can be read after `scons numerics`."""

import pytest

from gates import toy
from wavesmith.gates import printed
from wavesmith.gates.commands import Options, run

LOOP = "        for column in t.loop("


def numerics(root, capfd, tiers, *labels):
    passed = run(toy.built(root, ["//toy/scale:two"], ["gfx942"], [22]), tiers, Options(labels))
    return passed, capfd.readouterr().out


@pytest.fixture
def printing(tmp_path):
    line = 't.device_print("100% é ", t.thread_id(), when=(t.block_id(0) == 0) & (t.thread_id() < 50))'
    toy.edit(toy.create(tmp_path), "kernel.py", LOOP, f"        {line}\n{LOOP}")
    return tmp_path


def test_a_kernel_that_passes_shows_its_text_even_from_the_cache(printing, capfd):
    for _ in range(2):
        passed, out = numerics(printing, capfd, ["simulator", "emulator"], "//toy/scale:two")
        assert passed and "Printed by //toy/scale:two gfx942 llvm22 on the simulator, at rows=" in out
        assert "\n  100% é 0\n  100% é 1\n" in out and "\n  100% é 39\n  and 10 more lines\n" in out
        files = list((printing / printed.FOLDER / "toy/scale/two").iterdir())
        assert [file.read_text("utf-8").count("100% é") for file in files] == [50, 50]
    passed, out = numerics(printing, capfd, ["simulator"])
    assert passed and "100% é" not in out and f"is in {printed.FOLDER}/" in out


def test_a_kernel_that_faults_shows_what_it_printed_before(printing, capfd):
    toy.edit(printing, "kernel.py", "= x[t.block_id(0), column]", "= x[t.block_id(0) + 9999, column]")
    passed, out = numerics(printing, capfd, ["simulator"])
    assert not passed and "\n  100% é 7\n" in out and "\0" not in out
