"""Small pieces that the office's pages share."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QProgressBar, QWidget

from risa_desktop.refusal import Refused
from risa_desktop.ui import theme
from risa_desktop.ui.page import Page
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.theme import px
from risa_desktop.ui.worker import Job
from risa_desktop.words import tr

T = TypeVar("T")


class Tile(QWidget):
    """One large figure over its name."""

    def __init__(self, name: str, colour: QColor = theme.PEACH) -> None:
        super().__init__()
        self._name, self._colour, self.text = name, colour, "–"
        self.setFixedHeight(px(68))
        self.setAccessibleName(name)

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleDescription(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(QRectF(self.rect()), px(theme.RADIUS)), theme.PANEL)
            painter.fillPath(rounded(QRectF(px(10), px(12), px(6), px(44)), px(3)), self._colour)
            line = QRectF(px(26), px(8), self.width() - px(34), px(34))
            draw_text(painter, line, self.text, theme.font("title"), self._colour, LEFT, shrink=0.4)
            line.translate(0, px(26))
            draw_text(painter, line, self._name, theme.font("caption"), theme.DIM, LEFT)


class Switch(QWidget, Generic[T]):
    """Pills of which one is lit."""

    switched = Signal()

    def __init__(self, choices: Mapping[T, str], chosen: T, colour: QColor = theme.BLUE) -> None:
        super().__init__()
        self.pills = {choice: Pill(text, colour=colour) for choice, text in choices.items()}
        group = QButtonGroup(self)
        for pill in self.pills.values():
            pill.setCheckable(True)
            group.addButton(pill)
        self.pills[chosen].setChecked(True)
        group.buttonClicked.connect(lambda _: self.switched.emit())
        self.setLayout(row(*self.pills.values(), gap=4))

    @property
    def chosen(self) -> T:
        return next(choice for choice, pill in self.pills.items() if pill.isChecked())


class JobBar(QWidget):
    """Runs one job of a page at a time, and shows its progress until it ends or is cancelled."""

    busy = Signal(bool)

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._job: Job | None = None
        self._bar = QProgressBar()
        self._doing = Label("", "strong", theme.BLUE)
        self.setLayout(
            row(self._doing, self._bar, Pill(tr("Cancel"), "Esc", self.cancel, quiet=True))
        )
        self.hide()

    def start(self, doing: str, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        def succeed(result: T) -> None:
            self._show(None)
            done(result)

        def fail(refused: Refused) -> None:
            self._show(None)
            self._page.refuse(refused)

        self.cancel()
        self._doing.setText(doing)
        self._bar.setAccessibleName(doing)
        self._bar.setValue(0)
        job = self._page.start_job(work, succeed, fail)
        job.progressed.connect(self._advance)
        self._show(job)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._show(None)

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(100 * share))

    def _show(self, job: Job | None) -> None:
        self._job = job
        self.setVisible(job is not None)
        self.busy.emit(job is not None)
