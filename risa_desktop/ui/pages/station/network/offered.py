"""Check-ins of a desk that was out of reach when the play was cleared. A cashier decides."""

from risa_desktop.floor.bank.guests.offered_check_ins import DecideCheckIns, OfferLine
from risa_desktop.floor.names import station_title
from risa_desktop.office.times import clock
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.station.network.wording import check_ins_waiting
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr, tr_n


class OfferPanel(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__(tr("Check-ins from the door"), theme.AMBER)
        self._offered: list[OfferLine] = []
        self._what = Label("", "strong", theme.AMBER, wrap=True)
        look = Pill(tr("Look at them"), "F2", lambda: OfferSheet(page, self._offered), main=True)
        self.add(row(self._what, look, shares=[1]))
        self.hide()

    def show_offered(self, offered: list[OfferLine]) -> None:
        self._offered = offered
        self._what.setText(check_ins_waiting(len(offered)))
        self.setVisible(bool(offered))


class OfferSheet(Sheet):
    """Nothing changes until its main button is pressed."""

    def __init__(self, page: Page, offered: list[OfferLine]) -> None:
        super().__init__(page, tr("Check-ins from the door"), None, theme.AMBER)
        self._offered = offered
        self._left_out = {line.id for line in offered if not line.name}
        why = tr(
            "A desk was out of reach when the play was cleared, and went on checking guests in. "
            "Book the real guests, and leave out what was only tried. Nobody gets a second pack."
        )
        columns = (
            Column(tr("Time"), 1.1),
            Column(tr("Station"), 2),
            Column(tr("Guest"), 4),
            Column(tr("Starter pack"), 2.6),
            Column("", 3),
        )
        self.listing = Listing[str](tr("Check-ins from the door"), columns, "", picking=True)
        self.listing.clicked.connect(self._switch)
        self._book = Pill("", "Enter", self._decide, main=True)
        self.add(Label(why, wrap=True), self.listing)
        self.add_buttons(
            Pill(tr("Book or leave out"), "Space", self._switch),
            Pill(tr("All or none"), "Ctrl+A", self._switch_all),
            self._book,
            close=tr("Later"),
        )
        self._show()
        self.open()

    def key_pressed(self, name: str) -> bool:
        return self.listing.step(name)

    def _switch(self) -> None:
        if picked := self.listing.picked:
            self._left_out ^= {picked}
            self._show()

    def _switch_all(self) -> None:
        self._left_out = set() if self._left_out else {line.id for line in self._offered}
        self._show()

    def _show(self) -> None:
        self.listing.show_lines([_line(it, it.id in self._left_out) for it in self._offered])
        count = len(self._offered) - len(self._left_out)
        book = tr_n("Book {n} check-in", "Book {n} check-ins", count)
        self._book.relabel(book if count else tr("Drop them all"), "Enter")

    def _decide(self) -> None:
        book = tuple(line.id for line in self._offered if line.id not in self._left_out)
        order, page = DecideCheckIns(book, tuple(sorted(self._left_out))), self.page
        self.commit(lambda: page.station.ask(order), lambda _: page.refresh(), at_bank=True)


def _line(line: OfferLine, left_out: bool) -> Line[str]:
    pack = tr("{n} as chips", n=line.credits) if line.as_chips else str(line.credits)
    fate = tr("✓ book; has a pack here already") if line.arrived else tr("✓ book")
    texts = (
        clock(line.time),
        station_title(line.station_name),
        line.name or tr("Not on this evening's list"),
        pack if line.credits else tr("only a spare badge"),
    )
    colour = theme.DIM if left_out else theme.TEXT
    verdict = Tinted(tr("– leave out"), theme.DIM) if left_out else Tinted(fate, theme.GOOD)
    return Line(line.id, [*(Tinted(text, colour) for text in texts), verdict])
