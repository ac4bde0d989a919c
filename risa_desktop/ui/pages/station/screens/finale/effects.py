"""The finale's light: rays, fireworks and confetti. Each is a function of how far it has come."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from risa_desktop.ui.pages.station.screens.guest_window import STAGE
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.scenery.light import paint_glow

_RAYS, _SPARKS = 14, 30


class Beat(NamedTuple):
    """How far a step is through its suspense, and then through its cheering. Both end at 1."""

    suspense: float = 1
    cheer: float = 1

    @property
    def revealed(self) -> bool:
        return self.suspense >= 1

    @property
    def landed(self) -> float:
        """The result's way into view."""
        return ease_out(part(self.cheer, 0, 0.08)) if self.revealed else 0


def paint_rays(
    painter: QPainter, centre: QPointF, reach: float, colour: QColor, turned: float
) -> None:
    light = QRadialGradient(centre, reach)
    light.setColorAt(0, theme.faded(colour, 0.5))
    light.setColorAt(1, theme.faded(colour, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    for ray in range(_RAYS):
        edges = ((ray + turned + side) / _RAYS * tau for side in (0, 0.45))
        painter.drawPolygon([centre, *(centre + QPointF(cos(a), sin(a)) * reach for a in edges)])


def paint_fireworks(painter: QPainter, progress: float, bursts: int = 12) -> None:
    luck = Random(bursts)
    for burst in range(bursts):
        start = 0.72 * burst / bursts
        centre = QPointF(80 + (burst * 0.382 + 0.1) % 1 * 1120, luck.uniform(120, 360))
        reach, colour = luck.uniform(110, 190), theme.LANTERNS[burst % len(theme.LANTERNS)]
        if 0 < (age := part(progress, start, start + 0.27)) < 1:
            _paint_burst(painter, centre, reach, colour, age)


def paint_confetti(painter: QPainter, progress: float) -> None:
    """All of it has fallen out of sight by the end."""
    luck = Random(47)
    for piece in range(110):
        x, start, twist = luck.uniform(0, STAGE.width()), luck.uniform(0, 0.4), luck.uniform(8, 22)
        if 0 < (fallen := part(progress, start, start + 0.6)) < 1:
            painter.save()
            painter.translate(x + 30 * sin(x + 6 * fallen), -140 + (STAGE.height() + 280) * fallen)
            painter.rotate(x + 20 * twist * fallen)
            height = 11 * cos(twist * fallen)
            colour = theme.LANTERNS[piece % len(theme.LANTERNS)]
            painter.fillRect(QRectF(-8, -height / 2, 16, height).normalized(), colour)
            painter.restore()


def zoom_at(painter: QPainter, centre: QPointF, zoom: float) -> None:
    painter.translate(centre)
    painter.scale(zoom, zoom)
    painter.translate(-centre)


def _paint_burst(
    painter: QPainter, centre: QPointF, reach: float, colour: QColor, age: float
) -> None:
    paint_glow(painter, centre, reach, colour, 0.45 * (1 - age) ** 2)
    for share, tint in ((1, colour), (0.58, theme.GOLD)):
        pen = QPen(theme.faded(tint, 1.6 * (1 - age)), 3.4, c=Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        for spark in range(_SPARKS):
            angle = (spark + share) / _SPARKS * tau
            way = QPointF(cos(angle), sin(angle)) * reach * share * (1 - 0.14 * (spark % 2))
            tail, head = (
                centre + way * ease_out(at) + QPointF(0, 46 * at * at)
                for at in (max(0, age - 0.12), age)
            )
            painter.drawLine(tail, head)
