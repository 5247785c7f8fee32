"""What differs between the chips that are emulated. Written apart from `targets`, so that a slip there is seen here."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Chip:
    generation: int
    """9 for CDNA up to gfx950, 11 for RDNA3, 12 for RDNA4 and gfx1250."""
    lds_bytes: int = 65_536
    read_banks: int = 32
    fnuz: bool = False
    flushes: bool = False
    """Whether the f16 and bf16 MFMAs read and write subnormals as zero."""
    extended: bool = False
    """Whether it has gfx1250's changes to RDNA4: VGPR banks, XCNT, signed offsets and wider buffer resources."""

    @property
    def cdna(self) -> bool:
        return self.generation == 9

    @property
    def lanes(self) -> int:
        return 64 if self.cdna else 32


CHIPS = {
    "gfx90a": Chip(9, flushes=True),
    "gfx942": Chip(9, fnuz=True),
    "gfx950": Chip(9, lds_bytes=163_840, read_banks=64),
    "gfx1100": Chip(11),
    "gfx1151": Chip(11),
    "gfx1201": Chip(12),
    "gfx1250": Chip(12, lds_bytes=327_680, extended=True),
}
CHIPS |= dict.fromkeys(("gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx11-generic"), CHIPS["gfx1100"])
CHIPS |= dict.fromkeys(("gfx1200", "gfx12-generic"), CHIPS["gfx1201"])


def why_not_run(arch: str) -> str | None:
    """The reason that code for this arch cannot be emulated, or None when it can."""
    if arch in CHIPS:
        return None
    return f"the emulator has no confirmed model of {arch}'s instructions; it runs {', '.join(CHIPS)}"
