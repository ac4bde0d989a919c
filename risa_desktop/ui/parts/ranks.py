"""A badge of rank for each figure of the dice card."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, star
from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.ui.parts.scenery.palms import paint_small_palm
from risa_desktop.ui.parts.sketch import detail

_TAB = around(ORIGIN, 48, 22)
_STRIPES = {"commander": 1, "captain": 2, "admiral": 3}


@detail
def paint_rank(painter: QPainter, area: QRectF, figure: str, ground: QColor, ink: QColor) -> None:
    """A collar tab, as wide as `area`."""
    painter.save()
    painter.translate(area.center())
    painter.scale(area.width() / _TAB.width(), area.width() / _TAB.width())
    painter.fillPath(rounded(_TAB, 11), ground)
    painter.strokePath(rounded(_TAB, 11), QPen(theme.BRASS, 1.2))
    solid, lines = _sign(figure)
    painter.fillPath(solid, ink)
    painter.strokePath(lines, QPen(ink, 1.8, c=Qt.PenCapStyle.RoundCap))
    if figure == "away_team":
        paint_small_palm(painter, QPointF(-9, 7), QPointF(-6, -3), 9, ink)
    painter.restore()


def _sign(figure: str) -> tuple[QPainterPath, QPainterPath]:
    """What is filled, and what is drawn in lines."""
    solid, lines = QPainterPath(), QPainterPath()

    def trace(path: QPainterPath, *corners: tuple[float, float]) -> None:
        path.addPolygon([QPointF(*corner) for corner in corners])

    if figure in _STRIPES:
        solid.addPath(star(8, 7.5, 4.2))
        for side in (-1, 1):
            for x in range(10, 10 + 4 * _STRIPES[figure], 4):
                trace(lines, (side * (x - 1), -4.5), (side * (x + 2), 0), (side * (x - 1), 4.5))
    elif figure == "full_deck":  # a liner with every porthole lit
        trace(solid, (-18, -1), (-10, -1), (-8, -7), (7, -7), (10, -1), (19, -2), (13, 7), (-14, 7))
        for x in range(-10, 11, 5):
            solid.addEllipse(QPointF(x, 2.6), 1.5, 1.5)
    elif figure == "nacelles":
        for y in (-4.5, 4.5):
            solid.addRoundedRect(QRectF(-5, y - 2.6, 21, 5.2), 2.6, 2.6)
            trace(lines, (-17, y), (-9, y))
    elif figure == "triples":
        for x in (-13, 0, 13):
            solid.addPath(star(14, 6.6, 4.6).translated(x, 0))
    elif figure == "fleet":
        for x, tall in ((-12, 5), (0, 8), (12, 5)):
            trace(solid, (x - 3, -tall), (x + 5, 3), (x - 3, 3))
            trace(lines, (x - 4, 5.6), (x + 4, 5.6))
    elif figure == "academy":  # an open book
        for side in (-1, 1):
            trace(
                solid,
                (side, -4),
                (side * 6, -7),
                (side * 14, -6),
                (side * 14, 5),
                (side * 6, 4),
                (side, 7),
            )
    else:
        solid.addPath(disc(4).translated(8, 0))
        solid.addPath(disc(1.8).translated(15, -4))
        trace(lines, (-14, 7), (14, 7))
    return solid, lines
