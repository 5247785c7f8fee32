"""Windows of consecutive pixels (im2col), through TMA and through each thread's own loads."""

import numpy as np
import pytest

from anywhere import place
from tracing import assert_same, filled, small, trace
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

PLACES = [place(device, "sm_90a", schedule="specialized") for device in ("simulator", "gpu")]
PLACES += [place("simulator", "sm_90a", schedule="multistage"), place("emulator", "gfx942")]


def one_tap(tap, stride, padding, span):
    def kernel():
        images, height, width = t.size("images"), t.size("height"), t.size("width")
        down, across = (t.cdiv(extent + 2 * padding - span + 1, stride) for extent in (height, width))
        x = t.reads("x", "f16", images, height, width, 40, align=8)
        y = t.writes("y", "f16", images, down, across, 40, align=8)

        @t.launch(t.cdiv(images * down * across, 64))
        def body():
            first, walk = t.block_id() * 64, {"tap": tap, "stride": stride, "padding": padding, "span": span}
            for channel, (tile,) in t.pipeline(lambda at: [x.pixels(first, at, shape=(64, 64), **walk)], 0, 40, 64):
                y.pixels(first, channel, shape=(64, 64)).store(tile.load(t.Product(64, 64, 64, "f16").accumulator()))

    return kernel


@pytest.mark.parametrize("at", PLACES)
@pytest.mark.parametrize(
    ("tap", "stride", "padding", "span"), [((0, 2), 1, 1, 3), ((4, 1), 2, 2, 5), ((0, 1), 3, 0, 2)]
)
def test_each_stop_of_a_filter_gives_the_pixel_at_its_tap(at, tap, stride, padding, span):
    x = small((9, 7, 12, 40), "f16")
    padded = np.pad(x, [(0, 0), (padding,) * 2, (padding,) * 2, (0, 0)])
    patches = np.lib.stride_tricks.sliding_window_view(padded, (span, span), (1, 2))
    want = patches[:, ::stride, ::stride, :, tap[0], tap[1]]
    assert_same(at.run(one_tap(tap, stride, padding, span), x, filled(want.shape, "f16")), want)


def test_tma_both_loads_and_stores_them():
    launch = trace(one_tap((0, 0), 2, 1, 3), "sm_90a", schedule="specialized", threads=128).interface["launches"][0]
    assert {arg["name"]: arg["walk"] for arg in launch["args"] if arg["kind"] == "im2col_map"} == {
        "x": {"lower": -1, "upper": -1, "stride": 2},
        "y": {"lower": 0, "upper": 0, "stride": 1},
    }


def test_a_stride_that_tma_cannot_take_names_another_schedule():
    with pytest.raises(WavesmithError, match="Use the multistage schedule"):
        trace(one_tap((0, 0), 9, 0, 1), "sm_90a", schedule="specialized", threads=128)
