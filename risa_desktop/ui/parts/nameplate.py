"""The event's name and logo on a table, as a plate set into it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.paint import around, draw_text, rounded

_HEIGHT, _WIDEST_NAME, _WIDEST_LOGO = 24, 340, 130


def draw_nameplate(painter: QPainter, centre: QPointF) -> None:
    """Nothing, until the organiser has named the event or given it a logo."""
    if not brand.is_own():
        return
    name, font, gap = brand.current().name, theme.display_font(_HEIGHT * 0.66), _HEIGHT * 0.4
    logo = brand.logo_width(_HEIGHT - 4, _WIDEST_LOGO)
    words = min(QFontMetricsF(font).horizontalAdvance(name) + 1, _WIDEST_NAME)
    plate = around(centre, (logo and logo + gap) + words + 3 * gap, _HEIGHT)
    painter.fillPath(shape := rounded(plate, _HEIGHT / 2), theme.BLACK)
    painter.strokePath(shape, QPen(theme.BRASS, 1.5))
    inside = plate.adjusted(1.5 * gap, 2, -1.5 * gap, -2)
    if logo:
        brand.draw_logo(
            painter, QRectF(inside.left(), inside.top(), logo, _HEIGHT - 4), theme.BLACK
        )
    inside.setLeft(inside.right() - words)
    draw_text(painter, inside, name, font, theme.FELT_INK, shrink=0.55)
