"""Trains one transformer block under torch.compile, with Wavesmith's norms, products and attention in both directions.

First it compares the gradients with torch's in f32. They pass if they are about as near as torch's in bf16 are.
"""

import argparse
import copy
import sys
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

import wavesmith

HEAD = 128
ALLOWED = 1.5
"""The most that a gradient's error may be, as a multiple of that of torch in bf16."""


def our_operators(source: str, **where: Any) -> SimpleNamespace:
    kernels = wavesmith.open(source)

    def operator(name: str, label: str, backward: Any = None, **spec: Any) -> Any:
        return kernels.family(label, **where, **spec).register(f"block::{name}", returns=True, backward=backward)

    attention = operator("attention", "//attention/prefill", {"deterministic": True}, mask="causal", lse=True)
    return SimpleNamespace(
        rms_norm=operator("rms_norm", "//norm/rmsnorm"),
        layer_norm=operator("layer_norm", "//norm/layernorm"),
        linear=operator("linear", "//gemm/dense"),
        attention=lambda q, k, v: attention(q, k, v)[0],
    )


TORCH = SimpleNamespace(
    rms_norm=lambda x, gamma: functional.rms_norm(x, gamma.shape, gamma, 1e-6),
    layer_norm=lambda x, gamma, beta: functional.layer_norm(x, gamma.shape, gamma, beta),
    linear=functional.linear,
    attention=lambda *qkv: functional.scaled_dot_product_attention(
        *(each.transpose(1, 2) for each in qkv), is_causal=True, enable_gqa=True
    ).transpose(1, 2),
)


class Block(nn.Module):
    """Grouped-query attention and an MLP. It has one norm of each kind, to show both."""

    def __init__(self, hidden: int, heads: int) -> None:
        super().__init__()
        self.heads = [heads, heads // 2, heads // 2]

        def matrix(rows: int, columns: int) -> nn.Parameter:
            return nn.Parameter(torch.randn(rows, columns) * columns**-0.5)

        self.qkv, self.out = matrix(sum(self.heads) * HEAD, hidden), matrix(hidden, heads * HEAD)
        self.up, self.down = matrix(2 * hidden, hidden), matrix(hidden, 2 * hidden)
        self.rms_gamma, self.gamma, self.beta = (nn.Parameter(mean + 0.2 * torch.randn(hidden)) for mean in (1, 1, 0))

    def forward(self, ops: SimpleNamespace, x: Tensor) -> Tensor:
        sequences, x = x.shape[:2], x.flatten(0, 1)
        qkv = ops.linear(ops.rms_norm(x, self.rms_gamma), self.qkv).view(*sequences, -1, HEAD)
        x = x + ops.linear(ops.attention(*qkv.split(self.heads, 2)).reshape(len(x), -1), self.out)
        x = x + ops.linear(functional.gelu(ops.linear(ops.layer_norm(x, self.gamma, self.beta), self.up)), self.down)
        return x.unflatten(0, sequences)


def gradients(block: Any, ops: SimpleNamespace, x: Tensor, target: Tensor) -> tuple[float, list[Tensor]]:
    """The loss, and its gradients for the weights and then for x."""
    x = x.detach().requires_grad_()
    loss = functional.mse_loss(block(ops, x).float(), target)
    return loss.item(), list(torch.autograd.grad(loss, [*block.parameters(), x]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernels", default="build", help="a build folder or a bundle")
    parser.add_argument("--device", default="gpu", help="gpu, emulator or simulator")
    parser.add_argument("--arch", help="for the emulator or the simulator")
    parser.add_argument("--backend", default="inductor", help="of torch.compile; aot_eager needs no compiler")
    for name, default in (("batch", 2), ("length", 512), ("hidden", 1024), ("heads", 8), ("steps", 10)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    ours = our_operators(options.kernels, device=options.device, arch=options.arch)
    torch.manual_seed(0)
    with torch.device("cpu" if options.device in ("emulator", "simulator") else "cuda"):
        block = Block(options.hidden, options.heads).bfloat16()
        x = torch.randn(options.batch, options.length, options.hidden).bfloat16()
        target = x.float().roll(1, 1)
    compiled = torch.compile(block, fullgraph=True, backend=options.backend)

    first, found = gradients(compiled, ours, x, target)
    exact = gradients(copy.deepcopy(block).float(), TORCH, x.float(), target)[1]
    names, passed = [*dict(block.named_parameters()), "x"], True
    for name, want, *got in zip(names, exact, found, gradients(block, TORCH, x, target)[1], strict=True):
        error, theirs = ((each.float() - want).norm() / want.norm() for each in got)
        passed &= (near := bool(error <= ALLOWED * theirs))
        print(f"{name:10} {'passed' if near else 'FAILED'}  error {error:.2%}; torch in bf16 {theirs:.2%}")

    optimiser, loss = torch.optim.SGD(block.parameters(), lr=0.5), first
    for step in range(options.steps):
        for weight, gradient in zip(block.parameters(), found, strict=False):
            weight.grad = gradient
        optimiser.step()
        loss, found = gradients(compiled, ours, x, target)
        print(f"step {step + 1}: the loss is {loss:.4f}, from {first:.4f}", flush=True)
    return 0 if passed and (loss < first or not options.steps) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except wavesmith.WavesmithError as error:
        sys.exit(str(error))
