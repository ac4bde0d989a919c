"""The wheel, at any place and size."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, degrees, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.rules.roulette.game import WHEEL
from risa_desktop.ui.games.roulette import wheel_art as art
from risa_desktop.ui.games.roulette.ball import POCKET_ANGLE, Pose, pocket_angle
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import ORIGIN, disc, sector, towards
from risa_desktop.ui.parts.paint import around, draw_shadow
from risa_desktop.ui.parts.sketch import Drawing, detail, draw_slow
from risa_desktop.ui.table.felt import AnyFelt

_BALL = 0.04  # of the radius


def _draw_bowl(painter: QPainter, zoom: float) -> None:
    draw_shadow(painter, disc(art.RADIUS * zoom), blur=12, drop=7)
    painter.scale(zoom, zoom)
    art.paint_bowl(painter)
    art.paint_varnish(painter)


def _draw_rotor(painter: QPainter, zoom: float) -> None:
    painter.scale(zoom, zoom)
    art.paint_rotor(painter)


@detail
def _varnish_hub(painter: QPainter, zoom: float) -> None:
    painter.scale(zoom, zoom)
    painter.setClipPath(disc(art.POCKETS[0]))
    art.paint_varnish(painter)


@dataclass(frozen=True)
class Wheel:
    centre: QPointF
    radius: float

    @property
    def area(self) -> QRectF:
        return around(self.centre, 2 * self.radius, 2 * self.radius)

    def paint_bowl(self, painter: QPainter) -> None:
        painter.save()
        painter.translate(self.centre)
        draw_slow(painter, disc(self.radius + 20).boundingRect(), _draw_bowl, self._zoom)
        painter.restore()

    def paint_rotor(self, painter: QPainter, felt: AnyFelt, pose: Pose, lit: Iterable[int]) -> None:
        """Two kept pictures, and only one of them turned."""
        self._paint_turned(painter, felt, pose, lit)
        painter.save()
        painter.translate(self.centre)
        hub = disc(art.POCKETS[0] * self._zoom).boundingRect()
        self._draw_kept(painter, felt, hub, _varnish_hub)
        painter.restore()

    def paint_pockets(
        self, painter: QPainter, felt: AnyFelt, pose: Pose, lit: Iterable[int], *, fast: bool
    ) -> None:
        """Only the ring of numbers, over a rotor that stands: half the work of `paint_rotor`.

        One that turns `fast` needs no smoothing.
        """
        ring = disc((art.ROTOR - 3) * self._zoom)
        ring.addPath(disc(art.POCKETS[0] * self._zoom))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setClipPath(ring.translated(self.centre))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not fast)
        self._paint_turned(painter, felt, pose, lit)
        painter.restore()

    def paint_ball(self, painter: QPainter, pose: Pose, a_moment_ago: Pose) -> None:
        """A fast ball leaves a streak."""
        run, size = pose.ball - a_moment_ago.ball, _BALL * self.radius
        steps = min(8, int(abs(run) / 1.5))
        for step in range(steps, 0, -1):
            share = step / steps
            distance = pose.distance + (a_moment_ago.distance - pose.distance) * share
            at = self.centre + towards(pose.ball - run * share, distance * self.radius)
            ink = theme.faded(theme.IVORY, 0.3 * (1.05 - share))
            painter.fillPath(disc(size * (1 - 0.4 * share)).translated(at), ink)
        art.paint_ball(painter, self.centre + towards(pose.ball, pose.distance * self.radius), size)

    def number_at(self, point: QPointF, pose: Pose) -> int | None:
        offset = point - self.centre
        if not art.POCKETS[0] <= hypot(offset.x(), offset.y()) / self._zoom <= art.ROTOR:
            return None
        angle = degrees(atan2(offset.x(), -offset.y())) - pose.rotor
        return WHEEL[round(angle / POCKET_ANGLE) % len(WHEEL)]

    def _paint_turned(
        self, painter: QPainter, felt: AnyFelt, pose: Pose, lit: Iterable[int]
    ) -> None:
        zoom = self._zoom
        painter.save()
        painter.translate(self.centre)
        painter.rotate(pose.rotor)
        area = around(ORIGIN, 2 * art.ROTOR * zoom + 2, 2 * art.ROTOR * zoom + 2)
        # The picture's edge is clear, and smoothing that edge would double the work.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._draw_kept(painter, felt, area, _draw_rotor)
        painter.setPen(QPen(theme.AMBER.lighter(125), 6.4 * zoom))
        painter.setBrush(theme.faded(theme.AMBER, 0.22))
        for number in lit:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)  # Qt then redoes the clip
            reach = art.POCKETS[0] * zoom, art.NUMBERS[1] * zoom
            painter.drawPath(sector(*reach, pocket_angle(number), POCKET_ANGLE))
        painter.restore()

    @property
    def _zoom(self) -> float:
        return self.radius / art.RADIUS

    def _draw_kept(
        self, painter: QPainter, felt: AnyFelt, area: QRectF, draw: Drawing[[float]]
    ) -> None:
        key = draw, self.radius
        felt.draw_cached(painter, key, area, lambda inner: draw_slow(inner, area, draw, self._zoom))
