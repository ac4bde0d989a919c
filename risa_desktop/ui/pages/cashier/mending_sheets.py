"""Undoing a booking, and merging and removing guests."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.bank.guests.bookings import Booking
from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, GuestCard
from risa_desktop.floor.bank.guests.merging import MergeGuests, Merger, PreviewMerge, RemoveGuest
from risa_desktop.floor.bank.guests.undo import UndoBooking, UndoLast
from risa_desktop.floor.names import LONGEST_NAME, guest_title
from risa_desktop.laptop.clerk import Clerk
from risa_desktop.office.requests.desk import GetLastBooking, GuestBookings, LastBooking
from risa_desktop.office.times import clock
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm, top_sheet
from risa_desktop.ui.pages.cashier import wording
from risa_desktop.ui.pages.cashier.lists import GuestRows
from risa_desktop.ui.pages.cashier.sheets import GuestSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


def offer_undo(page: Page, clerk: Clerk, told: Callable[[str], None]) -> None:
    """Name this desk's last booking. `told` hears that it is undone."""

    def name(last: LastBooking | None) -> None:
        if last is None:
            page.refuse(Refused("nothing_booked", "This desk has booked nothing yet."))
        elif last.booking.undone:
            page.refuse(
                Refused(
                    "undone_already",
                    "The last booking is undone. For an older one: the guest, and Ctrl+O.",
                )
            )
        elif not top_sheet(page):
            _UndoSheet(page, clerk, last, told)

    page.on_bank(partial(clerk.ask, GetLastBooking()), name)


class _UndoSheet(Sheet):
    asks = True

    def __init__(
        self, page: Page, clerk: Clerk, last: LastBooking, told: Callable[[str], None]
    ) -> None:
        super().__init__(page, tr("Undo the last booking"), 600, theme.PEACH)
        booking, title = last.booking, guest_title(last.name, last.nickname, last.badge)
        undo = partial(clerk.ask, UndoLast(booking.id, booking.guest))
        outcome = f"{title} · {wording.undone(booking)}"
        self.add(Label(title, "title", elide=True))
        self.add(Label(wording.booking_title(booking), "heading", theme.PEACH, wrap=True))
        when = " · ".join(filter(None, (clock(booking.time), booking.operator)))
        self.add(Label(when, colour=theme.DIM))
        if chips := wording.chips_back(booking.chips):
            self.add(Label(chips, "strong", wrap=True))
        commit = partial(self.commit, undo, lambda _: told(outcome), at_bank=True)
        self.add_buttons(Pill(tr("Undo it"), "Enter", commit, main=True), close=tr("Keep it"))
        self.open()


class Bookings(GuestSheet):
    """The guest's bookings, of any desk. All that is done from here takes the PIN."""

    def build(self) -> None:
        self.entitle(tr("Undo, merge or remove"))
        columns = Column(tr("Time"), 1.2), Column(tr("Booking"), 6), Column(tr("Cashier"), 2.2)
        self.bookings = Listing[Booking](tr("Bookings"), columns, tr("Nothing yet."), picking=True)
        self.bookings.setFixedHeight(px(26 + 4 * theme.TOUCH + 4))
        self.bookings.moved.connect(self._picked)
        self._chips = Label(" ", "strong", wrap=True)
        self._undo = Pill(tr("Undo it"), "Enter", self._take_back, main=True)
        self._undo.setEnabled(False)
        self.add(self.bookings, self._chips)
        self.add_buttons(
            Pill(tr("Merge"), "F2", self._merge, colour=theme.BLUE),
            Pill(tr("Remove"), "F3", self._remove, colour=theme.BLUE),
            self._undo,
        )
        self.open()

    def refresh(self) -> None:
        self.ask_bank(GuestBookings(self.guest.id), self._show)

    def key_pressed(self, name: str) -> bool:
        return self.bookings.step(name)

    def _show(self, bookings: list[Booking]) -> None:
        self.bookings.show_lines(
            [
                Line(
                    it, (clock(it.time), wording.booking_title(it), Tinted(it.operator, theme.DIM))
                )
                for it in bookings
            ]
        )
        self._picked()

    def _picked(self) -> None:
        booking = self.bookings.picked
        self._undo.setEnabled(booking is not None)
        self._chips.setText((booking and wording.chips_back(booking.chips)) or " ")

    def _take_back(self) -> None:
        if booking := self.bookings.picked:
            self.ends_visit = booking.kind in ("check_in", "pack")  # or Enter would issue it anew
            self.send(UndoBooking(booking.id, booking.guest), lambda _: wording.undone(booking))

    def _merge(self) -> None:
        if not self.sending:
            self.dismiss()
            Merging(self.page, self.view, self.guest, self.told)

    def _remove(self) -> None:
        def remove() -> None:
            self.ends_visit = True
            removed = tr("Removed: {name}.", name=wording.title_of(self.guest))
            self.send(
                RemoveGuest(self.guest.id),
                lambda back: f"{removed} {wording.chips_back(back.as_chips)}".strip(),
            )

        question = tr(
            "The guest leaves every list, their pack is taken back, and their badge and ticket "
            "stop working. This is only for a guest who has not played."
        )
        confirm(self, tr("Remove"), question, tr("Remove"), remove)


class Merging(GuestSheet):
    """The guest who is being served stays, unless the cashier chooses the other's name."""

    def build(self) -> None:
        self.entitle(tr("Merge two guests"))
        self._preview: PreviewMerge | None = None  # the one that is shown
        self._other_stays: bool = False
        self.field = TextField(tr("Scan the other badge, or type the other name"), LONGEST_NAME)
        self.others = GuestRows(tr("Guests"))
        self.others.setFixedHeight(px(3 * 50 + 4))
        self.others.clicked.connect(self._clicked)
        self._outcome = Label(" ", "strong", theme.PEACH, wrap=True)
        self._chips_back = QCheckBox(tr("The guest gives the chips of that pack back"))
        self._chips_back.setChecked(True)
        self._chips_back.toggled.connect(
            lambda: self._choose(self.others.marked, self._other_stays)
        )
        self._main = Pill(tr("Merge"), "Enter", self._merge, main=True)
        self._swap = Pill(tr("Keep the other name"), "F2", self._swap_names, colour=theme.BLUE)
        self._name = Label(" ", "strong", wrap=True)
        self.add(self.field, self.others, self._name, self._outcome, self._chips_back)
        self.add_buttons(self._swap, self._main, close=tr("Cancel"))
        self._chips_back.hide()
        self.field.textChanged.connect(self._search)
        self._search("")
        self.open(self.field)

    def key_pressed(self, name: str) -> bool:
        if name not in ("Up", "Down") or not self.others.items:
            return False
        self._choose(self.others.next_to_mark(name))
        return True

    def scanned(self, code: str) -> None:
        def show(other: GuestCard) -> None:
            self.others.show_items([other])
            self._choose(0)

        if self.sending:
            super().scanned(code)
        else:
            self._choose(None)
            self.ask_bank(GuestByBadge(code), show)

    def _search(self, text: str) -> None:
        """With nothing typed, namesakes are shown, and none of them is chosen."""

        def show(found: list[GuestCard]) -> None:
            if text == self.field.text():
                self.others.when_empty = tr("Nobody found.") if text.strip() else ""
                self.others.show_items([it for it in found if it.id != self.guest.id])
                self._choose(0 if text.strip() and self.others.items else None)

        self._choose(None)
        if sought := text.strip() or self.guest.name or self.guest.nickname:
            self.ask_bank(FindGuests(sought), show)
        else:
            show([])

    def _clicked(self, index: QModelIndex) -> None:
        self._choose(index.row())

    def _swap_names(self) -> None:
        self._choose(self.others.marked, not self._other_stays)

    def _choose(self, index: int | None, other_stays: bool = False) -> None:
        self._other_stays = other_stays
        self._swap.setEnabled(index is not None)
        self._name.setText(" ")
        self.others.mark(index, reveal=True)
        self._main.setEnabled(False)
        self._outcome.setText(" ")
        self.refusal.clear()
        self._preview = None
        if index is None:
            return
        other = self.others.items[index]
        stays, goes = (other, self.guest) if other_stays else (self.guest, other)
        self._name.setText(wording.name_that_stays(stays, goes))
        self._swap.setEnabled(
            any(map(all, ((stays.name, goes.name), (stays.nickname, goes.nickname))))
        )
        preview = self._preview = PreviewMerge(stays.id, goes.id, self._chips_back.isChecked())

        def show(merger: Merger) -> None:
            if preview is self._preview:
                self._outcome.setText(wording.merger(merger))
                self._chips_back.setVisible(bool(merger.back.as_chips or not preview.chips_back))
                self._main.setEnabled(True)

        def refuse(refused: Refused) -> None:
            if preview is self._preview:
                self.refuse(refused)

        self.ask_bank(preview, show, refuse)

    def _merge(self) -> None:
        if shown := self._preview:
            order = MergeGuests(shown.guest, shown.other, shown.chips_back)
            merged = f"{tr('Merged.')} {self._name.text()}"
            self.ends_visit = self._other_stays  # the guest at the desk is no more
            self.send(order, lambda merger: f"{merged} {wording.merger(merger)}")
