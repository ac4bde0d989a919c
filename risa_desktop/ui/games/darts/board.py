"""The dartboard around the origin: its fields, which one a point is in, and its picture.

The doubles, trebles and bulls are wider than on a real board, so that a finger can hit them.
"""

from math import atan2, degrees, hypot

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from risa_desktop.rules.darts import BOARD
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, sector, towards
from risa_desktop.ui.parts.paint import around, draw_shadow, draw_text
from risa_desktop.ui.parts.sketch import detail, draw_slow

RADIUS = 230
_SWEEP = 360 / len(BOARD)
_BULLS = {"50": 15, "25": 33}
_RINGS = (("S", 33, 92), ("T", 92, 116), ("S", 116, 164), ("D", 164, 188))
_SCORING = _RINGS[-1][2]
_GREEN = theme.GREEN.lighter(128)
_SISAL = theme.mixed(theme.IVORY, theme.BRASS, 0.38)


def field_at(point: QPointF) -> str | None:
    """The ring of numbers is a miss, and beyond it there is no board."""
    distance = hypot(point.x(), point.y())
    for bull, radius in _BULLS.items():
        if distance <= radius:
            return bull
    number = BOARD[round(degrees(atan2(point.x(), -point.y())) / _SWEEP) % len(BOARD)]
    for ring, _, outer in _RINGS:
        if distance <= outer:
            return f"{ring}{number}"
    return "miss" if distance <= RADIUS else None


def point_in(field: str, dart: int = 0) -> QPointF:
    """Where to draw a dart; the darts in one field stand a little apart."""
    aside = (0, -1, 1, -0.5, 0.5, 0.2)[dart]
    if field == "miss":
        return towards(45 + 18 * dart, (_SCORING + RADIUS) / 2)
    if field in _BULLS:
        return towards(60 + 120 * aside, _BULLS[field] - 9)
    inner, outer = next(ring[1:] for ring in reversed(_RINGS) if ring[0] == field[0])
    return towards(_angle(field) + 5 * aside, (inner + outer) / 2)


def outline(field: str) -> QPainterPath:
    if field == "miss":
        return _ring(_SCORING, RADIUS)
    if field in _BULLS:
        return disc(_BULLS["50"]) if field == "50" else _ring(*_BULLS.values())
    path = QPainterPath()
    for ring, inner, outer in _RINGS:
        if ring == field[0]:
            path.addPath(sector(inner, outer, _angle(field), _SWEEP))
    return path


def paint_board(painter: QPainter) -> None:
    draw_slow(painter, disc(RADIUS + 24).boundingRect(), _draw_board)


def _draw_board(painter: QPainter) -> None:
    draw_shadow(painter, disc(RADIUS), blur=16, drop=7)
    painter.fillPath(disc(RADIUS), theme.BLACK)
    wire = QPen(theme.DIM.lighter(115), 1.1)
    for index, number in enumerate(BOARD):
        single, multiple = (_SISAL, _GREEN) if index % 2 else (theme.BLACK.lighter(130), theme.RED)
        for ring, colour in (("S", single), ("D", multiple), ("T", multiple)):
            painter.setPen(wire)
            painter.setBrush(colour)
            painter.drawPath(outline(f"{ring}{number}"))
        place = around(towards(index * _SWEEP, _SCORING + 20), 40, 30)
        draw_text(painter, place, str(number), theme.display_font(25), theme.IVORY)
    for bull, colour in (("25", _GREEN), ("50", theme.RED)):
        painter.setPen(wire)
        painter.setBrush(colour)
        painter.drawPath(disc(_BULLS[bull]))
    _light_board(painter)


@detail
def _light_board(painter: QPainter) -> None:
    lamp = QRadialGradient(QPointF(-50, -90), RADIUS * 1.5)
    lamp.setColorAt(0, theme.faded(theme.IVORY, 0.1))
    lamp.setColorAt(0.5, theme.faded(theme.INK, 0))
    lamp.setColorAt(1, theme.faded(theme.INK, 0.35))
    painter.fillPath(disc(RADIUS), lamp)
    band = QLinearGradient(-RADIUS, -RADIUS, RADIUS, RADIUS)
    for stop, light in enumerate((80, 130, 65, 110, 55)):
        band.setColorAt(stop / 4, theme.BRASS.lighter(light))
    painter.strokePath(disc(RADIUS), QPen(band, 5))


def paint_dart(painter: QPainter, tip: QPointF, colour: QColor, angle: float = 35) -> None:
    """A dart 90 long, its flights lying towards `angle`."""
    flights = QPainterPath(QPointF(0, -50))
    for x, y in ((13, -68), (13, -90), (0, -82), (-13, -90), (-13, -68)):
        flights.lineTo(x, y)
    flights.closeSubpath()
    painter.save()
    painter.translate(tip)
    painter.rotate(angle)
    edge = QPen(theme.INK, 1.3)
    painter.setPen(QPen(theme.INK, 5.5, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(0, 0, 0, -60)
    painter.setPen(QPen(theme.TEXT, 3))
    painter.drawLine(0, -2, 0, -60)
    barrel = QLinearGradient(-5, 0, 5, 0)
    for stop, light in enumerate((70, 135, 55)):
        barrel.setColorAt(stop / 2, theme.BRASS.lighter(light))
    painter.setPen(edge)
    painter.setBrush(barrel)
    painter.drawRoundedRect(-5, -38, 10, 30, 4, 6)
    painter.setBrush(colour)
    painter.drawPath(flights)
    painter.drawLine(0, -50, 0, -82)
    painter.drawEllipse(ORIGIN, 5, 5)
    painter.restore()


def _angle(field: str) -> float:
    return BOARD.index(int(field[1:])) * _SWEEP


def _ring(inner: float, outer: float) -> QPainterPath:
    path = disc(outer)
    path.addPath(disc(inner))
    return path
