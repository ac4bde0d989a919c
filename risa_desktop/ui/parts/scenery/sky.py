"""The sky: its stars, the twin suns, clouds, a ringed neighbour and the aurora."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.scenery.light import (
    downwards,
    paint_disc,
    paint_glow,
    paint_streak,
    sparkle,
)


class Sun(NamedTuple):
    centre: QPointF
    radius: float
    colours: tuple[QColor, QColor]


def twin_suns(x: float, horizon: float, radius: float) -> tuple[Sun, Sun]:
    """The greater is half set at `x`, and the lesser follows it, up on its right."""
    return (
        Sun(QPointF(x, horizon - radius * 0.36), radius, theme.SUNS[0]),
        Sun(QPointF(x + radius * 1.62, horizon - radius * 0.8), radius * 0.42, theme.SUNS[1]),
    )


def paint_sky(painter: QPainter, area: QRectF, hour: theme.Hour, stars: int = 0) -> None:
    """The stars thin out towards the horizon, which is the foot of `area`."""
    painter.fillRect(area, downwards(area, hour.sky))
    luck = Random(47)
    for index in range(stars):
        height = luck.random() ** 1.6 * 0.85
        at = area.topLeft() + QPointF(luck.random() * area.width(), height * area.height())
        tint = (theme.IVORY, theme.BLUE, theme.PEACH)[index % 3]
        ink = theme.faded(tint, (1 - height) * luck.uniform(0.3, 0.9))
        if index % 14:
            paint_disc(painter, at, luck.uniform(0.5, 1.15), ink)
        else:
            painter.fillPath(sparkle(at, luck.uniform(3.5, 6.5)), ink)


def paint_suns(painter: QPainter, suns: Sequence[Sun]) -> None:
    for centre, radius, colours in suns:
        paint_glow(painter, centre, radius * 2.7, colours[1], 0.5)
    for centre, radius, colours in suns:
        for halo in (1.16, 1.36):
            paint_disc(painter, centre, radius * halo, theme.faded(colours[1], 0.08))
        face = around(centre - QPointF(0, radius * 0.25), 2 * radius, 1.5 * radius)
        paint_disc(painter, centre, radius, downwards(face, colours))


def paint_clouds(painter: QPainter, area: QRectF, hour: theme.Hour, count: int = 7) -> None:
    """Long wisps, lit from below."""
    luck = Random(count)
    for index in range(count):
        across = (index + luck.random()) / count
        at = area.topLeft() + QPointF(across * area.width(), luck.random() * area.height())
        length = luck.uniform(130, 260)
        for wisp in range(3):
            centre = at + QPointF(luck.uniform(-60, 60), wisp * 5.5)
            size = length * luck.uniform(0.5, 1), luck.uniform(3.5, 7)
            lit = theme.faded(hour.sky[-1].lighter(125), 0.5)
            paint_streak(painter, centre + QPointF(4, 1.6), size, lit)
            paint_streak(painter, centre, size, theme.faded(hour.sky[-3], 0.55))


def paint_planet(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(-18)
    _paint_rings(painter, radius, colour, start=0)
    lit = QLinearGradient(-radius * 0.6, radius, radius * 0.5, -radius)
    lit.setColorAt(0, colour)
    lit.setColorAt(1, theme.mixed(colour, theme.NIGHT.sky[1], 0.85))
    painter.fillPath(disc(radius), lit)
    _paint_rings(painter, radius, colour, start=180)
    painter.restore()


def paint_constellation(painter: QPainter, stars: Sequence[tuple[float, float]]) -> None:
    points = [QPointF(*star) for star in stars]
    painter.setPen(QPen(theme.faded(theme.GOLD, 0.3), 0.7))
    painter.drawPolyline(points)
    for index, point in enumerate(points):
        painter.fillPath(sparkle(point, 3.5 + index % 3), theme.faded(theme.GOLD, 0.85))


def paint_aurora(painter: QPainter, area: QRectF, colour: QColor, phase: float = 0) -> None:
    """A curtain of rays whose hem winds along the foot of `area`."""
    luck, rays = Random(phase), int(area.width() / 9)
    for ray in range(rays):
        along = ray / rays
        sway = math.sin(along * 7 + phase) * 0.16 + math.sin(along * 17 + 2 * phase) * 0.05
        hem = QPointF(area.left() + along * area.width(), area.bottom() + sway * area.height())
        tip = hem + QPointF(0, -area.height() * luck.uniform(0.55, 1))
        shine = QLinearGradient(hem, tip)
        strength = math.sin(math.pi * along) ** 0.5 * luck.uniform(0.13, 0.19)
        for at, share in ((0, 0), (0.08, 1), (0.4, 0.4), (1, 0)):
            shine.setColorAt(at, theme.faded(colour, strength * share))
        painter.fillRect(QRectF(tip, hem + QPointF(18, 0)).toRect(), shine)


def _paint_rings(painter: QPainter, radius: float, colour: QColor, start: int) -> None:
    for reach, width, strength in ((1.55, 0.13, 0.75), (1.85, 0.06, 0.5)):
        ink = theme.faded(theme.mixed(colour, theme.GOLD, 0.5), strength)
        painter.setPen(QPen(ink, radius * width, c=Qt.PenCapStyle.FlatCap))
        ring = around(ORIGIN, 2 * radius * reach, 0.5 * radius * reach)
        painter.drawArc(ring, start * 16, 180 * 16)
