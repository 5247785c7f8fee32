"""The estimated time of a launch. One model serves every arch, with the constants of `targets/speeds.py`."""

from dataclasses import dataclass

from wavesmith.dtypes import BITS
from wavesmith.errors import WavesmithError
from wavesmith.targets.speeds import Speeds
from wavesmith.tile.core.functions import cdiv, maximum, minimum
from wavesmith.tile.core.sizes import UNITS, Extent, Size


@dataclass(frozen=True, eq=False, kw_only=True)
class Cost:
    """What a launch does, from which its time is estimated. Pass it to `launch`.

    The launch has so many `pieces` of work, each for one workgroup, and each runs `steps` iterations of a main loop.
    An iteration loads `loaded` bytes. It makes `flops` matrix FLOPs in `dtype`, at `efficiency` times the peak rate,
    and holds its compute unit for `cycles` more. A piece also reads and writes `outside` bytes outside its loop.
    `traffic` is the bytes that the whole launch moves to and from device memory. A compute unit runs up to `resident`
    workgroups at a time; with 0, as many as fit.
    """

    pieces: Extent
    steps: Extent = 1
    loaded: Extent = 0
    flops: int = 0
    dtype: str = "bf16"
    efficiency: float = 1.0
    cycles: float = 0
    outside: Extent = 0
    traffic: Extent = 0
    resident: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.efficiency <= 1:
            raise WavesmithError(f"a cost's efficiency is above 0 and at most 1, not {self.efficiency}.")


def usable_units(cluster: int) -> Size:
    """A cluster lies within one group of up to 18 units, so those of over two workgroups leave some units idle."""
    return UNITS if cluster <= 2 else UNITS - UNITS // 11


def iteration(cost: Cost, speeds: Speeds) -> Extent:
    """The picoseconds for which one iteration holds a compute unit."""
    bits = 8 if cost.dtype == "fp8" else BITS[cost.dtype]
    rate = speeds.matrix * (speeds.narrow if bits <= 8 else 1 if bits == 16 else 1 / 16) * cost.efficiency
    busy = round((cost.flops / rate + cost.cycles) * 1000 / speeds.clock)
    return maximum(busy, _moving(cost.loaded, speeds.loads * speeds.clock))


def picoseconds(cost: Cost, speeds: Speeds, units: Extent, resident: int, ahead: int) -> Extent:
    """The slowest of the busiest compute unit, the caches and memory. Loads run `ahead` iterations before their use."""
    latency = round(speeds.latency * 1000)
    each = cdiv(cost.pieces, units)
    rounds = cdiv(each, min(resident, cost.resident or resident))
    busy = each * (cost.steps * iteration(cost, speeds) + _moving(cost.outside, speeds.stores * speeds.clock))
    waiting = rounds * (cost.steps * (latency // ahead))
    cached = _moving(cost.pieces * (cost.steps * cost.loaded + cost.outside), speeds.cache)
    chip = maximum(cached, _moving(cost.traffic, speeds.memory)) + latency
    return maximum(maximum(busy, waiting) + rounds * latency, chip) + minimum(each, 1) * round(speeds.launch * 1000)


def _moving(count: Extent, rate: float) -> Extent:
    """The picoseconds that so many bytes take at `rate` GB/s."""
    return round(count * 1000 / rate) if isinstance(count, int) else count * round(1024_000 / rate) // 1024
