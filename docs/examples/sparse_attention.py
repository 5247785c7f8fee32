"""DeepSeek's sparse attention from three kernels, checked against its formula. See docs/sparse-attention.md."""

import argparse
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

import wavesmith
from wavesmith.dtypes import NUMPY_NAMES, numpy_dtype
from wavesmith.errors import WavesmithError

LATENT, ROPE = 512, 64
SCALE = 192**-0.5
"""DeepSeek scales by the length of a head before its projections are absorbed: 128 and the rotary 64."""


@dataclass(frozen=True)
class Model:
    labels: tuple[str, str, str]
    index_heads: int
    index_dim: int
    top: int
    heads: int
    queries: int
    keys: int
    chunk: int


DEEPSEEK = Model(
    ("//dsa/indexer:deepseek_hi64", "//dsa/topk:k2048", "//dsa/sparse_mla:deepseek_h128"),
    index_heads=64, index_dim=128, top=2048, heads=128, queries=8192, keys=131072, chunk=1024,
)  # fmt: skip
SMALL = Model(
    ("//dsa/indexer:small", "//dsa/topk:k64", "//dsa/sparse_mla:sharded_h16"),
    index_heads=4, index_dim=16, top=64, heads=16, queries=5, keys=150, chunk=2,
)  # fmt: skip


def sparse_attention(kernels: list[Any], inputs: list[Any], top: int, chunk: int, empty: Callable[..., Any]) -> Any:
    indexer, topk, sparse_mla = kernels
    index_q, index_k, weights, q, kv = inputs
    queries, keys = len(q), len(kv)
    out = empty((queries, q.shape[1], LATENT), "bf16")
    scores, indices, counts = empty((chunk, keys), "f32"), empty((chunk, top), "i32"), empty((chunk,), "i32")
    for start in range(0, queries, chunk):
        rows, position = min(chunk, queries - start), keys - queries + start
        part, seen = slice(start, start + rows), position + rows
        indexer(index_q[part], index_k[:seen], weights[part], scores[:rows, :seen], q_pos_base=position)
        topk(scores[:rows, :seen], indices[:rows], counts[:rows])
        sparse_mla(q[part], kv, indices[:rows], out[part], scale=SCALE)
    return out


def formula(library: Any, inputs: list[Any], top: int, row: int) -> tuple[Any, Any]:
    """One query's result in f32, in plain torch or NumPy, and what rounding to bf16 may change it by."""
    wide = functools.partial(library.asarray, dtype=library.float32)
    index_q, index_k, weights, q, kv = inputs
    seen = len(kv) - len(q) + row + 1
    scores = weights[row] @ (wide(index_q[row]) @ wide(index_k[:seen]).T).clip(min=0)
    chosen = wide(kv[library.argsort(-scores, stable=True)[:top]])
    shares = library.exp(wide(q[row]) @ chosen.T * SCALE)
    shares /= shares.sum(1)[:, None]
    return shares @ chosen[:, :LATENT], 2**-7 * shares @ abs(chosen[:, :LATENT])


def run(options: argparse.Namespace) -> str:
    on_gpu = options.device == "gpu"
    model = DEEPSEEK if on_gpu else SMALL
    queries, keys, chunk = (getattr(options, name) or getattr(model, name) for name in ("queries", "keys", "chunk"))
    if not 0 < queries <= keys or chunk < 1:
        raise WavesmithError("give from 1 to --keys queries, and a chunk of 1 or more.")
    built = wavesmith.open(options.kernels)
    kernels = [built.kernel(label, arch=options.arch, device=options.device) for label in model.labels]
    library: Any = np
    if on_gpu:
        import torch

        library = torch
        torch.set_default_device("cuda")
        torch.manual_seed(0)
    rng = np.random.default_rng(0)

    def empty(shape: tuple[int, ...], dtype: str) -> Any:
        return library.empty(shape, dtype=getattr(library, NUMPY_NAMES[dtype]) if on_gpu else numpy_dtype(dtype))

    def normal(*shape: int, dtype: str = "bf16", whole: bool = False) -> Any:
        values, result = library.randn(shape) if on_gpu else rng.standard_normal(shape), empty(shape, dtype)
        result[...] = (2 * values).round() if whole else values
        return result

    # Whole numbers make the indexer's scores exact, so that the formula must pick the very same keys.
    inputs = [
        normal(queries, model.index_heads, model.index_dim, whole=True),
        normal(keys, model.index_dim, whole=True),
        normal(queries, model.index_heads, dtype="f32", whole=True),
        normal(queries, model.heads, LATENT + ROPE),
        normal(keys, LATENT + ROPE),
    ]
    out = sparse_attention(kernels, inputs, model.top, chunk, empty)
    checked = range(queries - 1, -1, -(queries // 256 | 1))
    for row in checked:
        want, allowed = formula(library, inputs, model.top, row)
        if not (abs(library.asarray(out[row], dtype=library.float32) - want) <= allowed).all():
            raise WavesmithError(f"query {row} does not match the formula.")
    return (
        f"{queries:,} queries over {keys:,} keys, with {4 * chunk * keys:,} bytes of scores at a time: "
        f"the {len(checked)} that were checked match {library.__name__}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernels", default="build", help="a build folder or a bundle")
    parser.add_argument("--device", default="gpu", choices=["gpu", "simulator", "emulator"])
    parser.add_argument("--arch", help="needed off the GPU")
    parser.add_argument("--queries", type=int, help="new tokens, which are the last of the keys")
    parser.add_argument("--keys", type=int)
    parser.add_argument("--chunk", type=int, help="queries at a time")
    try:
        print(run(parser.parse_args()))
    except WavesmithError as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
