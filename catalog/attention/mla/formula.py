"""A latent cache in NumPy, for the references of dense and sparse latent attention."""

from typing import Any

import numpy as np

from wavesmith.dtypes import numpy_dtype

GROUP = 128


def stored(spec: Any, kv: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """The cache's tensors, for entries of about these values. A NaN in a latent vector goes to its scale too."""
    if not spec.fp8:
        return {"kv": kv}
    groups = kv[..., : spec.latent].reshape(*kv.shape[:-1], spec.latent // GROUP, GROUP)
    shape = groups.shape[:-1]
    scales = 2.0 ** rng.integers(-3, 1, shape) * (1 if case.get("whole") else rng.uniform(1, 2, shape))
    codes = (groups / scales[..., None]).reshape(*kv.shape[:-1], spec.latent)
    return {"kv": codes, "kv_scale": scales + 0 * groups[..., 0], "kv_rope": kv[..., spec.latent :]}


def entries(spec: Any, args: dict[str, Any]) -> Any:
    """What the cache holds. A code times its scale is rounded to f32, and then to the queries' type."""
    if not spec.fp8:
        return args["kv"]
    latents = (args["kv"] * np.repeat(args["kv_scale"], GROUP, -1)).astype("f4").astype(numpy_dtype(spec.dtype))
    return np.concatenate([latents.astype("f8"), args["kv_rope"]], -1)
