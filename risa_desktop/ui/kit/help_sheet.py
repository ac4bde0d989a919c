"""F1: a game's lesson, the rules with the numbers in force, and the keys."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help, KeyList
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.keys import about_fn, key_label
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row, scrolling
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_ROUND_LESSON = 170  # the height of the title, the buttons and the rules' first heading


class HelpSheet(Sheet):
    def __init__(self, page: Page, content: Help | None, window_keys: KeyList) -> None:
        content = content or Help(tr("Help"))
        super().__init__(page, content.title, None if content.sections else 640, theme.AMBER)
        keys = column(gap=6)
        turning = [("Left Right", tr("Turn the pictures by hand"))] if content.lesson else []
        lists = (tr("Lesson"), turning), (tr("Keys"), content.keys), (tr("Everywhere"), window_keys)
        for title, listed in lists:
            if listed:
                keys.addWidget(Label(title, "heading", theme.BLUE))
                keys.addLayout(_key_grid(listed))
                keys.addSpacing(px(10))
        keys.addWidget(Label(about_fn(), colour=theme.DIM, wrap=True))
        keys.addStretch()
        self._areas: list[QScrollArea] = []
        both = row(gap=24)
        self._lesson = content.lesson
        if content.sections:
            rules = column(*map(_section, content.sections), None, gap=16)
            if self._lesson:
                rules.insertWidget(0, self._lesson.widget)
            self._areas.append(scrolling(rules))
            both.addWidget(self._areas[0], 4 if self._lesson else 3)
        self._areas.append(scrolling(keys))
        self._areas[-1].setMinimumHeight(px(440))
        both.addWidget(self._areas[-1], 2)
        self.add(both)
        self.add_buttons()
        self.open()

    def key_pressed(self, name: str) -> bool:
        if self._lesson and name in ("Left", "Right"):
            self._lesson.step(1 if name == "Right" else -1)
            return True
        steps = {"Down": 60, "Up": -60, "PgDown": 400, "PgUp": -400, "Space": 400}
        for area in self._areas:
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + px(steps.get(name, 0)))
        return name in steps

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._lesson:  # the rules begin in sight under it
            height = min(self.height() - px(_ROUND_LESSON), self.width() * 0.44)
            self._lesson.widget.setFixedHeight(max(px(200), round(height)))

    def scanned(self, code: str) -> None:
        self.dismiss()
        super().scanned(code)


def _section(section: Section) -> QLayout:
    layout = column(Label(section.title, "heading", theme.PEACH), gap=6)
    for paragraph in section.paragraphs:
        layout.addWidget(Label(paragraph, wrap=True))
    if section.table:
        layout.addLayout(_table(section.table))
    return layout


def _table(rows: Sequence[Sequence[str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(0)
    for line, cells in enumerate(rows):
        ground = theme.RAISED if line % 2 else theme.PANEL
        for place, text in enumerate(cells):
            cell = Label(text, "body" if line else "caption", wrap=True)
            ink = theme.TEXT if line else theme.LILAC
            cell.setStyleSheet(f"background: {ground.name()}; color: {ink.name()}")
            cell.setContentsMargins(px(10), px(4), px(10), px(4))
            grid.addWidget(cell, line, place)
            grid.setColumnStretch(place, max(grid.columnStretch(place), len(text) + 4))
    return grid


def _key_grid(keys: KeyList) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(5))
    grid.setColumnMinimumWidth(0, px(170))
    grid.setColumnStretch(1, 1)
    for line, (names, meaning) in enumerate(keys):
        caps = row(None, *map(_key_cap, names.split()), gap=3)
        grid.addLayout(caps, line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Label(meaning, wrap=True), line, 1)
    return grid


def _key_cap(name: str) -> QWidget:
    cap = Label(key_label(name), "small")
    cap.setAlignment(Qt.AlignmentFlag.AlignCenter)
    cap.setStyleSheet(
        f"background: {theme.RAISED.name()}; color: {theme.AMBER.name()}; font-weight: bold;"
        f"border-radius: {px(6)}px; padding: {px(3)}px {px(7)}px"
    )
    return cap
