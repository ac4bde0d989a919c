"""The wheel as an orrery: bowl, rotor and varnish, each drawn once around the origin."""

from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QPainter,
    QPen,
    QRadialGradient,
)

from risa_desktop.rules.roulette.game import RED, WHEEL
from risa_desktop.ui.games.roulette.ball import POCKET_ANGLE
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, gilding, sector, star, towards
from risa_desktop.ui.parts.paint import around, draw_text
from risa_desktop.ui.parts.scenery.light import paint_disc, paint_glow, sparkle
from risa_desktop.ui.parts.sketch import Sketcher, detail

RADIUS, ROTOR = 500, 374
NUMBERS = (299, 366)  # from and to which radius
POCKETS = (234, 297)
_RIM, _APRON = 458, 412
_ENAMEL = theme.NIGHT.sky[1]
_GEAR = 96
_PLANETS = (  # its orbit, where it stands on it, its radius and its colour
    (124, 20, 15, theme.LANTERNS[1]),
    (124, 215, 12, theme.AMBER),
    (160, 118, 22, theme.LANTERNS[4]),
    (198, 292, 11, theme.LANTERNS[2]),
    (198, 178, 13, theme.BLUE),
)


def number_colour(number: int) -> QColor:
    if number == 0:
        return theme.GREEN.lighter(118)
    return theme.RED if number in RED else theme.BLACK


def paint_bowl(painter: QPainter) -> None:
    """A graduated rim, the ball's track, and the phases of a moon for it to strike."""
    if isinstance(painter, Sketcher):
        paint_disc(painter, ORIGIN, RADIUS, theme.BRASS.darker(115))
        paint_disc(painter, ORIGIN, _RIM, _ENAMEL)
        painter.strokePath(
            disc((POCKETS[0] + NUMBERS[1]) / 2),
            QPen(theme.RED.darker(170), NUMBERS[1] - POCKETS[0]),
        )
        return
    painter.fillPath(disc(RADIUS), gilding())
    painter.setPen(QPen(theme.WOOD.darker(150), 2.2))
    for degree in range(0, 360, 3):
        painter.drawLine(
            towards(degree, _RIM + 8), towards(degree, _RIM + (20 if degree % 15 else 32))
        )
    _shade(painter, {_RIM: -0.5, _RIM + 8: -0.05, _RIM + 24: 0.1, RADIUS - 8: -0.1, RADIUS: -0.6})
    painter.fillPath(disc(_RIM), _ENAMEL.darker(135))
    _shade(painter, {_APRON: -0.2, _APRON + 16: 0.08, _RIM - 16: -0.15, _RIM: -0.8})
    painter.fillPath(disc(_APRON), theme.NIGHT.sky[2])
    _shade(painter, {ROTOR: -0.6, ROTOR + 12: -0.12, _APRON: 0.04})
    painter.fillPath(disc(ROTOR + 2), theme.INK)
    _gold_ring(painter, _RIM, 4)
    _gold_ring(painter, _APRON, 3)
    middle = (ROTOR + _APRON) / 2
    for phase in range(12):
        _moon(painter, towards(30 * phase, middle), 12, phase / 12)
        painter.fillPath(sparkle(towards(30 * phase + 15, middle), 10), theme.BRASS)


@detail
def paint_rotor(painter: QPainter) -> None:
    font = theme.display_font(43)
    for number in WHEEL:
        colour = number_colour(number)
        painter.fillPath(sector(*NUMBERS, 0, POCKET_ANGLE), colour)
        painter.fillPath(sector(*POCKETS, 0, POCKET_ANGLE), colour.darker(125))
        face = around(QPointF(0, -sum(NUMBERS) / 2 - 2), 50, 50)
        draw_text(painter, face, str(number), font, theme.IVORY)
        painter.rotate(POCKET_ANGLE)
    _shade(painter, {POCKETS[0]: -0.65, POCKETS[0] + 22: 0, POCKETS[1] - 20: 0, POCKETS[1]: -0.6})
    painter.save()
    painter.rotate(POCKET_ANGLE / 2)
    for _ in WHEEL:
        for ink, width, reach in (
            (theme.faded(theme.INK, 0.4), 9, POCKETS[1]),
            (theme.BRASS.darker(115), 1.8, NUMBERS[1]),
            (theme.BRASS.lighter(112), 3.6, POCKETS[1]),
        ):
            painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(0, -POCKETS[0], 0, -reach))
        painter.rotate(POCKET_ANGLE)
    painter.restore()
    _heavens(painter, POCKETS[0])
    for radius, width in ((ROTOR - 5, 8), (POCKETS[1] + 1, 4), (POCKETS[0], 6)):
        _gold_ring(painter, radius, width)
    _planets(painter)


@detail
def paint_varnish(painter: QPainter) -> None:
    """The twin suns and the lamp's reflections, which stand still while the rotor turns."""
    sheen = QConicalGradient(ORIGIN, 35)
    for stop, light in enumerate((-0.2, -0.02, 0.17, -0.02, -0.2, -0.08, 0.08, -0.08, -0.2)):
        sheen.setColorAt(stop / 8, _light(light))
    painter.fillPath(disc(RADIUS) - disc(ROTOR), sheen)
    glint = QConicalGradient(ORIGIN, 35)
    for at, light in ((0.13, 0), (0.25, 0.55), (0.37, 0), (0.67, 0), (0.75, 0.22), (0.83, 0)):
        glint.setColorAt(at, theme.faded(theme.IVORY, light))
    painter.strokePath(disc(_RIM + 22), QPen(QBrush(glint), 4))
    _suns(painter)


def paint_ball(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.INK, 0.45))
    painter.drawEllipse(centre + QPointF(0.22, 0.32) * radius, radius * 1.05, radius * 1.05)
    pearl = QRadialGradient(centre - QPointF(0.35, 0.4) * radius, radius * 1.5)
    pearl.setColorAt(0, theme.IVORY.lighter(110))
    pearl.setColorAt(0.45, theme.IVORY)
    pearl.setColorAt(1, theme.IVORY.darker(190))
    painter.setBrush(pearl)
    painter.drawEllipse(centre, radius, radius)


def _moon(painter: QPainter, centre: QPointF, radius: float, phase: float) -> None:
    """Full at a `phase` of 0, and new at a half."""
    paint_disc(painter, centre, radius + 1.5, theme.BRASS.darker(130))
    paint_disc(painter, centre, radius, _ENAMEL.darker(150))
    slid = 4 * radius * (phase if phase <= 0.5 else phase - 1)
    lit = disc(radius) & disc(radius).translated(slid, 0)
    painter.fillPath(lit.translated(centre), theme.BRASS)


def _heavens(painter: QPainter, radius: float) -> None:
    depth = QRadialGradient(ORIGIN, radius)
    for at, colour in (
        (0.3, theme.FESTIVAL.sky[3]),
        (0.6, theme.NIGHT.sky[2]),
        (1, _ENAMEL.darker(150)),
    ):
        depth.setColorAt(at, colour)
    painter.fillPath(disc(radius), depth)
    luck = Random(47)
    for index in range(70):
        spot = towards(luck.uniform(0, 360), luck.uniform(_GEAR, radius - 10))
        size = luck.uniform(3, 5) if index % 6 else 9
        painter.fillPath(sparkle(spot, size), theme.faded(theme.IVORY, luck.uniform(0.4, 1)))
    for orbit in {orbit for orbit, *_ in _PLANETS}:
        painter.strokePath(disc(orbit), QPen(theme.faded(theme.BRASS, 0.85), 2.2))


def _planets(painter: QPainter) -> None:
    """Each on its arm, from a gear. They are lit from the middle, however the rotor stands."""
    for orbit, angle, radius, colour in _PLANETS:
        centre = towards(angle, orbit)
        for ink, width in ((theme.faded(theme.INK, 0.45), 10), (theme.BRASS, 5), (theme.GOLD, 1.5)):
            painter.setPen(QPen(ink, width))
            painter.drawLine(ORIGIN, centre)
        paint_disc(painter, centre, radius + 3, theme.faded(theme.INK, 0.5))
        daylight = QRadialGradient(towards(angle, orbit - radius * 0.55), radius * 1.6)
        for at, tint in ((0, colour.lighter(125)), (0.4, colour), (1, colour.darker(330))):
            daylight.setColorAt(at, tint)
        paint_disc(painter, centre, radius, QBrush(daylight))
    painter.setPen(QPen(QBrush(gilding()), 14, c=Qt.PenCapStyle.FlatCap))
    for tooth in range(0, 360, 15):
        painter.drawLine(towards(tooth, _GEAR - 12), towards(tooth, _GEAR + 2))
    painter.fillPath(disc(_GEAR - 7), gilding())
    painter.fillPath(disc(_GEAR - 17), _ENAMEL.darker(130))


def _suns(painter: QPainter) -> None:
    places = (QPointF(-15, 9), 40), (QPointF(39, -31), 21)
    for (centre, radius), (crown, foot) in zip(places, theme.SUNS, strict=True):
        paint_glow(painter, centre, radius * 3, foot, 0.7)
        painter.fillPath(
            star(16, radius * 1.45, radius).translated(centre), theme.mixed(crown, foot, 0.6)
        )
        fire = QRadialGradient(centre - QPointF(0.25, 0.3) * radius, radius * 1.35)
        for at, tint in ((0, theme.IVORY), (0.45, crown), (1, foot)):
            fire.setColorAt(at, tint)
        paint_disc(painter, centre, radius, QBrush(fire))


def _gold_ring(painter: QPainter, radius: float, width: float) -> None:
    painter.strokePath(disc(radius), QPen(theme.faded(theme.INK, 0.5), width + 2.5))
    painter.strokePath(disc(radius), QPen(QBrush(gilding()), width))


def _shade(painter: QPainter, profile: dict[float, float]) -> None:
    """Give a ring its curve: light above zero and shadow below, at each radius."""
    inner, outer = min(profile), max(profile)
    curve = QRadialGradient(ORIGIN, outer)
    for radius, light in profile.items():
        curve.setColorAt(radius / outer, _light(light))
    ring = disc(outer)
    ring.addEllipse(QRectF(-inner, -inner, 2 * inner, 2 * inner))
    painter.fillPath(ring, curve)


def _light(amount: float) -> QColor:
    return theme.faded(theme.PEACH if amount > 0 else theme.INK, abs(amount))
