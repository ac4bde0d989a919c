"""The wheel of fortune, and the medal of an attraction that has none. Both lie round the origin."""

from itertools import accumulate
from math import atan2, degrees, hypot, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from risa_desktop.rules.attractions.settings import Attraction
from risa_desktop.rules.attractions.wording import pays_text
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, gilding, sector, star, towards
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_shadow, draw_text
from risa_desktop.ui.parts.scenery.emblem import paint_emblem

RIM, FACE, HUB = 218, 192, 38
_ENAMEL = theme.FESTIVAL.sky[1]
_BLANKS = QColor("#3d4157"), QColor("#2b2e40")
_BULBS = 28
_COLOURS = tuple(
    QColor(code)
    for code in ("#ffb53c", "#2f62c9", "#f6ead0", "#c4283c", "#7fd6c2", "#7b3fb8", "#ff9f80")
)


def colour_of(place: int, attraction: Attraction) -> QColor:
    """A blank is dull. The last outcome lies next to the first, so it never has that colour."""
    outcome, count = attraction.outcomes[place], len(attraction.outcomes)
    if not (outcome.returns or outcome.prize):
        return _BLANKS[place % len(_BLANKS)]
    repeats_first = place and place == count - 1 and place % len(_COLOURS) == 0
    return _COLOURS[3 if repeats_first else place % len(_COLOURS)]


def wedges(attraction: Attraction) -> list[tuple[float, float]]:
    """Each outcome's middle and width in degrees. A wedge is as wide as its chance."""
    sweeps = [360 * attraction.chance_of(outcome) for outcome in attraction.outcomes]
    return [(end - sweep / 2, sweep) for end, sweep in zip(accumulate(sweeps), sweeps, strict=True)]


def wedge_at(attraction: Attraction, offset: QPointF, turned: float) -> int | None:
    if not HUB <= hypot(offset.x(), offset.y()) <= FACE:
        return None
    angle = (degrees(atan2(offset.x(), -offset.y())) - turned) % 360
    ends = (middle + sweep / 2 for middle, sweep in wedges(attraction))
    return next((place for place, end in enumerate(ends) if angle <= end), None)


def paint_rim(painter: QPainter) -> None:
    draw_shadow(painter, disc(RIM), blur=14, drop=8)
    painter.fillPath(disc(RIM), gilding())
    painter.fillPath(disc(RIM - 4), _ENAMEL.darker(150))
    painter.fillPath(disc(FACE + 4), gilding())
    for bulb in range(_BULBS):
        at = towards(360 * (bulb + 0.5) / _BULBS, (RIM + FACE) / 2)
        glow = QRadialGradient(at, 11)
        glow.setColorAt(0.25, theme.IVORY)
        glow.setColorAt(0.45, theme.faded(theme.AMBER, 0.8))
        glow.setColorAt(1, theme.faded(theme.AMBER, 0))
        painter.fillPath(disc(11).translated(at), glow)


def paint_face(painter: QPainter, attraction: Attraction) -> None:
    count, cuts = len(attraction.outcomes), wedges(attraction)
    for place, (middle, sweep) in enumerate(cuts):
        colour = colour_of(place, attraction)
        light = QRadialGradient(ORIGIN, FACE)
        light.setColorAt(0.1, colour.darker(135))
        light.setColorAt(0.75, colour)
        painter.fillPath(disc(FACE) if count == 1 else sector(0, FACE, middle, sweep), light)
    for place, (middle, sweep) in enumerate(cuts):
        edge = middle + sweep / 2
        painter.setPen(QPen(theme.BRASS.darker(150), 1.5))
        painter.drawLine(ORIGIN, towards(edge, FACE))
        painter.fillPath(disc(3.5).translated(towards(edge, FACE - 6)), theme.IVORY)
        outcome, ink = attraction.outcomes[place], theme.ink_on(colour_of(place, attraction))
        _paint_label(painter, middle, sweep, outcome.name, pays_text(outcome).strip("–"), ink)


def paint_hub(painter: QPainter) -> None:
    draw_shadow(painter, disc(HUB), blur=6, drop=3)
    painter.fillPath(disc(HUB), gilding())
    painter.fillPath(disc(HUB - 6), _ENAMEL.darker(130))
    paint_emblem(painter, ORIGIN, HUB - 7)


def paint_pointer(painter: QPainter) -> None:
    """It hangs from the origin."""
    shape = QPainterPath(QPointF(0, 44))
    shape.lineTo(-15, 4)
    shape.arcTo(QRectF(-15.5, -15.5, 31, 31), 195, -210)
    shape.closeSubpath()
    draw_shadow(painter, shape, blur=4, drop=3)
    painter.setPen(QPen(theme.IVORY, 2.5))
    painter.setBrush(theme.RED)
    painter.drawPath(shape)
    painter.fillPath(disc(5), theme.BRASS.lighter(125))


def paint_medal(painter: QPainter) -> None:
    for side in (-1, 1):
        corners = [(20, 60), (112, 40), (168, 196), (118, 180), (88, 224)]
        painter.setPen(QPen(theme.BRASS, 3))
        painter.setBrush(theme.RED.darker(110 + 15 * side))
        painter.drawPolygon(QPolygonF([QPointF(side * x, y) for x, y in corners]))
    draw_shadow(painter, disc(172), blur=12, drop=8)
    painter.fillPath(star(36, 184, 166), gilding())
    painter.fillPath(disc(154), theme.BRASS.darker(190))
    ground = QRadialGradient(QPointF(0, -40), 200)
    ground.setColorAt(0, _ENAMEL.lighter(150))
    ground.setColorAt(1, _ENAMEL.darker(190))
    painter.fillPath(disc(150), ground)
    painter.strokePath(disc(140), QPen(theme.BRASS, 2, Qt.PenStyle.DotLine))


def _paint_label(
    painter: QPainter, middle: float, sweep: float, name: str, pays: str, ink: QColor
) -> None:
    """Along the radius. A sliver has no room for words, and the board names it by its colour."""
    room = 2 * sin(radians(min(sweep, 90)) / 2)  # the wedge's width at a distance of one
    if room * FACE < 16:
        return
    painter.save()
    painter.rotate(middle - 90)
    font, end = theme.display_font(min(30, room * 140)), FACE - 22  # clear of the pointer
    if pays:
        width = min(96, QFontMetricsF(font).horizontalAdvance(pays) + 1)
        draw_text(painter, QRectF(end - width, -20, width, 40), pays, font, ink, RIGHT, shrink=0.3)
        end -= round(width) + 7
    start, font = max(HUB + 8, 13 / room), theme.display_font(min(21, max(13, room * 62)))
    # The board has every name whole, so one that would be cut is left out here.
    if QFontMetricsF(font).horizontalAdvance(name) * 0.62 < end - start:
        area = QRectF(start, -20, end - start, 40)
        draw_text(painter, area, name, font, ink, LEFT if pays else RIGHT, shrink=0.55)
    painter.restore()
