"""cuDNN or MIOpen, through torch."""

from typing import Any

from catalog.conv import timing
from wavesmith.bench import Problem

shapes, draw = timing.resnet50, timing.any_layer


def problem(
    spec: Any, side: int, channels: int, images: int = timing.IMAGES, filters: int = 0, filter: int = 3, stride: int = 1
) -> Problem:
    return timing.gradient("dw", spec, timing.Layer(spec, side, filter, stride), images, channels, filters or channels)
