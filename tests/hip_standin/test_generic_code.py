"""A card with no code of its own takes its generation's generic code, from Python and from C."""

import hip_standin
from gates import toy
from native.building import library
from wavesmith.runtime.bundle import write_bundle

TAKES = {
    "gfx1100": "gfx1100",
    "gfx1102": "gfx11-generic",
    "gfx1153": "gfx11-generic",
    "gfx1200": "gfx12-generic",
    "gfx1250": "refused",
    "gfx1030": "refused",
}


def test_both_launchers_take_the_cards_own_code_or_else_generic_code(tmp_path):
    toy.edit(toy.create(tmp_path), "family.yaml", "gfx942, gfx1250, sm_90a", "gfx1100, gfx11-generic, gfx12-generic")
    cells = toy.built(tmp_path, ["//toy/scale:two"], [], [22]).cells
    write_bundle(tmp_path / "build", [cell.manifest_path for cell in cells], path := tmp_path / "kernels.zip")
    script = f"""
        import numpy as np
        import wavesmith
        from rocm.bindings import hip
        from runtime.test_c_api import Bundle
        from wavesmith.runtime import find_gpu

        kernels, bundle = wavesmith.open({str(path)!r}), Bundle({str(library())!r}, {str(path)!r})
        launchers = (
            lambda *tensors: kernels.family("//toy/scale")(*tensors),
            lambda *tensors: bundle.launch("//toy/scale", {{}}, tensors, {{}}, 0),
        )
        x = np.arange(6, dtype=np.float32).reshape(2, 3)
        for ordinal, card in enumerate(standin.archs):
            hip.hipSetDevice(ordinal)
            for launch in launchers:
                y = find_gpu().upload(0 * x)
                try:
                    launch(find_gpu().upload(x), y)
                    assert (y.download() == 2 * x).all()
                    print(standin.loaded.pop())
                except wavesmith.WavesmithError as error:
                    assert f"and not for {{card}}" in str(error), error
                    print("refused")
    """
    assert hip_standin.run(script, tmp_path, *TAKES).split() == [arch for arch in TAKES.values() for _ in range(2)]
