"""The wheel on the felt."""

from collections.abc import Iterable
from math import atan2, degrees, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.rules.roulette.game import WHEEL
from risa_desktop.ui.games.roulette import wheel_art as art
from risa_desktop.ui.games.roulette.ball import POCKET_ANGLE, Pose, pocket_angle
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, sector, towards
from risa_desktop.ui.parts.paint import around, draw_shadow
from risa_desktop.ui.table.felt import AnyFelt, Paint

CENTRE = QPointF(190, 240)
RADIUS = 156
AREA = around(CENTRE, 2 * RADIUS, 2 * RADIUS)
_ZOOM = RADIUS / art.RADIUS
_BALL = 6.2


def paint_bowl(painter: QPainter) -> None:
    painter.save()
    painter.translate(CENTRE)
    draw_shadow(painter, disc(RADIUS), blur=12, drop=7)
    _scaled(art.paint_bowl)(painter)
    painter.restore()


def paint_rotor(painter: QPainter, felt: AnyFelt, pose: Pose, lit: Iterable[int]) -> None:
    """Two kept pictures a frame, and only one of them turned."""
    painter.save()
    painter.translate(CENTRE)
    painter.rotate(pose.rotor)
    felt.draw_cached(painter, "rotor", _square(art.ROTOR * _ZOOM + 1), _scaled(art.paint_rotor))
    painter.setPen(QPen(theme.AMBER.lighter(125), 2))
    painter.setBrush(theme.faded(theme.AMBER, 0.22))
    for number in lit:
        reach = art.POCKETS[0] * _ZOOM, art.NUMBERS[1] * _ZOOM
        painter.drawPath(sector(*reach, pocket_angle(number), POCKET_ANGLE))
    painter.restore()
    painter.save()
    painter.translate(CENTRE)
    felt.draw_cached(painter, "varnish", _square(RADIUS), _scaled(art.paint_varnish))
    painter.restore()


def paint_ball(painter: QPainter, pose: Pose, a_moment_ago: Pose) -> None:
    """A fast ball leaves a streak."""
    run = pose.ball - a_moment_ago.ball
    steps = min(12, int(abs(run) / 1.5))
    for step in range(steps, 0, -1):
        share = step / steps
        distance = pose.distance + (a_moment_ago.distance - pose.distance) * share
        at = CENTRE + towards(pose.ball - run * share, distance * RADIUS)
        ink = theme.faded(theme.IVORY, 0.3 * (1.05 - share))
        painter.fillPath(disc(_BALL * (1 - 0.4 * share)).translated(at), ink)
    art.paint_ball(painter, CENTRE + towards(pose.ball, pose.distance * RADIUS), _BALL)


def number_at(point: QPointF, pose: Pose) -> int | None:
    offset = point - CENTRE
    if not art.POCKETS[0] <= hypot(offset.x(), offset.y()) / _ZOOM <= art.ROTOR:
        return None
    angle = degrees(atan2(offset.x(), -offset.y())) - pose.rotor
    return WHEEL[round(angle / POCKET_ANGLE) % len(WHEEL)]


def _square(radius: float) -> QRectF:
    return around(ORIGIN, 2 * radius, 2 * radius)


def _scaled(draw: Paint) -> Paint:
    def paint(painter: QPainter) -> None:
        painter.scale(_ZOOM, _ZOOM)
        draw(painter)

    return paint
