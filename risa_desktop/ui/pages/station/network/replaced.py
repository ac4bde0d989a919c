"""A bank that another has stopped says so, and lists what that one lacks. A person then joins the
other bank, or prefers this one."""

from functools import partial
from typing import TYPE_CHECKING

from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind, LackLine
from risa_desktop.floor.bank.recovery.rivalry import Contest, GetContest
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import FIRST_PAGE, HOSTING
from risa_desktop.office.backups.wording import why_stopped
from risa_desktop.office.times import moment
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.branch_list import figure_cells, figure_columns, figure_tiles
from risa_desktop.ui.pages.station.network.restoring import restore_folder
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
        self._contest: Contest | None = None
        self._title = Label("", "title", theme.BAD, wrap=True)
        self._why = Label("", "strong", theme.AMBER, wrap=True)
        self.banks = Listing[int](tr("Banks"), [Column("", 3), *figure_columns()], "")
        columns = Column(tr("Time"), 1.6), Column(tr("Guest"), 3), Column(tr("Booking"), 7)
        nothing = tr("The other bank has everything that was booked here.")
        self.listing = Listing[int](tr("What the other bank lacks"), columns, nothing)
        self._heading = Label("", "strong", wrap=True)
        self._refusal = RefusalLine()
        self.address = TextField(tr("The bank's address (if it is not found)"))
        self.address.hide()
        self._join = Pill(tr("Join as a cashier"), "Enter", self._find, main=True)
        again = Pill(tr("Make this the bank"), "", self._ask_to_return, quiet=True)
        panel = Panel(tr("Two banks"), theme.BAD)
        panel.add(self._title, self._why, self.banks, self._heading, self.listing)
        stick = partial(restore_folder, self, self._refusal.refuse)
        restore = Pill(tr("Restore from a folder"), "F4", stick, colour=theme.PEACH)
        died = tr("If the other bank has died since, plug its stick in here, and restore from it.")
        panel.add(Label(died, wrap=True), self._refusal, self.address)
        panel.add(row(again, restore, None, self._join))
        self.setLayout(column(panel))

    def refresh(self) -> None:
        self.ask_bank(GetContest(), self._show_contest)
        self.ask_bank(GetLeftBehind(), self._show)

    def refuse(self, refused: Refused) -> None:
        self._join.setEnabled(True)
        self._refusal.refuse(refused)
        if needs_address(refused):
            self.address.show()
            self.address.setFocus()

    def _show_contest(self, contest: Contest | None) -> None:
        if contest is None:
            return
        self._contest = contest
        replaced = tr(
            "Another laptop is the bank now: it took over, or was restored from a backup. This one "
            "takes no more orders, so hand out no chips here."
        )
        self._title.setText(
            tr("Which is the bank?") if contest.candidate else tr("This bank has been replaced")
        )
        self._why.setText(why_stopped(bool(contest.theirs)) if contest.candidate else replaced)
        banks = {
            tr("This bank"): contest.ours,
            tr("The other bank, when last heard"): contest.theirs,
        }
        lines = [[name, *figure_cells(figures)] for name, figures in banks.items() if figures]
        self.banks.show_lines([Line(place, line) for place, line in enumerate(lines)])
        self.banks.setFixedHeight(theme.px(32 + 30 * len(lines)))

    def _show(self, lacks: list[LackLine] | None) -> None:
        cells = ([moment(lack.time), lack.guest_name, lack.text.text()] for lack in lacks or ())
        self.listing.show_lines([Line(place, line) for place, line in enumerate(cells)])
        self._heading.setText(
            tr("The other bank lacks these. Once you join, they are among its notices.")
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
        sheet = Sheet(self, tr("Make this the bank"), 760, theme.PEACH)
        question = tr(
            "The other bank stops, and the tables come here with their rounds. What its cashiers "
            "booked will be missing. If it has died, restore its stick instead, or let a further "
            "cashier take over."
        )
        if self._contest and self._contest.theirs:
            sheet.add(
                Label(tr("The other bank"), "strong"), row(*figure_tiles(self._contest.theirs))
            )
        sheet.add(Label(question, wrap=True))
        agree = Pill(tr("Make this the bank"), "", partial(become_bank, sheet), colour=theme.BAD)
        sheet.add_buttons(agree, close=tr("Cancel"))
        sheet.open()


def _join(station: Station, found: "Return") -> None:
    """The station is closed by now."""
    from risa_desktop.network.rejoining import settle_as_cashier

    with station.folder.held():
        settle_as_cashier(station.folder, found)
    remember_hosting(station.preferences, on=False)
    FIRST_PAGE.write(station.preferences, "cashier")
