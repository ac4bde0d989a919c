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
    if not felt.ready or felt.revealing or felt.table.shown.status not in ("due", "paid"):
        return []
    played = felt.table.shown
    ranked = []
    for line in felt.result_lines(played):
        book = played.books.get(line.player or "")
        net = book.net if book else 0
        if line.player is None:
            ranked.append(((0, 0), line.text, theme.TEXT))
        else:
            colour = theme.GOOD if net > 0 else theme.DIM if net < 0 else theme.TEXT
            text = f"{felt.short_name(line.player)}: {line.text}"
            ranked.append(((1, -max(net, 0)), text, colour))
    return [(text, colour) for _, text, colour in sorted(ranked, key=lambda entry: entry[0])]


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
