"""The cashier's view of the network: each station, its last contact, its seats and what it owes."""

from functools import partial
from typing import NamedTuple

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.tables.stations import ListStations, StationLine
from risa_desktop.floor.names import numbered_sort_key, station_title
from risa_desktop.floor.table_view import Who
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.network.address import Address, parse_address
from risa_desktop.refusal import Refused
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reloading import Reloading
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.address_choice import AddressChoice
from risa_desktop.ui.pages.station.network import station_actions
from risa_desktop.ui.pages.station.network.roles import RoleChoice
from risa_desktop.ui.pages.station.network.wording import (
    last_contact,
    link_state,
    role_title,
    station_state,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr


class _Survey(NamedTuple):
    stations: list[StationLine]
    catching_up: bool
    addresses: list[Address]


class StationsPage(Page):
    concerns = ("bank", "link", "laptop")

    refresh_pause_ms = 1000
    poll_ms = 2000

    def __init__(self, services: Services, host: BankHost) -> None:
        super().__init__(services)
        self._host = host
        self._survey = _Survey([], False, [])
        self._surveys = Reloading(self, self._show, self._show_away)
        self._choice = RoleChoice(partial(station_actions.share_bank, self, self._host), self._join)
        self._away = RefusalLine()
        lists = row(self._stations_panel(), self._seats_panel())
        layout = column(self._top_panel(), self._away)
        layout.addLayout(lists, 1)
        self._overview = holder(layout)
        self.setLayout(column(self._choice, self._overview))
        self._show(self._survey)

    def refresh(self) -> None:
        self._surveys.load(self._look)

    def key_pressed(self, name: str) -> bool:
        return self.stations.step(name)

    def _top_panel(self) -> Panel:
        self._headline = Label("", "title", elide=True)
        self._restored = Label(
            tr("The bank was restored. Nobody can take credits until every station has caught up."),
            "strong",
            theme.AMBER,
            wrap=True,
        )
        self._waive = Pill(
            tr("Stop waiting"), "", partial(station_actions.waive, self), colour=theme.PEACH
        )
        self._share = Pill(
            tr("Share the bank"),
            "F2",
            partial(station_actions.share_bank, self, self._host),
            main=True,
        )
        self._add = Pill(tr("Add a laptop"), "F2", self._show_code, main=True)
        self._stop = Pill(
            tr("Stop sharing"),
            "",
            partial(station_actions.stop_sharing, self, self._host),
            quiet=True,
        )
        top = row(self._headline, self._stop, self._share, self._add, shares=[1])
        self._waiting = holder(row(self._restored, self._waive, shares=[1]))
        panel = Panel()
        address = AddressChoice(self)
        address.chosen.connect(self.refresh)
        panel.add(top, address, self._waiting)
        return panel

    def _stations_panel(self) -> Panel:
        columns = (
            Column(tr("Station"), 3.2),
            Column(tr("Role"), 1.7),
            Column(tr("State"), 2.7),
            Column(tr("Last contact"), 2.4),
            Column(tr("Seats"), 1.2, True),
            Column(tr("Credits"), 1.6, True),
            Column(tr("Unsent"), 1.8, True),
        )
        self.stations = Listing[str](tr("Stations"), columns, "", picking=True)
        self.stations.moved.connect(self._show_picked)
        self._rename = Pill(
            tr("Rename"), "Ctrl+R", lambda: station_actions.rename(self, self._picked)
        )
        self._recover = Pill(
            tr("Recover seats"),
            "",
            lambda: station_actions.recover(self, self._picked),
            colour=theme.PEACH,
        )
        self._revoke = Pill(
            tr("Disconnect"),
            "",
            lambda: station_actions.revoke(self, self._picked),
            colour=theme.BAD,
        )
        read = Pill(
            tr("Read a journal"), "Ctrl+O", partial(station_actions.read_file, self), quiet=True
        )
        panel = Panel()
        panel.add(self.stations, row(self._rename, self._recover, self._revoke, None, read))
        return panel

    def _seats_panel(self) -> Panel:
        columns = Column(tr("Guest"), 4), Column(tr("Game"), 2.8), Column(tr("Credits"), 2, True)
        self.seats = Listing[int](tr("Seats"), columns, tr("Nobody sits here."))
        self._detail = Panel(tr("Seats"))
        self._detail.setFixedWidth(px(320))
        self._detail.add(self.seats)
        return self._detail

    @property
    def _picked(self) -> StationLine:
        return next(line for line in self._survey.stations if line.id == self.stations.picked)

    def _look(self) -> _Survey:
        pairing = self.station.table.identity.pairing
        addresses = [parse_address(pairing.address)] if pairing else self._host.addresses()
        stations = sorted(self.station.ask(ListStations()), key=_natural_order)
        return _Survey(stations, self.station.ask(GetEvening()).catching_up, addresses)

    def _show_away(self, refused: Refused) -> None:
        self._away.refuse(refused)
        self._add.setEnabled(False)
        if not self.station.bank:
            text, colour = link_state(self.station.status)
            self._headline.setText(text)
            self._headline.set_colour(colour)

    def _show(self, survey: _Survey) -> None:
        self._survey = survey
        self._away.clear()
        self._add.setEnabled(True)
        own = self.station.bank is not None
        shared = self._host.serving or not own
        others = any(line.role != "own" and not line.revoked for line in survey.stations)
        self._choice.setVisible(not (shared or others))
        self._overview.setVisible(shared or others)
        self._add.setVisible(shared)
        self._share.setVisible(not shared)
        self._stop.setVisible(own and shared)
        self._waiting.setVisible(survey.catching_up)
        if survey.addresses:
            headline = tr("The bank is at {address}", address=survey.addresses[0].short)
        elif not shared:
            headline = tr("The bank is not shared")
        else:
            headline = tr("This laptop is on no network") if own and survey.stations else ""
        self._headline.setText(headline)
        self._headline.set_colour(theme.GOOD if survey.addresses else theme.BAD)
        lines = [_line(line) for line in survey.stations]
        if lines != self.stations.rows.items:
            self.stations.show_lines(lines)
        self._show_picked()

    def _show_picked(self) -> None:
        line = self._picked if self.stations.picked else None
        other = line if line and line.id != self.station.id else None
        self._rename.setEnabled(line is not None)
        self._revoke.setEnabled(bool(other and other.role != "own" and not other.revoked))
        gone = other and (other.revoked or not other.in_reach) and not other.lost
        self._recover.setEnabled(bool(gone))
        self._detail.band.set_title(station_title(line.name) if line else tr("Seats"))
        self.seats.show_lines(
            [
                Line(
                    place,
                    (
                        Who(seat.name, seat.place, seat.ending).title,
                        Tinted(short_title(seat.game), theme.DIM),
                        number(seat.credits),
                    ),
                )
                for place, seat in enumerate(line.seats if line else ())
            ]
        )

    def _join(self) -> None:
        from risa_desktop.ui.pages.station.network.join_sheet import JoinSheet

        JoinSheet(self)

    def _show_code(self) -> None:
        from risa_desktop.ui.pages.station.network.code_sheet import CodeSheet

        CodeSheet(self, self._survey.addresses)


def _line(line: StationLine) -> Line[str]:
    state = station_state(line)
    # A silent station may have played on, so what it owes is not known.
    known = line.in_reach or line.revoked
    owed = number(line.owed) if known else f"{number(line.owed)}+" if line.owed else "?"
    cells = (
        station_title(line.name),
        Tinted(role_title(line), theme.DIM),
        Tinted(f"{'●' if state.colour == theme.GOOD else '○'} {state.text}", state.colour),
        last_contact(line),
        number(len(line.seats)),
        number(sum(seat.credits for seat in line.seats)),
        Tinted(owed, theme.DIM if owed == "0" else theme.AMBER),
    )
    return Line(line.id, cells)


def _natural_order(line: StationLine) -> tuple[bool, bool, str]:
    return line.revoked, line.role != "own", numbered_sort_key(line.name)
