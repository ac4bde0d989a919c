"""The baseline frame: a window that only repaints, with one smoothly rotated picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget


class Turning(QWidget):
    def __init__(self, zoom):
        super().__init__()
        self.resize(1920 * zoom, 1080 * zoom)
        self.move(self.width(), 0)
        self.angle, self.picture = 0, QPixmap(900 * zoom, 900 * zoom)
        self.picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self.picture) as painter:
            painter.setBrush(Qt.GlobalColor.darkRed)
            painter.drawEllipse(self.picture.rect())

    def paintEvent(self, event):
        self.angle += 7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self.rect().center())
            painter.rotate(self.angle)
            painter.drawPixmap(-self.picture.rect().center(), self.picture)
