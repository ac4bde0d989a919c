"""Risa's own sign: the twin suns over the lagoon, with a palm."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.scenery.light import downwards, paint_disc, paint_streak
from risa_desktop.ui.parts.scenery.palms import paint_palm, paint_small_palm

_HORIZON = 14
_SUNS = ((QPointF(4, 4), 20), (QPointF(30, -15), 8))
_RIPPLES = ((20, 56), (27, 42), (34, 28), (41, 14))  # how far down, and how wide


def paint_emblem(painter: QPainter, centre: QPointF, radius: float) -> None:
    """In full colour, as a medal."""
    hour = theme.SUNSET
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 50, radius / 50)
    painter.setClipPath(disc(49), Qt.ClipOperation.IntersectClip)
    above, below = QRectF(-50, -50, 100, 51 + _HORIZON), QRectF(-50, _HORIZON, 100, 36)
    painter.fillRect(above, downwards(above, hour.sky))
    for (middle, size), colours in zip(_SUNS, theme.SUNS, strict=True):
        face = disc(size).translated(middle)
        painter.fillPath(face, downwards(face.boundingRect(), colours))
    painter.fillRect(below, downwards(below, theme.LAGOON.water))
    for down, width in _RIPPLES:
        paint_streak(painter, QPointF(4, down - 1), (width * 0.85, 3), theme.GOLD)
    paint_palm(painter, QPointF(-36, 40), QPointF(-20, -18), 28, hour.shade)
    painter.restore()
    painter.strokePath(disc(radius * 0.98).translated(centre), QPen(theme.BRASS, radius * 0.07))


def print_emblem(painter: QPainter, centre: QPointF, radius: float, palm: QColor) -> None:
    """In a few flat strokes with no ground, which take little of a printer's ink."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 50, radius / 50)
    for down, width in _RIPPLES[:3]:
        paint_streak(painter, QPointF(2, down - 2), (width * 1.7, 3.6), theme.BLUE)
    paint_disc(painter, *_SUNS[1], theme.LANTERNS[1])
    (middle, size), cut = _SUNS[0], 30  # degrees below its middle, where it meets the water
    painter.setBrush(theme.AMBER)
    painter.drawChord(disc(size).translated(middle).boundingRect(), -cut * 16, (180 + 2 * cut) * 16)
    paint_small_palm(painter, QPointF(-36, 16), QPointF(-23, -26), 26, palm)
    painter.restore()


def print_shore(painter: QPainter, area: QRectF, palm: QColor) -> None:
    """A vignette for the foot of a page: palms on a spit of sand, and a few ripples."""
    painter.save()
    painter.translate(area.bottomLeft())
    painter.scale(area.height() / 100, area.height() / 100)
    length = 100 * area.width() / area.height()
    for along, down, share in ((0.36, -10, 0.6), (0.62, -2, 0.5), (0.3, 5, 0.34)):
        paint_streak(painter, QPointF(along * length, down), (share * length, 3.4), theme.BLUE)
    paint_streak(painter, QPointF(80, -12), (160, 12), theme.SAND)
    paint_small_palm(painter, QPointF(70, -12), QPointF(46, -72), 42, palm)
    paint_small_palm(painter, QPointF(86, -12), QPointF(112, -54), 31, palm)
    painter.restore()
