"""The guest's own cards, large enough to tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.network.phones.scene import Card
from risa_desktop.rules.cards import RANKS, SUITS
from risa_desktop.rules.tribbles.cards import POWERS
from risa_desktop.ui.games.tribbles.card import paint_front
from risa_desktop.ui.pages.self_service.buttons import Pressable
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card import Face, paint_card
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded

_WIDTH, _LIFT = 0.62, 0.1  # of the hand's height


@guard_events
class Hand(QWidget):
    pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[_CardButton] = []
        self._count = 0
        self.covers = False  # what lies under it

    def show_cards(self, cards: Sequence[Card], marked: Sequence[int], markable: bool) -> None:
        while len(self._buttons) < len(cards):
            button = _CardButton(self)
            button.clicked.connect(partial(self._press, len(self._buttons)))
            self._buttons.append(button)
        for slot, button in enumerate(self._buttons):
            if slot < len(cards):
                button.show_card(cards[slot], slot in marked)
                button.setEnabled(markable)
            button.setVisible(slot < len(cards))
        self._count = len(cards)
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.covers:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(rounded(QRectF(self.rect()), self.height() / 12), theme.PANEL)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _press(self, slot: int, *checked: bool) -> None:
        self.pressed.emit(slot)

    def _arrange(self) -> None:
        width = round(self.height() * (_WIDTH + 0.06))
        step = min(width, (self.width() - width) / max(1, self._count - 1))
        left = (self.width() - width - step * (self._count - 1)) / 2
        for slot, button in enumerate(self._buttons[: self._count]):
            button.setGeometry(round(left + slot * step), 0, width, self.height())


class _CardButton(Pressable):
    _shown: tuple[Card, bool] | None = None

    def show_card(self, card: Card, marked: bool) -> None:
        if (card, marked) != self._shown:
            self._shown = card, marked
            self.setAccessibleName(card.name)
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._shown:
            card, marked = self._shown
            lift = area.height() * _LIFT * (0.4 if not marked else -0.4)
            centre, width = area.center() + QPointF(0, lift), area.height() * _WIDTH
            lit, dimmed = marked or card.look == "lit", card.look == "dimmed" and not marked
            paint_card(painter, centre, width, _face(card), lit=lit, dimmed=dimmed)


@dataclass(frozen=True)
class _Tribble:
    cell: tuple[int, int]
    figure: str

    def paint(self, painter: QPainter) -> None:
        paint_front(painter, POWERS[self.cell[0]], self.cell[1])
        line, font = QRectF(8, 106, 86, 31), theme.display_font(29)
        draw_text(painter, line, self.figure, font, theme.INK, LEFT, shrink=0.4)


def _face(card: Card) -> Face:
    across, down = card.cell
    if card.sheet == "tribbles":
        return _Tribble(card.cell, card.figure)
    return RANKS[across] + SUITS[down] if down < len(SUITS) else None
