"""Plots in the console's look, or in ink for paper. Importing this loads pyqtgraph."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime
from html import escape

import pyqtgraph
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics

from risa_desktop.ui.pages.office.figures import Curve
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.plot_picture import adopt_strays
from risa_desktop.words import number, signed

_TEXT_SIZE = 13
_WIDEST_NAME = 260  # of a bar, or it would leave the bars no room


class _WholeAxis(pyqtgraph.AxisItem):  # type: ignore[misc]
    def tickValues(self, least: float, most: float, size: float) -> list[tuple[float, list[float]]]:
        levels = super().tickValues(least, most, size)
        return [(step, [tick for tick in ticks if tick == round(tick)]) for step, ticks in levels]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [number(round(value)) for value in values]


class Plot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    """With `timed`, x is seconds since 1970. Pointing at a line chart reads its values."""

    def __init__(
        self, name: str, *, timed: bool = False, ink: QColor = theme.DIM, scale: float | None = None
    ) -> None:
        bottom = pyqtgraph.DateAxisItem("bottom") if timed else _WholeAxis("bottom")
        axes = {"left": _WholeAxis("left"), "bottom": bottom}
        super().__init__(background=None, axisItems=axes, enableMenu=False)
        adopt_strays(self)
        self._timed, self._ink, self._scale = timed, ink, scale or theme.scale()
        self._font = theme.body_font(self._px(_TEXT_SIZE))
        self._curves: Sequence[Curve] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setStyleSheet("background: transparent; border: none")
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.getPlotItem().setContentsMargins(0, self._px(6), self._px(12), 0)
        for axis in axes.values():
            axis.setPen(theme.faded(ink, 0.5), width=self._px(0.8))
            axis.setTextPen(ink)
            axis.setStyle(tickFont=self._font, maxTickLevel=0, tickTextOffset=self._px(6))
            axis.enableAutoSIPrefix(False)
        bottom.setHeight(self._px(26))
        self._reading = pyqtgraph.TextItem(color=theme.TEXT, fill=theme.RAISED)
        self._reading.setFont(self._font)
        self._reading.setZValue(10)
        self.scene().sigMouseMoved.connect(self._read_at)

    def show_curves(self, *curves: Curve) -> None:
        self._start_again(curves)
        self.showGrid(y=True, alpha=0.35)
        for curve in self._curves:
            dashes = Qt.PenStyle.DashLine if curve.dashed else Qt.PenStyle.SolidLine
            fill = (
                {"fillLevel": 0, "brush": theme.faded(curve.colour, 0.16)} if curve.filled else {}
            )
            pen = pyqtgraph.mkPen(curve.colour, width=self._px(2), style=dashes)
            self.plot(*map(list, zip(*curve.points, strict=True)), pen=pen, antialias=True, **fill)
        keys = ("&nbsp;" * 5).join(map(_key_to, self._curves)) if len(self._curves) > 1 else None
        self.setTitle(keys, justify="right", size=f"{self._font.pixelSize()}px")
        if keys:
            plot = self.getPlotItem()
            plot.titleLabel.setMaximumHeight(self._px(24))
            plot.layout.setRowFixedHeight(0, self._px(24))
        points = [point for curve in self._curves for point in curve.points] or [(0, 0)]
        xs, ys = zip(*points, strict=True)
        for side in ("bottom", "left"):
            self.getAxis(side).setStyle(showValues=bool(self._curves))
        self.setXRange(min(xs), max(*xs, min(xs) + (60 if self._timed else 1)), padding=0.01)
        self.setYRange(min(*ys, 0), max(*ys, 4), padding=0.06)
        self._make_room_for(number(max(*ys, 4) * 11 // 10))

    def show_bars(self, bars: Sequence[tuple[str, int]], gain: QColor, loss: QColor) -> None:
        """Named bars to either side of zero, each with its amount."""
        self._start_again(())
        self.hideAxis("bottom")
        metrics, widest = QFontMetrics(self._font), self._px(_WIDEST_NAME)
        names = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, widest) for name, _ in bars]
        self.getAxis("left").setTicks([[(-place, name) for place, name in enumerate(names)]])
        self.getAxis("left").setStyle(tickLength=0)
        for place, (_, value) in enumerate(bars):
            colour = gain if value >= 0 else loss
            self.addItem(
                pyqtgraph.BarGraphItem(
                    x0=0, x1=[value], y=[-place], height=0.62, brush=colour, pen=colour
                )
            )
            amount = pyqtgraph.TextItem(signed(value), self._ink, anchor=(0, 0.5))
            amount.setFont(self._font)
            amount.setPos(max(0, value), -place)
            self.addItem(amount)
        self._make_room_for(*names)
        values = [0, *(value for _, value in bars)]
        span = max(values) - min(values) or 1
        self.setXRange(min(values), max(values) + span * 0.35, padding=0.02)
        self.setYRange(0.5 - max(len(bars), 1), 0.5, padding=0)

    def leaveEvent(self, event: QEvent) -> None:
        self._reading.hide()
        super().leaveEvent(event)

    def _px(self, length: float) -> int:
        return round(length * self._scale)

    def _make_room_for(self, *labels: str) -> None:
        """Left to itself, the axis finds its width only after it has been painted."""
        widths = map(QFontMetrics(self._font).horizontalAdvance, labels)
        self.getAxis("left").setWidth(max(widths, default=0) + self._px(16))

    def _start_again(self, curves: Sequence[Curve]) -> None:
        self.clear()
        self._curves = [curve for curve in curves if curve.points]
        self._reading.hide()
        self.addItem(self._reading, ignoreBounds=True)

    def _read_at(self, place: QPointF) -> None:
        box = self.getViewBox()
        if not self._curves or not box.sceneBoundingRect().contains(place):
            self._reading.hide()
            return
        point = box.mapSceneToView(place)
        x = point.x()
        texts = [f"{datetime.fromtimestamp(x):%H:%M}" if self._timed else number(round(x))]
        for curve in self._curves:
            at = max(0, bisect_right(curve.points, x, key=lambda known: known[0]) - 1)
            texts.append(f"{curve.name}: {number(curve.points[at][1])}")
        middle = box.sceneBoundingRect().center()
        self._reading.setText("\n".join(texts))
        self._reading.setAnchor((int(place.x() > middle.x()), int(place.y() > middle.y())))
        self._reading.setPos(point)
        self._reading.show()


def _key_to(curve: Curve) -> str:
    sample = "– –" if curve.dashed else "——"
    return f'<span style="color: {curve.colour.name()}">{sample} {escape(curve.name)}</span>'
