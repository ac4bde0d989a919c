"""The preview's two lists, in which a click or Space ticks and unticks a line."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter

from risa_desktop.office.guest_list.answers import Answer
from risa_desktop.office.guest_list.summary import value_of
from risa_desktop.office.guest_list.worksheet import column_letter
from risa_desktop.ui.pages.office.guest_list.preview import Line
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.tick import draw_tick
from risa_desktop.words import number, tr

T = TypeVar("T")
_STEPS = {"Up": -1, "Down": 1, "PgUp": -8, "PgDown": 8, "Home": -(10**6), "End": 10**6}
_TICK_WIDTH = 32
_SHARES: tuple[float, ...] = (0.5, 0.26, 0.24)  # of name, nickname and ticket
_COLOURS = (theme.TEXT, theme.LILAC, theme.BLUE)


@guard_events
class _TickedRows(Rows[T], Generic[T]):
    toggled = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name, theme.TOUCH)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._toggle)

    def take_key(self, name: str) -> bool:
        if not self.items or (name not in _STEPS and name != "Space"):
            return False
        if self.marked is None:
            self.mark(0, reveal=True)
        elif name == "Space":
            self.toggled.emit(min(self.marked, len(self.items) - 1))
        else:
            self.mark(max(0, min(self.marked + _STEPS[name], len(self.items) - 1)), reveal=True)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        event.setAccepted((name == "Space" and event.isAutoRepeat()) or self.take_key(name))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.mark(self.marked or 0)

    def focusOutEvent(self, event: QEvent) -> None:
        self.mark(None)

    def _toggle(self, index: QModelIndex) -> None:
        self.toggled.emit(index.row())


class AnswerRows(_TickedRows[Answer]):
    def __init__(self) -> None:
        super().__init__(tr("Who is coming"))

    def spoken(self, item: Answer) -> str:
        verdict = tr("Taken") if item.coming else tr("Left out")
        return f"{item.heading}: {value_of(item)}, {item.rows}, {verdict}"

    def paint_row(self, painter: QPainter, area: QRectF, item: Answer, marked: bool) -> None:
        def ink(colour: QColor) -> QColor:
            return theme.INK if marked else colour

        colour = theme.AMBER if item.doubtful else theme.GOOD if item.coming else theme.DIM
        _draw_tick(painter, area, item.coming, ink(colour))
        words = area.adjusted(px(_TICK_WIDTH), 0, -px(84 if item.doubtful else 50), 0)
        above = words.adjusted(0, px(2), 0, -area.height() * 0.58)
        below = words.adjusted(0, area.height() * 0.38, 0, -px(2))
        heading = item.heading[:100] or column_letter(item.column)
        draw_text(painter, above, heading, theme.font("small"), ink(theme.DIM), LEFT, shrink=1)
        text = ink(theme.TEXT if item.coming else theme.DIM)
        draw_text(painter, below, value_of(item), theme.font(), text, LEFT, shrink=1)
        for part in (above, below):
            part.setRight(area.right())
        draw_text(painter, below, f"{number(item.rows)}×", theme.font("strong"), text, RIGHT)
        if item.doubtful:
            draw_text(painter, above, tr("Unclear"), theme.font("caption"), ink(colour), RIGHT)


class PreviewRows(_TickedRows[Line]):
    def __init__(self) -> None:
        super().__init__(tr("Preview"))
        self._shares = _SHARES

    def show_items(self, items: Sequence[Line]) -> None:
        """A column that no row fills gives its room to the others."""
        filled = (
            True,
            any(it.listed.nickname for it in items),
            any(it.listed.ticket for it in items),
        )
        shares = [share * shown for share, shown in zip(_SHARES, filled, strict=True)]
        self._shares = tuple(share / sum(shares) for share in shares)
        super().show_items(items)

    def spoken(self, item: Line) -> str:
        listed = item.listed
        return ", ".join(
            filter(None, (listed.name, listed.nickname, listed.ticket, item.verdict, item.clue))
        )

    def paint_row(self, painter: QPainter, area: QRectF, item: Line, marked: bool) -> None:
        def ink(colour: QColor) -> QColor:
            return theme.INK if marked else colour if item.ticked else theme.DIM

        listed, verdict_colour = item.listed, theme.INK if marked else item.colour
        if item.ticked is not None:
            _draw_tick(painter, area, item.ticked, ink(item.colour))
        place = QRectF(area.left() + px(_TICK_WIDTH - 8), area.top(), px(40), area.height())
        draw_text(painter, place, str(listed.row), theme.font("small"), ink(theme.DIM), RIGHT)
        start = place.right() + px(12)
        width = area.right() - start - px(150)
        line = QRectF(start, area.top(), width, area.height() * (0.6 if item.clue else 1))
        if item.clue:
            below = QRectF(start, line.bottom() - px(2), width, area.height() * 0.4)
            draw_text(
                painter, below, item.clue, theme.font("small"), verdict_colour, LEFT, shrink=1
            )
        texts = listed.name, listed.nickname, listed.ticket[:100]
        shares = (1, 0, 0) if item.ticked is None else self._shares
        for text, share, colour in zip(texts, shares, _COLOURS, strict=True):
            cell = QRectF(start, area.top(), width * share - px(8), line.height())
            draw_text(painter, cell, text, theme.font(), ink(colour), LEFT, shrink=1)
            start += width * share
        cell = area.adjusted(area.width() - px(150), 0, 0, 0)
        draw_text(painter, cell, item.verdict, theme.font("caption"), verdict_colour, RIGHT)


def _draw_tick(painter: QPainter, area: QRectF, ticked: bool, ink: QColor) -> None:
    draw_tick(painter, QPointF(area.left() + px(11), area.center().y()), px(10), ticked, ink)
