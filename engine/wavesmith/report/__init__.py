"""`scons report`: the built catalog as one HTML page that needs no other file."""

from wavesmith.report.page import write_report

__all__ = ["write_report"]
