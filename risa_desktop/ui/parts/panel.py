"""The console's bands and panels, and short ways to lay things out on them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.theme import px

_AFTER_START_MS = 500  # scrolling by touch makes Qt load classes that nothing else needs yet

Item = QWidget | QLayout | None
"""`None` is a stretch."""


@guard_events
class Band(QWidget):
    """A heading set into a rounded bar."""

    def __init__(self, title: str, colour: QColor = theme.LILAC) -> None:
        super().__init__()
        self._colour, self._title = colour, ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_title(title)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.setAccessibleName(title)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(self._title_width()) + px(60), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            bar = QRectF(0, (self.height() - px(16)) / 2, self.width(), px(16))
            width = min(self._title_width(), self.width() - px(52))
            title = QRectF(px(26), 0, width, self.height())
            draw_text(painter, title, self._title, theme.font("heading"), self._colour, LEFT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            for left, right in ((0, px(18)), (title.right() + px(8), self.width())):
                painter.setClipRect(QRectF(left, 0, right - left, self.height()))
                painter.drawRoundedRect(bar, px(8), px(8))

    def _title_width(self) -> float:
        return QFontMetricsF(theme.font("heading")).horizontalAdvance(self._title) + 1


@guard_events
class Panel(QWidget):
    """A dark rounded card, under a band if it has a title. Fill its `body`."""

    def __init__(self, title: str = "", colour: QColor = theme.LILAC) -> None:
        super().__init__()
        self.ground = theme.PANEL
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(px(14), px(10), px(14), px(14))
        self.body.setSpacing(px(theme.GAP))
        self._colour = colour
        if title:
            self.band.set_title(title)

    @cached_property
    def band(self) -> Band:
        band = Band("", self._colour)
        self.body.insertWidget(0, band)
        return band

    def add(self, *items: Item) -> None:
        _fill(self.body, items)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.ground)
            painter.drawRoundedRect(self.rect(), px(theme.RADIUS), px(theme.RADIUS))


def row(*items: Item, gap: int = theme.GAP, shares: Sequence[int] = ()) -> QBoxLayout:
    """`shares` of the spare room go to the first items, in their order."""
    return _box(QHBoxLayout(), items, gap, shares)


def column(*items: Item, gap: int = theme.GAP, shares: Sequence[int] = ()) -> QBoxLayout:
    return _box(QVBoxLayout(), items, gap, shares)


def holder(layout: QLayout) -> QWidget:
    """A bare widget around a layout, so that it can be hidden or sized as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(QWidget())  # PySide would build every class to tell what Qt's own is
    area.setWidgetResizable(True)
    QTimer.singleShot(_AFTER_START_MS, area, lambda: QScroller.grabGesture(area.viewport()))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holder(content) if isinstance(content, QLayout) else content)
    return area


def empty(layout: QLayout) -> None:
    """Remove and delete all that a layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def tab_through(after: QWidget, *parts: QWidget) -> None:
    """Tab goes from `after` through the fields of these. Widgets made late would come last."""
    fields = (
        field
        for part in parts
        for field in part.findChildren(QWidget)
        if part.isAncestorOf(field)  # a combo box's list is a window of its own
    )
    tabbed = [field for field in fields if field.focusPolicy() & Qt.FocusPolicy.TabFocus]
    for before, following in pairwise((after, *tabbed)):
        QWidget.setTabOrder(before, following)


def _box(box: QBoxLayout, items: tuple[Item, ...], gap: int, shares: Sequence[int]) -> QBoxLayout:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(px(gap))
    _fill(box, items)
    for index, share in enumerate(shares):
        box.setStretch(index, share)
    return box


def _fill(box: QBoxLayout, items: tuple[Item, ...]) -> None:
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
