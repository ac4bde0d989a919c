"""Where each of the 155 bets lies on the betting layout, measured in number cells."""

from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from risa_desktop.rules.roulette.game import SPOTS

BAND = 0.72  # the height of the dozens, and of the even bets under them
WIDTH, HEIGHT = 14, 3 + 2 * BAND
EVEN_BETS = ("low", "even", "red", "black", "odd", "high")
_EDGE_ACROSS, _EDGE_DOWN = 0.26, 0.2  # this near to a line, a click means the line


class Point(NamedTuple):
    x: float
    y: float


def _cells() -> dict[str, QRectF]:
    cells = {"0": QRectF(0, 0, 1, 3)}
    for number in range(1, 37):
        across, up = divmod(number - 1, 3)
        cells[str(number)] = QRectF(1 + across, 2 - up, 1, 1)
    for third in range(3):
        cells[f"column{third + 1}"] = QRectF(13, 2 - third, 1, 1)
        cells[f"dozen{third + 1}"] = QRectF(1 + 4 * third, 3, 4, BAND)
    for index, key in enumerate(EVEN_BETS):
        cells[key] = QRectF(1 + 2 * index, 3 + BAND, 2, BAND)
    return cells


CELLS = _cells()
"""The bets that have a printed box of their own."""


def _anchor(key: str) -> Point:
    if key in CELLS:
        return Point(CELLS[key].center().x(), CELLS[key].center().y())
    spot = SPOTS[key]
    centres = [CELLS[str(number)].center() for number in spot.numbers if number]
    x = 1 if 0 in spot.numbers else sum(centre.x() for centre in centres) / len(centres)
    whole_rows = len(centres) % 3 == 0
    return Point(x, 3 if whole_rows else sum(centre.y() for centre in centres) / len(centres))


ANCHORS = {key: _anchor(key) for key in SPOTS}
"""Where a chip stands for each bet."""

_ON_LINES = {anchor: key for key, anchor in ANCHORS.items() if key not in CELLS}


def spot_at(x: float, y: float) -> str | None:
    """The bet that a chip put down here would make."""
    line_x, line_y = _snapped(x, _EDGE_ACROSS), _snapped(y, _EDGE_DOWN)
    if line_y == 0:
        line_y = 3  # the upper edge of a row serves as well as the lower
    # Where two lines cross with no bet, as beside the zero, one of the lines is meant.
    for point in ((line_x, line_y), (line_x, floor(y) + 0.5), (floor(x) + 0.5, line_y)):
        if key := _ON_LINES.get(Point(*point)):
            return key
    return next((key for key, cell in CELLS.items() if cell.contains(QPointF(x, y))), None)


def _snapped(value: float, edge: float) -> float:
    return round(value) if abs(value - round(value)) <= edge else floor(value) + 0.5


def neighbour(key: str, right: int, down: int) -> str:
    """The bet that an arrow key leads to: the nearest that way, straight ahead if possible."""
    here = ANCHORS[key]

    def ahead(other: str) -> float:
        return (ANCHORS[other].x - here.x) * right + (ANCHORS[other].y - here.y) * down

    def aside(other: str) -> float:
        return abs((ANCHORS[other].x - here.x) * down + (ANCHORS[other].y - here.y) * right)

    that_way = [other for other in ANCHORS if ahead(other) > 0.01]
    if right:
        # Sideways the cursor keeps to its band, so that a wide box is left for the next one.
        that_way = [other for other in that_way if max(ANCHORS[other].y, 3) == max(here.y, 3)]
    return min(that_way, key=lambda other: ahead(other) + 1.5 * aside(other), default=key)
