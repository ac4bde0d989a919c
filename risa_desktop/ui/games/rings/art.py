"""The peg on its islet, and the rings, seen from the throwing line."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import star
from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.ui.parts.scenery.light import downwards, paint_glow
from risa_desktop.ui.parts.sketch import detail

TILT = 0.42  # how flat a circle on the floor looks
FOOT = QPointF(520, 292)
TARGET = QRectF(FOOT.x() - 135, FOOT.y() - 200, 270, 270)
PEG = QRectF(FOOT.x() - 30, FOOT.y() - 200, 60, 216)
_BASE, _PEG_HEIGHT = 135, 175
_SEA_LEVEL = FOOT + QPointF(0, 12)
_TICK = ((-1.4, 0.0, -0.4, 1.1), (-0.4, 1.1, 1.4, -1.1))
_CROSS = ((-1.0, -1.0, 1.0, 1.0), (-1.0, 1.0, 1.0, -1.0))
_COLOURS = (theme.AMBER, theme.BLUE, theme.BAD, theme.LILAC, theme.GOOD, theme.PEACH, theme.IVORY)


def ring_colour(index: int) -> QColor:
    return _COLOURS[index % len(_COLOURS)]


@detail
def _paint_ripples(painter: QPainter) -> None:
    for radius, strength in ((152, 0.7), (215, 0.26), (290, 0.14)):
        foam = QPen(theme.faded(theme.IVORY, strength), 1.8, c=Qt.PenCapStyle.RoundCap)
        foam.setDashPattern([radius / 3, 6, 2, 6, radius / 7, 9])
        painter.strokePath(_circle(_SEA_LEVEL, radius), foam)


def paint_base(painter: QPainter) -> None:
    """An islet in the lagoon, with ripples running out from it."""
    for radius, strength in ((205, 0.16), (172, 0.3)):
        painter.fillPath(_circle(_SEA_LEVEL, radius), theme.faded(theme.LANTERNS[4], strength))
    _paint_ripples(painter)
    for drop, radius, light in ((12, _BASE + 6, 66), (7, _BASE, 84), (1, _BASE - 14, 100)):
        sand = _circle(FOOT + QPointF(0, drop), radius)
        painter.fillPath(
            sand,
            downwards(
                sand.boundingRect(), (theme.SAND.lighter(light + 8), theme.SAND.lighter(light - 12))
            ),
        )
    for x, y, size, colour in ((-88, 12, 10, 1), (78, 24, 8, 3), (98, -6, 6, 1)):
        lying = QTransform().translate(FOOT.x() + x, FOOT.y() + y).scale(1, 0.6).rotate(x)
        painter.fillPath(lying.map(star(5, size, size * 0.42)), theme.LANTERNS[colour].darker(115))
    painter.fillPath(_circle(FOOT + QPointF(0, 9), 40), theme.faded(theme.WOOD, 0.4))
    for depth in (6, 4, 2):
        painter.fillPath(
            _circle(FOOT + QPointF(0, depth), 32), _turned(theme.BRASS, FOOT.x() - 32, 64)
        )
    painter.fillPath(_circle(FOOT, 32), theme.GOLD)
    lamp = FOOT - QPointF(0, _PEG_HEIGHT - 6)
    paint_glow(painter, lamp, 70, theme.GOLD, 0.55)


def paint_peg(painter: QPainter) -> None:
    """A lighthouse, slim enough for a ring."""
    painter.save()
    painter.translate(FOOT)
    gallery, bands = 22 - _PEG_HEIGHT, 5
    for band in range(bands):
        (low, wide), (high, narrow) = (
            (gallery * at / bands, 17 - 6 * at / bands) for at in (band, band + 1)
        )
        drum = QPainterPath(QPointF(-wide, low))
        drum.quadTo(0, low + wide * 0.8, wide, low)
        drum.lineTo(narrow, high)
        drum.lineTo(-narrow, high)
        paint = theme.RED.lighter(115) if band % 2 else theme.IVORY.darker(108)
        painter.fillPath(drum, _turned(paint, -wide, 2 * wide))
    gold = _turned(theme.BRASS, -18, 36)
    painter.fillRect(QRectF(-10, gallery - 24, 20, 24), theme.GOLD)
    paint_glow(painter, QPointF(0, gallery - 13), 22, theme.IVORY, 1)
    for post in (-10, 10):
        painter.fillRect(around(QPointF(post, gallery - 12), 2, 24), theme.WOOD)
    painter.fillPath(rounded(QRectF(-18, gallery - 2, 36, 7), 3.5), gold)
    roof = QPainterPath(QPointF(-16, gallery - 23))
    roof.cubicTo(-12, gallery - 37, -2, gallery - 33, 0, gallery - 46)
    roof.cubicTo(2, gallery - 33, 12, gallery - 37, 16, gallery - 23)
    painter.fillPath(roof, gold)
    painter.restore()


def paint_ring(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    colour: QColor,
    tilt: float = TILT,
    half: Literal["far", "near", "both"] = "both",
) -> None:
    """A ring on the peg is drawn in halves, with the peg between them."""
    start, span = {"far": (0, 180), "near": (178, 184), "both": (0, 360)}[half]
    tube = radius * 0.27
    for drop, width, ink in (
        (0.4, 1.15, theme.faded(theme.INK, 0.3)),
        (0, 1, colour.darker(185)),
        (-0.08, 0.76, colour.darker(120)),
        (-0.16, 0.46, colour),
        (-0.24, 0.14, theme.mixed(colour, theme.IVORY, 0.7)),
    ):
        painter.setPen(QPen(ink, tube * width, c=Qt.PenCapStyle.FlatCap))
        hoop = around(centre + QPointF(0, tube * drop), 2 * radius, 2 * radius * tilt)
        painter.drawArc(hoop, start * 16, span * 16)


def paint_mark(painter: QPainter, centre: QPointF, radius: float, hit: bool) -> None:
    """A tick or a cross, in the place of a ring that has been thrown."""
    painter.setPen(QPen(theme.faded(theme.FELT_INK, 0.5), 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(theme.faded(theme.INK, 0.25))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(theme.GOOD if hit else theme.FELT_INK, 5, c=Qt.PenCapStyle.RoundCap))
    size = radius * 0.35
    for x1, y1, x2, y2 in _TICK if hit else _CROSS:
        painter.drawLine(centre + QPointF(x1, y1) * size, centre + QPointF(x2, y2) * size)


def _circle(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius * TILT)
    return path


def _turned(colour: QColor, left: float, width: float) -> QLinearGradient:
    shine = QLinearGradient(left, 0, left + width, 0)
    for at, light in ((0, 55), (0.3, 135), (0.6, 90), (1, 40)):
        shine.setColorAt(at, colour.lighter(light))
    return shine
