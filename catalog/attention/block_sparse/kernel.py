"""//attention/prefill, where each block of queries sees only the blocks of keys that are listed for it.

Blocks are `block_size` long, and the last may be short. Query block i of sequence b and head h sees the key blocks
indices[b, h, i, :counts[b, h, i]], in any order, as in FlexAttention's BlockMask. Neighbouring sequences share lists
if `mask_batch` is less than `batch`, and likewise heads: each must divide its whole, and 1 gives all the same lists.

A count is clamped from 0 to `listed`. An index that is out of range, such as -1, shows no key, and a block that is
listed twice counts twice. A causal mask also hides the keys s > t + Sk - Sq from query t. A query that sees no key
gives zeros, and an lse of -inf. Keys and values in other blocks do not affect the result. out may be q.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Literal

from catalog.attention.prefill import kernel as prefill
from catalog.attention.softmax import HeadsSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(HeadsSpec):
    mask: Literal["none", "causal"] = t.param("none", unnamed=("none",), doc="Applies within the listed blocks.")
    block_size: int = t.param(
        128, multiple=16, minimum=16, maximum=4096, unnamed=(128,), doc="The queries, and the keys, in a listed block."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.block_size % self.block.queries or self.block_size % self.block.keys:
            tile = f"{self.block.queries} and {self.block.keys}"
            raise t.SpecError(f"needs block.queries and block.keys, {tile}, to divide its block_size.", "block_size")


class BlockLists:
    def __init__(self, block_size: int, step: int) -> None:
        self._size, self._step = block_size, step

    def declare(self, batch: t.Size | int, heads: t.Size, sq: t.Size, sk: t.Size) -> None:
        own, self._sharing = (t.size("mask_batch"), t.size("mask_heads")), []
        for name, whole, part in zip(("batch", "heads"), (batch, heads), own, strict=True):
            self._sharing.append(whole // t.maximum(part, 1))
            t.require(self._sharing[-1] * part == whole, f"mask_{name} must divide {name}")
        rows = *own, t.cdiv(sq, self._size)
        self._listed, self._blocks = t.size("listed", minimum=1, maximum=2**30 // self._size), t.cdiv(sk, self._size)
        self._counts, self._indices = t.reads("counts", "i32", *rows), t.reads("indices", "i32", *rows, self._listed)

    def walk(self, sequence: t.Val, head: t.Val, query: t.Val) -> tuple[t.Val, Callable[[t.Index], t.Val]]:
        size = self._size
        row = sequence // self._sharing[0], head // self._sharing[1], query // size

        def key_at(position: t.Index) -> t.Val:
            index = t.uniform(self._indices[*row, t.minimum(position // size, self._listed - 1)])
            return t.capped(index, self._blocks) * size + (position % size if self._step < size else 0)

        return t.clamp(t.uniform(self._counts[*row]), 0, self._listed) * size, key_at


def kernel(spec: Spec) -> None:
    shared = {field.name: getattr(spec, field.name) for field in fields(HeadsSpec)}
    prefill.kernel(prefill.Spec(mask=spec.mask, **shared), BlockLists(spec.block_size, spec.block.keys))
