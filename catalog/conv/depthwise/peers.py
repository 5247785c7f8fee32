"""torch's grouped convolution, with a group for each channel."""

from random import Random
from typing import Any

from torch.nn import functional

from catalog.conv import timing
from wavesmith.bench import Problem, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    layers = {
        "mobilenet_56": {"side": 56, "channels": 144, "filter": 3, "stride": 1},
        "mobilenet_downsample": {"side": 112, "channels": 96, "filter": 3, "stride": 2},
        "convnext_14": {"side": 14, "channels": 384, "filter": 7, "stride": 1},
    }
    return layers if timing.is_square(spec) else {}


def draw(spec: Any, rng: Random) -> dict[str, int] | None:
    return timing.any_images(rng, (3, 1), (3, 2), (5, 1), (7, 1)) if timing.is_square(spec) else None


def problem(spec: Any, side: int, channels: int, filter: int, stride: int, images: int = timing.IMAGES) -> Problem:
    layer = timing.Layer(spec, side, filter, stride)
    x, y = (
        normal([images, side, side, channels], spec.dtype),
        empty([images, layer.out, layer.out, channels], spec.dtype),
    )
    w, bias = normal([channels, 1, *[layer.filter] * 2], spec.dtype, 1 / layer.filter), normal([channels], spec.dtype)

    def compute(x: Any, w: Any, bias: Any) -> Any:
        total = functional.conv2d(
            timing.planes(x), w, bias if spec.bias else None, layer.stride, layer.padding, 1, channels
        )
        return timing.pixels(total.relu_() if spec.activation == "relu" else total)

    return Problem(
        args={"x": x, "w": w[:, 0].permute(1, 2, 0).contiguous(), "y": y, "bias": bias, **layer.scalars},
        check=timing.close_to("y", compute, x, w, bias),
        bytes=x.nbytes + w.nbytes + y.nbytes,
        peers={"torch": lambda: compute(x, w, bias)},
        part=layer.part,
    )
