"""The wheel's three layers, each drawn once around the origin: bowl, rotor and varnish."""

from math import radians, tan
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from risa_desktop.rules.roulette.game import RED, WHEEL
from risa_desktop.ui.games.roulette.ball import POCKET_ANGLE
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, sector, towards
from risa_desktop.ui.parts.paint import around, draw_text

RADIUS, ROTOR = 500, 374
NUMBERS = (299, 366)  # from and to which radius
POCKETS = (234, 297)
_RIM, _APRON = 458, 412
_MAHOGANY = theme.mixed(theme.WOOD, theme.RED, 0.14)
_MAPLE = theme.mixed(theme.WOOD.lighter(150), theme.BRASS, 0.22)


def number_colour(number: int) -> QColor:
    if number == 0:
        return theme.FELT.lighter(118)
    return theme.RED if number in RED else theme.BLACK


def paint_bowl(painter: QPainter) -> None:
    _veneer(painter, _RIM, RADIUS, _MAHOGANY, pieces=8)
    _shade(painter, {_RIM: -0.5, _RIM + 8: -0.05, _RIM + 21: 0.16, RADIUS - 9: -0.1, RADIUS: -0.7})
    _veneer(painter, _APRON, _RIM, _MAHOGANY.darker(190), pieces=1)
    _shade(painter, {_APRON: -0.1, _APRON + 16: 0.1, _RIM - 16: -0.15, _RIM: -0.8})
    _veneer(painter, ROTOR, _APRON, _MAPLE, pieces=8)
    _shade(painter, {ROTOR: -0.6, ROTOR + 12: -0.12, _APRON: 0.06})
    painter.fillPath(disc(ROTOR + 2), theme.INK)
    _brass_ring(painter, _RIM, 4)
    _brass_ring(painter, _APRON, 2)
    for index in range(8):
        _diamond(painter, 22.5 + 45 * index, upright=index % 2 == 0)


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
    _cone(painter, POCKETS[0])
    for radius, width in ((ROTOR - 5, 8), (POCKETS[1] + 1, 4), (POCKETS[0], 6)):
        _brass_ring(painter, radius, width)
    _turret(painter)


def paint_varnish(painter: QPainter) -> None:
    """The lamp's reflections, which stand still while the rotor turns under them."""
    sheen = QConicalGradient(ORIGIN, 35)
    for stop, light in enumerate((-0.2, -0.02, 0.17, -0.02, -0.2, -0.08, 0.08, -0.08, -0.2)):
        sheen.setColorAt(stop / 8, _light(light))
    painter.fillPath(disc(RADIUS) - disc(ROTOR), sheen)
    painter.fillPath(disc(POCKETS[0]), sheen)
    glint = QConicalGradient(ORIGIN, 35)
    for at, light in ((0.13, 0), (0.25, 0.55), (0.37, 0), (0.67, 0), (0.75, 0.22), (0.83, 0)):
        glint.setColorAt(at, theme.faded(theme.IVORY, light))
    painter.strokePath(disc(_RIM + 22), QPen(QBrush(glint), 4))
    _knob(painter, ORIGIN, 27)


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


def _veneer(painter: QPainter, inner: float, outer: float, wood: QColor, pieces: int) -> None:
    """A ring of wood, with its grain running round it."""
    grain = Random(inner)
    sweep = 360 / pieces
    painter.fillPath(disc(outer), wood)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for fibre in _fibres(wood):
        painter.setPen(fibre)
        for _ in range(int(outer - inner) // 2):
            across = 2 * grain.uniform(inner, outer - 2)
            start, length = grain.uniform(0, 360 * 16), grain.uniform(15 * 16, 80 * 16)
            painter.drawArc(around(ORIGIN, across, across), int(start), int(length))
    painter.setPen(QPen(theme.faded(theme.INK, 0.4), 1.4))
    for joint in range(pieces if pieces > 1 else 0):
        painter.drawLine(towards(joint * sweep, inner), towards(joint * sweep, outer))


def _cone(painter: QPainter, radius: float) -> None:
    """Eight leaves of two woods, their grain running to the centre."""
    grain = Random(radius)
    for leaf in range(8):
        wood = _MAPLE if leaf % 2 else _MAHOGANY.lighter(118)
        shape = sector(0, radius, 0, 45)
        painter.save()
        painter.rotate(45 * leaf)
        painter.fillPath(shape, wood)
        for fibre in _fibres(wood):
            painter.setPen(fibre)
            for _ in range(7):
                tip = towards(grain.uniform(-22.5, 22.5), radius)
                painter.drawLine(tip, QPointF(tip.x(), -abs(tip.x()) / tan(radians(22.5))))
        painter.strokePath(shape, QPen(theme.BRASS.darker(120), 2))
        painter.restore()
    _shade(painter, {60: -0.45, 95: 0.05, radius - 50: -0.04, radius: -0.5})


def _turret(painter: QPainter) -> None:
    painter.fillPath(disc(70), _brushed())
    painter.strokePath(disc(70), QPen(theme.BRASS.darker(260), 2))
    painter.strokePath(disc(56), QPen(theme.BRASS.darker(170), 2))
    arm = QPainterPath(QPointF(-13, -20))
    arm.cubicTo(-4, -70, -11, -110, -5, -150)
    arm.lineTo(5, -150)
    arm.cubicTo(11, -110, 4, -70, 13, -20)
    turned = QLinearGradient(-11, 0, 11, 0)
    for stop, light in enumerate((45, 100, 140, 90, 40)):
        turned.setColorAt(stop / 4, theme.BRASS.lighter(light))
    painter.save()
    painter.rotate(45)
    for _ in range(4):
        for spread in (5, 11, 18):
            painter.strokePath(arm, QPen(theme.faded(theme.INK, 0.13), spread))
        painter.fillPath(arm, turned)
        _knob(painter, QPointF(0, -160), 16, lit_from=ORIGIN)
        painter.rotate(90)
    painter.restore()
    painter.fillPath(disc(42), theme.faded(theme.INK, 0.35))
    painter.fillPath(disc(38), _brushed())


def _knob(
    painter: QPainter, centre: QPointF, radius: float, lit_from: QPointF | None = None
) -> None:
    painter.fillPath(disc(radius * 1.2).translated(centre), theme.faded(theme.INK, 0.28))
    offset = QPointF(-0.35, -0.4) if lit_from is None else lit_from
    shine = QRadialGradient(centre + offset * radius, radius * 1.35)
    shine.setColorAt(0, theme.IVORY)
    shine.setColorAt(0.35, theme.BRASS.lighter(112))
    shine.setColorAt(1, theme.BRASS.darker(260))
    painter.fillPath(disc(radius).translated(centre), shine)


def _diamond(painter: QPainter, angle: float, upright: bool) -> None:
    across, along = (8, 17) if upright else (24, 8)
    painter.save()
    painter.rotate(angle)
    painter.translate(0, -(ROTOR + _APRON) / 2 - 2)
    tips = [QPointF(0, -along), QPointF(across, 0), QPointF(0, along), QPointF(-across, 0)]
    painter.setPen(QPen(theme.faded(theme.INK, 0.5), 4))
    painter.drawPolygon(tips)
    painter.setPen(Qt.PenStyle.NoPen)
    for facet, light in enumerate((112, 66, 88, 140)):
        painter.setBrush(theme.BRASS.lighter(light))
        painter.drawPolygon([ORIGIN, tips[facet], tips[(facet + 1) % 4]])
    painter.restore()


def _brass_ring(painter: QPainter, radius: float, width: float) -> None:
    painter.strokePath(disc(radius), QPen(theme.faded(theme.INK, 0.5), width + 2.5))
    painter.strokePath(disc(radius), QPen(QBrush(_brushed()), width))


def _brushed() -> QConicalGradient:
    brass = QConicalGradient(ORIGIN, 35)
    for stop in range(9):
        brass.setColorAt(stop / 8, theme.BRASS.lighter(125 if stop % 2 else 68))
    return brass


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


def _fibres(wood: QColor) -> list[QPen]:
    """Hairlines, which Qt draws many times faster than lines with a width."""
    shades = [wood.lighter(light) for light in (40, 145, 55)]
    return [QPen(theme.faded(it, depth), 0) for depth in (0.15, 0.23, 0.31, 0.39) for it in shades]
