"""Roulette's cloth: the first stars, and the suns going down under the wheel."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import palms, shore, sky

_HORIZON = 528


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(
        painter, area, hour, _HORIZON, sky.twin_suns(176, _HORIZON, 42), stars=260, reach=52
    )
    sky.paint_constellation(painter, ((38, 118), (46, 78), (70, 46), (108, 36)))
    sky.paint_planet(painter, QPointF(312, 56), 11, theme.LILAC)
    shore.paint_island(painter, QRectF(270, _HORIZON - 44, 330, 44), hour)
    shore.paint_island(painter, QRectF(740, _HORIZON - 58, 320, 58), hour, haze=0.4)
    shore.paint_resort(painter, QPointF(440, _HORIZON + 26), 130, hour)
    palms.paint_palm(painter, QPointF(24, 590), QPointF(58, 446), 62, hour.shade)
    palms.paint_palm(painter, QPointF(44, 590), QPointF(94, 506), 40, hour.shade)


CLOTH = Cloth(theme.NIGHT, _paint, horizon=_HORIZON)
