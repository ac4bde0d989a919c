"""The latest numbers, above the layout."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QRadialGradient

from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.games.roulette.wheel_art import number_colour
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, around, draw_text
from risa_desktop.ui.table.felt import AnyFelt

HEADER = QRectF(layout.AREA.left(), 26, layout.AREA.width(), 88)
_MEDAL = QPointF(HEADER.left() + 44, HEADER.center().y())
_LISTED = 13


def paint_numbers(
    painter: QPainter, felt: AnyFelt, numbers: Sequence[int | None], headline: str, grown: float = 1
) -> None:
    """`numbers` are oldest first. The newest is a medal, empty while the ball rolls."""
    padded = [*reversed(numbers[-_LISTED - 1 :]), *[None] * (_LISTED + 1)]
    newest, *latest = padded
    paint_number(painter, _MEDAL, 40 * (0.6 + 0.4 * grown), newest)
    line = QRectF(HEADER.left() + 102, HEADER.top() + 4, HEADER.width() - 116, 38)
    draw_text(painter, line, headline, theme.display_font(29), theme.FELT_INK, LEFT, shrink=0.6)
    for index, number in enumerate(latest[:_LISTED]):
        painter.save()
        painter.translate(line.left() + 18 + 40 * index, line.bottom() + 24)
        draw = partial(paint_number, centre=QPointF(), radius=18, number=number)
        felt.draw_cached(painter, ("recent", number), around(QPointF(), 40, 40), draw)
        painter.restore()


def paint_number(painter: QPainter, centre: QPointF, radius: float, number: int | None) -> None:
    if number is None:
        painter.setPen(QPen(theme.faded(theme.FELT_INK, 0.25), 1.2))
        painter.setBrush(theme.faded(theme.INK, 0.14))
        painter.drawEllipse(centre, radius, radius)
        return
    enamel = QRadialGradient(centre - QPointF(0.3, 0.5) * radius, radius * 1.6)
    enamel.setColorAt(0, theme.mixed(number_colour(number), theme.IVORY, 0.14))
    enamel.setColorAt(1, number_colour(number).darker(150))
    painter.setPen(QPen(theme.BRASS, radius / 13))
    painter.setBrush(enamel)
    painter.drawEllipse(centre, radius, radius)
    face = around(centre, 2 * radius, 2 * radius)
    draw_text(painter, face, str(number), theme.display_font(radius * 1.15), theme.IVORY)
