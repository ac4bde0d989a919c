"""Every station's chips, as the office sees them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.names import LONGEST_NAME, station_title
from risa_desktop.office.requests.chip_tables import AddChipTable, RemoveChipTable, RenameChipTable
from risa_desktop.office.requests.trays import Tray, Trays
from risa_desktop.office.times import clock
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.tray import TrayView, count_pills, tray_help, tray_outcome
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted, gain_or_loss
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class ChipsPage(Page):
    refresh_pause_ms = 1000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._trays: dict[str, Tray] = {}
        self._added: str | None = None  # picked once it is listed
        columns = (
            Column(tr("Station"), 4),
            Column(tr("Counted"), 2.6),
            Column(tr("Result"), 2.4, True),
        )
        self.stations = Listing[str](tr("Stations"), columns, "", picking=True)
        self.stations.moved.connect(self._show_picked)
        self.tray = TrayView()
        listed = Panel(tr("Stations"), theme.BLUE)
        listed.setFixedWidth(px(430))
        add = Pill(tr("Table with no laptop"), "F6", lambda: self._name_table(None), quiet=True)
        self._rename = Pill(
            tr("Rename"), "F7", lambda: self._name_table(self._chip_table()), quiet=True
        )
        listed.add(self.stations, row(add, self._rename))
        self._whose = Label("", colour=theme.DIM, wrap=True)
        bar = row(self._whose, *count_pills(self, self._chip_table).values(), shares=[1])
        self.setLayout(column(row(listed, self.tray), bar))

    def refresh(self) -> None:
        self.ask_bank(Trays(), self._show_trays)

    def key_pressed(self, name: str) -> bool:
        return self.stations.step(name)

    def help(self) -> Help:
        return tray_help()

    def _show_trays(self, trays: list[Tray]) -> None:
        trays.sort(key=lambda tray: tray.station != self.station.id)
        self._trays = {tray.station: tray for tray in trays}
        self.stations.show_lines(
            [
                Line(t.station, (station_title(t.station_name), _counted(t), _outcome(t)))
                for t in trays
            ]
        )
        if self._added in self._trays:
            self.stations.rows.mark(list(self._trays).index(self._added), reveal=True)
            self._added = None
        self._show_picked()

    def _show_picked(self) -> None:
        if self.stations.picked:
            self.tray.show_tray(self._trays[self.stations.picked])
        table = self._chip_table()
        self._rename.setEnabled(table is not None)
        self._whose.setText(
            tr("For the chips of {table}.", table=table.station_name)
            if table
            else tr("For this laptop's own chips. A table enters its own on its Station tab.")
        )

    def _chip_table(self) -> Tray | None:
        tray = self._trays.get(self.stations.picked or "")
        return tray if tray and not tray.laptop else None

    def _name_table(self, table: Tray | None) -> None:
        def named(added: str | None) -> None:
            self._added = added
            self.refresh()

        _TableSheet(self, table, named)


class _TableSheet(Sheet):
    def __init__(self, page: Page, table: Tray | None, done: Callable[[str | None], None]) -> None:
        super().__init__(page, tr("Table with no laptop"), colour=theme.BLUE)
        self._table, self._done = table, done
        self._name = TextField(tr("The table's name"), LONGEST_NAME)
        hint = tr(
            "It plays for chips. Enter its float and counts here, and the report gives its result."
        )
        self.add(Label(hint, colour=theme.DIM, wrap=True), self._name)
        buttons = [Pill(tr("Save"), "Enter", self._save, main=True)]
        if table:
            self._name.setText(table.station_name)
            self._name.selectAll()
        if table and not table.lines:
            remove = partial(self._send, RemoveChipTable(table.station))
            buttons.insert(0, Pill(tr("Remove"), "", remove, quiet=True))
        self.add_buttons(*buttons, close=tr("Cancel"))
        self.open(self._name)

    def _save(self) -> None:
        name, table = self._name.text(), self._table
        self._send(RenameChipTable(table.station, name) if table else AddChipTable(name))

    def _send(self, order: Request[Any]) -> None:
        self.commit(partial(self.station.ask, order), self._done, at_bank=True)


def _outcome(tray: Tray) -> str | Tinted:
    return Tinted(tray_outcome(tray), theme.BAD) if tray.off else gain_or_loss(tray.result)


def _counted(tray: Tray) -> Tinted:
    times = [clock(line.time) for line in tray.lines if line.kind in ("count", "final")]
    if tray.counted_finally:
        return Tinted(f"✓ {times[-1]}", theme.GOOD)
    return Tinted(times[-1] if times else "–", theme.DIM)
