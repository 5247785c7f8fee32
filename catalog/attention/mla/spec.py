"""The parameters that dense and sparse latent attention share."""

from dataclasses import dataclass

from catalog.attention.mla.entries import check_format
from catalog.attention.softmax import AttentionSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class LatentSpec(AttentionSpec, t.SchedulerSpec):
    heads: int = t.param(minimum=1, maximum=1024, doc="Query heads.")
    latent: int = t.param(512, power_of_two=True, minimum=32, maximum=512, doc="The part of a key that is its value.")
    rope: int = t.param(64, power_of_two=True, minimum=32, maximum=128, doc="The rotary part of a key.")
    fp8: bool = t.param(
        False, doc="Latent vectors are cached in the arch's own fp8, with an f32 scale for each 128 elements."
    )
    led: bool = t.param(
        False,
        tuning=True,
        doc="One of two warpgroups computes all the scores, and both multiply the values. It takes effect with blocks "
        "of 64 keys and up to 64 queries, a latent of 128 or more, and a rope of 64 or more.",
    )
    shared_columns: int = t.param(
        0,
        minimum=0,
        multiple=32,
        tuning=True,
        doc="The queries' last columns, kept in LDS to spare registers.",
    )
    staged_indices: bool = t.param(
        False,
        tuning=True,
        doc="Copies the entries' indices to LDS first, so that they take no registers.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_format(self)
        if self.shared_columns and not self.rope <= self.shared_columns < self.rope + self.latent:
            raise t.SpecError("needs shared_columns to cover the rotary part, and not all the rest.", "shared_columns")

    @property
    def roles(self) -> bool:
        """Whether it is `led`, with sizes that roles can take."""
        tiled = self.block.keys == 64 and self.block.queries <= 64
        return self.led and tiled and self.latent >= 128 and self.rope >= 64

    def unsupported(self, arch: t.Arch) -> str | None:
        if self.led and not arch.has("wgmma"):
            return f"{arch.name} has no warpgroups"
        return arch.lacks("fp8") if self.fp8 else None
