"""Erasing the guests' names, and the list of who has yet to."""

from functools import partial

from risa_desktop.floor.bank.erasure import EraseNames, Holder
from risa_desktop.floor.bank.tables.stations import ListStations, StationLine
from risa_desktop.floor.names import station_title
from risa_desktop.office.evenings.erasure_wording import holder_line, verdict
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

_LONGEST_PLACE = 32


class ErasurePanel(Panel):
    def __init__(self) -> None:
        super().__init__(tr("Erasing the names"), theme.PEACH)
        self._verdict = Label("", "strong", wrap=True)
        columns = Column(tr("Laptop or backup folder"), 5), Column(tr("State"), 4)
        self.holders = Listing[None](tr("Erasing the names"), columns, "")
        self.add(self._verdict, self.holders)

    def show_holders(self, holders: list[Holder]) -> None:
        """What is still to come stands first."""
        done = all(holder.state == "clean" for holder in holders)
        self._verdict.setText(verdict(holders))
        self._verdict.set_colour(theme.GOOD if done else theme.PEACH)
        lines = []
        for holder in sorted(holders, key=lambda holder: holder.state == "clean"):
            state, laptop, _ = holder_line(holder)
            colour = theme.GOOD if holder.state == "clean" else theme.PEACH
            lines.append(Line(None, (_short(holder.place) or laptop, Tinted(state, colour))))
        self.holders.show_lines(lines)


def _short(place: str) -> str:
    """A list cuts a text's end off, and that is what tells two folders apart."""
    return place if len(place) <= _LONGEST_PLACE else f"…{place[1 - _LONGEST_PLACE :]}"


def ask_to_erase(page: Page) -> None:
    sheet = Sheet(page, tr("Erase names"), 640, theme.PEACH)
    warning = tr("This cannot be undone. Export the standings first, if you need the names.")
    away = Label("", wrap=True)
    sheet.add(Label(about_erasing(), wrap=True), away)
    sheet.add(Label(warning, "strong", theme.PEACH, wrap=True))

    def show_away(stations: list[StationLine]) -> None:
        names = ", ".join(
            station_title(one.name) for one in stations if one.role != "own" and not one.in_reach
        )
        text = tr("Keep the bank's laptop on until all the others are listed as clean.")
        silent = tr("Out of reach now: {names}.", names=names) if names else ""
        away.setText(f"{text} {silent}".rstrip())

    show_away([])
    sheet.ask_bank(ListStations(), show_away)
    order = partial(page.station.ask, EraseNames())
    erase = partial(sheet.commit, order, lambda _: page.refresh(), at_bank=True)
    sheet.add_buttons(
        Pill(tr("Erase for good"), "Ctrl+Enter", erase, main=True), close=tr("Cancel")
    )
    sheet.open()


def about_erasing() -> str:
    return tr(
        "The guests' names, nicknames and ticket codes go from the bank, from every laptop and "
        "from the backup folders, trial runs included. A laptop that is off follows when it next "
        "reaches the bank. Credits and places stay. Files that you have exported keep their names."
    )
