"""torch's pools."""

from random import Random
from typing import Any

from torch.nn import functional

from catalog.conv import timing
from wavesmith.bench import Problem, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    layers = {
        "resnet_stem": {"side": 112, "channels": 64, "filter": 3, "stride": 2},
        "vgg_56": {"side": 56, "channels": 256, "filter": 2, "stride": 2},
    }
    return layers if timing.is_square(spec) else {}


def draw(spec: Any, rng: Random) -> dict[str, int] | None:
    return timing.any_images(rng, (2, 2), (3, 2), (3, 1), (7, 7)) if timing.is_square(spec) else None


def problem(spec: Any, side: int, channels: int, filter: int, stride: int, images: int = timing.IMAGES) -> Problem:
    layer = timing.Layer(spec, side, filter, stride)
    x, y = (
        normal([images, side, side, channels], spec.dtype),
        empty([images, layer.out, layer.out, channels], spec.dtype),
    )

    def compute(x: Any) -> Any:
        given = timing.planes(x), layer.filter, layer.stride, layer.padding
        if spec.op == "max":
            return timing.pixels(functional.max_pool2d(*given))
        return timing.pixels(functional.avg_pool2d(*given, count_include_pad=False))

    return Problem(
        args={"x": x, "y": y, **layer.scalars},
        check=timing.close_to("y", compute, x),
        bytes=x.nbytes + y.nbytes,
        peers={"torch": lambda: compute(x)},
        part=layer.part,
    )
