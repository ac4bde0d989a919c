"""Poker's cloths: the twin sunset for hold'em, and lanterns on the reef for the draw."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.poker.state import Terms
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.cloth import Cloth
from risa_desktop.ui.parts.scenery import lanterns, palms, shallows, shore, sky

_HORIZON = 300  # the board lies on the greater sun, and words are printed on the water


def _paint_sunset(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shore.paint_seascape(painter, area, hour, _HORIZON, sky.twin_suns(520, _HORIZON, 104), reach=30)
    sky.paint_clouds(painter, QRectF(60, 110, 920, 40), hour)
    shore.paint_island(painter, QRectF(20, _HORIZON - 76, 380, 76), hour)
    shore.paint_island(painter, QRectF(700, _HORIZON - 54, 330, 54), hour)
    shore.paint_resort(painter, QPointF(776, _HORIZON + 8), 130, hour)
    for foot, crown, spread in (((30, 400), (104, 176), 98), ((1016, 400), (940, 170), 92)):
        palms.paint_palm(painter, QPointF(*foot), QPointF(*crown), spread, hour.shade)
    lanterns.paint_garland(painter, QPointF(322, 36), QPointF(470, 36), 3, 8, sag=12)
    lanterns.paint_garland(painter, QPointF(718, 36), QPointF(570, 36), 3, 8, sag=12)


def _paint_reef(painter: QPainter, area: QRectF, hour: theme.Hour) -> None:
    shallows.paint_shallows(painter, area, hour)
    glimmer = theme.faded(theme.LANTERNS[4], 0.4)
    shallows.paint_shoal(painter, QPointF(420, 300), 130, (230, 310), glimmer)
    shallows.paint_shoal(painter, QPointF(620, 300), 130, (50, 130), glimmer)
    shallows.paint_ray(painter, QPointF(760, 440), 84, -50, theme.faded(hour.shade, 0.4))
    palms.paint_fronds(painter, QPointF(90, 40), 44, 190, hour)
    palms.paint_fronds(painter, QPointF(950, 560), 224, 190, hour)
    for x, y, radius, colour in (
        (436, 68, 13, 1),
        (606, 66, 11, 3),
        (888, 110, 14, 2),
        (164, 490, 15, 1),
    ):
        lanterns.paint_afloat(painter, QPointF(x, y), radius, theme.LANTERNS[colour])


HOLDEM = Cloth(theme.SUNSET, _paint_sunset, horizon=_HORIZON)
DRAW = Cloth(theme.REEF, _paint_reef, bamboo=True)


def cloth_of(terms: Terms) -> Cloth:
    return HOLDEM if terms.board_deals else DRAW
