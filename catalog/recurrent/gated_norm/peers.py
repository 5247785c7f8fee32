"""fla-core's fused gated norm, and the torch operations that it replaces."""

from random import Random
from typing import Any

from torch.nn import functional

from catalog.gemm.timing import some_rows
from catalog.recurrent.timing import from_fla
from catalog.row.timing import assert_rounded, total_bytes
from wavesmith.bench import Problem, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """Qwen3-Next's 32 heads."""
    return {"decode": {"m": 64 * 32, "n": 128}, "prefill": {"m": 4096 * 32, "n": 128}}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    return {"m": log_uniform(rng, 8, 1 << 19, multiple=8), "n": spec.length or rng.choice([64, 128, 128, 256])}


def problem(spec: Any, m: int, n: int) -> Problem:
    x, z, gamma = (normal(shape, spec.dtype) for shape in ([m, n], [m, n], [n]))
    args, rows = {"x": x, "z": z, "gamma": gamma, "y": empty([m, n], spec.dtype)}, some_rows(m)

    def unfused(x: Any, z: Any, gamma: Any) -> Any:
        return functional.rms_norm(x, [n], gamma, 1e-6) * functional.silu(z)

    want = unfused(x[rows].float(), z[rows].float(), gamma.float())
    fused = from_fla("modules.norm.fused_norm_gate", "rms_norm_gated", lambda norm: norm(x, z, gamma, None))
    return Problem(
        args=args,
        check=lambda outputs: assert_rounded(outputs["y"][rows], want),
        bytes=total_bytes(args),
        peers={"torch": lambda: unfused(x, z, gamma)} | fused,
        against_copy=True,
    )
