"""The path that an AMD GPU would take, with the stand-in where the driver would be."""

import hip_standin


def test_the_indexer_passes_its_cases_through_hip(built, tmp_path):
    script = f"""
        from pathlib import Path
        from wavesmith.gates.subject import Subject

        manifest = "build/dsa/indexer/glm_hi32/gfx942-llvm22.json"
        subject = Subject.open(Path({str(built)!r}), manifest, "dsa/indexer", "gpu")
        # The stand-in has no room for tensors past 4 GiB.
        cases = [case for case in subject.cases() if not case.get("gpu_only") and "far" not in case]
        launches = sum(any(scores.size for scores in subject.verify(case).values()) for case in cases)
        assert standin.calls.count("hipModuleLaunchKernel") == launches > 10
        assert standin.calls.count("hipModuleLoadData") == 1
        assert standin.memory == [{{}}]
        (used,) = subject.kernel.resources().values()
        assert used.items() <= subject.kernel.manifest.raw["resources"].items()
        print(subject.kernel.device.name, subject.kernel.device.model)
    """
    assert hip_standin.run(script, tmp_path, "gfx942") == "hip:0 libamdhip64 stand-in (the emulator, not a GPU)\n"
