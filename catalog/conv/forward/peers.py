"""cuDNN or MIOpen, through torch."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn import functional

from catalog.conv import timing
from wavesmith.bench import Problem, assert_close, empty, normal

CHECKED_PIXELS = 509

shapes, draw = timing.resnet50, timing.any_layer


def problem(
    spec: Any, side: int, channels: int, images: int = timing.IMAGES, filters: int = 0, filter: int = 3, stride: int = 1
) -> Problem:
    layer = timing.Layer(spec, side, filter, stride)
    filters, depth = filters or channels, layer.filter**2 * channels
    x, bias = normal([images, side, side, channels], spec.dtype), normal([filters], spec.dtype) * spec.bias
    w = normal([filters, layer.filter, layer.filter, channels], spec.dtype, depth**-0.5)
    out = layer.out
    y, planes, kernels = empty([images, out, out, filters], spec.dtype), x.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2)
    activate = functional.relu if spec.activation == "relu" else torch.clone

    checked = torch.linspace(0, images * out * out - 1, CHECKED_PIXELS, device=x.device, dtype=torch.float64).long()
    image, p, q = checked // out**2, checked // out % out, checked % out
    i, j = (at[:, None] * layer.stride + torch.arange(layer.filter, device=x.device) for at in (p, q))
    patches = functional.pad(x, [0, 0, *[layer.padding] * 4])[image[:, None, None], i[:, :, None], j[:, None]]
    want = activate(patches.flatten(1).float() @ w.flatten(1).float().T + bias.float())

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["y"][image, p, q], want, torch.finfo(y.dtype).eps * (want.abs() + 4))

    def bare() -> None:
        """It does less than ours, which also adds the bias and activates, so its result is not compared."""
        functional.conv2d(planes, kernels, None, layer.stride, layer.padding)

    def whole() -> Any:
        return activate(functional.conv2d(planes, kernels, bias, layer.stride, layer.padding)).permute(0, 2, 3, 1)

    return Problem(
        args={"x": x, "w": w, "y": y, "bias": bias, **layer.scalars},
        check=check,
        flops=2 * y.numel() * depth,
        bytes=x.nbytes + w.nbytes + y.nbytes,
        precision=spec.dtype,
        peers={"torch": whole, "torch, convolution alone": bare},
        part=layer.part,
    )
