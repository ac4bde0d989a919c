"""A pyqtgraph plot for a painted screen, where it scales with all the rest."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget


class PlotPicture:
    """Make one after `load_charts`, or the window stands still while pyqtgraph is imported."""

    def __init__(self, owner: QWidget) -> None:
        import pyqtgraph

        self._view = pyqtgraph.PlotWidget(owner, background=None, enableMenu=False)
        self._view.hide()
        # It makes a menu even if it shows none, with no parent to delete it.
        plot = self._view.getPlotItem()
        plot.ctrlMenu.setParent(self._view, plot.ctrlMenu.windowFlags())
        plot.stateGroup.setParent(self._view)
        self._kept: tuple[object, QPixmap] | None = None

    def draw(
        self, painter: QPainter, area: QRectF, data: object, fill: Callable[[Any, float], None]
    ) -> None:
        """`fill` gets an empty `PlotItem`, and the pixels in a unit for the widths of its pens.

        It is called again only for other `data`.
        """
        zoom = painter.deviceTransform().m11()
        if self._kept is None or self._kept[0] != (data, zoom):
            plot, scene = self._view.getPlotItem(), QRectF(QPointF(), area.size())
            plot.clear()
            plot.hideButtons()
            plot.setGeometry(scene)
            fill(plot, zoom)
            plot.layout.activate()
            self._view.scene().prepareForPaint()
            picture = QPixmap((area.size() * zoom).toSize())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as inner:
                self._view.scene().render(inner, QRectF(picture.rect()), scene)
            self._kept = (data, zoom), picture
        painter.drawPixmap(area, self._kept[1], QRectF(self._kept[1].rect()))
