"""One record for each known fault of an AMD chip or of its compiler. `docs/errata.md` says how to add one."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Erratum:
    """Its repr is part of a compile's signature, so it leaves out what cannot change the code."""

    name: str
    archs: tuple[str, ...]
    fixed_in: int | None = None
    """The first LLVM that avoids it unasked. Every earlier flavor has it, and with None, every flavor."""
    feature: str = ""
    """The target feature that avoids it."""
    option: str = ""
    """The LLVM option that avoids it."""
    fault: str = field(repr=False)
    sources: tuple[str, ...] = field(repr=False)

    def affects(self, flavor: int) -> bool:
        return self.fixed_in is None or flavor < self.fixed_in


ERRATA = (
    Erratum(
        name="packed-f32-high-half",
        archs=("gfx950",),
        feature="-packed-fp32-ops",
        fault="a packed f32 instruction whose low result reads a source's high half sometimes skips that result",
        sources=("ROCm/rocMLIR#2459",),
    ),
    Erratum(
        name="vopd-interlock",
        archs=("gfx1100", "gfx1151"),
        option="-amdgpu-enable-vopd=0",
        fault="a v_dual pair whose halves read VGPRs of one parity in one source slot can read a stale value",
        sources=("llvm/llvm-project#220348", "ROCm/aotriton#183"),
    ),
    Erratum(
        name="early-vgpr-msb",
        archs=("gfx1250",),
        fixed_in=23,
        fault="s_set_vgpr_msb is placed one instruction early at a barrier, so that one uses the wrong registers",
        sources=("llvm/llvm-project#176206",),
    ),
    Erratum(
        name="wmma-vopd-gap",
        archs=("gfx1250",),
        fixed_in=23,
        fault="a v_dual pair follows a WMMA too closely for the registers that they share",
        sources=("llvm/llvm-project#183573",),
    ),
    Erratum(
        name="entry-sequence",
        archs=("gfx1250",),
        fixed_in=23,
        fault="a kernel lacks the entry sequence that the chip requires",
        sources=("llvm/llvm-project#208467", "llvm/llvm-project#210874"),
    ),
)


def errata_of(arch: str) -> tuple[Erratum, ...]:
    return tuple(erratum for erratum in ERRATA if arch in erratum.archs)


def why_unsound(arch: str, flavor: int) -> str | None:
    """The reason that code of this arch and LLVM must not run on a GPU, or None when it may."""
    unavoidable = [e for e in errata_of(arch) if e.fixed_in and e.affects(flavor) and not (e.feature or e.option)]
    if not unavoidable:
        return None
    needed = max(erratum.fixed_in or 0 for erratum in unavoidable)
    sources = ", ".join(erratum.sources[0] for erratum in unavoidable)
    return f"{arch} needs LLVM {needed} or later, because earlier ones miscompile it ({sources})"
