"""The dice tray and the rack under it: where each die lies, and how it gets there."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QQuaternion, QTransform, QVector3D

from risa_desktop.rules.dice.figures import DICE
from risa_desktop.ui.games.dice.cloth import LINING
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import draw_table, print_outline
from risa_desktop.ui.parts.die import paint_die, resting
from risa_desktop.ui.parts.motion import ease_out, part
from risa_desktop.ui.parts.paint import around, between, draw_shadow, rounded
from risa_desktop.ui.parts.sprite import stamp

TRAY = QRectF(458, 34, 546, 280)
SIDE = 68
_ROOM = SIDE * 2.1, SIDE * 2.3
_HAND = QPointF(TRAY.center().x() + 90, 520)


@dataclass(frozen=True)
class Lie:
    centre: QPointF
    angle: float = 0

    def towards(self, other: "Lie", share: float) -> "Lie":
        centre = between(self.centre, other.centre, share)
        return Lie(centre, self.angle + (other.angle - self.angle) * share)


class _Flight(NamedTuple):
    start: float  # shares of the throw
    end: float
    hand: QPointF
    wall: QPointF
    rest: Lie
    axis: QVector3D
    spin: float  # degrees

    def place(self, share: float) -> tuple[QPointF, float]:
        """The centre and the height, at a share of this die's own flight."""
        if share < 0.24:
            centre = between(self.hand, self.wall, share / 0.24)
            return centre, 46 * math.sin(math.pi * share / 0.24)
        back = part(share, 0.24, 1)
        centre = between(self.wall, self.rest.centre, ease_out(back))
        return centre, 30 * (1 - back) ** 2 * abs(math.sin(math.pi * 4 * back**1.3))


def reach(centre: QPointF) -> QRectF:
    """All that a die draws on, its shadow too."""
    return around(centre, *_ROOM)


def slot(position: int) -> QRectF:
    """A die's place in the rack."""
    return around(QPointF(TRAY.center().x() + (position - 2.5) * 90, 368), 84, 88)


def racked(position: int) -> Lie:
    return Lie(slot(position).center() - QPointF(0, 1))


@lru_cache(maxsize=2 * DICE)
def scattered(seed: str, position: int) -> Lie:
    """Always left to right, so that a die's key is plain, and on two lines, so that none touch."""
    luck = Random(f"{seed} {position}")
    line = (position + Random(seed).randrange(2)) % 2
    x = TRAY.center().x() + (position - 2.5) * 76 + luck.uniform(-8, 8)
    y = TRAY.center().y() - 50 + line * 98 + luck.uniform(-9, 9)
    return Lie(QPointF(x, y), luck.randint(-28, 28))


def paint_tray(painter: QPainter) -> None:
    draw_shadow(painter, rounded(TRAY, 44))
    draw_table(painter, rounded(TRAY, 44), LINING, rail=15)
    for position in range(DICE):
        outline = rounded(slot(position), 14)
        painter.fillPath(outline, theme.faded(theme.INK, 0.16))
        print_outline(painter, outline, 1.5)


def paint_lying(painter: QPainter, lie: Lie, face: int, held: bool = False) -> None:
    stamp(painter, lie.centre, _ROOM, _paint_at_rest, round(lie.angle), face, held)


def _paint_at_rest(painter: QPainter, centre: QPointF, angle: int, face: int, held: bool) -> None:
    body = theme.mixed(theme.IVORY, theme.AMBER, 0.45) if held else theme.IVORY
    paint_die(painter, centre, SIDE, resting(face, angle), body=body)


def paint_tumbling(painter: QPainter, seed: str, position: int, face: int, share: float) -> None:
    """From the hand to the far wall and back, bouncing lower and spinning slower."""
    flight = _flight(seed, position)
    share, rest = part(share, flight.start, flight.end), flight.rest
    centre, height = flight.place(share)
    spin = QQuaternion.fromAxisAndAngle(flight.axis, flight.spin * (1 - share) ** 2)
    if share == 1:
        paint_lying(painter, rest, face)
    elif share > 0:
        # Smooth edges are slow to draw, and cannot be seen on a die that spins.
        hints = painter.renderHints()
        painter.setRenderHints(hints, share > 0.65)
        attitude = spin * resting(face, rest.angle)
        paint_die(painter, centre, SIDE, attitude, height=height, moving=True)
        painter.setRenderHints(hints)


def tumbling_area(seed: str, position: int, since: float, share: float) -> QRectF:
    """What differs between two shares of `paint_tumbling`."""
    flight, area = _flight(seed, position), QRectF()
    for each in (since, share) if since < flight.end else ():
        centre, height = flight.place(part(each, flight.start, flight.end))
        area |= reach(centre).adjusted(0, -height, 0, 0)
    return area


@lru_cache(maxsize=2 * DICE)
def _flight(seed: str, position: int) -> _Flight:
    luck, rest = Random(f"{seed} {position} flight"), scattered(seed, position)
    start, end = luck.uniform(0, 0.1), luck.uniform(0.75, 1)
    hand = _HAND + QPointF(position * 14, luck.uniform(-12, 12))
    wall = QPointF(rest.centre.x() * 0.8 + hand.x() * 0.2, TRAY.top() + 62)
    axis = QVector3D(1, luck.uniform(-0.8, 0.8), luck.uniform(-0.5, 0.5))
    return _Flight(start, end, hand, wall, rest, axis, luck.uniform(700, 1100))


def paint_ring(painter: QPainter, lie: Lie) -> None:
    """The hint's mark around a die."""
    turned = QTransform().translate(lie.centre.x(), lie.centre.y()).rotate(lie.angle)
    ring = turned.map(rounded(around(QPointF(), SIDE + 14, SIDE + 28), 16))
    painter.fillPath(ring, theme.faded(theme.BLUE, 0.7))
    painter.strokePath(ring, QPen(theme.BLUE, 3))
