"""fla-core's fused recurrent kernels, with one token for each sequence."""

from random import Random
from typing import Any

from catalog.recurrent.timing import delta_args, delta_check, delta_peers, draw_heads, moved
from wavesmith.bench import Problem, log_uniform


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """The heads of Qwen3-Next, or of Kimi Linear."""
    heads = {"heads": 32, "key_heads": 32 if spec.per_channel else 16}
    return {str(batch): {"batch": batch} | heads for batch in (1, 33, 64, 256)}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    return {"batch": log_uniform(rng, 1, 512)} | draw_heads(spec, rng)


def problem(spec: Any, batch: int, heads: int, key_heads: int) -> Problem:
    starts = list(range(batch + 1))
    args = delta_args(spec, starts, heads, key_heads)
    peers = delta_peers(spec, args, "fused_recurrent", (batch, 1))
    return Problem(args=args, check=delta_check(spec, args, starts), bytes=moved(args), peers=peers, against_copy=True)
