"""The lagoon as it is seen from above: light on the sand, and what swims there."""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import towards
from risa_desktop.ui.parts.scenery.light import smooth_loop

_MESH = 34  # the side of a cell in the net of light


def paint_shallows(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    """Deep in the middle, where the game is printed, and shallower towards the rim."""
    shallow, middle, deep = hour.water
    painter.fillRect(area, shallow)
    luck, steps = Random(47), 5
    for step in range(steps):
        reach = 0.6 - 0.085 * step
        rim = [towards(360 * at / 16, reach * luck.uniform(0.88, 1.1)) for at in range(16)]
        shelf = [area.center() + QPointF(p.x() * area.width(), p.y() * area.height()) for p in rim]
        share = (step + 1) / steps
        tint = theme.mixed(theme.mixed(shallow, middle, min(1, share * 1.7)), deep, share**2 * 0.5)
        painter.fillPath(smooth_loop(shelf), tint)
    light = QRadialGradient(area.center(), area.width() * 0.55)
    for at, strength in ((0.15, 0.025), (0.6, 0.06), (1, 0.14)):
        light.setColorAt(at, theme.faded(shallow.lighter(230), strength))
    painter.save()
    painter.translate(area.topLeft())
    light.setCenter(area.center() - area.topLeft())
    light.setFocalPoint(light.center())
    painter.fillPath(_net(area.width(), area.height()), light)
    painter.restore()


def paint_shoal(
    painter: QPainter, centre: QPointF, radius: float, turn: tuple[float, float], ink: QColor
) -> None:
    """Fish that swim clockwise round `centre`, between two angles from the top."""
    luck, count = Random(turn[0]), 11
    for index in range(count):
        along = index / count
        angle = turn[0] + (turn[1] - turn[0]) * along
        aside = (index % 3 - 1) * 15 * math.sin(math.pi * (0.15 + 0.8 * along)) + luck.uniform(
            -4, 4
        )
        painter.save()
        painter.translate(centre + towards(angle, radius + aside))
        painter.rotate(angle + luck.uniform(-10, 10))
        size = luck.uniform(0.7, 1.1)
        painter.scale(size, size * luck.choice((-1, 1)))
        painter.fillPath(_fish(), ink)
        painter.restore()


def paint_ray(painter: QPainter, centre: QPointF, span: float, heading: float, ink: QColor) -> None:
    half = QPainterPath(QPointF(0, -25))
    half.cubicTo(3, -25, 4, -26, 5, -31)
    half.cubicTo(9, -29, 8, -24, 10, -21)
    half.cubicTo(26, -20, 42, -8, 50, 9)
    half.cubicTo(34, 1, 18, 6, 8, 19)
    half.cubicTo(7, 26, 3, 24, 0, 25)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    tail = QPainterPath(QPointF(0, 25.5))
    tail.cubicTo(0, 42, 9, 50, 5, 70)
    painter.save()
    painter.translate(centre)
    painter.rotate(heading)
    painter.scale(span / 100, span / 100)
    painter.fillPath(half, ink)
    painter.strokePath(tail, QPen(ink, 1.3))
    painter.restore()


@cache
def _fish() -> QPainterPath:
    fish = QPainterPath(QPointF(11, 0))
    fish.cubicTo(9, -4.6, 0, -3.6, -7, 0.4)
    fish.quadTo(-10, -2, -14, -1.6)
    fish.quadTo(-10.5, 2, -12.5, 6)
    fish.quadTo(-9, 4.4, -7, 1.8)
    fish.cubicTo(0, 2.4, 9, 4.4, 11, 0)
    return fish


@cache
def _net(width: float, height: float) -> QPainterPath:
    """A honeycomb, bent by the swell. What lies between its rounded cells is the light."""

    def knot(column: int, row: int) -> QPointF:
        x, y = column * _MESH * 0.95, row * _MESH * 0.44
        grain = math.sin(column * 12.9898 + row * 78.233) * 43758.5453
        return QPointF(
            x + 13 * math.sin(y / 47 + x / 130) + 22 * (grain % 1 - 0.5),
            y + 11 * math.sin(x / 61 - y / 170) + 18 * (grain * 7 % 1 - 0.5),
        )

    net = QPainterPath()
    net.addRect(0, 0, width, height)
    for row in range(-3, int(height / _MESH / 0.44) + 6, 3):
        for column in range(-2 + row % 2, int(width / _MESH / 0.95) + 3, 2):
            steps = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
            cell = [knot(column + x, row + y) for x, y in steps]
            middle = sum(cell, QPointF()) / 6
            sides = zip(cell, [*cell[1:], cell[0]], strict=True)
            rim = [_swell(at) for one, other in sides for at in (one, (one + other) / 2)]
            net.addPath(smooth_loop([at + (middle - at) * 0.045 for at in rim]))
    return net


def _swell(point: QPointF) -> QPointF:
    x, y = point.x(), point.y()
    return point + QPointF(math.sin(y / 9 + x / 31), math.sin(x / 11 + y / 37)) * 4.5
