"""A picture of what a laptop is in the hall."""

from math import cos, pi, sin
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around, draw_text, rounded
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

Scene = Literal["alone", "bank", "table", "demo"]

_PICTURE = QRectF(-230, -130, 460, 260)
_TABLES = 6


class LaptopPicture(QWidget):
    def __init__(self, scene: Scene, colour: QColor) -> None:
        super().__init__()
        self.colour, self._scene, self._as_bank = colour, scene, scene == "bank"
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _PICTURE.width(), self.height() / _PICTURE.height())
        angles = (2 * pi * n / _TABLES for n in range(_TABLES))
        tables = [QPointF(180 * cos(angle), 104 * sin(angle)) for angle in angles]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            if self._scene in ("alone", "demo"):
                text = tr("Demo") if self._scene == "demo" else ""
                painter.scale(2.6, 2.6)
                self._laptop(painter, QPointF(), 1.6, True, text)
                return
            for index, place in enumerate(tables):
                lit = self._as_bank or index == 0
                pen = QPen(self.colour if lit else theme.LINE, 3, Qt.PenStyle.DotLine)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawLine(place * 0.3, place)
                here = not self._as_bank and index == 0
                self._laptop(painter, place, 1.15 if here else 0.8, here, "")
            self._laptop(painter, QPointF(), 1.45, self._as_bank, tr("Bank", sense="station"))

    def _laptop(self, painter: QPainter, at: QPointF, size: float, here: bool, text: str) -> None:
        shell = self.colour if here else theme.mixed(theme.LINE, theme.DIM, 0.3)
        lid = around(at - QPointF(0, 3 * size), 64 * size, 42 * size)
        screen = lid.adjusted(3 * size, 3 * size, -3 * size, -3 * size)
        painter.fillPath(rounded(lid, 6 * size), shell)
        painter.fillPath(rounded(screen, 3 * size), theme.SPACE if text else theme.LAGOON.water[0])
        painter.fillPath(rounded(around(at + QPointF(0, 23 * size), 78 * size, 6 * size), 3), shell)
        if text:
            draw_text(painter, screen, text, theme.display_font(24), shell if here else theme.DIM)
        else:
            painter.setPen(QPen(theme.FELT_INK, 1.2))
            painter.drawPath(rounded(around(screen.center(), 38 * size, 18 * size), 9 * size))
