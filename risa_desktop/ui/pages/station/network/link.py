"""A joined laptop's connection: how it is doing, what waits, and what to do if it stays down."""

from functools import partial
from pathlib import Path

from risa_desktop.floor.names import station_title
from risa_desktop.floor.station.handover import write_journal
from risa_desktop.network.address import parse_address
from risa_desktop.network.client import move_to
from risa_desktop.ui.kit.file_dialogs import ask_where_to_save
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.network.join_sheet import JoinSheet
from risa_desktop.ui.pages.station.network.station_actions import JOURNAL_SUFFIX
from risa_desktop.ui.pages.station.network.taking_over import offer_takeover
from risa_desktop.ui.pages.station.network.wording import in_other_evening, link_state
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr


class LinkPage(Page):
    concerns = ("link", "terms")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._state = Label("", "huge")
        self._advice = Label("", "strong", wrap=True)
        self._tiles = [
            Tile(name, theme.BLUE)
            for name in (
                tr("Unsent rounds"),
                tr("Credits on their way home"),
                tr("Unsent coupons"),
                tr("Unsent records"),
            )
        ]
        self._status = Panel(tr("Connection"), theme.BLUE)
        follow = partial(self.on_bank, self.station.follow_bank)
        self._follow = Pill(tr("Follow the bank"), "F4", follow, main=True)
        self._follow.hide()
        headline = row(self._state, self._advice, self._follow, gap=24, shares=[0, 1])
        self._status.add(headline, row(*self._tiles))
        remedies = row(
            self._address_panel(), self._file_panel(), self._pairing_panel(), shares=[1, 1, 1]
        )
        takeover = [self._takeover_panel()] if self.station.bank_copy else []
        self.setLayout(column(self._status, *takeover, remedies, None))

    def refresh(self) -> None:
        status, pairing = self.station.status, self.station.table.identity.pairing
        assert pairing
        text, colour = link_state(status)
        self._state.setText(text)
        self._state.set_colour(colour)
        self._status.band.set_title(station_title(self.station.name) or tr("Connection"))
        advice = [status.problem.text()] if status.problem else []
        # It has this laptop's key, so the cashier has opened an earlier evening.
        went_back = status.problem is not None and status.problem.code == "other_evening"
        self._follow.setVisible(went_back)
        if went_back:
            advice = [
                tr("The cashier has opened another evening, and takes nothing from this one.")
            ]
        elif in_other_evening(status):
            advice.append(
                tr("Nothing played here is sent to it. If it is tonight's bank, pair again.")
            )
        elif status.state == "offline":
            advice.append(tr("Play goes on, and everything catches up by itself."))
        elif status.state == "online":
            advice.append(tr("Everything played here goes straight to the bank."))
        self._advice.setText(" ".join(advice))
        waiting = status.waiting
        counts = waiting.rounds, waiting.credits_home, waiting.coupons, waiting.events
        for tile, count in zip(self._tiles, counts, strict=True):
            tile.show_text(number(count))
        self.address.setPlaceholderText(parse_address(pairing.address).short)

    def _takeover_panel(self) -> Panel:
        text = tr("If the bank's laptop has died, this one can be the bank. It keeps a copy.")
        offer = Pill(tr("Take over as the bank"), "F2", partial(offer_takeover, self), main=True)
        line = row(Label(text, "strong", wrap=True), offer, shares=[1])
        panel = Panel()
        panel.add(line)
        return panel

    def _address_panel(self) -> Panel:
        self.address, self._moved = TextField(tr("The bank's address")), RefusalLine()
        text = tr("If the bank has moved and is not found, type its new address.")
        panel = Panel(tr("The bank's address"))
        panel.add(Label(text, wrap=True), self.address, self._moved, None)
        panel.add(Pill(tr("Use this address"), "Enter", self._move))
        return panel

    def _file_panel(self) -> Panel:
        self._saved = RefusalLine()
        text = tr(
            "If the network never comes back, let the guests leave, and take this laptop's "
            "journal to the cashier on a USB stick."
        )
        panel = Panel(tr("By USB stick"), theme.PEACH)
        panel.add(Label(text, wrap=True), self._saved, None)
        panel.add(Pill(tr("Save the journal"), "Ctrl+S", self._choose_file, colour=theme.PEACH))
        return panel

    def _pairing_panel(self) -> Panel:
        text = tr("After the cashier has disconnected this laptop, or for another evening's bank.")
        panel = Panel(tr("Pairing"), theme.AMBER)
        panel.add(Label(text, wrap=True), None)
        panel.add(Pill(tr("Pair again"), "F3", partial(JoinSheet, self), colour=theme.AMBER))
        return panel

    def _move(self) -> None:
        typed = self.address.text()
        if not typed.strip():
            self.address.setFocus()
            return

        def move() -> None:
            move_to(self.station.table, typed)
            self.station.sync()

        def moved(nothing: None) -> None:
            self.address.clear()
            self._moved.confirm(tr("The bank is there."))
            self.refresh()

        self._moved.clear()
        self.on_bank(move, moved, self._moved.refuse)

    def _choose_file(self) -> None:
        name = f"risa-journal-{self.station.id}{JOURNAL_SUFFIX}"
        ask_where_to_save(self, tr("Save the journal"), name, self._save)

    def _save(self, path: Path) -> None:
        table = self.station.table
        self.start_job(
            lambda job: write_journal(table.database, table.identity, path),
            lambda _: self._saved.confirm(tr("Saved: {name}", name=path.name)),
            self._saved.refuse,
        )
