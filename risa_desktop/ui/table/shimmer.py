"""The face of the hologram whose turn it is shimmers."""

from PySide6.QtCore import QElapsedTimer, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts.hologram import draw_face

_FRAME_MS, _PASS_MS = 70, 1100


class Shimmer(QWidget):
    """It lies over the face on the felt, and has a slow clock of its own, which costs little."""

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt)
        self._face = ""
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self, face: str, area: QRect) -> None:
        self._face = face
        self._clock.start()
        self.setGeometry(area.adjusted(-2, -2, 2, 2))
        self.lower()
        self.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._frames.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._frames.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, share = QRectF(self.rect()), self._clock.elapsed() % _PASS_MS / _PASS_MS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_face(painter, area.center(), area.width() / 2 - 2, self._face, share)
