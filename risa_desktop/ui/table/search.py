"""Finds a guest by name, and seats them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from risa_desktop.floor.bank.guests.guests import FindNames, GuestName
from risa_desktop.floor.codes import ENDING_LENGTH, is_badge
from risa_desktop.floor.names import mystery_guest
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.kit.worker import OnRefused
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

Sit = Callable[[Callable[[], str], Callable[[], object], OnRefused], object]
"""Runs what asks for a seat, and then the one callback or the other."""


class SearchSheet(Sheet):
    def __init__(self, page: Page, game: str, sit: Sit, walk_up: Callable[[], object]) -> None:
        super().__init__(page, tr("Seat a guest"), 620, theme.PEACH)
        self._game, self._take_seat, self._open_walk_up = game, sit, walk_up
        self._found: list[GuestName] = []
        self._listed_for: str | None = None
        self._searching = self._enter_waits = self._sitting = False
        self._name = TextField(tr("Name, nickname or badge code"))
        self._name.textChanged.connect(self._search)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Guests"))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFixedHeight(px(5 * theme.TOUCH + 6))
        self._list.itemClicked.connect(self._seat)
        self._credits = AmountField(tr("Credits to bring"))
        self._credits.setPlaceholderText(tr("All"))
        self._ending = TextField(tr("Badge ending"), ENDING_LENGTH)
        self._ending.setFixedWidth(px(150))
        self._ending.setEchoMode(TextField.EchoMode.Password)
        asking = Label(tr("Ask the guest for the last three characters of their badge."), wrap=True)
        self._ending_row = holder(row(asking, self._ending))
        bring = row(None, Label(tr("Credits to bring"), colour=theme.DIM), self._credits)
        self.add(self._name, self._list, bring, self._ending_row)
        self._ending_row.hide()
        buttons = [Pill(tr("Seat", sense="verb"), "Enter", self._seat, main=True)]
        if not game_named(game).needs_badge:
            buttons.insert(0, Pill(tr("No badge: chips"), "F3", self._walk_up))
        self.add_buttons(*buttons)
        self.open(self._name)
        self._search()

    def key_pressed(self, name: str) -> bool:
        step = {"Down": 1, "Up": -1}.get(name, 0)
        if step and self._found:
            self._list.setCurrentRow((self._list.currentRow() + step) % len(self._found))
        return bool(step)

    def scanned(self, code: str) -> None:
        self.dismiss()
        super().scanned(code)

    def refuse(self, refused: Refused) -> None:
        self._searching = self._enter_waits = self._sitting = False
        self._ending.clear()
        super().refuse(refused)

    def _search(self) -> None:
        self._ending_row.hide()
        if not self._searching:
            self._searching, text = True, self._name.text()
            self.ask_bank(FindNames(text, 30), partial(self._list_guests, text))

    def _list_guests(self, text: str, found: list[GuestName]) -> None:
        self._searching = False
        if text != self._name.text():
            self._search()
            return
        self._found, self._listed_for = found, text
        self._list.clear()
        self._list.addItems(
            [
                "  ·  ".join(filter(None, (each.name, each.nickname))) or mystery_guest()
                for each in found
            ]
        )
        self._list.setCurrentRow(0 if text.strip() else -1)
        self.refusal.clear()
        if not found and not is_badge(text):
            self.refusal.refuse(
                tr(
                    "No guest has such a name. The cashier registers new guests. One who is left "
                    "off the leaderboard is found only by their badge or whole name."
                )
            )
        if self._enter_waits:
            self._enter_waits = False
            self._seat()

    def _seat(self, *clicked: object) -> None:
        text, at = self._name.text(), self._list.currentRow()
        if self._sitting:
            return
        if is_badge(text) and self._credits.value() is None:
            self.scanned(text)
        elif self._searching:
            self._enter_waits = True
        elif at >= 0 and text == self._listed_for:
            self._seat_named(self._found[at])
        elif text.strip():
            self._sit(badge=text)  # a ticket's code can look like anything
        else:
            self.refusal.refuse(tr("Type a name, or scan a badge."))

    def _seat_named(self, guest: GuestName) -> None:
        asks = self.station.role == "table" and self.station.rules.seats.ask_badge_ending
        if asks and not self._ending.text():
            self._ending_row.show()
            self._ending.setFocus()
        else:
            self._sit(guest=guest.id)

    def _sit(self, badge: str | None = None, guest: str | None = None) -> None:
        self._sitting = True
        ending, credits = self._ending.text(), self._credits.value()
        sit = partial(
            self.station.sit, self._game, badge=badge, guest=guest, ending=ending, credits=credits
        )
        self._take_seat(sit, self.guarded(self.dismiss), self.guarded(self.refuse))

    def _walk_up(self) -> None:
        self.dismiss()
        self._open_walk_up()
