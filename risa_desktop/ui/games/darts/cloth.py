"""The darts' cloth: the last embers of the day, with the board for a sun."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shore, sky


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    horizon = 546
    shore.paint_seascape(painter, area, hour, horizon, sky.twin_suns(530, horizon, 27), reach=34)
    sky.paint_clouds(painter, QRectF(0, 380, 1040, 90), hour)
    shore.paint_island(painter, QRectF(0, horizon - 60, 260, 60), hour, haze=0.35)
    palms.paint_palm(painter, QPointF(20, 600), QPointF(52, 486), 60, hour.shade)
    palms.paint_palm(painter, QPointF(650, 420), QPointF(572, 78), 96, hour.shade)
    lanterns.paint_garland(painter, QPointF(16, 100), QPointF(170, 16), 3, 10, sag=4)


CLOTH = Cloth(theme.EMBER, _paint)
