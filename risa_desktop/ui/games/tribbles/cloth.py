"""Tribbles' cloth: an aurora over the lagoon."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import palms, shore, sky

_HORIZON = 372


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(painter, area, hour, _HORIZON, stars=260)
    sky.paint_aurora(painter, QRectF(0, 30, 1040, 170), theme.LANTERNS[4])
    sky.paint_aurora(painter, QRectF(200, 0, 700, 110), theme.LANTERNS[3], phase=2)
    shore.paint_island(painter, QRectF(330, _HORIZON - 46, 380, 46), hour, haze=0.2)
    palms.paint_palm(painter, QPointF(404, 370), QPointF(424, 268), 46, hour.shade)
    palms.paint_palm(painter, QPointF(640, 370), QPointF(620, 280), 42, hour.shade)


CLOTH = Cloth(theme.AURORA, _paint, horizon=_HORIZON)
