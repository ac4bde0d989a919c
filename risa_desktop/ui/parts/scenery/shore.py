"""The lagoon as it is seen from the beach: water up to the horizon, islands and the resort."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.scenery import sky
from risa_desktop.ui.parts.scenery.light import downwards, paint_glow, paint_streak
from risa_desktop.ui.parts.scenery.palms import paint_small_palm


def paint_seascape(
    painter: QPainter,
    area: QRectF,
    hour: theme.Hour,
    horizon: float,
    suns: Sequence[sky.Sun] = (),
    *,
    stars: int = 120,
    reach: float = 90,
) -> None:
    """Sky above `horizon`, and water below it. The suns glitter for `reach` down the water."""
    above, below = QRectF(area), QRectF(area)
    above.setBottom(horizon + 1)
    below.setTop(horizon)
    sky.paint_sky(painter, above, hour, stars)
    sky.paint_suns(painter, suns)
    paint_sea(painter, below, hour, suns, reach)


def paint_sea(
    painter: QPainter, area: QRectF, hour: theme.Hour, suns: Sequence[sky.Sun], reach: float
) -> None:
    """The horizon is the top of `area`. The suns glitter for `reach` below it."""
    painter.fillRect(area, downwards(area, hour.water))
    luck = Random(47)
    for index in range(int(area.width() * area.height() / 2400) + 20):
        near = luck.random() ** 1.7
        at = area.topLeft() + QPointF(luck.random() * area.width(), 2 + near * area.height())
        size = luck.uniform(30, 90) * (0.6 + 1.4 * near), 0.8 + 2.2 * near
        lit = theme.faded(hour.sky[-1], 0.5 - 0.34 * near)
        paint_streak(painter, at, size, lit if index % 3 else theme.faded(hour.shade, 0.22))
    for centre, radius, colours in suns:
        depth = 1.5
        while depth < reach:
            near = depth / reach
            ink = theme.faded(theme.mixed(*colours, 0.35 + 0.65 * near), 0.9 * (1 - near) ** 1.4)
            at = QPointF(
                centre.x() + luck.uniform(-0.5, 0.5) * radius * near**0.5, area.top() + depth
            )
            width = radius * luck.uniform(1.3, 2.3) * (1 - 0.45 * near)
            paint_streak(painter, at, (width, 1.5 + 1.8 * near), ink)
            depth += 3.2 + 5 * near


def paint_island(painter: QPainter, area: QRectF, hour: theme.Hour, haze: float = 0.5) -> None:
    """Peaks that stand on the foot of `area`. The more `haze`, the farther off they are."""
    luck = Random(area.left())
    peaks = [(luck.uniform(0.3, 0.45), 1.0), (luck.uniform(0.6, 0.7), 0.66), (0.16, 0.34)]
    ridge = [area.bottomLeft()]
    for step in range(1, 48):
        along = step / 48
        height = max(tall * math.exp(-(abs((along - at) * 6) ** 1.35)) for at, tall in peaks)
        height = (0.86 * height + 0.14 + luck.uniform(-0.025, 0.025)) * min(
            1, 9 * along, 6 - 6 * along
        )
        ridge.append(area.bottomLeft() + QPointF(along * area.width(), -height * area.height()))
    shape = QPainterPath()
    shape.addPolygon([*ridge, area.bottomRight()])
    tints = [theme.mixed(hour.shade, sky, haze) for sky in hour.sky[-2:]]
    painter.fillPath(shape, downwards(area, tints))
    _paint_mirrored(painter, shape, area.bottom(), theme.faded(hour.shade, 0.3 * (1 - haze)))


def paint_resort(painter: QPainter, foot: QPointF, width: float, hour: theme.Hour) -> None:
    """Thatched pavilions and a landing tower on a spit of sand, with their lights on."""
    painter.save()
    painter.translate(foot)
    painter.scale(width / 200, width / 200)
    ink, town = theme.mixed(hour.shade, hour.sky[-2], 0.12), QPainterPath(QPointF(-100, 0))
    town.setFillRule(Qt.FillRule.WindingFill)
    town.cubicTo(-50, -9, 50, -9, 100, 0)
    pavilions = ((-44, 13, 13), (-12, 21, 19), (46, 15, 12))
    for x, radius, wall in pavilions:
        town.moveTo(x - radius, 0)
        town.lineTo(x - radius, -wall)
        town.lineTo(x - radius - 8, -wall - 1)
        town.quadTo(x - 4, -wall - 4, x, -wall - radius * 1.15)
        town.quadTo(x + 4, -wall - 4, x + radius + 8, -wall - 1)
        town.lineTo(x + radius, -wall)
        town.lineTo(x + radius, 0)
    town.moveTo(12, 0)
    town.cubicTo(22, -30, 22, -52, 0, -60)
    town.cubicTo(12, -62, 14, -70, 22, -70)
    town.cubicTo(30, -70, 32, -62, 44, -60)
    town.cubicTo(22, -52, 22, -30, 32, 0)
    painter.fillPath(town, ink)
    _paint_mirrored(painter, town, 0, theme.faded(hour.shade, 0.3))
    paint_small_palm(painter, QPointF(-66, -2), QPointF(-76, -36), 17, ink)
    paint_small_palm(painter, QPointF(68, -2), QPointF(76, -30), 14, ink)
    for x, radius, wall in pavilions:
        paint_glow(painter, QPointF(x, -wall / 2), radius * 1.5, theme.AMBER, 0.3)
        for window in range(-(radius // 7), radius // 7 + 1):
            pane = around(QPointF(x + window * 5.6, -wall / 2 - 2), 2.4, wall * 0.36)
            painter.fillRect(pane, theme.GOLD)
        for ripple in range(4):
            size = radius * (2 - 0.4 * ripple), 0.9
            paint_streak(painter, QPointF(x, 3 + 3.4 * ripple), size, theme.faded(theme.AMBER, 0.4))
    paint_streak(painter, QPointF(22, -61), (30, 1.8), theme.LANTERNS[4])
    painter.restore()


def _paint_mirrored(painter: QPainter, shape: QPainterPath, level: float, ink: QColor) -> None:
    painter.save()
    painter.translate(0, level)
    painter.scale(1, -0.4)
    painter.translate(0, -level)
    painter.fillPath(shape, ink)
    painter.restore()
