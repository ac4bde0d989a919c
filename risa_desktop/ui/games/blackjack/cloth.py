"""Blackjack's cloth: the warm lagoon from above, under the palms."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import palms, shallows


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shallows.paint_shallows(painter, area, hour)
    shallows.paint_beach(painter, QRectF(210, 10, 620, 78))
    shadow = theme.faded(hour.shade, 0.34)
    shallows.paint_ray(painter, QPointF(280, 206), 100, 62, shadow)
    shallows.paint_ray(painter, QPointF(214, 262), 54, 48, shadow)
    shallows.paint_shoal(painter, QPointF(680, 230), 150, (60, 150), theme.faded(theme.AMBER, 0.6))
    palms.paint_fronds(painter, QPointF(-14, 66), 28, 230, hour)
    palms.paint_fronds(painter, QPointF(1062, 40), 146, 220, hour)


CLOTH = Cloth(theme.LAGOON, _paint, bamboo=True)
