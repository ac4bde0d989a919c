"""Text of any length, as large as it fits its area."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import CENTRE, draw_text, wrapped

Lettering = Callable[[int], QFont]
PITCH = 1.24  # from line to line, in font sizes: accents stand above the capitals


@lru_cache(64)
def fitted(
    text: str, width: float, height: float, largest: int, least: int, lettering: Lettering
) -> tuple[int, tuple[str, ...]]:
    """A size and its lines. Only at the least size is a word split, or the end cut short."""
    for size in range(largest, least, -max(1, largest // 24)):
        metrics = QFontMetricsF(lettering(size))
        lines = wrapped(text, metrics, width, split_words=False)
        narrow = all(metrics.horizontalAdvance(line) <= width for line in lines)
        if narrow and size * (1 + (len(lines) - 1) * PITCH) <= height:
            return size, tuple(lines)
    lines = wrapped(text, QFontMetricsF(lettering(least)), width)
    kept = max(0, int((height / least - 1) / PITCH))
    return least, (*lines[:kept], " ".join(lines[kept:])) if lines[kept:] else tuple(lines)


def draw_fitted(
    painter: QPainter,
    area: QRectF,
    text: str,
    sizes: tuple[int, int],
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    lettering: Lettering = theme.display_font,
) -> None:
    """`sizes` are the largest and the least. It is centred in height."""
    size, lines = fitted(text, area.width(), area.height(), *sizes, lettering)
    pitch = size * PITCH
    top = area.center().y() - len(lines) * pitch / 2
    for index, line in enumerate(lines):
        place = QRectF(area.left(), top + index * pitch, area.width(), pitch)
        draw_text(painter, place, line, lettering(size), colour, align, shrink=1)


def sentence_font(size: int) -> QFont:
    return theme.display_font(size, capitals=False)
