"""The ring toss's cloth: the lagoon at dawn, with the suns coming up behind the peg."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import palms, shore, sky

_HORIZON = 204


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(
        painter, area, hour, _HORIZON, sky.twin_suns(624, _HORIZON, 50), stars=50, reach=70
    )
    sky.paint_clouds(painter, QRectF(280, 100, 480, 22), hour, 3)
    shore.paint_island(painter, QRectF(90, _HORIZON - 52, 360, 52), hour)
    shore.paint_island(painter, QRectF(760, _HORIZON - 38, 280, 38), hour)
    shore.paint_resort(painter, QPointF(350, _HORIZON + 8), 150, hour)
    for edge, side in ((area.left(), 1), (area.right(), -1)):
        palms.paint_palm(
            painter, QPointF(edge, 470), QPointF(edge + side * 66, 226), 92, hour.shade
        )
        palms.paint_palm(
            painter, QPointF(edge, 450), QPointF(edge + side * 104, 330), 58, hour.shade
        )


CLOTH = Cloth(theme.DAWN, _paint, bamboo=True, horizon=_HORIZON)
