"""The attractions' cloth: the night of the lantern festival."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shore

_HORIZON = 476


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(painter, area, hour, _HORIZON, stars=160)
    shore.paint_island(painter, QRectF(380, _HORIZON - 64, 420, 64), hour, haze=0.4)
    shore.paint_resort(painter, QPointF(880, _HORIZON + 4), 190, hour)
    lanterns.paint_rising(painter, QRectF(28, 36, 84, 110), 6, 11)
    lanterns.paint_rising(painter, QRectF(420, 36, 76, 420), 13, 11)
    palms.paint_palm(painter, QPointF(10, 560), QPointF(48, 420), 64, hour.shade)


CLOTH = Cloth(theme.FESTIVAL, _paint, horizon=_HORIZON)
