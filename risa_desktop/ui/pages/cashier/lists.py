"""The cashier's two lists: guests, and one guest's history."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.bank.guests.wallets import HistoryLine
from risa_desktop.office.times import clock
from risa_desktop.ui.pages.cashier.wording import PLAY, history_title, title_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, signed, tr


class GuestRows(Rows[GuestCard]):
    def __init__(self, name: str) -> None:
        super().__init__(name, 50)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has ended the search, so the second would land on somebody else."""

    def next_to_mark(self, key: str) -> int:
        """The row that Up or Down leads to. With none marked, it is the first."""
        wanted = 0 if self.marked is None else self.marked + (1 if key == "Down" else -1)
        return max(0, min(wanted, len(self.items) - 1))

    def spoken(self, item: GuestCard) -> str:
        return f"{title_of(item)}, {_details(item)}, {item.credits}"

    def paint_row(self, painter: QPainter, area: QRectF, item: GuestCard, marked: bool) -> None:
        if not item.packs:
            note, colour = tr("Expected"), theme.BLUE
        elif item.holds_coupon:
            note, colour = tr("Coupon"), theme.GOOD
        else:
            note, colour = number(item.credits), theme.PEACH
        figure = theme.font("heading") if note[-1].isdigit() else theme.font("caption")
        right = QRectF(area.right() - px(76), area.top(), px(76), area.height())
        draw_text(painter, right, note, figure, theme.INK if marked else colour, RIGHT)
        _two_lines(painter, area, title_of(item), _details(item), marked)


class HistoryRows(Rows[HistoryLine]):
    def __init__(self) -> None:
        super().__init__(tr("History"), 50)

    def show_items(self, items: Sequence[HistoryLine]) -> None:
        super().show_items(_by_round(items))

    def spoken(self, item: HistoryLine) -> str:
        return f"{history_title(item)}, {signed(item.change)}, {_circumstances(item)}"

    def paint_row(self, painter: QPainter, area: QRectF, item: HistoryLine, marked: bool) -> None:
        _two_lines(painter, area, history_title(item), _circumstances(item), marked)
        colour = theme.GOOD if item.change > 0 else theme.BAD if item.change else theme.DIM
        change, balance = _halves(area.adjusted(area.width() - px(76), 0, 0, 0))
        draw_text(painter, change, signed(item.change), theme.font("heading"), colour, RIGHT)
        draw_text(
            painter, balance, f"= {number(item.balance)}", theme.font("small"), theme.DIM, RIGHT
        )


def _by_round(lines: Sequence[HistoryLine]) -> list[HistoryLine]:
    """The stakes and the payout of a round make one line."""
    merged: list[HistoryLine] = []
    for line in lines:
        last = merged[-1] if merged else None
        if last and last.round == line.round and last.kind in PLAY and line.kind in PLAY:
            merged[-1] = structs.replace(last, change=last.change + line.change)
        else:
            merged.append(line)
    return merged


def _details(guest: GuestCard) -> str:
    return " · ".join(filter(None, (guest.called, guest.badge)))


def _circumstances(line: HistoryLine) -> str:
    return " · ".join(filter(None, (clock(line.time), line.note, line.operator)))


def _two_lines(painter: QPainter, area: QRectF, first: str, second: str, marked: bool) -> None:
    upper, lower = _halves(area.adjusted(0, 0, -px(80), 0))
    inks: tuple[QColor, QColor] = (theme.INK, theme.INK) if marked else (theme.TEXT, theme.DIM)
    draw_text(painter, upper, first, theme.font("strong"), inks[0], LEFT, shrink=0.9)
    draw_text(painter, lower, second, theme.font("small"), inks[1], LEFT, shrink=0.9)


def _halves(area: QRectF) -> tuple[QRectF, QRectF]:
    upper = QRectF(area.left(), area.top() + px(3), area.width(), px(23))
    return upper, upper.translated(0, px(20))
