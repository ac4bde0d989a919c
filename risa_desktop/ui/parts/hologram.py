"""A hologram's face. The phones show the same drawings."""

import math
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from risa_desktop.paths import RESOURCES
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around

LIGHT = QColor("#6ff0ff")


def draw_face(
    painter: QPainter, centre: QPointF, radius: float, key: str, shimmer: float | None = None
) -> None:
    """`shimmer` runs from 0 to 1 as a band of light passes down the face."""
    area = around(centre, 2 * radius, 2 * radius)
    painter.save()
    _drawing(key).render(painter, area)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if shimmer is not None:
        flicker = radius / 9 * math.sin(shimmer * 4 * math.pi)
        painter.setOpacity(0.35)
        _drawing(key).render(painter, area.translated(flicker, 0))
        painter.setOpacity(1)
        middle = area.top() + area.height() * (1.6 * shimmer - 0.3)
        band = QLinearGradient(0, middle - radius / 2, 0, middle + radius / 2)
        for at, opacity in ((0, 0), (0.5, 0.6), (1, 0)):
            band.setColorAt(at, theme.faded(LIGHT, opacity))
        painter.setBrush(band)
    painter.setPen(QPen(LIGHT, radius / 14))
    painter.drawEllipse(area)
    painter.restore()


@cache
def _drawing(key: str) -> QSvgRenderer:
    return QSvgRenderer((RESOURCES / "phone" / f"hologram-{key}.svg").read_bytes())
