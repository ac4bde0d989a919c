"""The darts' cloth: the last embers of the day, with the board for a third sun."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import star
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shore, sky
from risa_desktop.ui.parts.scenery.light import paint_glow

_BOARD = QPointF(316, 300)
_HORIZON = 546


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(painter, area, hour, _HORIZON, sky.twin_suns(530, _HORIZON, 27), reach=34)
    paint_glow(painter, _BOARD, 420, theme.AMBER, 0.9)
    for reach, strength in ((330, 0.16), (296, 0.4)):
        painter.fillPath(
            star(40, reach, 256).translated(_BOARD), theme.faded(theme.AMBER, strength)
        )
    sky.paint_clouds(painter, QRectF(0, 380, 1040, 90), hour)
    shore.paint_island(painter, QRectF(0, _HORIZON - 60, 260, 60), hour, haze=0.35)
    palms.paint_palm(painter, QPointF(20, 600), QPointF(52, 486), 60, hour.shade)
    palms.paint_palm(painter, QPointF(690, 600), QPointF(572, 78), 96, hour.shade)
    lanterns.paint_garland(painter, QPointF(16, 100), QPointF(170, 16), 3, 10, sag=4)


CLOTH = Cloth(theme.EMBER, _paint, horizon=_HORIZON)
