"""Who gets how much, and why."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from risa_desktop.ui import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Band, column, empty, scrolling
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.theme import px
from risa_desktop.words import tr


def result_texts(felt: AnyFelt) -> list[tuple[str, QColor]]:
    """The felt's result, winners first; nothing until it has been revealed."""
    if not felt.ready or felt.revealing or felt.round.status not in ("due", "paid"):
        return []
    ranked = []
    for line in felt.result_lines(felt.round):
        book = felt.round.books.get(line.player or "")
        net = book.net if book else 0
        if line.player is None:
            ranked.append(((0, 0), line.text, theme.TEXT))
        else:
            colour = theme.GOOD if net > 0 else theme.DIM if net < 0 else theme.TEXT
            ranked.append(((1, -max(net, 0)), f"{felt.name(line.player)}: {line.text}", colour))
    return [(text, colour) for _, text, colour in sorted(ranked, key=lambda entry: entry[0])]


class ResultList(QWidget):
    """Hidden while there is no result. It asks for no more height than its lines need."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.texts: list[tuple[str, QColor]] = []
        self.wanted_height = self.winners_height = 0
        self._width = width
        self._lines = column(gap=4)
        self._band = Band(tr("Result"), theme.GOOD)
        area = scrolling(column(self._lines, None, gap=0))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setMinimumHeight(px(20))
        self.setLayout(column(self._band, area, gap=2))
        self.hide()

    def show_result(self, felt: AnyFelt) -> None:
        texts = result_texts(felt)
        if texts == self.texts:
            return
        self.texts = texts
        empty(self._lines)
        self.wanted_height = self.winners_height = self._band.sizeHint().height() + px(6)
        for text, colour in texts:
            label = Label(text, "strong" if colour == theme.GOOD else "small", colour, wrap=True)
            label.setMinimumWidth(1)
            self._lines.addWidget(label)
            self.wanted_height += label.heightForWidth(self._width) + px(4)
            if colour != theme.DIM:
                self.winners_height = self.wanted_height
        self.setVisible(bool(texts))
