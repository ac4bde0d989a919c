"""Medals, for the projector and for paper: one for each honour, and one with a place's number."""

from collections.abc import Callable
from math import cos, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, towards
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.scenery.light import downwards, paint_disc, sparkle

METALS = {
    1: theme.AMBER,
    2: theme.mixed(theme.TEXT, theme.DIM, 0.5),
    3: theme.mixed(theme.PEACH, theme.WOOD, 0.35),
}
_FACE = theme.FESTIVAL.sky[2], theme.FESTIVAL.sky[0]
_RIBBONS = theme.LANTERNS[1], theme.LILAC


def paint_honour_medal(
    painter: QPainter, centre: QPointF, radius: float, honour: str, *, ribbon: bool = True
) -> None:
    painter.save()
    _paint_blank(painter, centre, radius, theme.AMBER, ribbon)
    _SIGNS.get(honour, _star)(painter)
    painter.restore()


def paint_place_medal(
    painter: QPainter, centre: QPointF, radius: float, place: int, font: QFont
) -> None:
    """`font` is for a medal of radius 100."""
    painter.save()
    _paint_blank(painter, centre, radius, METALS.get(place, theme.BLUE), ribbon=True)
    draw_text(painter, around(ORIGIN, 110, 110), str(place), font, theme.GOLD, shrink=0.4)
    painter.restore()


def _paint_blank(
    painter: QPainter, centre: QPointF, radius: float, metal: QColor, ribbon: bool
) -> None:
    """It leaves the painter at the medal's centre, where its radius is 100."""
    painter.translate(centre)
    painter.scale(radius / 100, radius / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    for side, colour in zip((-1, 1), _RIBBONS, strict=True) if ribbon else ():
        corners = (2, 60), (58, 40), (96, 140), (62, 132), (44, 164)
        painter.setBrush(colour)
        painter.drawPolygon([QPointF(side * x, y) for x, y in corners])
    edge = QPainterPath()
    edge.addPolygon(QPolygonF([_at(n / 144, 97 + 3 * cos(n * tau / 6)) for n in range(144)]))
    whole = around(ORIGIN, 200, 200)
    painter.fillPath(edge, downwards(whole, (metal.lighter(135), metal, metal.darker(140))))
    paint_disc(painter, ORIGIN, 85, downwards(whole, (metal.darker(145), metal.lighter(140))))
    paint_disc(painter, ORIGIN, 78, downwards(whole, _FACE))


def _at(turn: float, reach: float) -> QPointF:
    return towards(360 * turn, reach)


def _stroke(painter: QPainter, width: float, colour: QColor = theme.GOLD) -> None:
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _star(painter: QPainter) -> None:
    painter.fillPath(sparkle(ORIGIN, 62), theme.GOLD)


def _stacks(painter: QPainter) -> None:
    for x, chips in ((-33, 2), (0, 4), (33, 6)):
        for chip in range(chips):
            painter.fillPath(rounded(QRectF(x - 15, 32 - 13 * chip, 30, 10), 4), theme.GOLD)
    painter.fillPath(sparkle(QPointF(-26, -32), 22), theme.IVORY)


def _rebound(painter: QPainter) -> None:
    path = QPainterPath(QPointF(-52, -10))
    path.cubicTo(-26, 62, 10, 62, 34, -30)
    _stroke(painter, 12)
    painter.drawPath(path)
    painter.drawPolyline([QPointF(12, -20), QPointF(37, -40), QPointF(50, -11)])


def _compass(painter: QPainter) -> None:
    _stroke(painter, 4)
    painter.drawEllipse(ORIGIN, 44, 44)
    painter.setPen(Qt.PenStyle.NoPen)
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        for side, colour in ((-1, theme.IVORY), (1, theme.AMBER)):
            tip = _at(point / 8, 42 if point % 2 else 68)
            painter.setBrush(colour)
            painter.drawPolygon([ORIGIN, tip, _at((point + side) / 8, 16)])


def _fur(painter: QPainter) -> None:
    luck = Random(3)
    paint_disc(painter, ORIGIN, 42, theme.BRASS)
    for _ in range(150):
        turn, reach = luck.random(), 46 * luck.random() ** 0.45
        _stroke(painter, 3.4, luck.choice((theme.GOLD, theme.PEACH, theme.BRASS.darker(125))))
        painter.drawLine(_at(turn, reach), _at(turn + luck.uniform(-0.02, 0.02), reach + 13))


def _target(painter: QPainter) -> None:
    _stroke(painter, 8)
    for ring in (54, 32):
        painter.drawEllipse(ORIGIN, ring, ring)
    paint_disc(painter, ORIGIN, 13, theme.LANTERNS[1])
    _stroke(painter, 7, theme.IVORY)
    painter.drawLine(ORIGIN, QPointF(40, -40))
    for start in (30, 40):
        painter.drawPolyline(
            [QPointF(start, -start - 15), QPointF(start, -start), QPointF(start + 15, -start)]
        )


def _die(painter: QPainter) -> None:
    painter.rotate(14)
    painter.fillPath(rounded(around(ORIGIN, 92, 92), 18), theme.GOLD)
    for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        paint_disc(painter, QPointF(x, y) * 24, 9, _FACE[1])


# By the honour's key. A game whose honour has no sign here gets a star.
_SIGNS: dict[str, Callable[[QPainter], None]] = {
    "gain": _stacks,
    "comeback": _rebound,
    "games": _compass,
    "tribbles": _fur,
    "darts": _target,
    "dice": _die,
}
