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
    """The base of every `Spec`, with the parameters that every family has."""

    waves_per_eu: int = param(
        0,
        minimum=0,
        maximum=16,
        tuning=True,
        doc="Occupancy hint: the waves that should fit on one SIMD, which caps registers. 0 leaves it to the compiler.",
    )
    register_budget: int = param(
        0,
        minimum=0,
        maximum=1024,
        tuning=True,
        doc="The cell fails if a thread uses more vector registers than this. 0 is no limit.",
    )
    wide_offsets: bool = param(
        False, tuning=True, doc="Loads and stores use 64-bit offsets, so that one tile may span over 2 GiB. Slower."
    )
    keep_wide: bool = param(
        False, doc="Drops casts of f32 to 16 bits and back through a private array. Changes rounding."
    )

    def unsupported(self, arch: Arch) -> str | None:
        """Why this config cannot exist on `arch`, or None when it can."""
        return None
