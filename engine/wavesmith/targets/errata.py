"""One record for each known fault of an AMD chip or of its compiler. `docs/errata.md` says how to add one."""

from dataclasses import dataclass, field

from wavesmith.targets import forms
from wavesmith.targets.generics import GENERICS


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
    unsound: bool = field(default=False, repr=False)
    """Whether it rules out the flavors that have it, because ordinary kernels meet it and no setting helps."""
    fault: str = field(repr=False)
    sources: tuple[str, ...] = field(repr=False)
    form: forms.Form = field(repr=False)
    ambiguous: bool = field(default=False, repr=False)
    """Whether right code can hold the form too. If so, it is banned only in the flavors that have the fault."""

    def affects(self, flavor: int) -> bool:
        return self.fixed_in is None or flavor < self.fixed_in


ERRATA = (
    Erratum(
        name="packed-f32-high-half",
        archs=("gfx950",),
        feature="-packed-fp32-ops",
        fault="a packed f32 instruction whose low result reads a source's high half sometimes skips that result",
        sources=("ROCm/rocMLIR#2459",),
        form=forms.packed_high_half,
    ),
    Erratum(
        name="long-mfma-gap",
        archs=("gfx950",),
        fault="the result of a 16-pass MFMA is used before its 20 wait states are over",
        sources=("llvm/llvm-project#222040",),
        form=forms.long_mfma_used_too_soon,
    ),
    Erratum(
        name="sunk-scaled-mfma",
        archs=("gfx950",),
        fixed_in=23,
        fault="a scaled MFMA is sunk into a divergent branch, where some lanes may never have been given its operands",
        sources=("ROCm/llvm-project#1531",),
        form=forms.scaled_mfma_in_a_branch,
        ambiguous=True,
    ),
    Erratum(
        name="unlike-mfma-gap",
        archs=("gfx90a", "gfx942", "gfx950"),
        fault="an MFMA adds to the result of a different MFMA with no wait states, which only a chain of one kind may",
        sources=("llvm/llvm-project#218363",),
        form=forms.accumulator_shared_by_unlike_mfmas,
    ),
    Erratum(
        name="store-data-gap",
        archs=("gfx942", "gfx950"),
        fixed_in=23,
        fault="a vector instruction overwrites the data of a wide store before the store has read it",
        sources=("llvm/llvm-project#197267", "llvm/llvm-project#202333"),
        form=forms.store_data_overwritten,
    ),
    Erratum(
        name="vopd-interlock",
        archs=("gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151"),
        option="-amdgpu-enable-vopd=0",
        fault="a v_dual pair whose halves read VGPRs of one parity in one source slot can read a stale value",
        sources=("llvm/llvm-project#220348", "ROCm/aotriton#183"),
        form=forms.dual_of_one_parity,
    ),
    Erratum(
        name="packed-bf16-constant",
        archs=("gfx1250",),
        fixed_in=24,
        feature="-bf16-pk-insts",
        fault="a packed bf16 instruction reads the low half of an inline constant, which is zero",
        sources=("llvm/llvm-project#209861",),
        form=forms.bf16_constant_low_half,
    ),
    Erratum(
        name="early-vgpr-msb",
        archs=("gfx1250",),
        fixed_in=23,
        unsound=True,
        fault="s_set_vgpr_msb is placed one instruction early at a barrier, so that one uses the wrong registers",
        sources=("llvm/llvm-project#176206",),
        form=forms.msb_one_before_barrier,
        ambiguous=True,
    ),
    Erratum(
        name="wmma-vopd-gap",
        archs=("gfx1250",),
        fixed_in=23,
        unsound=True,
        fault="a v_dual pair follows a WMMA too closely for the registers that they share",
        sources=("llvm/llvm-project#183573", "llvm/llvm-project#149865"),
        form=forms.dual_too_soon_after_wmma,
    ),
    Erratum(
        name="entry-sequence",
        archs=("gfx1250",),
        fixed_in=23,
        unsound=True,
        fault="a kernel lacks the entry sequence that the chip requires",
        sources=("llvm/llvm-project#208467", "llvm/llvm-project#210874"),
        form=forms.no_entry_sequence,
    ),
    Erratum(
        name="wmma-valu-gap",
        archs=("gfx1250",),
        fault="on some path through the branches, a vector instruction follows a WMMA too closely",
        sources=("llvm/llvm-project#149865",),
        form=forms.single_too_soon_after_wmma,
    ),
    Erratum(
        name="wmma-addend-gap",
        archs=("gfx1250",),
        fault="a vector instruction overwrites the addend of a WMMA that is still reading it",
        sources=("llvm/llvm-project#222932",),
        form=forms.wmma_addend_overwritten,
    ),
    Erratum(
        name="dropped-vgpr-msb",
        archs=("gfx1250",),
        fault="the chip drops an s_set_vgpr_msb that directly follows a write of the mode register",
        sources=("llvm/llvm-project#184904", "llvm/llvm-project#209524"),
        form=forms.msb_after_mode,
    ),
    Erratum(
        name="vopd-f64-last-vgpr",
        archs=("gfx1250",),
        fault="beside an f64 half, the other half of a v_dual pair misreads the last VGPR that the wave owns",
        sources=("llvm/llvm-project#224741",),
        form=forms.dual_f64_at_granule_end,
    ),
)


def errata_of(arch: str) -> tuple[Erratum, ...]:
    """A generic target has those of every chip that it runs on."""
    chips = {arch, *GENERICS.get(arch, ())}
    return tuple(erratum for erratum in ERRATA if chips.intersection(erratum.archs))


def why_unsound(arch: str, flavor: int) -> str | None:
    """The reason that code of this arch and LLVM must not run on a GPU, or None when it may."""
    found = [erratum for erratum in errata_of(arch) if erratum.unsound and erratum.affects(flavor)]
    if not found:
        return None
    needed = max(erratum.fixed_in or 0 for erratum in found)
    sources = ", ".join(erratum.sources[0] for erratum in found)
    return f"{arch} needs LLVM {needed} or later, because earlier ones miscompile it ({sources})"
