"""One line for all that the window has to announce."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import RIGHT, draw_text, rounded, wrapped
from risa_desktop.ui.parts.theme import px

_TURN_MS = 5000
_MARGIN, _COUNTER = 10, 40


class Message(NamedTuple):
    text: str
    colour: QColor


@guard_events
class Ticker(Label):
    """Messages take turns, and so do the lines of a long one. A screen reader gets them all."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", "strong")
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lines: list[Message] = []
        self._messages: Sequence[Message] = ()
        self._at = 0
        self.turns = QTimer(self, interval=_TURN_MS)
        self.turns.timeout.connect(self._next)
        self.hide()

    @property
    def line(self) -> Message:
        return self.lines[self._at]

    def show_messages(self, messages: Sequence[Message]) -> None:
        """A new one is shown at once."""
        if messages != self._messages:
            new = next((it for it in messages if it not in self._messages), None)
            self._messages = messages
            self.setText("\n".join(it.text for it in messages))
            self._break_lines(first=new)
            self.setVisible(bool(messages))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._break_lines()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            return
        area = QRectF(self.rect())
        words = area.adjusted(px(_MARGIN), 0, -px(_MARGIN), 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(area, area.height() / 2), self.line.colour)
            if len(self.lines) > 1:
                count = f"{self._at + 1}/{len(self.lines)}"
                draw_text(painter, words, count, theme.font("small"), theme.INK, RIGHT)
            words.setRight(words.right() - px(_COUNTER))
            draw_text(painter, words, self.line.text, self.font(), theme.INK)

    def _break_lines(self, first: Message | None = None) -> None:
        metrics = QFontMetricsF(self.font())
        width = max(px(100), self.width() - px(2 * _MARGIN + _COUNTER))
        self.lines, self._at = [], 0
        for message in self._messages:
            if message == first:
                self._at = len(self.lines)
            *begun, last = wrapped(" ".join(message.text.split()), metrics, width - px(16))
            parts = [*(f"{part} …" for part in begun), last]
            self.lines += [Message(part, message.colour) for part in parts]
        if len(self.lines) > 1:
            self.turns.start()
        else:
            self.turns.stop()
        self.update()

    def _next(self) -> None:
        self._at = (self._at + 1) % len(self.lines)
        self.update()
