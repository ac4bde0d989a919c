"""A list that draws its own rows, and stays quick with thousands of them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.theme import px

T = TypeVar("T")
_Index = QModelIndex | QPersistentModelIndex


@guard_events
class Rows(QListView, Generic[T]):
    """Override `paint_row` and `spoken`. It leaves the keyboard to its page."""

    def __init__(self, name: str, height: int) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.marked: int | None = None
        self.when_empty = ""
        self._texts = QStringListModel(self)
        self.setViewport(QWidget())  # PySide would build every class to tell what Qt's own is
        self.setModel(self._texts)
        self.setItemDelegate(_Painter(self, px(height)))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def paint_row(self, painter: QPainter, area: QRectF, item: T, marked: bool) -> None:
        """A marked row lies on amber, so draw it in `theme.INK`."""
        raise NotImplementedError

    def spoken(self, item: T) -> str:
        """The row for a screen reader."""
        raise NotImplementedError

    def show_items(self, items: Sequence[T]) -> None:
        """The list stays scrolled where it is."""
        before, self.items = self.items, items
        if len(before) != len(items):
            scrolled = self.verticalScrollBar().value()
            self._texts.setStringList([self.spoken(item) for item in items])
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        elif before != items:
            # A reset would swallow a click that has begun.
            self._texts.blockSignals(True)
            for index, (old, new) in enumerate(zip(before, items, strict=True)):
                if old != new:
                    self._texts.setData(self._texts.index(index), self.spoken(new))
            self._texts.blockSignals(False)
            self.viewport().update()

    def mark(self, index: int | None, *, reveal: bool = False) -> None:
        if index != self.marked:
            self.marked = index
            self.viewport().update()
        if reveal and index is not None:
            self.scrollTo(self._texts.index(index))

    def turn_page(self, pages: float) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                area = QRectF(0, 0, self.viewport().width(), px(64))
                draw_text(painter, area, self.when_empty, theme.font(), theme.DIM)


class _Painter(QStyledItemDelegate, Generic[T]):
    def __init__(self, rows: Rows[T], height: int) -> None:
        super().__init__(rows)
        self._rows, self._height = rows, height

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        area = QRectF(option.rect).adjusted(0, 1, -px(2), -1)  # type: ignore[attr-defined]
        marked = index.row() == self._rows.marked
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if marked or (self._rows.underMouse() and _is_pointed_at(option)):
            painter.fillPath(rounded(area, px(10)), theme.AMBER if marked else theme.RAISED)
        inner = area.adjusted(px(10), 0, -px(10), 0)
        self._rows.paint_row(painter, inner, self._rows.items[index.row()], marked)
        painter.restore()


def _is_pointed_at(option: QStyleOptionViewItem) -> bool:
    from PySide6.QtWidgets import QStyle  # too slow to build for the first paint

    return bool(option.state & QStyle.StateFlag.State_MouseOver)  # type: ignore[attr-defined]
