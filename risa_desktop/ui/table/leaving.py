"""Leaving a seat: now, or after the round that the guest is in."""

from functools import partial

from PySide6.QtCore import QTimer

from risa_desktop.floor.preferences import Preference
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.table.chips import ask_how_to_leave, show_hand_over
from risa_desktop.ui.table.live import LiveTable
from risa_desktop.ui.table.messages import TableToast
from risa_desktop.ui.table.seating import bank_is_away
from risa_desktop.words import tr

_SAME_GESTURE_MS = 1200  # the pick passes to the first seat, whose guest a repeat would send off


class Leaving:
    def __init__(self, page: Page, live: LiveTable, toast: TableToast) -> None:
        self._page, self._live, self._toast = page, live, toast
        self._table = page.station.table
        self._stored: Preference[list[str]] = Preference(f"leaving_{live.game}", list[str], [])
        # Not the table's own list of leavers, who go to the wallet unattended: these first see
        # their result, and are offered chips if the bank is away.
        self.waiting = set(self._stored.read(page.station.preferences))  # for their round to end
        self.under_way = False  # one of them is about to go

    def leave(self, seat: SeatView) -> None:
        """Asked again, a guest who was to leave after the round stays."""
        self._page.services.presses.spend(0 if seat.in_play else _SAME_GESTURE_MS)
        if not seat.in_play:
            self._choose_how(seat)
        elif seat.id in self.waiting or seat.leaving:
            self._page.on_table(partial(self._table.leave_after_round, seat.id, False))
            self._note(self.waiting - {seat.id})
            self._toast.say(tr("{name} stays.", name=name_of(seat.who)))
        else:
            ask = partial(self._table.may_walk_away, seat.id)
            self._page.on_table(ask, lambda may: (self._ask_when if may else self._later)(seat))

    def send_off(self) -> None:
        """Call it once a result has been shown. No key gets in before, to deal them in again."""
        seats = [seat for seat in self._live.table.seats if seat.id in self.waiting]
        free = next((seat for seat in seats if not seat.in_play), None)
        if free is None or self.under_way:
            return
        keyboard = self._page.services.keyboard

        def go() -> None:
            self.under_way = False
            self._note({seat.id for seat in seats} - {free.id})
            self._choose_how(free)
            keyboard.release(self)

        self.under_way = True
        keyboard.hold(self)
        QTimer.singleShot(0, self._page, go)

    def _ask_when(self, seat: SeatView) -> None:
        sheet = Sheet(self._page, name_of(seat.who), 620, theme.PEACH)
        question = tr(
            "The player is in this round. Leaving now takes their bet back if play has not begun, "
            "and otherwise gives up their hand."
        )
        sheet.add(Label(question, wrap=True))
        sheet.add_buttons(
            Pill(tr("Leave now"), "N", sheet.answer(self._choose_how, seat)),
            Pill(tr("After this round"), "Enter", sheet.answer(self._later, seat), main=True),
            close=tr("Cancel"),
        )
        sheet.open()

    def _later(self, seat: SeatView) -> None:
        self._note(self.waiting | {seat.id})
        said = tr(
            "{name} leaves after this round. F4 again calls that off.", name=name_of(seat.who)
        )
        self._toast.say(said)

    def _note(self, waiting: set[str]) -> None:
        self.waiting = waiting
        self._page.services.remember(self._stored, sorted(waiting))
        self._live.updated.emit()

    def _choose_how(self, seat: SeatView) -> None:
        if seat.has_wallet and seat.credits and bank_is_away(self._page.station):
            ask_how_to_leave(self._page, seat, partial(self._leave, seat))
        elif not seat.has_wallet and seat.credits and not seat.in_play:
            leave = partial(self._leave, seat, with_chips=True, counted=seat.credits)
            show_hand_over(self._page, name_of(seat.who), seat.credits, leave)
        else:
            self._leave(seat, not seat.has_wallet)

    def _leave(self, seat: SeatView, with_chips: bool, counted: int | None = None) -> None:
        """`counted` is what the croupier has been told to hand over."""
        name, credits = name_of(seat.who), 0

        def leave(seen: AnyTableView) -> None:
            nonlocal credits
            credits = self._table.leave(seat.id, with_chips=with_chips)

        def left() -> None:
            if self._live.table.seat(seat.id):  # their fold has ended a round, which is unpaid
                self._later(seat)
            elif credits == counted:
                self._toast.say(tr("{name} leaves with chips: {n}.", name=name, n=credits))
            elif with_chips and (credits or counted):
                show_hand_over(self._page, name, credits)
            else:
                self._toast.say(tr("{name} leaves. To the wallet: {n}.", name=name, n=credits))

        self._live.act(leave, left, self._toast.refuse)
