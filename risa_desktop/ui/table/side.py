"""The column beside the felt: seats, results, and the tools that every table has."""

from collections.abc import Callable, Set
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from risa_desktop.floor.table_view import SeatView
from risa_desktop.rules.catalogue import game_named
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import Band, column
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat_list import SeatList
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.bar import SIDE_WIDTH
from risa_desktop.ui.table.debts import flag_of
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.holograms import waits_for_round
from risa_desktop.ui.table.results import ResultList
from risa_desktop.ui.table.terms import mode_name
from risa_desktop.words import tr

_WIDEST, _KEPT_FOR_RESULTS = 340, 110


def table_keys() -> KeyList:
    return [
        ("Tab PgDown PgUp", tr("Pick the next or the previous seat")),
        ("Alt+1", tr("Pick a seat by its number; Alt+1 Alt+2 is seat 12")),
        ("Esc", tr("Drop a typed amount")),
        ("Ctrl+Down Ctrl+Up", tr("Scroll a long result")),
        ("F2", tr("Seat a guest by name, or a player with chips")),
        ("F3", tr("Buy in or cash out with chips")),
        ("F4", tr("The picked player leaves, now or after this round")),
        ("F5", tr("Real equipment or on screen, and the limits")),
        ("F6", tr("Past rounds: replay, correct or void")),
        ("F7 Ctrl+Z", tr("Take back the last entry, or a move that showed nothing")),
        ("F8", tr("Lock the table")),
        ("Ctrl+P", tr("Guests' phones")),
    ]


class Tools(NamedTuple):
    """What the buttons under the seats do."""

    seat: Callable[[], object]
    chips: Callable[[], object]
    leave: Callable[[], object]
    terms: Callable[[], object]
    history: Callable[[], object]
    undo: Callable[[], object]


class SideColumn(QWidget):
    def __init__(self, felt: AnyFelt, do: Tools, phones: QWidget, holograms: QWidget) -> None:
        super().__init__()
        self._felt = felt
        self.seats = SeatList()
        self.results = ResultList()
        self._band = Band("", theme.PEACH)
        tools = [
            (tr("Seat", sense="verb"), "F2", do.seat, theme.PEACH),
            (tr("Chips"), "F3", do.chips, theme.PEACH),
            (tr("Leave", sense="a seat"), "F4", do.leave, theme.PEACH),
            (tr("Table", sense="casino"), "F5", do.terms, theme.BLUE),
            (tr("Rounds"), "F6", do.history, theme.BLUE),
            (tr("Undo"), "F7", do.undo, theme.BLUE),
        ]
        self._tools: dict[str, Pill] = {}
        grid = QGridLayout()
        grid.setSpacing(px(2))
        for index, (text, key, pressed, colour) in enumerate(tools):
            pill = self._tools[key] = Pill(text, key, pressed, colour=colour, quiet=True)
            pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            pill.setEnabled(False)
            pill.pressed.connect(felt.skip)
            grid.addWidget(pill, index % 3, index // 3)
            grid.setColumnStretch(index // 3, 1)
        grid.addWidget(phones, 3, 0, 1, 2)
        grid.addWidget(holograms, 4, 0, 1, 2)
        self._tool_grid = grid
        self.setLayout(column(self._band, self.seats, self.results, grid, gap=3, shares=[0, 1]))
        self.setFixedWidth(px(SIDE_WIDTH))

    def show_table(self, note: Callable[[SeatView], str], leaving: Set[str]) -> None:
        felt, table = self._felt, self._felt.table
        self._band.set_title(mode_name(table.round.mode))
        self.results.show_result(felt)
        seats, flags = [], {}
        for seat in table.seats:
            known = felt.known.seat(seat.id) or seat
            if seat.leaving or seat.id in leaving:
                flags[seat.id] = tr("leaving")
            else:
                idle = tr("sits out") if seat.sitting_out else _way_on(table.game, known)
                waits = tr("next round") if waits_for_round(table, seat) else ""
                flags[seat.id] = flag_of(known) or idle or waits
            seats.append((seat, felt.credits_of(seat.id) or 0, note(known)))
        self.seats.show_seats(seats, felt.selected, flags)
        self._share_height()
        usable = {"F3": bool(seats), "F4": bool(seats), "F7": table.round.can_take_back}
        usable["F6"] = not table.round.correcting  # the key then cancels the correction
        for key, pill in self._tools.items():
            pill.setEnabled(usable.get(key, True))

    def take_spare_width(self, spare: int) -> None:
        self.setFixedWidth(max(px(SIDE_WIDTH), min(spare, px(_WIDEST))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """Results get what the seats leave: the next bets need every seat in sight."""
        room = self.height() - self._tool_grid.sizeHint().height() - px(40)
        self.seats.set_room(self.width(), room - px(_KEPT_FOR_RESULTS))
        most = room - max(self.seats.wanted_height, self.seats.minimumSizeHint().height())
        self.results.setFixedHeight(max(0, min(self.results.wanted_height(self.width()), most)))


def _way_on(game: str, seat: SeatView) -> str:
    """Where a guest with no credits gets more."""
    record = seat.player.record
    if seat.credits or seat.in_play or record is None or record.wallet or record.all_packs_drawn:
        return ""
    if record.holds_coupon:
        return tr("cashier", sense="where to go")
    return "" if game_named(game).gives_coupons else tr("darts", sense="where to go")
