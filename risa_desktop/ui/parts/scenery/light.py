"""Gradients, glows and the few shapes that all the scenery shares."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around


def downwards(area: QRectF, colours: Sequence[QColor]) -> QLinearGradient:
    gradient = QLinearGradient(area.topLeft(), area.bottomLeft())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), colour)
    return gradient


def paint_glow(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor, strength: float
) -> None:
    glow = QRadialGradient(centre, radius)
    for at, share in ((0, 1), (0.25, 0.55), (0.55, 0.18), (1, 0)):
        glow.setColorAt(at, theme.faded(colour, strength * share))
    painter.fillRect(around(centre, 2 * radius, 2 * radius), glow)


def paint_disc(
    painter: QPainter, centre: QPointF, radius: float, ink: QColor | QBrush | QLinearGradient
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawEllipse(centre, radius, radius)


def paint_streak(
    painter: QPainter, centre: QPointF, size: tuple[float, float], ink: QColor
) -> None:
    """A level sliver with pointed ends: a ripple, or a wisp of cloud."""
    reach, bulge = QPointF(size[0] / 2, 0), QPointF(0, size[1])
    sliver = QPainterPath(centre - reach)
    sliver.quadTo(centre - bulge, centre + reach)
    sliver.quadTo(centre + bulge, centre - reach)
    painter.fillPath(sliver, ink)


def sparkle(centre: QPointF, radius: float) -> QPainterPath:
    """A star of four points."""
    path = QPainterPath(centre + QPointF(0, -radius))
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        path.quadTo(centre, centre + QPointF(x, y) * radius)
    return path


def smooth_loop(corners: Sequence[QPointF]) -> QPainterPath:
    """The rounded shape that a polygon holds."""
    path = QPainterPath((corners[-1] + corners[0]) * 0.5)
    for corner, following in zip(corners, [*corners[1:], corners[0]], strict=True):
        path.quadTo(corner, (corner + following) * 0.5)
    return path
