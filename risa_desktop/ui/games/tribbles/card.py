"""The cards: a face for each value and power, and a back for each deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from risa_desktop.rules.tribbles.cards import POWERS, Card, power_of, value_of
from risa_desktop.ui.games.tribbles.fur import paint_litter, paint_tribble
from risa_desktop.ui.games.tribbles.signs import POWER_COLOURS, paint_mark, paint_sign
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, around, draw_text, rounded
from risa_desktop.ui.parts.sketch import detail
from risa_desktop.words import number

_SKIES = tuple(map(QColor, ("#2f7fc4", "#1f9490", "#6d4fc0", "#b23f82", "#c8452f")))


@dataclass(frozen=True)
class Front:
    card: Card
    size: int  # of its litter: the value's place in the chain

    def paint(self, painter: QPainter) -> None:
        paint_front(painter, power_of(self.card), self.size)
        figure, font = number(value_of(self.card)), theme.display_font(29)
        draw_text(painter, QRectF(8, 106, 86, 31), figure, font, theme.INK, LEFT, shrink=0.4)


@dataclass(frozen=True)
class Back:
    deck: str

    def paint(self, painter: QPainter) -> None:
        colour, middle = POWER_COLOURS[self.deck], QPointF(50, 58)
        panel = rounded(QRectF(4, 4, 92, 132), 5)
        painter.fillPath(panel, theme.mixed(theme.PANEL, colour, 0.2))
        _paint_pattern(painter, panel, self.deck)
        painter.setPen(QPen(colour, 3))
        painter.setBrush(theme.PANEL)
        painter.drawEllipse(middle, 33, 33)
        paint_tribble(painter, middle, 21, coat=POWERS.index(self.deck))
        paint_mark(painter, around(middle + QPointF(0, 55), 78, 22), self.deck)


def front(card: Card, values: Sequence[int]) -> Front:
    return Front(card, values.index(value_of(card)))


def paint_front(painter: QPainter, power: str, size: int) -> None:
    """All of a card but its value."""
    paint_picture(painter, QRectF(4, 29, 92, 76), size, 6)
    paint_mark(painter, QRectF(4, 4, 78, 22), power)


def paint_picture(painter: QPainter, area: QRectF, size: int, corner: float) -> None:
    """A litter of tribbles on a ship's deck, under the stars."""
    frame = rounded(area, corner)
    sky = QLinearGradient(area.topLeft(), area.bottomLeft())
    sky.setColorAt(0, _SKIES[size].darker(330))
    sky.setColorAt(0.74, _SKIES[size].lighter(115))
    sky.setColorAt(0.75, _SKIES[size].darker(150))
    sky.setColorAt(1, _SKIES[size].darker(230))
    painter.fillPath(frame, sky)
    _paint_on_deck(painter, area, size, corner)
    painter.strokePath(frame, QPen(_SKIES[size].darker(260), 1.2))


@detail
def _paint_on_deck(painter: QPainter, area: QRectF, size: int, corner: float) -> None:
    rng = Random(size)
    painter.save()
    painter.setClipPath(rounded(area, corner), Qt.ClipOperation.IntersectClip)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(26):
        star = QPointF(rng.random() * area.width(), rng.random() * area.height() * 0.6)
        painter.setBrush(theme.faded(theme.TEXT, rng.uniform(0.4, 1)))
        painter.drawEllipse(area.topLeft() + star, *[rng.uniform(0.3, 0.9)] * 2)
    inset = corner * 0.1 * (size < 4)  # round corners must not cut into a heap
    paint_litter(painter, area.adjusted(inset, 0, -inset, -3.4 * inset), size)
    painter.restore()


@detail
def _paint_pattern(painter: QPainter, panel: QPainterPath, deck: str) -> None:
    painter.setClipPath(panel)
    ink = theme.faded(POWER_COLOURS[deck], 0.3)
    for row in range(10):
        for column in range(7):
            paint_sign(painter, QPointF(column * 16 + row % 2 * 8 - 2, row * 15 + 3), 6, deck, ink)
