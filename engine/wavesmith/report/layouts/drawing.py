"""Grids of numbers with their captions, as text for a terminal or as SVG."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

MOST_ROWS, MOST_COLUMNS = 32, 32
LETTER, LINE, BOX = 7.3, 18, 17
"""In pixels: a character's width, a line's height, and a box's height."""


@dataclass(frozen=True)
class Grid:
    """A tile, or its top left corner, in equal boxes that each have one number."""

    caption: str
    box: tuple[int, int]
    """The rows and columns of one."""
    numbers: Sequence[Sequence[int | None]]
    """None where no thread holds the box."""
    band: int = 1
    """How many consecutive numbers share a colour."""

    def cells(self) -> list[list[str]]:
        """With each box's first row down the side, and its first column along the top."""
        top = ["", *(str(at * self.box[1]) for at in range(len(self.numbers[0])))]
        rows = (
            [str(at * self.box[0]), *("." if number is None else str(number) for number in row)]
            for at, row in enumerate(self.numbers)
        )
        return [top, *rows]


@dataclass(frozen=True)
class Drawing:
    title: str
    parts: Sequence[str | Grid]
    """Lines of text, and grids."""


def _text(drawing: Drawing) -> Iterator[str]:
    yield drawing.title
    for part in drawing.parts:
        if isinstance(part, str):
            yield f"  {part}"
            continue
        cells = part.cells()
        side, width = len(cells[-1][0]), max(len(cell) for row in cells for cell in row[1:])
        top, *rows = (f"    {row[0]:>{side}} │{''.join(f' {cell:>{width}}' for cell in row[1:])}" for row in cells)
        yield from (f"  {part.caption}", top, f"    {'─' * (side + 1)}┼{'─' * (len(top) - side - 6)}", *rows)


def as_text(drawings: Sequence[Drawing]) -> str:
    return "\n\n".join("\n".join(_text(drawing)) for drawing in drawings)


def _boxes(grid: Grid, top: int) -> tuple[list[str], int]:
    """Its elements, and its right edge."""
    cells, made = grid.cells(), []
    width = 8 + round(LETTER * max(2, *(len(cell) for row in cells for cell in row[1:])))
    for down, row in enumerate(cells):
        for across, cell in enumerate(row):
            x, y = 44 + width * (across - 1), top + BOX * down
            number = grid.numbers[down - 1][across - 1] if down and across else None
            if number is not None:
                colour = f"hsl({(210 + 137 * (number // grid.band)) % 360},70%,85%)"
                made.append(f'<rect x="{x}" y="{y}" width="{width - 1}" height="{BOX - 1}" fill="{colour}"/>')
            if cell:
                kind = "box" if down and across else "axis"
                made.append(f'<text class="{kind}" x="{x + width - 5}" y="{y + 12}">{cell}</text>')
    return made, 44 + width * len(grid.numbers[0])


def _panel(drawing: Drawing) -> tuple[list[str], int, int]:
    """Its elements, its width and its height."""
    made, right, y = [], 0.0, 10
    for place, part in enumerate((*drawing.title.rsplit(": ", 1), *drawing.parts)):
        line, y = part if isinstance(part, str) else part.caption, y + LINE
        weight = ' font-weight="bold"' * (not place)
        made.append(f'<text x="12" y="{y - 5}"{weight} xml:space="preserve">{escape(line)}</text>')
        right = max(right, 12 + LETTER * len(line))
        if isinstance(part, Grid):
            boxes, edge = _boxes(part, y)
            made, right, y = made + boxes, max(right, edge), y + BOX * (len(part.numbers) + 1) + 6
    return made, round(right) + 16, y + 4


def as_svg(drawings: Sequence[Drawing]) -> str:
    """Two to a row, so that two layouts can be compared."""
    made, right, bottom = [], 0, 0
    for first in range(0, len(drawings), 2):
        x, y = 0, bottom
        for elements, width, height in map(_panel, drawings[first : first + 2]):
            made += [f'<g transform="translate({x} {y})">', *elements, "</g>"]
            x += width
            right, bottom = max(right, x), max(bottom, y + height)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{bottom}" viewBox="0 0 {right} {bottom}" '
            'font-size="12" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
            "<style>.box, .axis { text-anchor: end } .axis { fill: #667 }</style>",
            '<rect width="100%" height="100%" fill="white"/>',
            *made,
            "</svg>\n",
        ]
    )
