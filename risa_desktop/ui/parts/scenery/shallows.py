"""The lagoon as it is seen from above: light on the sand, and what swims there."""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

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
    painter.save()
    painter.translate(area.topLeft())
    light = shallow.lighter(230)
    for mesh, outwards in _net(area.width(), area.height()):
        painter.fillPath(mesh, theme.faded(light, 0.15 * min(1, outwards) ** 1.5))
    painter.restore()


def paint_beach(painter: QPainter, area: QRectF) -> None:
    """A bank of sand that reaches down from the top of `area`, with the surf round it."""
    surf = theme.LANTERNS[4]
    for reach, phase, ink in (
        (1.75, 0.0, theme.faded(surf, 0.1)),
        (1.42, 2.0, theme.faded(surf, 0.22)),
        (1.17, 1.0, theme.faded(surf, 0.45)),
        (1.06, 0.6, theme.faded(theme.IVORY, 0.85)),
        (1.0, 0.3, theme.SAND.darker(122)),
        (0.84, 0.0, theme.SAND),
    ):
        wide = area.width() * (0.35 + 0.15 * reach)
        edge = QPainterPath(QPointF(area.center().x() - wide, area.top()))
        for step in range(81):
            along = step / 40 - 1
            lap = 1 + 0.07 * math.sin(along * 13 + phase) + 0.05 * math.sin(along * 5 + 1)
            depth = area.height() * reach * lap * math.cos(along * math.pi / 2) ** 0.8
            edge.lineTo(area.center().x() + along * wide, area.top() + depth)
        painter.fillPath(edge, ink)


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
def _net(width: float, height: float) -> list[tuple[QPainterPath, float]]:
    """A honeycomb, bent by the swell: each cell's bright border, and how far out it lies.

    One path for all of them would take Qt several times as long to fill.
    """

    @cache
    def knot(column: int, row: int) -> QPointF:
        x, y = column * _MESH * 0.95, row * _MESH * 0.44
        grain = math.sin(column * 12.9898 + row * 78.233) * 43758.5453
        return QPointF(
            x + 13 * math.sin(y / 47 + x / 130) + 22 * (grain % 1 - 0.5),
            y + 11 * math.sin(x / 61 - y / 170) + 18 * (grain * 7 % 1 - 0.5),
        )

    net = []
    for row in range(0, int(height / _MESH / 0.44) + 2, 3):
        for column in range(row % 2, int(width / _MESH / 0.95) + 2, 2):
            steps = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
            cell = [knot(column + x, row + y) for x, y in steps]
            middle = sum(cell, QPointF()) * (1 / 6)
            outwards = 2 * math.hypot(middle.x() / width - 0.5, middle.y() / height - 0.5)
            if outwards < 0.4:
                continue
            sides = zip(cell, [*cell[1:], cell[0]], strict=True)
            rim = [_swell(at) for one, other in sides for at in (one, (one + other) * 0.5)]
            mesh = smooth_loop([at + (middle - at) * 0.045 for at in rim])
            mesh.addPolygon(rim)
            net.append((mesh, outwards - 0.15))
    return net


def _swell(point: QPointF) -> QPointF:
    x, y = point.x(), point.y()
    return point + QPointF(math.sin(y / 9 + x / 31), math.sin(x / 11 + y / 37)) * 4.5
