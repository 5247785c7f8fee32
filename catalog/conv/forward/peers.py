"""The vendor's library through torch, on channels-last tensors, after it has tried its algorithms."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import Problem, assert_close, empty, normal

IMAGES = 256


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """ResNet-50's 3 × 3 layers."""
    if (spec.filter, spec.dilation, spec.groups) != (3, 1, 1):
        return {}
    layers = {56: 64, 28: 128, 14: 256, 7: 512} if spec.stride == 1 else {28: 256}
    return {str(side): {"side": side, "channels": channels} for side, channels in layers.items()}


def problem(spec: Any, side: int, channels: int) -> Problem:
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False
    x, bias = normal([IMAGES, side, side, channels], spec.dtype), normal([channels], spec.dtype) * spec.bias
    w = normal([channels, 3, 3, channels], spec.dtype, (9 * channels) ** -0.5)
    planes, filters = x.permute(0, 3, 1, 2), w.permute(0, 3, 1, 2)
    activate = functional.relu if spec.activation == "relu" else torch.clone
    with torch.backends.cudnn.flags(enabled=True, benchmark=False, allow_tf32=False):
        exact = functional.conv2d(planes.float(), filters.float(), bias.float(), spec.stride, spec.padding)
    want, y = activate(exact).permute(0, 2, 3, 1), empty(exact.permute(0, 2, 3, 1).shape, spec.dtype)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["y"], want, torch.finfo(y.dtype).eps * (want.abs() + 4))

    def bare() -> None:
        """It does less than ours, which also adds the bias and activates, so its result is not compared."""
        functional.conv2d(planes, filters, None, spec.stride, spec.padding)

    def whole() -> Any:
        return activate(functional.conv2d(planes, filters, bias, spec.stride, spec.padding)).permute(0, 2, 3, 1)

    return Problem(
        args={"x": x, "w": w, "y": y, "bias": bias},
        check=check,
        flops=2 * y.numel() * 9 * channels,
        bytes=x.nbytes + w.nbytes + y.nbytes,
        precision=spec.dtype,
        peers={"torch": whole, "torch, convolution alone": bare},
    )
