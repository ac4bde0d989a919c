"""The board that lists an attraction's outcomes."""

from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from risa_desktop.rules.attractions.settings import MOST_OUTCOMES, Attraction
from risa_desktop.rules.attractions.wording import pays_text
from risa_desktop.rules.guide import percent
from risa_desktop.ui.games.attractions.art import colour_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_text, rounded, wrapped

AREA = QRectF(508, 128, 492, 352)
LETTERS = ascii_uppercase[:MOST_OUTCOMES]
_TALLEST = 70


def row_of(place: int, count: int) -> QRectF:
    columns = 1 if count <= 8 else 2 if count <= 16 else 3
    rows = -(-count // columns)
    column, line = divmod(place, rows)
    width, height = AREA.width() / columns, min(_TALLEST, AREA.height() / rows)
    cell = QRectF(AREA.left() + column * width, AREA.top() + line * height, width, height)
    return cell.adjusted(2, 2, -2, -2)


def place_at(point: QPointF, count: int) -> int | None:
    cells = (row_of(place, count).adjusted(-2, -2, 2, 2) for place in range(count))
    return next((place for place, cell in enumerate(cells) if cell.contains(point)), None)


def paint_row(
    painter: QPainter, attraction: Attraction, place: int, *, lettered: bool, lit: bool = False
) -> None:
    count, outcome = len(attraction.outcomes), attraction.outcomes[place]
    area, narrow = row_of(place, count), count > 8
    height = area.height()
    painter.setPen(QPen(theme.IVORY if lit else theme.faded(theme.FELT_INK, 0.35), 1.5))
    bright = theme.AMBER if outcome.returns or outcome.prize else theme.DIM
    painter.setBrush(bright if lit else theme.faded(theme.SPACE, 0.62))
    painter.drawPath(rounded(area, 12))
    radius, colour = 11 if narrow else min(19, height * 0.36), colour_of(place, attraction)
    spot = QPointF(area.left() + radius + (5 if narrow else 12), area.center().y())
    painter.fillPath(disc(radius + 1.5).translated(spot), theme.INK)
    painter.fillPath(disc(radius).translated(spot), colour)
    if lettered:
        font = theme.display_font(radius * 1.25)
        draw_text(painter, around(spot, 30, 30), LETTERS[place], font, theme.ink_on(colour))
    text = QRectF(area)
    text.setLeft(spot.x() + radius + (5 if narrow else 12))
    text.setRight(area.right() - (6 if narrow else 14))
    pays, font = pays_text(outcome), theme.display_font(20 if narrow else min(36, height * 0.62))
    width = min(QFontMetricsF(font).horizontalAdvance(pays) + 1, text.width() * 0.42)
    figure = QRectF(text.right() - width, text.top(), width, height)
    draw_text(painter, figure, pays, font, theme.INK if lit else theme.AMBER, RIGHT, shrink=0.2)
    text.setRight(figure.left() - 5)
    if attraction.has_wheel and not narrow:
        chance, ink = percent(attraction.chance_of(outcome)), theme.INK if lit else theme.DIM
        figure = QRectF(area.right() - 190, text.top(), 56, height)
        figure.moveRight(min(figure.right(), text.right() - 6))
        draw_text(painter, figure, chance, theme.body_font(14), ink, RIGHT)
        text.setRight(figure.left() - 5)
    size = 16 if narrow else min(24, height * 0.46)
    draw_name(painter, text, outcome.name, size, theme.INK if lit else theme.TEXT, LEFT)


def draw_name(
    painter: QPainter, area: QRectF, name: str, size: float, ink: QColor, align: Qt.AlignmentFlag
) -> None:
    """Whole, on as many lines and in as small letters as that takes."""
    for fitted in range(round(size), 5, -1):
        font = theme.display_font(fitted)
        metrics = QFontMetricsF(font)
        lines = wrapped(name, metrics, area.width(), split_words=fitted < 12)
        pitch = fitted * 1.16
        fits = max(map(metrics.horizontalAdvance, lines)) <= area.width()
        if fits and len(lines) * pitch <= area.height():
            break
    top = area.center().y() - len(lines) * pitch / 2
    for index, line in enumerate(lines):
        row = QRectF(area.left(), top + index * pitch, area.width() + 1, pitch)
        draw_text(painter, row, line, font, ink, align)
