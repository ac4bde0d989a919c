"""Beside the table display's felt: everyone's result page by page, the seats, and the code."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from risa_desktop.floor.moments import free_seats
from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import Who
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.story import Fate, Rarity, chance_text
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.pages.station.screens.headings import draw_occasion
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.ui.parts.qr import stamp_qr_card
from risa_desktop.ui.parts.seat import draw_player, draw_seat_plate, name_of
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.idle import seats_text
from risa_desktop.words import signed, tr

COLUMN = QRectF(1008, 6, 264, 708)
_TITLE = QRectF(COLUMN.left(), COLUMN.top(), COLUMN.width(), 50)
_CAPTION = QRectF(COLUMN.left() + 8, 60, COLUMN.width() - 16, 34)
_LIST = QRectF(COLUMN.left(), 96, COLUMN.width(), 470)
_FOOT = QRectF(COLUMN.left(), 572, COLUMN.width(), 142)
TOP = _CAPTION.top()
_WINNER, _OTHER, _SEAT = 94, 58, 47
_FEWEST_SEATS = 3  # under a short result, less room than this stays empty


class Row(NamedTuple):
    who: Who | None
    fate: Fate

    @property
    def height(self) -> int:
        return _WINNER if self.fate.rarity else _OTHER


def pages_of(rows: Sequence[Row]) -> list[list[Row]]:
    pages: list[list[Row]] = []
    for row in rows:
        if not pages or sum(each.height for each in pages[-1]) + row.height > _LIST.height():
            pages.append([])
        pages[-1].append(row)
    return pages


def paint_frame(painter: QPainter, felt: AnyFelt, link: str) -> None:
    """The game's name on top, and the way to a seat below."""
    painter.fillPath(rounded(_TITLE, 25), theme.LILAC)
    title, font = short_title(felt.table.game), theme.display_font(32)
    draw_text(painter, _TITLE.adjusted(16, 0, -16, 0), title, font, theme.INK, shrink=0.5)
    painter.fillPath(rounded(_FOOT, 22), theme.PANEL)
    free, side = free_seats(felt.table), _FOOT.height()
    words = _FOOT.adjusted(16, 8, -16, -8)
    if link and free:
        code = QPointF(_FOOT.left() + side / 2, _FOOT.center().y())
        stamp_qr_card(painter, code, side, link)
        words.adjust(side - 8, 0, 8, 0)
        how = words.adjusted(0, 0, 0, -60)
        draw_fitted(painter, how, tr("Scan to sit down"), (22, 12), theme.PEACH, LEFT)
    else:
        draw_occasion(painter, words.adjusted(0, 8, 0, -66), theme.DIM, theme.PANEL)
    draw_fitted(painter, words.adjusted(0, 68, 0, 0), seats_text(free), (30, 12), theme.AMBER, LEFT)


def paint_page(painter: QPainter, caption: str, pages: Sequence[Sequence[Row]], at: int) -> float:
    """Returns the height at which it ends."""
    _paint_caption(painter, _CAPTION, caption, len(pages), at)
    top = _LIST.top()
    for row in pages[at]:
        area = QRectF(_LIST.left(), top, _LIST.width(), row.height - 5)
        (_paint_winner if row.fate.rarity else _paint_other)(painter, area, row)
        top += row.height
    return top if len(pages) == 1 else _LIST.bottom()


def paint_seats(painter: QPainter, felt: AnyFelt, turned: int, top: float = TOP) -> None:
    caption, seats = _CAPTION.translated(0, top - TOP), felt.table.seats
    count = int((_LIST.bottom() - caption.bottom()) // _SEAT)
    if count < _FEWEST_SEATS:
        return
    pages, acting = -(-len(seats) // count), felt.moment.player
    _paint_caption(painter, caption, tr("At the table"), pages, turned % pages)
    for index, seat in enumerate(seats[turned % pages * count :][:count]):
        plate = QRectF(_LIST.left(), caption.bottom() + 2 + index * _SEAT, _LIST.width(), _SEAT - 4)
        credits = None if GAMES[felt.table.game].gives_coupons else felt.credits_of(seat.id)
        draw_seat_plate(painter, plate, seat.who, credits, active=seat.id == acting)


def paint_chances(painter: QPainter, felt: AnyFelt, chances: Mapping[str, float]) -> None:
    _paint_caption(painter, _CAPTION, tr("Chance to win"), 1, 0)
    pitch = min(_WINNER, _LIST.height() / len(chances))
    for index, (player, share) in enumerate(sorted(chances.items(), key=lambda pair: -pair[1])):
        area = QRectF(_LIST.left(), _LIST.top() + index * pitch, _LIST.width(), pitch - 5)
        colour = theme.GOOD if share == max(chances.values()) else theme.LILAC
        painter.fillPath(rounded(area, 14), theme.PANEL)
        bar = rounded(area, 14) & rounded(area.adjusted(0, 0, (share - 1) * area.width(), 0), 0)
        painter.fillPath(bar, theme.mixed(theme.PANEL, colour, 0.3))
        _paint_name(painter, area, felt.who(player), min(30, int(pitch / 2)))
        figure, font = area.adjusted(area.width() - 98, 0, -10, 0), theme.display_font(pitch * 0.45)
        draw_text(painter, figure, chance_text(share), font, colour, RIGHT)


def paint_pitch(painter: QPainter, pitch: str, top: float = TOP) -> None:
    area = QRectF(_LIST.left(), top + 2, _LIST.width(), _LIST.bottom() - top - 2)
    if area.height() > _FEWEST_SEATS * _SEAT:
        painter.fillPath(rounded(area, 22), theme.PANEL)
        area.adjust(14, 16, -14, -16)
        draw_fitted(painter, area, pitch, (26, 16), theme.PEACH, lettering=sentence_font)


def _paint_caption(painter: QPainter, area: QRectF, text: str, pages: int, at: int) -> None:
    count, font = (
        tr("page {n}/{count}", n=at + 1, count=pages) if pages > 1 else "",
        theme.display_font(22),
    )
    words = area.adjusted(0, 0, -84 if count else 0, 0)
    draw_text(painter, words, text, font, theme.PEACH, LEFT, shrink=0.6)
    draw_text(painter, area, count, theme.display_font(18), theme.AMBER, RIGHT)


def _paint_winner(painter: QPainter, area: QRectF, row: Row) -> None:
    fate = row.fate
    colour = theme.AMBER if fate.rarity > Rarity.WIN else theme.GOOD
    painter.fillPath(rounded(area, 18), theme.mixed(theme.PANEL, colour, 0.14))
    painter.strokePath(rounded(area.adjusted(1, 1, -1, -1), 17), QPen(colour, 2))
    _paint_name(painter, area.adjusted(0, 4, 0, -38), row.who, 30)
    figure = QRectF(area.right() - 98, area.top() + 4, 88, 47)
    won = fate.prize or signed(fate.net)
    draw_text(painter, figure, won, theme.display_font(40), colour, RIGHT, shrink=0.3)
    why = area.adjusted(12, 49, -10, -4)
    draw_fitted(painter, why, fate.why, (21, 12), theme.TEXT, LEFT, lettering=sentence_font)


def _paint_other(painter: QPainter, area: QRectF, row: Row) -> None:
    painter.fillPath(rounded(area, 14), theme.PANEL)
    _paint_name(painter, area.adjusted(0, 3, 0, -21), row.who, 21)
    figure = QRectF(area.right() - 98, area.top() + 3, 88, 29)
    font = theme.display_font(24)
    draw_text(painter, figure, signed(row.fate.net), font, theme.DIM, RIGHT, shrink=0.3)
    why = area.adjusted(12, 31, -10, -3)
    draw_text(painter, why, row.fate.why, sentence_font(15), theme.DIM, LEFT, shrink=0.6)


def _paint_name(painter: QPainter, line: QRectF, who: Who | None, size: int) -> None:
    centre = QPointF(line.left() + 10 + size / 2, line.center().y())
    draw_player(painter, centre, size / 2, who)
    name, area = short_name(name_of(who)), line.adjusted(size + 17, 0, -100, 0)
    draw_text(painter, area, name, sentence_font(size), theme.TEXT, LEFT, shrink=0.4)
