"""The SCons rules of a Wavesmith project. They know no kernel."""

from wavesmith_rules.main import catalog

__all__ = ["catalog"]
