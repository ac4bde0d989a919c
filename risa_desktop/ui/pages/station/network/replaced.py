"""A bank that has been replaced says so, lists what its successor lacks, and offers to join it."""

from functools import partial
from typing import TYPE_CHECKING

from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind, LackLine
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import FIRST_PAGE, HOSTING
from risa_desktop.office.times import moment
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.station.network.taking_over import become_bank
from risa_desktop.ui.pages.station.network.wording import needs_address
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.network.rejoining import Return


class ReplacedPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        why = tr(
            "Another laptop is the bank now: it took over, or was restored from a backup. This one "
            "takes no more orders, so hand out no chips here."
        )
        columns = Column(tr("Time"), 1.6), Column(tr("Guest"), 3), Column(tr("Booking"), 7)
        nothing = tr("The new bank has everything that was booked here.")
        self.listing = Listing[int](tr("What the new bank lacks"), columns, nothing)
        self._heading = Label("", "strong", wrap=True)
        self._refusal = RefusalLine()
        self.address = TextField(tr("The bank's address (if it is not found)"))
        self.address.hide()
        self._join = Pill(tr("Join as a cashier"), "Enter", self._find, main=True)
        again = Pill(tr("Be the bank again"), "", self._ask_to_return, quiet=True)
        panel = Panel(tr("This bank has been replaced"), theme.BAD)
        panel.add(Label(why, "strong", theme.AMBER, wrap=True), self._heading, self.listing)
        panel.add(self._refusal, row(again, None, self.address, self._join))
        self.setLayout(column(panel))

    def refresh(self) -> None:
        self.ask_bank(GetLeftBehind(), self._show)

    def refuse(self, refused: Refused) -> None:
        self._join.setEnabled(True)
        self._refusal.refuse(refused)
        if needs_address(refused):
            self.address.show()
            self.address.setFocus()

    def _show(self, lacks: list[LackLine] | None) -> None:
        cells = ([moment(lack.time), lack.guest_name, lack.text.text()] for lack in lacks or ())
        self.listing.show_lines([Line(place, line) for place, line in enumerate(cells)])
        self._heading.setText(
            tr("The new bank lacks these. Once you join, they are among its notices, to be redone.")
        )
        self._heading.setVisible(bool(lacks))

    def _find(self) -> None:
        station, typed = self.station, self.address.text()

        def find() -> "Return":
            from risa_desktop.network.rejoining import find_successor

            assert station.bank
            station.guard.require()
            network = HOSTING.read(station.preferences).host
            return find_successor(station.bank, station.id, typed, network)

        self._refusal.confirm(tr("Looking for the bank…"))
        self._join.setEnabled(False)
        self.on_bank(find, lambda found: self.services.reopen.emit(partial(_join, station, found)))

    def _ask_to_return(self) -> None:
        sheet = Sheet(self, tr("Be the bank again"), 680, theme.PEACH)
        question = tr(
            "Only if the new bank is gone too, and left no backup or further cashier. What its "
            "cashiers booked will be missing here."
        )
        sheet.add(Label(question, wrap=True))
        agree = Pill(tr("Be the bank again"), "", partial(become_bank, sheet), colour=theme.BAD)
        sheet.add_buttons(agree, close=tr("Cancel"))
        sheet.open()


def _join(station: Station, found: "Return") -> None:
    """The station is closed by now."""
    from risa_desktop.network.rejoining import settle_as_cashier

    with station.folder.held():
        settle_as_cashier(station.folder, found)
    remember_hosting(station.preferences, on=False)
    FIRST_PAGE.write(station.preferences, "cashier")
