"""Palms, as silhouettes."""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QTransform

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import towards

# Each frond's heading in degrees above the level, and its length.
_CROWN = ((-32, 0.72), (-4, 0.95), (26, 1), (56, 0.92), (80, 0.74))


def paint_palm(
    painter: QPainter, foot: QPointF, crown: QPointF, spread: float, ink: QColor
) -> None:
    """It leans from `foot` and straightens up to `crown`. A frond is about `spread` long."""
    painter.fillPath(_trunk(foot, crown, spread * 0.06), ink)
    lean = math.degrees(math.atan2(crown.x() - foot.x(), foot.y() - crown.y()))
    for side in (-1, 1):
        for heading, length in _CROWN:
            painter.save()
            painter.translate(crown)
            painter.rotate(lean * 0.5 + side * 3 - 5)
            painter.scale(side * spread * length, spread * length)
            for leaflet in _drooping(heading, 13 if spread > 40 else 8):
                painter.fillPath(leaflet, ink)
            painter.restore()


def paint_small_palm(
    painter: QPainter, foot: QPointF, crown: QPointF, spread: float, ink: QColor
) -> None:
    """A few bold leaves: for a sign, and for paper, where a thousand badges each have one."""
    palm, width = QPainterPath(crown), QPointF(spread * 0.08, 0)
    bend = QPointF(crown.x(), (foot.y() + crown.y()) / 2)
    palm.quadTo(bend - width, foot - width)
    palm.lineTo(foot + width)
    palm.quadTo(bend + width, crown + width * 0.5)
    painter.fillPath(palm, ink)
    for angle, length in (
        (-128, 0.8),
        (-88, 0.95),
        (-44, 0.85),
        (24, 0.85),
        (76, 0.95),
        (122, 0.85),
    ):
        leaf, arch = QPainterPath(crown), math.copysign(1, angle)
        leaf.quadTo(
            crown + towards(angle - 48 * arch, spread * 0.8),
            crown + towards(angle, spread * length),
        )
        leaf.quadTo(crown + towards(angle - 10 * arch, spread * 0.5), crown)
        painter.fillPath(leaf, ink)


def paint_fronds(
    painter: QPainter, root: QPointF, heading: float, length: float, hour: theme.Hour
) -> None:
    """A crown from above, hanging over the water. `heading` is clockwise from the right."""
    green = theme.mixed(hour.shade, theme.GREEN, 0.42)
    fan = ((-44, 0.9), (42, 0.86), (2, 1))
    for shadow in (True, False):
        for index, (turn, share) in enumerate(fan):
            painter.save()
            painter.translate(root + QPointF(0.05, 0.09) * length * shadow)
            painter.rotate(heading + turn)
            painter.scale(length * share, length * share * (-1 if turn < 0 else 1))
            for side in (-1, 1):
                leaf = green.lighter(74 + 12 * index + 16 * side)
                ink = QBrush(theme.faded(hour.shade, 0.26) if shadow else leaf)
                for leaflet in _spread(side):
                    painter.fillPath(leaflet, ink)
            painter.restore()


def _trunk(foot: QPointF, crown: QPointF, width: float) -> QPainterPath:
    bend = QPointF(foot.x() + (crown.x() - foot.x()) * 0.85, (foot.y() + crown.y()) / 2)
    rings = 24
    edges: tuple[list[QPointF], list[QPointF]] = ([], [])
    for ring in range(rings + 1):
        share = ring / rings
        at = foot * (1 - share) ** 2 + bend * 2 * share * (1 - share) + crown * share**2
        half = width * (0.5 + 0.6 * (1 - share) ** 2)
        for side, edge in zip((-1, 1), edges, strict=True):
            edge += [at + QPointF(side * half * notch, 0) for notch in (1.1, 0.92)]
    path = QPainterPath()
    path.addPolygon([*edges[0], *reversed(edges[1])])
    return path


@cache
def _drooping(heading: float, pairs: int) -> list[QPainterPath]:
    """A frond one unit long, bent by its weight. Qt fills its leaflets faster one by one."""
    luck, leaflets, at = Random(heading), [], QPointF()
    for index in range(pairs):
        share = index / pairs
        angle = -heading + (62 + heading * 0.25) * share**1.4
        leaflets.append(_leaflet(at, angle, 2.4 / pairs, 0.022))
        size = 0.3 * math.sin(math.pi * (0.14 + 0.76 * share)) * luck.uniform(0.85, 1.1)
        for turn, length in ((58 - 30 * share, size), (-34 + 16 * share, size * 0.62)):
            leaflets.append(_leaflet(at, angle + turn + luck.uniform(-4, 4), length, 0.6 / pairs))
        at += towards(angle + 90, 1 / pairs)
    return leaflets


@cache
def _spread(side: int) -> list[QPainterPath]:
    """One side of a frond that is seen from above."""
    luck, leaflets, at, count = Random(side), [], QPointF(), 17
    for index in range(count):
        share = index / count
        angle = 34 * share**1.5 - 8
        if side > 0:
            leaflets.append(_leaflet(at, angle, 0.12, 0.009))
        size = 0.3 * math.sin(math.pi * (0.03 + 0.8 * share**1.2)) * luck.uniform(0.9, 1.08)
        turn = side * (58 - 46 * share + luck.uniform(-2, 2))
        leaflets.append(_leaflet(at, angle + turn, size, 0.022))
        at += towards(angle + 90, 0.9 / count)
    return leaflets


def _leaflet(root: QPointF, angle: float, length: float, width: float) -> QPainterPath:
    placed = QTransform().translate(root.x(), root.y()).rotate(angle).scale(length, width)
    return placed.map(_blade())


@cache
def _blade() -> QPainterPath:
    blade = QPainterPath()
    blade.quadTo(0.4, -1.3, 1, 0)
    blade.quadTo(0.4, 0.5, 0, 0)
    return blade
