"""The base of every family's `Spec`: the frozen dataclass that is also its YAML schema."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.targets import Arch


class SpecError(WavesmithError):
    """A parameter has a value that the kernel cannot take. The build reports it at that parameter's YAML line."""

    def __init__(self, cause: str, parameter: str | None = None) -> None:
        super().__init__(cause)
        self.args = (cause, parameter)
        self.parameter = parameter


def param(
    default: Any = dataclasses.MISSING,
    *,
    doc: str,
    minimum: int | None = None,
    maximum: int | None = None,
    multiple: int = 1,
    power_of_two: bool = False,
    tuning: bool = False,
    unnamed: tuple[Any, ...] | None = None,
) -> Any:
    """Declares one parameter. With no default, every config must set it. A `tuning` one affects only speed.

    Where a call's arguments do not show it, `unnamed` lists the values that dispatch may pick without being told to.
    """
    checks = {"minimum": minimum, "maximum": maximum, "multiple": multiple, "power_of_two": power_of_two}
    return dataclasses.field(default=default, metadata={"doc": doc, "tuning": tuning, "unnamed": unnamed, **checks})


@dataclass(frozen=True, kw_only=True)
class BaseSpec:
    """The parameters that every family has."""

    waves_per_eu: int = param(
        0, minimum=0, maximum=16, tuning=True, doc="Waves that should fit on one SIMD; 0 leaves it open."
    )
    register_budget: int = param(
        0, minimum=0, maximum=1024, tuning=True, doc="Most vector registers a thread may use; 0 is any."
    )
    wide_offsets: bool = param(
        False, tuning=True, doc="Windows and gathers use 64-bit offsets, so that a tile may span 2 GiB. Slower."
    )
    keep_wide: bool = param(False, doc="Read f32 back from private buffers that it was rounded into. Changes rounding.")

    def unsupported(self, arch: Arch) -> str | None:
        """Why this config cannot exist on `arch`, or None when it can."""
        return None
