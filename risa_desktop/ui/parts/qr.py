"""QR codes, for paper and for a phone's camera."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from risa_desktop.ui.parts.paint import around, rounded
from risa_desktop.ui.parts.sprite import stamp


def draw_qr(painter: QPainter, area: QRectF, text: str) -> None:
    import segno

    # Choosing the best of eight masks takes most of the time, and any of them scans.
    matrix = segno.make_qr(text, error="q", mask=2, encoding="utf-8").matrix
    modules = QPainterPath()
    for y, line in enumerate(matrix):
        x = 0
        for dark, run in groupby(line):
            length = len(list(run))
            if dark:
                modules.addRect(x, y, length, 1)
            x += length
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / len(matrix), area.height() / len(matrix))
    painter.fillPath(modules, QColor("black"))
    painter.restore()


def draw_qr_card(painter: QPainter, area: QRectF, text: str) -> None:
    """With the white margin that a camera needs on a dark screen."""
    margin = area.width() / 11
    painter.fillPath(rounded(area, margin / 2), QColor("white"))
    draw_qr(painter, area.adjusted(margin, margin, -margin, -margin), text)


def stamp_qr_card(painter: QPainter, centre: QPointF, side: float, text: str) -> None:
    """`draw_qr_card`, kept as a picture."""
    stamp(painter, centre, (side, side), _draw_square, side, text)


def _draw_square(painter: QPainter, centre: QPointF, side: float, text: str) -> None:
    draw_qr_card(painter, around(centre, side, side), text)
