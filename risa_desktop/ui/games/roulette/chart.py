"""How often each number has come up."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter, QPen

from risa_desktop.rules.roulette.game import WHEEL
from risa_desktop.ui.games.roulette.wheel_art import number_colour
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chart_library import load_charts
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.plot_picture import PlotPicture
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.words import tr, tr_n

CHART = QRectF(38, 448, 300, 116)
LOAD_AFTER_MS = 1200


class FrequencyChart(QObject):
    """A pyqtgraph bar chart, kept as a picture.

    The library is slow to import, so that waits until the felt has been drawn and stands still.
    """

    def __init__(self, felt: AnyFelt) -> None:
        super().__init__(felt)
        self._felt = felt
        self._plot: PlotPicture | None = None
        self._loading = QTimer(self, singleShot=True, interval=LOAD_AFTER_MS)
        self._loading.timeout.connect(lambda: load_charts(self, self._build))

    @property
    def loaded(self) -> bool:
        return self._plot is not None

    def draw(self, painter: QPainter, numbers: Sequence[int]) -> None:
        painter.setPen(QPen(theme.faded(theme.FELT_INK, 0.2), 1))
        painter.setBrush(theme.faded(theme.INK, 0.3))
        painter.drawRoundedRect(CHART, 14, 14)
        font = theme.display_font(13, bold=False)
        top = QRectF(CHART.left() + 14, CHART.top() + 4, CHART.width() - 28, 16)
        title = tr_n("The last {n} spin", "The last {n} spins", len(numbers))
        draw_text(
            painter, top, title if numbers else tr("No spins yet"), font, theme.FELT_INK, LEFT
        )
        if not numbers:
            return
        counts = Counter(numbers)
        hot = " · ".join(f"{n} ({times}×)" for n, times in counts.most_common(3) if times > 1)
        if hot:
            text = tr("Most often: {numbers}", numbers=hot)
            draw_text(painter, top.translated(0, 17), text, font, theme.FELT_INK, LEFT)
        if self._plot:
            self._plot.draw(painter, CHART.adjusted(8, 40, -8, -1), counts, partial(_fill, counts))
        elif not self._loading.isActive():
            self._loading.start()

    def _build(self) -> None:
        if self._felt.moving:
            self._loading.start()
        elif not self._plot:
            self._plot = PlotPicture(self._felt)
            self._felt.redraw(CHART)


def _fill(counts: Counter[int], plot: Any, zoom: float) -> None:
    import pyqtgraph

    numbers = range(len(WHEEL))
    colours = [theme.mixed(number_colour(n), theme.IVORY, 0.08) for n in numbers]
    edge = pyqtgraph.mkPen(theme.faded(theme.FELT_INK, 0.75), width=zoom)
    heights = [counts[n] for n in numbers]
    plot.addItem(
        pyqtgraph.BarGraphItem(x=numbers, height=heights, width=0.7, brushes=colours, pen=edge)
    )
    plot.hideAxis("left")
    plot.setRange(xRange=(-0.6, 36.6), yRange=(0, max(2, *heights) * 1.04), padding=0)
    axis = plot.getAxis("bottom")
    axis.setTicks([[(n, str(n)) for n in numbers[::3]]])
    axis.setStyle(tickFont=theme.display_font(11, bold=False), tickLength=0, tickTextOffset=1)
    axis.setStyle(hideOverlappingLabels=False)
    axis.setHeight(18)
    axis.setPen(edge)
    axis.setTextPen(theme.FELT_INK)
