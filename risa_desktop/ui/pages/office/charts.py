"""A chart's place on a page. The page is painted at once, and the plot follows its library."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.ui.pages.office.figures import Curve
from risa_desktop.ui.parts.chart_library import load_charts
from risa_desktop.ui.parts.panel import Panel
from risa_desktop.ui.parts.theme import px

if TYPE_CHECKING:
    from risa_desktop.ui.pages.office.plot import Plot

__all__ = ["Chart", "Curve"]


class Chart(QWidget):
    """Takes what a `Plot` takes, and keeps the latest until it has one."""

    def __init__(self, name: str, *, timed: bool = False) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self._timed, self._asked = timed, False
        self._fill: Callable[[Plot], None] = lambda plot: plot.show_curves()
        self.setAccessibleName(name)
        self.setMinimumHeight(px(110))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def framed(self, colour: QColor) -> Panel:
        """The chart on a panel that bears its name."""
        panel = Panel(self.accessibleName(), colour)
        panel.body.setContentsMargins(px(10), px(8), px(10), px(4))
        panel.body.setSpacing(0)
        panel.add(self)
        return panel

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(160))

    def show_curves(self, *curves: Curve) -> None:
        self._show(lambda plot: plot.show_curves(*curves))

    def show_bars(self, bars: Sequence[tuple[str, int]], gain: QColor, loss: QColor) -> None:
        self._show(lambda plot: plot.show_bars(bars, gain, loss))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._asked:
            self._asked = True
            load_charts(self, self._make_plot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.plot:
            self.plot.setGeometry(self.rect())

    def _show(self, fill: Callable[["Plot"], None]) -> None:
        self._fill = fill
        if self.plot:
            fill(self.plot)

    def _make_plot(self) -> None:
        from risa_desktop.ui.pages.office.plot import Plot

        self.plot = plot = Plot(self.accessibleName(), timed=self._timed)
        plot.setParent(self)
        plot.setGeometry(self.rect())
        self._fill(plot)
        plot.show()
