"""What the painters of this felt share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import Who
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import PlaceView, TribblesView
from risa_desktop.ui.games.tribbles.card import paint_picture
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import CENTRE, around, draw_text, rounded
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.parts.sketch import draw_slow
from risa_desktop.ui.table.stage import Paint

STRIP = QRectF(34, 402, 972, 166)
"""Along the bottom: the open hand, the count of a winner's cards, or the table of returns."""


@dataclass(frozen=True)
class Sitter:
    player: str
    who: Who | None
    place: PlaceView | None  # None until they stake


@dataclass(frozen=True)
class Scene:
    settings: TribblesSettings
    view: TribblesView
    sitters: tuple[Sitter | None, ...]  # four, clockwise from the top left
    picked: str | None
    interactive: bool
    draw_cached: Callable[[QPainter, Hashable, QRectF, Paint, object], None]  # as `Felt` has it

    def who(self, player: str | None) -> Who | None:
        return next((s.who for s in self.sitters if s and s.player == player), None)

    def name(self, player: str | None) -> str:
        return name_of(self.who(player))

    def short_name(self, player: str | None) -> str:
        return short_name(self.name(player))

    def corner_of(self, player: str) -> int:
        return next(at for at, s in enumerate(self.sitters) if s and s.player == player)

    def paint_litter(self, painter: QPainter, area: QRectF, size: int, corner: float) -> None:
        """A value's picture, without the card around it."""
        key = ("litter", size, area.width(), area.height())

        def paint(inner: QPainter) -> None:
            draw_slow(inner, area, paint_picture, area, size, corner)

        self.draw_cached(painter, key, area, paint, None)


def paint_plate(
    painter: QPainter, area: QRectF, edge: QColor | None = None, opacity: float = 0.45
) -> None:
    shape = rounded(area, 14)
    painter.fillPath(shape, theme.faded(theme.SPACE, opacity))
    if edge:
        painter.strokePath(shape, QPen(edge, 3))


def paint_key(painter: QPainter, centre: QPointF, text: str) -> None:
    """The key that presses what lies under it."""
    cap = around(centre, 24, 24)
    painter.setPen(QPen(theme.AMBER, 1.5))
    painter.setBrush(theme.INK)
    painter.drawRoundedRect(cap, 6, 6)
    draw_text(painter, cap, text, theme.body_font(15, bold=True), theme.AMBER)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: QColor = theme.FELT_INK,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    draw_text(painter, area, text, theme.display_font(size), colour, align, shrink=0.5)


def write_lines(
    painter: QPainter, area: QRectF, text: str, size: float, colour: QColor = theme.TEXT
) -> None:
    painter.setFont(theme.body_font(size))
    painter.setPen(colour)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
