"""What the guest is told: a headline, a sentence or two, and the time that they have."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.laptop.guests_laptop import Timer
from risa_desktop.ui.pages.self_service.timer import draw_timer
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fitting import PITCH, draw_fitted, fitted
from risa_desktop.ui.parts.paint import LEFT, around, draw_text
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.ui.parts.theme import px

_ROOMY = 230


class Words(NamedTuple):
    headline: str = ""
    colour: QColor = theme.TEXT
    detail: str = ""
    timer: Timer | None = None
    timer_label: str = ""
    link: str = ""  # for a QR code


@guard_events
class GuestPrompt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words = Words()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_words(self, words: Words) -> None:
        if words != self.words:
            self.words = words
            self.setAccessibleName(words.headline)
            self.setAccessibleDescription(words.detail)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        words, rest = self.words, QRectF(self.rect())
        tight = rest.height() < px(_ROOMY)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if words.timer:
                bar = QRectF(0, 0, rest.width(), px(26 if tight else 38))
                draw_timer(painter, bar, words.timer, words.timer_label)
                rest.setTop(bar.bottom())
            rest.adjust(px(6), px(6 if tight else 8), -px(4), 0)
            top = QRectF(rest.left(), rest.top(), rest.width(), px(40 if tight else 76))
            draw_fitted(
                painter, top, words.headline, (px(32 if tight else 52), px(16)), words.colour, LEFT
            )
            rest.setTop(top.bottom() + px(2 if tight else 8))
            if words.link:
                side = min(rest.width(), rest.height() - px(104))
                code = rest.adjusted(0, rest.height() - side, 0, 0)
                draw_qr_card(painter, around(code.center(), side, side), words.link)
                rest.setBottom(code.top() - px(6))
            _draw_paragraph(painter, rest, words.detail)


def _draw_paragraph(painter: QPainter, area: QRectF, text: str) -> None:
    """From the top of `area`, as large as it fits."""
    if text and area.height() >= px(14):
        size, lines = fitted(text, area.width(), area.height(), px(22), px(12), theme.body_font)
        for at, line in enumerate(lines):
            place = QRectF(area.left(), area.top() + at * size * PITCH, area.width(), size)
            draw_text(painter, place, line, theme.body_font(size), theme.TEXT, LEFT, shrink=1)
