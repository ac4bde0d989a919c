"""The table's phones: who is connected, the QR codes, and what guests may do by themselves."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.preferences import LOCKED
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.laptop.phone_host import Invitation
from risa_desktop.laptop.preferences import TABLE_DISPLAY
from risa_desktop.laptop.reach import phones_warning
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.seat_keys import Presence
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.code_box import CodeBox
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.parts.seat_list import SeatList
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_TURN_SECONDS = (20, 40, 60)
_STEPS = {"Up": -1, "PgUp": -1, "Left": -1, "Down": 1, "PgDown": 1, "Right": 1}


@dataclass(frozen=True)
class _Status:
    on: bool = False
    seats: tuple[SeatView, ...] = ()
    presence: dict[str, Presence] = field(default_factory=dict)
    addresses: tuple[str, ...] = ()
    seat: SeatView | None = None
    code: str | None = None
    arrived: bool = False  # that seat's guest sat down by phone
    table_link: str = ""
    warning: str = ""


class PhonesSheet(Sheet):
    concerns = ("table", "terms")
    poll_ms = 500

    def __init__(self, page: Page, table: AnyTableView, picked: str | None) -> None:
        super().__init__(page, tr("A seat on the phone"), None)
        self._game, self._host = table.game, self.services.phones
        self._picked = picked
        self._has_display = bool(TABLE_DISPLAY.read(self.station.preferences))
        self._status = _Status(self._host.server is not None, table.seats)
        self.seats, self.code = SeatList(), CodeBox(tr("The seat's QR code"))
        self.seats.setFixedWidth(px(384))  # two columns still have room for their notes
        self.seats.picked.connect(self._pick)
        self._name = Label("", "title", theme.PEACH, elide=True)
        self._advice = Label("", wrap=True)
        self._address = DropDown(tr("This laptop's address"))
        self._address.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._address.activated.connect(self._show)
        self._reset = Pill(tr("Reset the phone"), "R", self._reset_seat, colour=theme.PEACH)
        self._display = Pill(tr("Show on the table display"), "D", self._show, colour=theme.BLUE)
        self._display.setCheckable(True)
        self._off = Pill(tr("Turn phones off"), "", self._switch_off, colour=theme.BAD, quiet=True)
        self._decline = Pill(tr("Refuse this guest"), "Del", self._decline_guest, colour=theme.BAD)
        self._back_in = Pill(tr("Bring back in"), "B", self._bring_back, colour=theme.PEACH)
        self._table_code = Pill(tr("The table's code"), "T", self._show, colour=theme.BLUE)
        self._table_code.setCheckable(True)
        self._make_options()
        self._main = Pill("", "Enter", self._go_on, main=True)
        plain = tr("The page is not encrypted: someone on this Wi-Fi could read a guest's cards.")
        about = column(self._name, self._advice, None, self._address, self._display)
        for pill in (self._decline, self._back_in, self._reset):
            about.addWidget(pill)
        about.addWidget(Label(plain, "small", theme.DIM, wrap=True))
        parts = row(self.seats, self.code, about, gap=20, shares=[0, 4, 3])
        self.add(parts, row(self._self_seating, None, self._clock_name, self._clock))
        self.panel.body.setStretchFactor(parts, 1)
        self.add_buttons(self._off, self._table_code, self._main)
        self._show()
        self.open()

    def refresh(self) -> None:
        self.on_table(partial(self._read, self._picked), self._take)

    def key_pressed(self, name: str) -> bool:
        if name in _STEPS and (order := self._from_picked()):
            self._pick(order[_STEPS[name] % len(order)])
        return name in _STEPS

    def hideEvent(self, event: QHideEvent) -> None:
        self.services.invited.emit(None)

    def _make_options(self) -> None:
        serving = self._host.serving
        self._self_seating = QCheckBox(tr("Guests may seat themselves"))
        self._self_seating.setChecked(serving.self_seating)
        self._self_seating.clicked.connect(self._choose)
        times = {0: tr("Off", sense="the clock"), **{each: f"{each} s" for each in _TURN_SECONDS}}
        self._clock = Switch(times, serving.turn_seconds if serving.turn_seconds in times else 0)
        self._clock.switched.connect(self._choose)
        self._clock_name = Label(tr("Time for a move"), "heading")

    def _choose(self) -> None:
        chosen = {
            "self_seating": self._self_seating.isChecked(),
            "turn_seconds": self._clock.chosen,
        }
        self.on_bank(partial(self._host.choose, **chosen), lambda _: self.refresh())

    def _read(self, picked: str | None) -> _Status:
        table, server = self.station.table.view(self._game), self._host.server
        if server is None or LOCKED.read(self.station.preferences):
            return _Status(seats=table.seats)
        seat = table.seat(picked) or next(iter(table.seats), None)
        code = server.keys.code_for(seat.id) if seat else None
        return _Status(
            on=True,
            seats=table.seats,
            presence={each.id: server.keys.presence(each.id) for each in table.seats},
            addresses=tuple(map(str, server.addresses())),
            seat=seat,
            code=code,
            arrived=seat is not None and seat.id in server.self_seating.arrivals,
            table_link=self._host.table_link,
            warning=phones_warning(server.trouble),
        )

    def _take(self, status: _Status) -> None:
        if status.addresses != self._status.addresses:
            self._address.clear()
            self._address.addItems(status.addresses)
        if status != self._status:
            self._status = status
            self._show()

    def _show(self) -> None:
        status, seat = self._status, self._status.seat
        states = {"none": tr("no phone"), "connected": tr("connected"), "away": tr("phone asleep")}
        notes = {sitting: states[state] for sitting, state in status.presence.items()}
        notes |= {each.id: tr("sits out") for each in status.seats if each.sitting_out}
        rows = [(each, each.credits, notes.get(each.id, "")) for each in status.seats]
        self.seats.show_seats(rows, seat.id if seat else None)
        address = self._address.currentText()
        link = f"http://{address}/#{status.code}" if status.code and address else ""
        words, advice = self._explain()
        connected = seat is not None and status.presence[seat.id] == "connected"
        name = name_of(seat.who) if seat else ""
        if whole_table := bool(status.table_link) and (self._table_code.isChecked() or not seat):
            link, name = status.table_link, tr("The table's code")
            advice = tr("A guest whose phone has joined scans it, and sits down with no help.")
        self.code.show_code(link, words, good=connected)
        self._name.setText(name)
        self._name.setVisible(bool(name))
        self._advice.setText(status.warning or advice)
        self._address.setVisible(len(status.addresses) > 1)
        of_seat, for_hall = status.on and not whole_table, self._host.hall.on
        self._off.setVisible(status.on and not for_hall)
        self._self_seating.setVisible(status.on and for_hall)
        self._table_code.setVisible(bool(status.table_link and seat))
        for part in (self._clock_name, self._clock):
            part.setVisible(status.on and phone_game(self._game).stand_in is not None)
        self._reset.setVisible(of_seat)
        self._decline.setVisible(of_seat and status.arrived)
        self._back_in.setVisible(of_seat and seat is not None and seat.sitting_out)
        self._display.setVisible(of_seat and self._has_display and bool(status.code))
        self._reset.setEnabled(seat is not None)
        self._main.relabel(tr("Next seat") if status.on else tr("Turn phones on"))
        public = link and of_seat and self._display.isChecked() and self.isVisible()
        self.services.invited.emit(Invitation(seat.who, link) if seat and public else None)

    def _explain(self) -> tuple[str, str]:
        """What stands in place of a code, and what to do."""
        status = self._status
        if not status.on:
            return tr("Phones are off"), tr(
                "Guests can see their own cards and make their own moves on their phones, with no "
                "app and no internet. You can still act for anyone."
            )
        if status.seats and not status.seat:
            return "", ""
        if not status.addresses:
            return tr("No network"), tr("Connect this laptop to the hall's Wi-Fi.")
        if status.seat is None:
            return tr("Nobody is seated"), tr("Scan a badge to seat a guest.")
        if status.code:
            return "", tr(
                "The guest joins the hall's Wi-Fi, and scans this code with their camera. It works "
                "once, for one phone, so show it to nobody else."
            )
        connected = status.presence[status.seat.id] == "connected"
        return tr("Phone connected") if connected else tr("The phone is asleep"), tr(
            "If it is not this guest's phone, or they need another, reset it for a new code."
        )

    def _from_picked(self) -> list[str]:
        ids = [seat.id for seat in self._status.seats]
        at = ids.index(self._picked) if self._picked in ids else 0
        return ids[at:] + ids[:at]

    def _pick(self, sitting: str) -> None:
        self._picked = sitting
        self._table_code.setChecked(False)
        self.refresh()

    def _go_on(self) -> None:
        self.refusal.clear()
        if not self._status.on:
            self.on_bank(self._host.switch_on, lambda _: self.refresh())
        elif others := self._from_picked()[1:]:
            without = (each for each in others if self._status.presence.get(each) == "none")
            self._pick(next(without, others[0]))

    def _reset_seat(self) -> None:
        if (server := self._host.server) and (seat := self._status.seat):
            self.on_table(partial(server.reset, seat.id), lambda _: self.refresh())

    def _decline_guest(self) -> None:
        if (server := self._host.server) and (seat := self._status.seat):
            self.commit(partial(server.decline, seat.id))

    def _bring_back(self) -> None:
        if seat := self._status.seat:
            self.on_table(partial(self.station.table.sit_out, seat.id, False))

    def _switch_off(self) -> None:
        self.on_bank(self._host.switch_off, lambda _: self.refresh())
