"""Painting that every screen needs: text that fits, and soft shadows."""

import re

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.sketch import detail

CENTRE = Qt.AlignmentFlag.AlignHCenter
LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    shrink: float = 0.72,
) -> None:
    """One line, its capitals centred on the height of `area`.

    A text that is too wide shrinks to `shrink` of its size, and is then cut short.
    """
    metrics = QFontMetricsF(font)
    width = metrics.horizontalAdvance(text)
    if width > area.width() and text:
        font = QFont(font)
        font.setPixelSize(max(1, int(font.pixelSize() * max(shrink, area.width() / width))))
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 1)
        width = metrics.horizontalAdvance(text)
    spare = area.width() - width
    left = area.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(QPointF(left, area.center().y() + metrics.capHeight() / 2), text)


def wrapped(text: str, metrics: QFontMetricsF, width: float, split_words: bool = True) -> list[str]:
    lines = [""]
    # Czech leaves no word of one letter at the end of a line.
    for word in re.split(r"(?<= )(?<!\b[^\W\d] )|(?<=\w\w-)(?!\d|\w\b)", text):
        too_long = split_words and metrics.horizontalAdvance(word.rstrip()) > width
        for piece in word if too_long else [word]:
            if lines[-1] and metrics.horizontalAdvance((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


@detail
def draw_shadow(painter: QPainter, shape: QPainterPath, blur: float = 8, drop: float = 3) -> None:
    """A soft shadow under `shape`. It takes several strokes, so keep it to cached pictures."""
    lowered = shape.translated(0, drop)
    shade = theme.faded(QColor("black"), 0.07)
    for step in range(1, 7):
        pen = QPen(shade, blur * step / 3)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(lowered, pen)
    painter.fillPath(lowered, theme.faded(shade, 0.3))


def rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share


def fitted_into(stage: QRectF, room: QSize) -> QTransform:
    """From a drawing's own units to pixels: as large as it fits, and centred."""
    zoom = max(0.01, min(room.width() / stage.width(), room.height() / stage.height()))
    spare = room.toSizeF() - stage.size() * zoom
    return QTransform(zoom, 0, 0, zoom, spare.width() // 2, spare.height() // 2)


def grid_places(count: int, columns: int) -> list[tuple[float, int]]:
    """Each one's column and row. A short last row is centred."""
    places = (divmod(at, columns) for at in range(count))
    return [(column + max(0, (row + 1) * columns - count) / 2, row) for row, column in places]
