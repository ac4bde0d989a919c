"""The dice table's cloth, a late dusk, and its tray, which is a pool of the lagoon."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shallows, shore

_HORIZON = 478


def _paint(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(painter, area, hour, _HORIZON)
    shore.paint_island(painter, QRectF(420, _HORIZON - 46, 280, 46), hour, haze=0.3)
    shore.paint_island(painter, QRectF(780, _HORIZON - 36, 280, 36), hour, haze=0.3)


def _paint_pool(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shallows.paint_shallows(painter, area, hour)
    shallows.paint_shoal(
        painter, area.center() + QPointF(110, -70), 150, (120, 190), theme.faded(theme.AMBER, 0.5)
    )
    shallows.paint_ray(
        painter, area.center() + QPointF(-40, -10), 84, 60, theme.faded(hour.shade, 0.3)
    )
    palms.paint_fronds(painter, area.topLeft() - QPointF(6, 6), 36, 170, hour)
    lanterns.paint_afloat(painter, area.topRight() + QPointF(-46, 44), 12, theme.LANTERNS[1])


CLOTH = Cloth(theme.DUSK, _paint, horizon=_HORIZON)
LINING = Cloth(theme.LAGOON, _paint_pool, bamboo=True)
