"""People's own text on paper, where an emoji would come out as a blank."""

import unicodedata

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from risa_desktop.ui.parts import paper
from risa_desktop.ui.parts.paint import LEFT, draw_text

_FIRST_SYMBOL = "\u2190"
_DOTS = 2  # to a tenth of a millimetre


def draw_line(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    ink: QColor = paper.INK,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """A line with symbols goes in as a picture: a PDF cannot hold every coloured font."""
    if max(text, default="") < _FIRST_SYMBOL:
        draw_text(painter, area, text, font, ink, align)
        return
    picture = QImage((area.size() * _DOTS).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as own:
        own.scale(_DOTS, _DOTS)
        draw_text(own, area.translated(-area.topLeft()), text, font, ink, align)
    painter.drawImage(area, picture)


def is_printable(text: str) -> bool:
    """Whether this laptop has a font for each sign."""
    signs = [it for it in text if it > "\u017f" and unicodedata.category(it) not in ("Cf", "Mn")]
    return all(QFontMetricsF(paper.display(40)).inFontUcs4(ord(sign)) for sign in signs)
