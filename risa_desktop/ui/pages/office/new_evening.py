"""Leaving the present evening: for a new one, or for the same one without its play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.bank.tables.stations import ListStations, StationLine
from risa_desktop.floor.names import station_title
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, Keep, start_evening
from risa_desktop.office.requests.practice import ListPractised, Practised
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reopening import reopen_behind_pin
from risa_desktop.ui.kit.sheet import Sheet, top_sheet
from risa_desktop.ui.pages.office.practised import PractisedList
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class LeavingSheet(Sheet):
    """Closes the station, does `swap` in its folder, and opens it again."""

    def __init__(self, page: Page, action: str, text: str, width: int = 640) -> None:
        super().__init__(page, action, width, theme.PEACH)
        self._action = action
        self._warnings = Label("", "strong", theme.PEACH, wrap=True)
        self._warnings.hide()
        self.add(Label(text, wrap=True))
        if self.station.table.events_waiting and self.station.role != "own":
            self.warn(tr("The bank does not have all of this laptop's play yet."))

    def warn(self, text: str) -> None:
        self._warnings.setText(f"{self._warnings.text()}\n{text}".strip())
        self._warnings.show()

    def warn_if_open(self) -> None:
        if self.station.stage != "closed":
            self.warn(tr("The present evening is not closed yet."))

    def offer(self, swap: Callable[[], Callable[[], object]], key: str = "Enter") -> None:
        """`swap` reads the sheet's choices, and gives the work."""

        def agree() -> None:
            work, page = swap(), self.page
            self.dismiss()
            reopen_behind_pin(page, work)

        self.add(self._warnings)
        self.add_buttons(Pill(self._action, key, agree, main=True), close=tr("Cancel"))
        self.open()
        if self.station.bank:
            self.ask_bank(ListStations(), self._warn_of_silent)

    def _warn_of_silent(self, stations: list[StationLine]) -> None:
        silent = [
            station_title(one.name)
            for one in stations
            if one.role != "own"
            and not (one.revoked or one.lost)
            and (one.owed or not one.in_reach)
        ]
        if silent:
            names = ", ".join(silent)
            self.warn(tr("These may hold play that the bank has not got: {names}", names=names))


class ClearingSheet(LeavingSheet):
    def __init__(self, page: Page, practised: list[Practised]) -> None:
        text = tr(
            "For after a trial run. Every credit, pack, coupon, round and count of chips goes to "
            "the earlier evenings. Guests, printed badges, rules and paired laptops stay, and the "
            "tables follow by themselves."
        )
        super().__init__(page, tr("Clear the play"), text, 900 if practised else 640)
        self.practised = PractisedList(practised) if practised else None
        if self.practised:
            self.add(self.practised)
        self.offer(self._work, "Ctrl+Enter")

    def key_pressed(self, name: str) -> bool:
        return bool(self.practised and self.practised.listing.step(name))

    def _work(self) -> Callable[[], object]:
        kept = self.practised.kept if self.practised else frozenset()
        return partial(
            start_evening, self.station.folder, ALL_BUT_THE_PLAY._replace(practised=kept)
        )


def ask_to_clear(page: Page) -> None:
    page.ask_bank(ListPractised(), lambda found: top_sheet(page) or ClearingSheet(page, found))


def ask_to_start_anew(page: Page) -> None:
    folder = page.station.folder
    text = tr("The present evening is kept among the earlier ones. The new one has no guests.")
    if not page.station.bank:
        text += " " + tr("This laptop leaves the bank, and must be paired again.")
    sheet = LeavingSheet(page, tr("New evening"), text)
    sheet.warn_if_open()
    if not page.station.bank:
        sheet.offer(lambda: partial(start_evening, folder, Keep()))
        return
    labels = (
        tr("Keep the house rules"),
        tr("Keep the event's name and logo"),
        tr("Keep the paired laptops"),
    )
    boxes = [QCheckBox(label) for label in labels]
    for box in boxes:
        box.setChecked(True)
    sheet.add(*boxes)

    def chosen() -> Keep:
        rules, occasion, laptops = (box.isChecked() for box in boxes)
        return Keep(rules=rules, occasion=occasion, laptops=laptops)

    sheet.offer(lambda: partial(start_evening, folder, chosen()))
