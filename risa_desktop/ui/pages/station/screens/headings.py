"""What the guests' screens say above and beside their figures: titles, the event, announcements."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded


def draw_band(painter: QPainter, area: QRectF, title: str, colour: QColor) -> None:
    height = area.height()
    font = theme.display_font(height * 0.76)
    width = min(QFontMetricsF(font).horizontalAdvance(title) + 1, area.width() - 1.8 * height)
    text = QRectF(area.left() + height * 0.8, area.top(), width, height)
    draw_text(painter, text, title, font, colour, LEFT)
    bar = area.adjusted(0, height * 0.17, 0, -height * 0.17)
    gap = QRectF(text).adjusted(-height * 0.22, 0, height * 0.22, 0)
    painter.fillPath(rounded(bar, bar.height() / 2) - rounded(gap, 0), colour)


def draw_occasion(painter: QPainter, area: QRectF, colour: QColor, ground: QColor) -> None:
    """Its logo, and beside that its name."""
    height = round(area.height())
    if logo := brand.logo_width(height, area.width() * 0.36):
        brand.draw_logo(painter, QRectF(area.left(), area.top(), logo, height), ground)
        area = area.adjusted(logo + 18, 0, 0, 0)
    sizes = round(height * 0.76), round(height * 0.2)
    draw_fitted(painter, area, brand.current().name, sizes, colour, LEFT)


def draw_announcement(painter: QPainter, area: QRectF, text: str) -> None:
    painter.fillPath(rounded(area, min(36, area.height() / 2)), theme.BLUE)
    margin = min(24, area.height() / 12)
    inside = area.adjusted(30, margin, -30, -margin)
    draw_fitted(painter, inside, text, (84, 20), theme.INK, lettering=sentence_font)
