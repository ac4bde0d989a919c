"""Seconds that run out."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.laptop.guests_laptop import Timer
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded

_HURRY_SECONDS = 10


def draw_timer(painter: QPainter, area: QRectF, timer: Timer, label: str) -> None:
    """A bar that empties. Its words are dark on the part that is left, and light on the rest."""
    height, colour = area.height(), theme.BAD if timer.left <= _HURRY_SECONDS else theme.BLUE
    left = QRectF(area)
    left.setWidth(area.width() * timer.left / max(1, timer.seconds))
    words, font = area.adjusted(height / 2, 0, -height / 2, 0), theme.display_font(height * 0.6)
    for part, ground, ink in ((area, theme.RAISED, theme.TEXT), (left, colour, theme.INK)):
        painter.save()
        painter.setClipRect(part)
        painter.fillPath(rounded(area, height / 2), ground)
        draw_text(painter, words.adjusted(0, 0, -height, 0), label, font, ink, LEFT, shrink=0.55)
        painter.restore()
    figure = area.adjusted(area.width() - height * 1.3, 2, -2, -2)
    painter.fillPath(rounded(figure, figure.height() / 2), theme.SPACE)
    draw_text(painter, figure, str(ceil(timer.left)), font, colour)
