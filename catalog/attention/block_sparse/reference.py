from typing import Any

import numpy as np

from catalog.attention.formula import HARD_CASES, Attended, attend, draw, draw_values
from catalog.indexing.strays import strays, with_strays


def _case(batch: int = 1, heads: int = 1, **rest: Any) -> dict[str, Any]:
    return {"batch": batch, "heads": heads, "kv_heads": 1, "mask_batch": batch, "mask_heads": heads, "listed": 2} | rest


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1 / np.sqrt(spec.head_dim)}


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    """The derived counts rarely divide, and would be slow to simulate beside long sequences."""
    short = case["Sq"] + case["Sk"] < 16
    batch = max(case["batch"], case["mask_batch"])
    batch, kv_heads = (batch, case["kv_heads"]) if short else (min(batch, 2), 1)
    return _case(batch, kv_heads * min(case["heads"], 2), kv_heads=kv_heads, listed=case["listed"])


def cases(spec: Any) -> list[dict[str, Any]]:
    size = spec.block_size
    return [
        _case(2, 4, kv_heads=2, mask_batch=1, mask_heads=2, Sq=5, Sk=3 * size + 9),
        _case(Sq=2 * size + 1, Sk=2 * size + 1, given=(2**31 - 1, -1, 2)),
        _case(Sq=9, Sk=4 * size, listed=4),
        _case(Sq=9, Sk=5 * size + 3, listed=5, holes=True),
        *(_case(Sq=9, Sk=2 * size + 20) | hard for hard in HARD_CASES),
        # More tiles than an H100 has persistent workgroups.
        _case(2, 16, kv_heads=4, Sq=8 * size + 70, Sk=10 * size + 3, listed=7, gpu_only=True),
    ]


def _times_listed(spec: Any, counts: Any, indices: Any, keys: int) -> Any:
    """How often each list holds each key."""
    used = np.arange(indices.shape[-1]) < counts[..., None]
    return ((indices[..., None] == np.arange(keys) // spec.block_size) & used[..., None]).sum(-2)


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """Lists are shuffled, repeat blocks if they are long, and end in garbage. Keys that no list holds are NaN."""
    shapes, listed, blocks = case["shapes"], case["listed"], max(-(-case["Sk"] // spec.block_size), 1)
    indices = rng.random((*shapes["counts"], max(blocks, listed))).argsort()[..., :listed] % blocks
    counts = rng.integers(0, listed + 1, shapes["counts"])
    counts.flat[::2] = listed
    counts = np.reshape(case.get("given", counts), counts.shape)
    indices = np.where(np.arange(listed) < counts[..., None], indices, rng.choice([0, *strays(blocks)], indices.shape))
    indices = with_strays(indices, blocks) if case.get("holes") else indices
    q, k, v = draw(shapes["q"], case, rng), draw(shapes["k"], case, rng), draw_values(shapes["v"], rng)
    unseen = ~_times_listed(spec, counts, indices, case["Sk"]).any((0, 1, 2))
    k[:, unseen] = v[:, unseen] = np.nan
    return {"q": q, "k": k, "v": v, "counts": counts, "indices": indices}


def _attended(spec: Any, args: dict[str, Any]) -> Attended:
    queries, keys, heads = np.arange(args["Sq"]), np.arange(args["Sk"]), args["heads"]
    times = _times_listed(spec, args["counts"], args["indices"], len(keys))[:, :, queries // spec.block_size]
    times = times.repeat(args["batch"] // args["mask_batch"], 0).repeat(heads // args["mask_heads"], 1)
    visible = True if spec.mask == "none" else keys <= queries[:, None] + len(keys) - len(queries)
    k, v = (np.nan_to_num(args[name]).repeat(heads // args["kv_heads"], 2).swapaxes(1, 2) for name in "kv")
    attended = attend(spec, args, args["q"].swapaxes(1, 2), k, v, visible, np.log(times))
    return Attended(*(each.swapaxes(1, 2) for each in attended))


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return _attended(spec, args)._asdict()


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return getattr(_attended(spec, args), f"{name}_error")
