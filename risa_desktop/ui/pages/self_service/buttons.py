"""Buttons for a guest who stands, in a dim hall, and has never seen the program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.keys import key_label
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.theme import px

Look = Literal["main", "plain", "quiet", "leave"]
_GROUNDS = {"main": theme.AMBER, "plain": theme.LILAC, "quiet": theme.RAISED, "leave": theme.PEACH}
_MAIN, _OTHER, _CROWDED, _GAP = 70, 54, 44, 6


@dataclass(frozen=True)
class Option:
    label: str
    do: Callable[[], object] = field(compare=False)
    look: Look = "plain"
    note: str = ""


@guard_events
class Pressable(QAbstractButton):
    """It never takes the focus. The page moves its own pointer over these, for the keyboard."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pointed = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()))
            if self.pointed:
                ring = QRectF(self.rect()).adjusted(px(2), px(2), -px(2), -px(2))
                for colour, width in ((theme.INK, 6), (theme.TEXT, 3)):
                    painter.strokePath(rounded(ring, px(16)), QPen(colour, px(width)))


class BigButton(Pressable):
    def __init__(self, option: Option, key: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.option, self._key = option, key
        self.setAccessibleName(option.label)
        self.clicked.connect(lambda: self.option.do())

    def show_option(self, option: Option, key: str = "") -> None:
        changed, self.option = (option, key) != (self.option, self._key), option
        if changed:
            self._key = key
            self.setDown(False)  # a finger that is on its way up meant the button that was here
            self.setAccessibleName(option.label)
            self.setAccessibleDescription(option.note)
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        option, body = self.option, area.adjusted(1, 1, -1, -1)
        ground = _GROUNDS[option.look]
        ink = theme.LILAC if option.look == "quiet" else theme.INK
        if self.isDown():
            ground = ground.darker(125)
        elif self.underMouse():
            ground = theme.mixed(ground, theme.TEXT, 0.08 if option.look == "quiet" else 0.25)
        light = QLinearGradient(body.topLeft(), body.bottomLeft())
        light.setColorAt(0, ground.lighter(108))
        light.setColorAt(1, ground.darker(110))
        shape = rounded(body, min(body.height() / 2, px(30)))
        painter.fillPath(shape, light)
        if option.look == "quiet":
            painter.strokePath(shape, QPen(theme.faded(ink, 0.6), px(1.5)))
        words = body.adjusted(px(14), px(4), -px(14), -px(4))
        if small := " · ".join(filter(None, (option.note, key_label(self._key)))):
            line = words.adjusted(0, words.height() - px(16), 0, 0)
            draw_text(painter, line, small, theme.body_font(px(13), bold=True), ink)
            words.setBottom(line.top() + px(2))
        if option.label in ("+", "−"):  # the condensed font's signs are tiny
            draw_text(painter, body, option.label, theme.body_font(px(32), bold=True), ink)
        else:
            largest = px(34 if option.look == "main" else 23)
            draw_fitted(painter, words, option.label, (largest, px(12)), ink)


class Buttons(QWidget):
    """The lesser ones. Lay `main` out below the dial: it keeps its room, so neither ever moves."""

    def __init__(self) -> None:
        super().__init__()
        self._pool: list[BigButton] = []
        self._others = 0
        self.main = BigButton(Option("", lambda: None), parent=self)
        self.main.setFixedHeight(px(_MAIN))
        self.keep_room(True)
        self.show_options(())

    def keep_room(self, keep: bool) -> None:
        policy = self.main.sizePolicy()
        policy.setRetainSizeWhenHidden(keep)
        self.main.setSizePolicy(policy)

    def show_options(self, options: Sequence[Option]) -> None:
        main = next((option for option in options if option.look == "main"), None)
        others = [option for option in options if option is not main]
        while len(self._pool) < len(others):
            self._pool.append(BigButton(others[len(self._pool)], parent=self))
        for button, option in zip(self._pool, others, strict=False):
            button.show_option(option)
        for at, button in enumerate(self._pool):
            button.setVisible(at < len(others))
        if main:
            self.main.show_option(main, "Enter")
        self.main.setVisible(main is not None)
        self._others = len(others)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count, gap = self._others, px(_GAP)
        columns = 3 if count > 8 else 2
        rows = ceil(count / columns)
        pitch = px(_CROWDED if rows > 2 else _OTHER) + gap
        self.setFixedHeight(max(0, rows * pitch - gap))
        for at, button in enumerate(self._pool[:count]):
            row, column = divmod(at, columns)
            width = (self.width() + gap) // min(columns, count - row * columns)
            button.setGeometry(QRect(column * width, row * pitch, width - gap, pitch - gap))
