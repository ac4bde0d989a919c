"""Blackjack's cloth: the warm lagoon from above, under the palms."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shallows


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shallows.paint_shallows(painter, area, hour)
    shadow = theme.faded(hour.shade, 0.3)
    shallows.paint_ray(painter, QPointF(300, 196), 104, 62, shadow)
    shallows.paint_ray(painter, QPointF(238, 252), 54, 48, shadow)
    shallows.paint_shoal(painter, QPointF(640, 130), 150, (78, 142), theme.faded(theme.AMBER, 0.55))
    palms.paint_fronds(painter, QPointF(-14, 66), 28, 220, hour)
    palms.paint_fronds(painter, QPointF(1056, 4), 140, 210, hour)
    for x, y, radius, colour in (
        (352, 94, 13, 1),
        (688, 98, 10, 2),
        (60, 226, 11, 3),
        (984, 222, 13, 1),
        (438, 540, 9, 2),
        (602, 540, 9, 3),
    ):
        lanterns.paint_afloat(painter, QPointF(x, y), radius, theme.LANTERNS[colour])


CLOTH = Cloth(theme.LAGOON, _paint, bamboo=True)
