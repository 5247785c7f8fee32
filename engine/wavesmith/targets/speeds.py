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
    """GB/s from the L2 caches to all compute units, many of which ask for the same lines at once."""
    loads: float = 64
    """Bytes that one compute unit can load in a cycle."""
    stores: float = 22
    """Bytes that it moves in a cycle outside a main loop, where nothing overlaps."""
    latency: float = 900
    """Nanoseconds for a load from device memory."""
    launch: float = 2500
    """Nanoseconds that a kernel takes to start and end."""
    cluster: float = 0
    """Nanoseconds more, if it has clusters."""
    lockstep: float = 1
    """The share of the matrix rate that a main loop can reach unless two wave groups take turns. CDNA's are from the
    timing model, and tests/timing holds them to it."""


SPEEDS = {
    "gfx90a": Speeds(1.55, 1024, 1, 1550, 4500, lockstep=0.7),  # One die of an MI250X.
    "gfx942": Speeds(1.9, 2048, 2, 5100, 22000, loads=45, lockstep=0.7),  # MI300X
    "gfx950": Speeds(2.2, 4096, 2, 7750, 24000, loads=45, lockstep=0.75),  # MI355X
    # HIP counts workgroup processors on RDNA, and each has two compute units.
    "gfx1100": Speeds(2.3, 1024, 1, 930, 4500),  # Radeon RX 7900 XTX
    "gfx1101": Speeds(2.2, 1024, 1, 605, 2700),  # Radeon RX 7800 XT
    "gfx1102": Speeds(2.4, 1024, 1, 280, 1600),  # Radeon RX 7600
    "gfx1103": Speeds(2.5, 1024, 1, 115, 600),  # Radeon 780M
    "gfx1150": Speeds(2.6, 1024, 1, 125, 800),  # Radeon 890M
    "gfx1151": Speeds(2.6, 1024, 1, 250, 2000),  # Radeon 8060S
    "gfx1200": Speeds(2.8, 2048, 2, 310, 2000),  # Radeon RX 9060 XT
    "gfx1201": Speeds(2.7, 2048, 2, 620, 4000),  # Radeon RX 9070 XT
    "gfx1250": Speeds(2.2, 8192, 2, 19000, 48000, loads=128),  # A guess: a unit is twice an MI355X's.
    "sm_90a": Speeds(1.8, 4096, 2, 3250, 17000, loads=80, latency=850, launch=2300, cluster=200),
}
# A middling card among those that the stock build has no other code for.
SPEEDS |= {"gfx11-generic": SPEEDS["gfx1102"], "gfx12-generic": SPEEDS["gfx1200"]}
