"""The SCons rules of a Wavesmith project. They know no kernel."""

from wavesmith import snapshot

snapshot.pin()

from wavesmith_rules.main import catalog  # noqa: E402

__all__ = ["catalog"]
