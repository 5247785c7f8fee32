"""Labels: `//group/family:config.variant`, `//group/family:config`, `//group/family`, `//group/...` and `//...`."""

import re
from dataclasses import dataclass

from wavesmith.errors import WavesmithError

_LABEL = re.compile(r"//(?:\.\.\.|(\w+)(?:/\.\.\.|/(\w+)(?:/\.\.\.|:(\w+(?:\.\w+)?))?))/?", re.ASCII)


@dataclass(frozen=True)
class Label:
    """A part that is None matches anything."""

    text: str
    group: str | None
    family: str | None
    config: str | None

    @staticmethod
    def parse(text: str) -> "Label":
        if match := _LABEL.fullmatch(text):
            return Label(text, *match.groups())
        bare = "//" + text.lstrip("/").removeprefix("catalog/").rstrip("/")
        near = next((f" Did you mean '{guess}'?" for guess in (bare, f"{bare}/...") if _LABEL.fullmatch(guess)), "")
        raise WavesmithError(f"{text!r} is not a label: //group/family:config, //group/family or //group/...{near}")

    def covers(self, family: str) -> bool:
        """Whether this names anything in the family `group/family`."""
        group, _, name = family.partition("/")
        return self.group in (None, group) and self.family in (None, name)

    def includes(self, config: str) -> bool:
        """Whether this names a config or a variant of a family that it covers. A config includes its variants."""
        return self.config in (None, config, config.partition(".")[0])
