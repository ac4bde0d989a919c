"""A table of text under a heading, with a row that can be picked."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import column
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import signed

T = TypeVar("T")
_STEPS = {"Up": -1, "Down": 1, "PgUp": -8, "PgDown": 8}


class Column(NamedTuple):
    title: str
    share: float  # of the width
    numeric: bool = False


class Tinted(NamedTuple):
    text: str
    colour: QColor


class Line(Struct, Generic[T], frozen=True):
    value: T  # stays picked for as long as a line has it
    cells: Sequence[str | Tinted]

    def tinted(self) -> Iterator[Tinted]:
        return (
            cell if isinstance(cell, Tinted) else Tinted(cell, theme.TEXT) for cell in self.cells
        )


def gain_or_loss(credits: int | None) -> Tinted:
    if credits is None:
        return Tinted("–", theme.DIM)
    return Tinted(signed(credits), theme.GOOD if credits >= 0 else theme.BAD)


class Listing(QWidget, Generic[T]):
    """With `picking`, pass the page's keys to `step`."""

    moved = Signal()  # another line is picked
    clicked = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column], when_empty: str, *, picking: bool = False
    ) -> None:
        super().__init__()
        self._picking = picking
        self.rows = _Lines[T](name, columns, theme.TOUCH if picking else 30)
        self.rows.when_empty = when_empty
        self.setLayout(column(_Heading(self.rows), self.rows, gap=0))
        if picking:
            self.rows.clicked.connect(self._click)
        else:
            self.rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def picked(self) -> T | None:
        return None if self.rows.marked is None else self.rows.items[self.rows.marked].value

    def show_lines(self, lines: Sequence[Line[T]]) -> None:
        before = self.picked
        self.rows.mark(None)
        self.rows.show_items(lines)
        if self._picking and lines:
            self.rows.mark(next((n for n, line in enumerate(lines) if line.value == before), 0))

    def forget_pick(self) -> None:
        """The next lines start from the top."""
        self.rows.mark(None)
        self.rows.scrollToTop()

    def step(self, key: str) -> bool:
        if key not in _STEPS or self.rows.marked is None:
            return False
        self._move_to(max(0, min(self.rows.marked + _STEPS[key], len(self.rows.items) - 1)))
        return True

    def _click(self, index: QModelIndex) -> None:
        self._move_to(index.row())
        self.clicked.emit()

    def _move_to(self, place: int) -> None:
        before = self.rows.marked
        self.rows.mark(place, reveal=True)
        if place != before:
            self.moved.emit()


class _Lines(Rows[Line[T]]):
    def __init__(self, name: str, columns: Sequence[Column], height: int) -> None:
        super().__init__(name, height)
        self.columns = columns

    def places(self, area: QRectF) -> Iterator[tuple[QRectF, Qt.AlignmentFlag]]:
        unit, left = area.width() / sum(one.share for one in self.columns), area.left()
        for place, one in enumerate(self.columns):
            cell = QRectF(left, area.top(), one.share * unit, area.height())
            yield cell.adjusted(px(14) if place else 0, 0, 0, 0), RIGHT if one.numeric else LEFT
            left = cell.right()

    def paint_row(self, painter: QPainter, area: QRectF, item: Line[T], marked: bool) -> None:
        for (place, side), (text, colour) in zip(self.places(area), item.tinted(), strict=True):
            font = theme.font("heading" if side == RIGHT else "body")
            ink = theme.INK if marked else colour
            draw_text(painter, place, text, font, ink, side, shrink=0.5 if side == RIGHT else 0.88)

    def spoken(self, item: Line[T]) -> str:
        return ", ".join(cell.text for cell in item.tinted())


class _Heading(QWidget, Generic[T]):
    def __init__(self, lines: _Lines[T]) -> None:
        super().__init__()
        self._lines = lines
        self.setFixedHeight(px(26))
        lines.verticalScrollBar().rangeChanged.connect(lambda *_: self.update())

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._lines
        area = QRectF(lines.viewport().x(), 0, lines.viewport().width(), self.height())
        places = lines.places(area.adjusted(px(10), 0, -px(12), 0))
        with QPainter(self) as painter:
            for (place, side), one in zip(places, lines.columns, strict=True):
                draw_text(painter, place, one.title, theme.font("caption"), theme.DIM, side)
