"""Searching the evening's rounds and entries."""

import re
from collections.abc import Sequence
from time import time
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from risa_desktop.floor.bank.tables.stations import ListStations, StationLine
from risa_desktop.floor.names import station_title
from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.office.requests.journal import FindEntries, FindRounds, Search
from risa_desktop.office.times import utc_minute
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reloading import Reloading
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.finder import put_badge
from risa_desktop.ui.pages.office.journal_lines import (
    entry_columns,
    entry_line,
    round_columns,
    round_line,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.listing import Listing
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_SPARE, _STEP, _MOST = 10, 100, 2000
_TIME = re.compile(r"\b([01]?[0-9]|2[0-3])[:.]([0-5][0-9])\b")


class JournalPage(Page):
    refresh_pause_ms = 2000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        tallest = max(screen.size().height() for screen in QGuiApplication.screens())
        self._limit = self._first = tallest // px(theme.TOUCH) + _SPARE  # enough lines to scroll
        self._searches = Reloading[Any](self, lambda loaded: self._show(*loaded), self.refuse)
        self._station_names: dict[str, str] = {}
        self.field = TextField(tr("Guest, croupier, round, or a time such as 21:35"))
        self.game = _choice(tr("All games"), {game: short_title(game) for game in GAMES})
        self._station = _choice(tr("All stations"), {})
        self._view = Switch({"rounds": tr("Rounds"), "entries": tr("Entries")}, "rounds")
        self._mended = Pill(tr("Only voids and corrections"), "F3", colour=theme.PEACH)
        self._mended.setCheckable(True)
        self._open = Pill(tr("Step through"), "Enter", self._open_round, main=True)
        nothing = tr("Nothing is found.")
        self.rounds = Listing[str](tr("Rounds"), round_columns(), nothing, picking=True)
        self.entries = Listing[tuple[int, str | None]](
            tr("Entries"), entry_columns(), nothing, picking=True
        )
        panel = Panel()
        panel.add(self.rounds, self.entries)
        self.entries.hide()
        bar = row(self._view, self._mended, None, self._open)
        self.setLayout(column(row(self.field, self.game, self._station), panel, bar))
        self.setFocusProxy(self.field)

        changes = self.game.currentIndexChanged, self._station.activated, self._view.switched
        for changed in (self.field.textChanged, *changes, self._mended.toggled):
            changed.connect(lambda *_: self._search_anew())
        for listing in (self.rounds, self.entries):
            listing.moved.connect(self._show_picked)
            listing.rows.doubleClicked.connect(lambda _: self._open_round())
            listing.rows.verticalScrollBar().valueChanged.connect(self._scrolled)
        if not laptops_play(self.station):
            self._view.pills["entries"].click()

    def refresh(self) -> None:
        ask = self.station.ask
        request: Any = self._request()
        self._searches.load(lambda: (request, ask(ListStations()), ask(request)))

    def scanned(self, code: str) -> None:
        put_badge(self, self.field, code)

    def key_pressed(self, name: str) -> bool:
        if name == "F2":
            self._view.pills["entries" if self._view.chosen == "rounds" else "rounds"].click()
        elif name == "Esc":
            self.field.clear()
        return name in ("F2", "Esc") or self._listing.step(name)

    def help(self) -> Help:
        paragraphs = (
            tr(
                "Type a guest's name, a croupier, a round's number or words of a reason, or scan "
                "a badge. A time finds the five minutes before and after it."
            ),
            tr("A round shows what a spectator saw, so cards that were never shown stay hidden."),
        )
        keys = [
            ("Up Down", tr("Pick a line")),
            ("Enter", tr("Step through")),
            ("F2", tr("Rounds, or entries of the ledger")),
        ]
        return Help(tr("Journal"), [Section(tr("Journal"), paragraphs)], keys)

    @property
    def _listing(self) -> Listing[Any]:
        return self.rounds if self._view.chosen == "rounds" else self.entries

    @property
    def _round(self) -> str | None:
        picked = self._listing.picked
        return picked[1] if isinstance(picked, tuple) else picked

    def _request(self) -> FindRounds | FindEntries:
        text, minute = self.field.text(), None
        if typed := _TIME.search(text):
            minute = utc_minute(int(typed[1]), int(typed[2]), round(time() * 1000))
        search = Search(
            text=_TIME.sub("", text, 1),
            game=self.game.currentData(),
            station=self._station.currentData(),
            minute=minute,
            only="mended" if self._mended.isChecked() else "all",
            limit=self._limit,
        )
        return FindRounds(search) if self._view.chosen == "rounds" else FindEntries(search)

    def _search_anew(self) -> None:
        self._limit = self._first
        self._listing.forget_pick()
        self._show_picked()
        self.refresh()

    def _scrolled(self, position: int) -> None:
        rows = self._listing.rows
        if (
            position >= rows.verticalScrollBar().maximum() > 0
            and len(rows.items) == self._limit < _MOST
        ):
            self._limit = min(_MOST, self._limit + _STEP)
            self.refresh()

    def _show(
        self, request: FindRounds | FindEntries, floor: list[StationLine], found: Sequence[Any]
    ) -> None:
        if request != self._request():
            return
        of_rounds = isinstance(request, FindRounds)
        for station in floor:
            if station.id not in self._station_names:
                self._station.addItem(station_title(station.name), station.id)
            self._station_names[station.id] = station_title(station.name)
        self._station.setVisible(len(floor) > 1)
        self.rounds.setVisible(of_rounds)
        self.entries.setVisible(not of_rounds)
        if of_rounds:
            self.rounds.show_lines(
                [round_line(one, self._station_names, self.field.text()) for one in found]
            )
        else:
            self.entries.show_lines([entry_line(one) for one in found])
        self._show_picked()

    def _show_picked(self) -> None:
        self._open.setEnabled(self._round is not None)

    def _open_round(self) -> None:
        from risa_desktop.ui.pages.office.round_sheet import open_round  # with the felts

        if round_id := self._round:
            open_round(self, round_id)


def _choice(everything: str, choices: dict[str, str]) -> QComboBox:
    box = DropDown(everything, {None: everything, **choices})
    box.setFixedWidth(px(210))
    return box
