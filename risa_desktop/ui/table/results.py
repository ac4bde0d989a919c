"""Who gets how much, and why."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Band, column, empty, scrolling
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.words import tr

_GAP = 4


def result_texts(felt: AnyFelt) -> list[tuple[str, QColor]]:
    """The felt's result, winners first; nothing until it has been revealed."""
    if (result := felt.result) is None:
        return []
    texts = [(note, theme.TEXT) for note in result.notes]
    for fate in result.fates:
        colour = theme.GOOD if fate.rarity else theme.DIM if fate.net < 0 else theme.TEXT
        texts.append((f"{felt.short_name(fate.player)}: {fate.line or fate.why}", colour))
    return texts


def _sums_unbroken(text: str) -> str:
    return re.sub(" ([×=]) ", "\u00a0\\1\u00a0", text)


class ResultList(QWidget):
    """Hidden while there is no result."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[tuple[str, QColor]] = []
        self._labels: list[Label] = []
        self._lines = column(gap=_GAP)
        self._band = Band(tr("Result"), theme.GOOD)
        self._area = scrolling(column(self._lines, None, gap=0))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setMinimumHeight(px(20))
        self.setLayout(column(self._band, self._area, gap=2))
        self.hide()

    def show_result(self, felt: AnyFelt) -> None:
        texts = result_texts(felt)
        if texts == self.texts:
            return
        self.texts = texts
        empty(self._lines)
        self._labels = [
            Label(_sums_unbroken(text), "strong" if ink == theme.GOOD else "small", ink, wrap=True)
            for text, ink in texts
        ]
        for label in self._labels:
            label.setMinimumWidth(1)
            self._lines.addWidget(label)
        self._area.verticalScrollBar().setValue(0)
        self.setVisible(bool(texts))

    def wanted_height(self, width: int) -> int:
        heights = (label.heightForWidth(width - px(14)) + px(_GAP) for label in self._labels)
        return self._band.sizeHint().height() + px(6) + sum(heights)

    def turn_page(self, pages: int) -> None:
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() * 3 // 4)
