"""Runs small models with random weights on Wavesmith's kernels, and compares their logits with transformers'.

The yardstick is transformers in f32. A model passes if it is about as near to that as transformers in bf16 is.
"""

import argparse
import copy
import sys
from typing import Any

import torch
import transformers
from prompts import clear_prompt
from serving import Kernels, Limits, Scheduler
from small import MODELS
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from wavesmith.errors import WavesmithError

STEPS = ({0: 9}, {0: 7, 1: 21}, {0: 8, 1: 1, 2: 5}, {0: 1, 1: 1, 2: 1}, {2: 1, 0: 1})
"""Each sequence's new tokens, step by step: chunks of prefill, alone, together and beside a decode; then decode."""
MEDIAN, WORST = 1.25, 2.0
"""The most that a token's error may be, in the middle and at worst, as a multiple of that of transformers in bf16."""


class OnlyMemory(TorchDispatchMode):
    """Refuses every torch operator but allocation and views."""

    def __torch_dispatch__(self, operator: Any, types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        if not operator.is_view and not operator.name().startswith(("aten::empty", "aten::new_empty")):
            raise AssertionError(f"the model calls torch's {operator}, where it should call a kernel.")
        return operator(*arguments, **keywords or {})


def randomized(config: Any) -> Any:
    """The model in f32, with weights that bf16 holds exactly. None is left at 0 or 1, where a mistake could hide."""
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()
    biases = [buffer for name, buffer in model.named_buffers() if name.endswith("bias")]
    for weight in [*model.parameters(), *biases]:
        noise = torch.randn_like(weight)
        weight.copy_((weight + 0.2 * noise if weight.dim() == 1 else noise * weight.shape[-1] ** -0.5).bfloat16())
    return model


def halved(model: Any) -> Any:
    """As loading in bf16 leaves it: buffers, such as the rotary frequencies, stay f32."""
    model = copy.deepcopy(model)
    for weight in model.parameters():
        weight.data = weight.data.bfloat16()
    return model


def served(kernels: Kernels, name: str, model: Any, prompts: list[list[int]]) -> Tensor:
    limits = Limits(len(prompts), max(map(len, prompts)), MODELS[name].page_size)
    decoder, scheduler = MODELS[name].example.load(kernels, model, limits), Scheduler(kernels, limits)
    rows: list[list[Tensor]] = [[] for _ in prompts]
    for step in STEPS:
        batch = scheduler.batch({each: prompts[each][scheduler.lengths[each] :][: step[each]] for each in step})
        with OnlyMemory():
            logits = decoder(batch, every_token=True)
        for sequence, own in zip(step, logits.cpu().split(list(step.values())), strict=True):
            rows[sequence].append(own)
    return torch.cat([own for sequence in rows for own in sequence])


@torch.no_grad()
def check(kernels: Kernels, name: str) -> bool:
    model = randomized(MODELS[name].config)
    if stored := MODELS[name].stored:
        stored(model)
    lengths = [sum(step.get(sequence, 0) for step in STEPS) for sequence in range(3)]
    prompts = [clear_prompt(model, length) for length in lengths]
    exact, rounded = (
        torch.cat([each(torch.tensor([prompt])).logits[0].float() for prompt in prompts])
        for each in (model, halved(model))
    )
    ours, theirs = (
        (logits - exact).norm(dim=1) / exact.norm(dim=1) for logits in (served(kernels, name, model, prompts), rounded)
    )
    passed = bool(ours.median() <= MEDIAN * theirs.median() and ours.max() <= WORST * theirs.max())
    print(
        f"{name:14} {'passed' if passed else 'FAILED'}  error {ours.median():.2%}, at worst {ours.max():.2%};"
        f" transformers in bf16 {theirs.median():.2%} and {theirs.max():.2%}",
        flush=True,
    )
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--kernels", default="build", help="a build folder or a bundle")
    parser.add_argument("--device", default="gpu", help="gpu, emulator or simulator")
    parser.add_argument("--arch", help="for the emulator or the simulator")
    options = parser.parse_args()
    # transformers takes these packages' kernels wherever they are installed, and they refuse tensors on the CPU.
    sys.modules.update(fla=None, causal_conv1d=None)
    kernels = Kernels(options.kernels, options.device, options.arch)
    print(f"On the {options.device}" + (f", for {options.arch}" if options.arch else ""), flush=True)
    failed = [name for name in options.models if not check(kernels, name)]
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WavesmithError as error:
        sys.exit(str(error))
