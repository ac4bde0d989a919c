"""Badges of 90 × 55 mm, ten to a page, or eight with a strip to tear off."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from risa_desktop.floor.codes import code_ending
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.fitting import PITCH
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded, wrapped
from risa_desktop.ui.parts.paper import FAINT, INK, Leaf, body, display
from risa_desktop.ui.parts.qr import draw_qr
from risa_desktop.words import tr

SIZE = (900, 550)
QR = QRectF(532, 124, 324, 324)  # the white around it is its quiet zone
_CALLED = QRectF(110, 100, 378, 270)  # what the table calls the guest
_CREW = QRectF(110, 104, 378, 64)
_NAME = QRectF(110, 374, 378, 92)
_TICKET = QRectF(110, 484, 378, 36)
_CODE = QRectF(QR.left(), 484, QR.width(), 36)
_STRIP = QRectF(0, SIZE[1], SIZE[0], 140)


class Badge(NamedTuple):
    code: str
    name: str = ""  # a spare has a line to write on
    nickname: str = ""
    ticket: str = ""
    strip: str = ""  # the private code for the guest's phone
    crew: str = ""


def badges_a_page(badges: Sequence[Badge]) -> int:
    return 8 if any(badge.strip for badge in badges) else 10


def badge_leaves(badges: Sequence[Badge]) -> list[Leaf]:
    height = round(_STRIP.bottom()) if any(badge.strip for badge in badges) else SIZE[1]
    cards = [partial(draw_badge, badge=badge) for badge in badges]
    return paper.cut_out(cards, 2, badges_a_page(badges) // 2, (SIZE[0], height))


def draw_badge(painter: QPainter, badge: Badge) -> None:
    paper.draw_corner(painter, QRectF(36, 40, 828, 470), badge.code)
    draw_qr(painter, QR, badge.code)
    draw_text(painter, _CODE, badge.code, body(42, bold=True), INK)
    called = _CALLED
    if badge.crew:
        called = _CALLED.adjusted(0, _CREW.height() + 4, 0, 0)
        painter.fillPath(
            rounded(_CREW, 16), theme.mixed(paper.colour_of(badge.crew), paper.WHITE, 0.3)
        )
        _draw_block(painter, _CREW.adjusted(16, 2, -12, -2), badge.crew, display(46))
    if badge.nickname:
        _draw_block(painter, called, badge.nickname, display(200))
        _draw_block(painter, _NAME, badge.name, body(44, bold=True))
    elif badge.name:
        _draw_block(painter, called.united(_NAME), badge.name, display(130))
    else:
        painter.fillRect(QRectF(_NAME.left(), _NAME.center().y(), _NAME.width(), 2), FAINT)
        draw_text(painter, _TICKET.translated(0, -50), tr("Name"), body(26), FAINT, LEFT)
    if badge.ticket:
        ending = tr("Ticket …{ending}", ending=code_ending(badge.ticket))
        draw_text(painter, _TICKET, ending, body(30), FAINT, LEFT)
    if badge.strip:
        _draw_strip(painter, badge.strip)


def _draw_strip(painter: QPainter, code: str) -> None:
    painter.setPen(QPen(FAINT, 3, Qt.PenStyle.DashLine))
    painter.drawLine(_STRIP.topLeft(), _STRIP.topRight())
    words = QRectF(36, _STRIP.top() + 24, 430, 46)
    draw_text(painter, words, tr("Your phone code"), body(34, bold=True), INK, LEFT)
    advice = tr("Tear it off, and show nobody.")
    draw_text(painter, words.translated(0, 46), advice, body(28), INK, LEFT)
    draw_text(painter, _STRIP.adjusted(480, 0, -36, 0), code, body(54, bold=True), INK)


def _draw_block(painter: QPainter, area: QRectF, text: str, font: QFont) -> None:
    """As large as it fits, broken between words where that can be done."""
    size = font.pixelSize()
    while True:
        metrics = QFontMetricsF(font)
        lines = wrapped(text, metrics, area.width(), split_words=size < 36)
        pitch = size * PITCH
        narrow = all(metrics.horizontalAdvance(line) <= area.width() for line in lines)
        if size <= 10 or (narrow and len(lines) * pitch <= area.height()):
            break
        size = int(size * 0.94)
        font.setPixelSize(size)
    top = area.center().y() - len(lines) * pitch / 2
    for index, line in enumerate(lines):
        draw_line(
            painter, QRectF(area.left(), top + index * pitch, area.width(), pitch), line, font
        )
