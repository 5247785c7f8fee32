"""`scons layout`: which thread holds which element, for a matrix instruction or for the tiles of a kernel."""

from wavesmith.report.layouts.drawing import Drawing, as_svg, as_text
from wavesmith.report.layouts.pictures import of_instruction
from wavesmith.report.layouts.tiles import Tiles

__all__ = ["Drawing", "Tiles", "as_svg", "as_text", "of_instruction"]
