import os
import time
from functools import partial

import pytest

import hip_standin
from wavesmith.errors import WavesmithError
from wavesmith.gates.gpu import check_resources, isolated
from wavesmith.gates.subject import Subject


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (partial(os._exit, 1), "died"),
        (partial(time.sleep, 600), "did not end within 0.1 s"),
        (partial(check_resources, {"k": {"scratch_bytes": 8}}, 0), "scratch"),
    ],
)
def test_a_process_serves_until_it_meets_a_fault_and_the_next_check_gets_a_new_one(fault, said):
    first = isolated(os.getpid)
    assert isolated(os.getpid) == first != os.getpid()
    with pytest.raises(WavesmithError, match=said):
        isolated(fault, 0.1 if "within" in said else 120)
    assert isolated(os.getpid) != first


def test_the_driver_s_figures_are_held_to_the_budget_and_to_no_scratch():
    assert check_resources({"k": {"vgprs": 64, "scratch_bytes": 0}}, 64) == "64 registers"
    with pytest.raises(WavesmithError, match="k uses 65 registers, and its register_budget is 64"):
        check_resources({"k": {"vgprs": 65, "scratch_bytes": 0}}, 64)
    with pytest.raises(WavesmithError, match="k uses 8 bytes of scratch"):
        check_resources({"k": {"vgprs": 65, "scratch_bytes": 8}}, 0)


def test_the_tier_takes_every_config_of_the_device_s_arch_with_a_large_shape(root, tmp_path):
    script = f"""
        from wavesmith.catalog import load
        from wavesmith.gates import gpu, tiers

        gpu.isolated = lambda function: function()  # The stand-in lives in this process alone.
        catalog = load({str(root)!r}, flavors=[22])
        for check in tiers.gpu(catalog, True, 0):
            print(check, check.work if isinstance(check.work, str) else check.work.run(catalog.root))
    """
    lines = hip_standin.run(script, tmp_path, "gfx942").splitlines()
    on_a_cpu = len(Subject.open(root, "build/toy/scale/one/gfx942-llvm22.json", "toy/scale", "emulator").cases())
    assert sum(f"gfx942 llvm22 {on_a_cpu + 1} shapes on libamdhip64 stand-in" in line for line in lines) == 2
    assert sum("past 4 GiB did not run, for want of GPU memory" in line for line in lines) == 2
    assert sum("for other archs" in line for line in lines) == 2
