"""Shapes around the origin. Angles are degrees clockwise from the top."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QConicalGradient, QPainterPath

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around

ORIGIN = QPointF()


def towards(angle: float, distance: float) -> QPointF:
    return QPointF(sin(radians(angle)), -cos(radians(angle))) * distance


def disc(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(ORIGIN, radius, radius)
    return path


def sector(inner: float, outer: float, middle: float, sweep: float) -> QPainterPath:
    """A piece of a ring, `sweep` degrees wide."""
    start = middle - sweep / 2
    path = QPainterPath(towards(start, outer))
    path.arcTo(around(ORIGIN, 2 * outer, 2 * outer), 90 - start, -sweep)
    if inner:
        path.arcTo(around(ORIGIN, 2 * inner, 2 * inner), 90 - start - sweep, sweep)
    else:
        path.lineTo(ORIGIN)
    path.closeSubpath()
    return path


def star(points: int, outer: float, inner: float) -> QPainterPath:
    corners = [towards(180 * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    path = QPainterPath()
    path.addPolygon(corners)
    path.closeSubpath()
    return path


def gilding(centre: QPointF = ORIGIN, shade: int = 100) -> QConicalGradient:
    """Turned gold, which catches the light four times round."""
    gold = QConicalGradient(centre, 35)
    for stop in range(9):
        gold.setColorAt(stop / 8, theme.BRASS.lighter(128 if stop % 2 else 80).darker(shade))
    return gold
