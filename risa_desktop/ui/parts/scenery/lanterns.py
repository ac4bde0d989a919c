"""Lanterns: hung on a line, let go into the sky, and afloat."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, sector
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.scenery.light import downwards, paint_disc, paint_glow


def paint_garland(
    painter: QPainter, start: QPointF, end: QPointF, count: int, size: float, sag: float = 26
) -> None:
    line = QPainterPath(start)
    line.quadTo((start + end) * 0.5 + QPointF(0, 2 * sag), end)
    painter.strokePath(line, QPen(theme.faded(theme.BRASS, 0.45), size * 0.1))
    for index in range(count):
        hook = line.pointAtPercent((index + 0.6) / (count + 0.2))
        colour = theme.LANTERNS[index % len(theme.LANTERNS)]
        paint_lantern(painter, hook, size * (1, 0.8, 0.92)[index % 3], colour)


def paint_lantern(painter: QPainter, hook: QPointF, radius: float, colour: QColor) -> None:
    painter.save()
    painter.translate(hook + QPointF(0, radius * 1.4))
    painter.scale(radius / 10, radius / 10)
    paint_glow(painter, ORIGIN, 34, colour, 0.5)
    painter.setPen(QPen(theme.BRASS.darker(130), 1))
    painter.drawLine(QPointF(0, -14), QPointF(0, 17))
    paper = QRadialGradient(QPointF(0, 1.5), 11.5)
    for at, tint in ((0, theme.IVORY), (0.55, colour), (1, colour.darker(135))):
        paper.setColorAt(at, tint)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(paper)
    painter.drawEllipse(ORIGIN, 10, 9.4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.faded(colour.darker(190), 0.45), 0.5))
    for rib in (2.8, 7):
        painter.drawEllipse(ORIGIN, rib, 9.3)
    for cap in (-9.6, 9.6):
        painter.fillRect(around(QPointF(0, cap), 7, 2.2), theme.WOOD)
    painter.restore()


def paint_rising(painter: QPainter, area: QRectF, count: int, size: float) -> None:
    """A flight of sky lanterns. The far ones are small and faint."""
    luck, balloon = Random(count), QPainterPath(QPointF(-4.6, 10))
    balloon.cubicTo(-13, -8, -7, -11, 0, -11)
    balloon.cubicTo(7, -11, 13, -8, 4.6, 10)
    balloon.quadTo(0, 12, -4.6, 10)
    paper = downwards(QRectF(0, -11, 1, 22), (theme.LANTERNS[1], theme.AMBER, theme.IVORY))
    for index in range(count):
        near = 0.3 + 0.7 * (index / count) ** 2
        across = (index * 0.618 + luck.uniform(0, 0.1)) % 1
        painter.save()
        painter.translate(
            area.left() + across * area.width(), luck.uniform(area.top(), area.bottom())
        )
        painter.rotate(luck.uniform(-10, 10))
        painter.scale(size * near / 10, size * near / 10)
        painter.setOpacity(0.3 + 0.7 * near)
        paint_glow(painter, QPointF(0, 3), 32, theme.AMBER, 0.4)
        painter.fillPath(balloon, paper)
        painter.restore()


def paint_afloat(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """A paper flower with a candle in it, among leaves, so that nobody takes it for a chip."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 10, radius / 10)
    painter.rotate(centre.x())
    for x, y, size, light in ((-11, 7, 14, 120), (13, 10, 10, 95), (4, -14, 8, 140)):
        leaf = sector(0, size, x * 20, 325).translated(x, y)
        painter.fillPath(leaf.translated(1, 1.5), theme.faded(theme.SPACE, 0.25))
        painter.fillPath(leaf, theme.GREEN.lighter(light))
    paint_glow(painter, ORIGIN, 32, theme.mixed(colour, theme.GOLD, 0.6), 0.42)
    petal = QPainterPath()
    petal.cubicTo(5, -4, 3.4, -8, 0, -11)
    petal.cubicTo(-3.4, -8, -5, -4, 0, 0)
    for pale in (0.0, 0.45):
        tints = theme.mixed(colour.darker(112), theme.IVORY, pale), theme.GOLD
        for _ in range(8):
            painter.fillPath(petal, downwards(petal.boundingRect(), tints))
            painter.rotate(45)
        painter.rotate(22.5)
        painter.scale(0.7, 0.7)
    paint_disc(painter, ORIGIN, 4.4, theme.IVORY)
    painter.restore()
