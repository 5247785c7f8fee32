"""What every model example shares: the kernels, the batch, its pages, and a decoder's first and last steps.

torch holds the memory and rearranges the weights at load time. It computes nothing in a forward pass.
"""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

import wavesmith

PAGE_SIZE = 16


class Kernels:
    """`kernels("//gemm/dense", activation="silu")` is that family on the chosen device."""

    def __init__(self, source: str, device: str, arch: str | None) -> None:
        self.memory = "cpu" if device in ("emulator", "simulator") else "cuda"
        self._family = functools.cache(functools.partial(wavesmith.open(source).family, device=device, arch=arch))

    def __call__(self, label: str, **spec: Any) -> Any:
        return self._family(label, **spec)

    def weight(self, *parts: Tensor, dtype: torch.dtype = torch.bfloat16) -> Tensor:
        """The parts' rows, one after another, on the device."""
        return torch.cat([part.detach() for part in parts]).to(self.memory, dtype).contiguous()

    def empty(self, *shape: int, dtype: torch.dtype = torch.bfloat16) -> Tensor:
        return torch.empty(shape, dtype=dtype, device=self.memory)

    def integers(self, values: Sequence[Any]) -> Tensor:
        return torch.tensor(values, dtype=torch.int32, device=self.memory)


@dataclass(frozen=True)
class Limits:
    """The most sequences that a model serves, and the most tokens in each."""

    sequences: int
    length: int
    page_size: int = PAGE_SIZE

    @property
    def pages(self) -> int:
        return self.sequences * -(-self.length // self.page_size)


@dataclass(frozen=True)
class Batch:
    """The new tokens of some sequences, packed. Sequence b has those from q_starts[b] up to q_starts[b + 1]."""

    tokens: Tensor
    positions: Tensor
    slots: Tensor
    """Each token's row of the cache."""
    sequences: Tensor
    """Each sequence's number, under `Limits.sequences`."""
    q_starts: Tensor
    lengths: Tensor
    """With the new tokens."""
    earlier: Tensor
    """Without them."""
    table: Tensor
    last: Tensor
    """The row of each sequence's last token."""
    decoding: bool
    """Every sequence has one new token, which is not its first."""
    lone_prompt: bool
    """There is one sequence, and these are its first tokens."""


class Scheduler:
    """Hands out pages as sequences grow, and describes each step's batch."""

    def __init__(self, kernels: Kernels, limits: Limits) -> None:
        self.kernels, self.limits, self.free = kernels, limits, list(range(limits.pages))
        self.pages: list[list[int]] = [[] for _ in range(limits.sequences)]
        self.lengths = [0] * limits.sequences

    def batch(self, new: Mapping[int, Sequence[int]]) -> Batch:
        """`new` gives each sequence's next tokens: a prompt, a chunk of one, or a token that was just sampled."""
        if any(self.lengths[sequence] + len(tokens) > self.limits.length for sequence, tokens in new.items()):
            raise ValueError(f"a sequence would pass the limit of {self.limits.length} tokens.")
        positions, slots, size = [], [], self.limits.page_size
        earlier = [self.lengths[sequence] for sequence in new]
        for sequence, tokens in new.items():
            pages, first = self.pages[sequence], self.lengths[sequence]
            self.lengths[sequence] += len(tokens)
            while len(pages) * size < self.lengths[sequence]:
                pages.append(self.free.pop())
            for position in range(first, self.lengths[sequence]):
                positions.append(position)
                slots.append(pages[position // size] * size + position % size)
        starts = [0, *itertools.accumulate(map(len, new.values()))]
        width, integers = max(len(self.pages[sequence]) for sequence in new), self.kernels.integers
        return Batch(
            tokens=integers([token for tokens in new.values() for token in tokens]),
            positions=integers(positions),
            slots=integers(slots),
            sequences=integers(list(new)),
            q_starts=integers(starts),
            lengths=integers([self.lengths[sequence] for sequence in new]),
            earlier=integers(earlier),
            table=integers([(self.pages[sequence] + [-1] * width)[:width] for sequence in new]),
            last=integers([start - 1 for start in starts[1:]]),
            decoding=all(earlier) and all(len(tokens) == 1 for tokens in new.values()),
            lone_prompt=earlier == [0],
        )


Block = Callable[[Tensor, Tensor, Batch], Tensor]
"""Attention, an MLP or a mixture of experts. From the normed stream and the stream itself, it gives the next stream."""


def rope_table(kernels: Kernels, rotary: Any, length: int) -> Tensor:
    """Each position's cosines and then its sines, with whatever scaling transformers' rotary module has."""
    angles = torch.outer(torch.arange(length, dtype=torch.float32), rotary.inv_freq.float())
    return kernels.weight(torch.cat([angles.cos(), angles.sin()], 1) * rotary.attention_scaling, dtype=torch.float32)


class Decoder:
    """A pre-norm decoder. `blocks` gives each layer's attention and its MLP, and `norm` holds the norms' scalars."""

    def __init__(self, kernels: Kernels, model: Any, blocks: Sequence[tuple[Block, Block]], **norm: float) -> None:
        self.kernels, self.norm, weight = kernels, {"eps": model.config.rms_norm_eps, **norm}, kernels.weight
        self.embedding, self.head = weight(model.model.embed_tokens.weight), weight(model.lm_head.weight)
        self.final_gamma = weight(model.model.norm.weight)
        self.blocks = [
            (weight(before.weight), block)
            for layer, pair in zip(model.model.layers, blocks, strict=True)
            for before, block in zip((layer.input_layernorm, layer.post_attention_layernorm), pair, strict=True)
        ]

    def __call__(self, batch: Batch, every_token: bool = False) -> Tensor:
        """The f32 logits of each sequence's last token, or of every token."""
        lookup, norm = self.kernels("//sample/embedding"), self.kernels("//norm/rmsnorm")
        x = lookup(self.embedding, batch.tokens)
        for gamma, block in self.blocks:
            x = block(norm(x, gamma, **self.norm), x, batch)
        x = x if every_token or batch.decoding else lookup(x, batch.last)
        return self.kernels("//gemm/dense", f32_output=True)(norm(x, self.final_gamma, **self.norm), self.head)
