"""What the peers of the convolutions and pools share. They are the vendor's library through torch, on channels-last
tensors, after it has tried its algorithms."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

IMAGES = 256
MOST_ELEMENTS, MOST_FLOPS = 2**29, 2e12


def is_square(spec: Any) -> bool:
    """Whether it takes a plain filter that is the same along both axes."""
    across = spec.filter_w, spec.stride_w, spec.padding_w, spec.dilation_w
    return {spec.dilation, getattr(spec, "groups", 1)} <= {1, None} and set(across) == {None}


class Layer:
    """Square images under a square filter. What the config fixes wins over what is asked for."""

    def __init__(self, spec: Any, side: int, filter: int, stride: int) -> None:
        torch.backends.cudnn.benchmark = True
        self.side, self.filter, self.stride = side, spec.filter or filter, spec.stride or stride
        self.padding = (self.filter - 1) // 2 if spec.padding is None else spec.padding
        self.out = (side + 2 * self.padding - self.filter) // self.stride + 1
        self.scalars = {f"{name}_{a}": getattr(self, name) for name in ("filter", "stride", "padding") for a in "hw"}
        self.part = f"{self.filter} × {self.filter}, stride {self.stride}" if spec.filter is None else ""


def planes(images: Any) -> Any:
    """As torch indexes them."""
    return images.permute(0, 3, 1, 2)


def pixels(images: Any) -> Any:
    return images.permute(0, 2, 3, 1)


def close_to(name: str, compute: Callable[..., Any], *tensors: Any) -> Callable[[Mapping[str, Any]], None]:
    """A check against the same computation in f32, for results whose variance is about 1."""
    with torch.backends.cudnn.flags(enabled=True, benchmark=False):
        want = compute(*(each.float() for each in tensors))
    return lambda outputs: assert_close(outputs[name], want, torch.finfo(tensors[0].dtype).eps * (want.abs() + 4))


def resnet50(spec: Any) -> dict[str, dict[str, int]]:
    """ResNet-50's 3 × 3 layers."""
    if spec.filter not in (3, None) or not is_square(spec):
        return {}
    layers = {56: 64, 28: 128, 14: 256, 7: 512} if spec.stride in (1, None) else {28: 256}
    return {str(side): {"side": side, "channels": channels} for side, channels in layers.items()}


def any_layer(spec: Any, rng: Random) -> dict[str, int] | None:
    """Shapes past `MOST_ELEMENTS` or `MOST_FLOPS` are drawn again."""
    if (spec.filter or 0) > 3 or not is_square(spec):
        return None
    asked = {} if spec.filter else dict(zip(("filter", "stride"), rng.choice([(3, 1), (1, 1), (3, 2)]), strict=True))
    filter, stride = spec.filter or asked["filter"], spec.stride or asked.get("stride", 1)
    while True:
        images, side = log_uniform(rng, 1, 256), log_uniform(rng, 7, 512)
        channels, filters = (log_uniform(rng, 16, 2048, 8) for _ in range(2))
        flops = 2 * images * (side * filter / stride) ** 2 * channels * filters
        if images * side**2 * max(channels, filters) <= MOST_ELEMENTS and flops <= MOST_FLOPS:
            return {"images": images, "side": side, "channels": channels, "filters": filters, **asked}


def any_images(rng: Random, *filters: tuple[int, int]) -> dict[str, int]:
    """For a filter that keeps the channels apart, under one of these sides and strides."""
    filter, stride = rng.choice(filters)
    while True:
        images, side, channels = log_uniform(rng, 1, 256), log_uniform(rng, 7, 256), log_uniform(rng, 16, 2048, 8)
        if images * side**2 * channels <= MOST_ELEMENTS:
            return {"images": images, "side": side, "channels": channels, "filter": filter, "stride": stride}


def gradient(name: str, spec: Any, layer: Layer, images: int, channels: int, filters: int) -> Problem:
    """That of dx or of dw."""
    side, which = layer.side, ("dx", "dw").index(name)
    terms = (layer.filter**2 * filters, images * layer.out**2)[which]
    dy = normal([images, layer.out, layer.out, filters], spec.dtype, terms**-0.5)
    x, w = (
        normal([images, side, side, channels], spec.dtype),
        normal([filters, *[layer.filter] * 2, channels], spec.dtype),
    )
    settings = None, [layer.stride] * 2, [layer.padding] * 2, [1, 1], False, [0, 0], 1, [at == which for at in range(3)]

    def compute(*tensors: Any) -> Any:
        return pixels(torch.ops.aten.convolution_backward(*map(planes, tensors), *settings)[which])

    return Problem(
        args={"x": x, "w": w, "dy": dy, name: empty((x, w)[which].shape, spec.dtype), **layer.scalars},
        check=close_to(name, compute, dy, x, w),
        flops=2 * dy.numel() * layer.filter**2 * channels,
        bytes=x.nbytes + w.nbytes + dy.nbytes,
        precision=spec.dtype,
        peers={"torch": lambda: compute(dy, x, w)},
        part=layer.part,
    )
