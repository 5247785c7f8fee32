"""How fast each arch's leading card is, for the estimates that choose among variants.

Hopper's figures are fitted to measurements on an H100 SXM. AMD's clocks, matrix rates and memory bandwidths are from
its data sheets, scaled by the shares of theirs that the H100 reaches, and the rest are estimates.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Speeds:
    clock: float
    """In GHz, under load."""
    matrix: int
    """16-bit matrix FLOPs in a cycle of one compute unit."""
    narrow: int
    """How many times as fast 8-bit matrix instructions are."""
    memory: float
    """GB/s of device memory."""
    cache: float
    """GB/s from the L2 caches to all compute units."""
    loads: float = 48
    """Bytes that one compute unit can load in a cycle."""
    stores: float = 24
    """Bytes that it moves in a cycle outside a main loop, where nothing overlaps."""
    latency: float = 900
    """Nanoseconds for a load from device memory."""
    launch: float = 2000
    """Nanoseconds that a kernel takes to start and end."""


SPEEDS = {
    "gfx90a": Speeds(1.5, 1024, 1, 1400, 3000),  # One die of an MI250X.
    "gfx942": Speeds(1.6, 2048, 2, 4500, 14000),  # MI300X
    "gfx950": Speeds(1.9, 4096, 2, 6800, 16000),  # MI355X
    # HIP counts workgroup processors on RDNA, and each has two compute units.
    "gfx1100": Speeds(2.3, 1024, 1, 850, 3000, loads=64),  # Radeon RX 7900 XTX
    "gfx1151": Speeds(2.6, 1024, 1, 220, 1400, loads=64),  # Radeon 8060S
    "gfx1201": Speeds(2.6, 2048, 2, 570, 2500, loads=64),  # Radeon RX 9070 XT
    "gfx1250": Speeds(1.9, 8192, 2, 16000, 32000, loads=96),  # No data sheet: twice an MI355X's unit.
    "sm_90a": Speeds(1.6, 4096, 2, 2950, 6000, latency=700, launch=1500),
}
