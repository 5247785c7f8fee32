"""`keep_wide`, from the example's YAML to its results."""

from pathlib import Path

import ml_dtypes
import numpy as np

from wavesmith import catalog, simulator, tile
from wavesmith.targets import ARCHS

ROOT = Path(__file__).parents[2]


def measure(config):
    """The conversions in a config's IR, and its root-mean-square error."""
    [cell] = catalog.load(ROOT, labels=[f"//examples/wide_epilogue:{config}"], archs=["gfx942"], flavors=[22]).cells
    traced = tile.trace(catalog.load_module(cell.family, "kernel").kernel, cell.spec, ARCHS[cell.arch], "k", ROOT)
    rng = np.random.default_rng(0)
    x, bias = rng.standard_normal((8, 512), np.float32) * 8, rng.standard_normal(512, np.float32)
    y = np.zeros(x.shape, ml_dtypes.bfloat16)
    given = {"x": x, "bias": bias, "y": y, "scale": 0.3, "m": 8, "n": 512, "x.stride0": 512, "y.stride0": 512}
    [launch] = traced.interface["launches"]
    simulator.run(traced.module, "k", (8, 1, 1), [given[arg.get("name") or arg["value"]] for arg in launch["args"]])
    error = y.astype(np.float64) - np.maximum(np.float64(np.float32(0.3)) * x + bias, 0)
    return [op.name for op in traced.module.walk() if op.name in ("cast.truncf", "cast.extf")], np.sqrt(
        np.mean(error**2)
    )


def test_wide_has_a_smaller_error_and_fewer_conversions_than_rounded():
    (rounded_casts, rounded_error), (wide_casts, wide_error) = measure("rounded"), measure("wide")
    assert rounded_casts == ["cast.truncf", "cast.extf", "cast.truncf"]
    assert wide_casts == ["cast.truncf"]
    assert wide_error < 0.85 * rounded_error
