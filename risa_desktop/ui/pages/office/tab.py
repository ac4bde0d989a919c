"""The office's tab: its pages in groups, before, during and after the play."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.ui.kit.menu import Bookmark, Part
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.side_menu import SideMenuTab, turning_hint
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.panel import column, holder, row
from risa_desktop.ui.parts.theme import px

_MENU_WIDTH = 158
_SQUEEZED = 34  # a pill's height on a small screen, under alerts and an announcement


class Group(NamedTuple):
    title: str
    colour: QColor
    parts: Sequence[Part]


class OfficeTab(SideMenuTab):
    def __init__(self, services: Services, groups: Sequence[Group], bookmark: Bookmark) -> None:
        super().__init__(services, [part for group in groups for part in group.parts], bookmark)
        rows = []
        for title, colour, parts in groups:
            pills = column(
                *(self.add_pill(part, "", colour) for part in parts if not part.under), gap=2
            )
            rows.append(row(_Spine(title, colour), pills, gap=5))
        for pill in self.pills.values():
            pill.setMinimumHeight(px(_SQUEEZED))
            pill.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        menu = holder(column(*rows, turning_hint(), None, gap=6))
        menu.setFixedWidth(px(_MENU_WIDTH))
        self.setLayout(row(menu, self.stack, gap=12))
        self.open_part(bookmark.part)

    def take_key(self, name: str) -> bool:
        return not self.current.isAncestorOf(self.focusWidget()) and self.current.take_key(name)

    def bring_forward(self, page: Page) -> None:
        self.stack.setCurrentWidget(page)
        if self.isVisible():
            page.setFocus()


class _Spine(QWidget):
    """An upright bar that names a group of pages."""

    def __init__(self, title: str, colour: QColor) -> None:
        super().__init__()
        self._title, self._colour = title, colour
        self.setAccessibleName(title)
        self.setFixedWidth(px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(QRectF(self.rect()), px(11)), self._colour)
            painter.translate(0, self.height())
            painter.rotate(-90)
            area = QRectF(0, 0, self.height(), self.width())
            draw_text(painter, area, self._title, theme.font("caption"), theme.INK)
