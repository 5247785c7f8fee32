"""The vendor's library through torch, on channels-last tensors, after it has tried its algorithms."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

IMAGES, CHECKED_PIXELS = 256, 509
MOST_ELEMENTS, MOST_FLOPS = 2**29, 2e12


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """ResNet-50's 3 × 3 layers."""
    if (spec.filter, spec.dilation, spec.groups) != (3, 1, 1):
        return {}
    layers = {56: 64, 28: 128, 14: 256, 7: 512} if spec.stride == 1 else {28: 256}
    return {str(side): {"side": side, "channels": channels} for side, channels in layers.items()}


def draw(spec: Any, rng: Random) -> dict[str, int] | None:
    """Shapes past `MOST_ELEMENTS` or `MOST_FLOPS` are drawn again."""
    if spec.filter > 3 or (spec.dilation, spec.groups) != (1, 1):
        return None
    while True:
        images, side = log_uniform(rng, 1, 256), log_uniform(rng, 7, 512)
        channels, filters = (log_uniform(rng, 16, 2048, 8) for _ in range(2))
        flops = 2 * images * (side * spec.filter / spec.stride) ** 2 * channels * filters
        if images * side**2 * max(channels, filters) <= MOST_ELEMENTS and flops <= MOST_FLOPS:
            return {"images": images, "side": side, "channels": channels, "filters": filters}


def problem(spec: Any, side: int, channels: int, images: int = IMAGES, filters: int = 0) -> Problem:
    torch.backends.cudnn.benchmark = True
    filters, depth = filters or channels, spec.filter**2 * channels
    x, bias = normal([images, side, side, channels], spec.dtype), normal([filters], spec.dtype) * spec.bias
    w = normal([filters, spec.filter, spec.filter, channels], spec.dtype, depth**-0.5)
    out = (side + 2 * spec.padding - spec.filter) // spec.stride + 1
    y, planes, kernels = empty([images, out, out, filters], spec.dtype), x.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2)
    activate = functional.relu if spec.activation == "relu" else torch.clone

    checked = torch.linspace(0, images * out * out - 1, CHECKED_PIXELS, device="cuda", dtype=torch.float64).long()
    image, p, q = checked // out**2, checked // out % out, checked % out
    i, j = (at[:, None] * spec.stride + torch.arange(spec.filter, device="cuda") for at in (p, q))
    patches = functional.pad(x, [0, 0, *[spec.padding] * 4])[image[:, None, None], i[:, :, None], j[:, None]]
    want = activate(patches.flatten(1).float() @ w.flatten(1).float().T + bias.float())

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["y"][image, p, q], want, torch.finfo(y.dtype).eps * (want.abs() + 4))

    def bare() -> None:
        """It does less than ours, which also adds the bias and activates, so its result is not compared."""
        functional.conv2d(planes, kernels, None, spec.stride, spec.padding)

    def whole() -> Any:
        return activate(functional.conv2d(planes, kernels, bias, spec.stride, spec.padding)).permute(0, 2, 3, 1)

    return Problem(
        args={"x": x, "w": w, "y": y, "bias": bias},
        check=check,
        flops=2 * y.numel() * depth,
        bytes=x.nbytes + w.nbytes + y.nbytes,
        precision=spec.dtype,
        peers={"torch": whole, "torch, convolution alone": bare},
    )
