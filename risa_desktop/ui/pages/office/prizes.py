"""Selling and auctioning prizes for credits."""

from functools import partial

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.bank.settings import Prize
from risa_desktop.office.requests.auction import GetPrizeOnShow, ShowPrize
from risa_desktop.office.requests.prizes import (
    AddPrizes,
    CheckBid,
    PrizeLine,
    Prizes,
    RemovePrize,
    SellPrize,
    UndoSale,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.pages.office.finder import GuestFinder, guest_name
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr


class PrizesPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._prizes: dict[int, PrizeLine] = {}
        self._on_show: int | None = None
        columns = (
            Column(tr("Prize"), 5),
            Column(tr("Price"), 1.5, True),
            Column(tr("Sold to"), 4),
            Column(tr("Paid", sense="prize"), 1.5, True),
        )
        self.prizes = Listing[int](
            tr("Prizes"), columns, tr("There is no prize yet. Add the first."), picking=True
        )
        self.prizes.moved.connect(self._show_picked)
        panel = Panel(tr("Prizes"), theme.LILAC)
        panel.add(self.prizes)
        self._note = Label("", colour=theme.DIM, wrap=True)
        self._refusal = RefusalLine()
        self._remove = Pill(tr("Remove"), "Del", self._take_off, quiet=True)
        self._undo = Pill(tr("Undo the sale"), "", self._ask_to_undo, quiet=True, colour=theme.BAD)
        self._sell = Pill(tr("Sell or auction"), "Enter", self._open_sale, main=True)
        add = Pill(tr("Add a prize"), "F2", lambda: _AddSheet(self))
        self._project = Pill("", "F4", self._toggle_projector, colour=theme.BLUE)
        bar = row(add, self._remove, self._undo, None, self._project, self._sell)
        self.setLayout(column(panel, self._note, self._refusal, bar))
        self._show_picked()

    def refresh(self) -> None:
        self.ask_bank(GetPrizeOnShow(), self._note_on_show)
        self.ask_bank(Prizes(), self._show_prizes)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        self._refusal.clear()
        return self.prizes.step(name)

    def help(self) -> Help:
        paragraphs = (
            tr("A prize costs credits from the guest's wallet, and changes no place."),
            tr(
                "In an auction, take each bid: the program checks that the guest can pay it. Then "
                "sell to the highest."
            ),
        )
        keys = [
            ("F2", tr("Add a prize")),
            ("Enter", tr("Sell or auction")),
            ("F3", tr("Take the bid")),
            ("F4", tr("Show the prize and its highest bid on the hall's leaderboard")),
        ]
        return Help(tr("Prizes"), [Section(tr("Prizes"), paragraphs)], keys)

    @property
    def _picked(self) -> Prize | None:
        return self._prizes[self.prizes.picked].prize if self.prizes.picked else None

    def _note_on_show(self, prize: int | None) -> None:
        self._on_show = prize

    def _toggle_projector(self) -> None:
        prize = self._picked
        self._on_show = prize.id if prize and prize.id != self._on_show else None
        self._show_picked()
        self.ask_bank(ShowPrize(self._on_show), lambda _: self.refresh())

    def _show_prizes(self, prizes: list[PrizeLine]) -> None:
        self._prizes = {line.prize.id: line for line in prizes}
        lines = []
        for line in prizes:
            prize = line.prize
            paid = Tinted(number(prize.paid) if prize.buyer else "", theme.PEACH)
            name = f"▶ {prize.name}" if prize.id == self._on_show else prize.name
            lines.append(Line(prize.id, (name, number(prize.price), line.buyer_title, paid)))
        self.prizes.show_lines(lines)
        self._show_picked()

    def _show_picked(self) -> None:
        prize, closed = self._picked, self.station.stage == "closed"
        unsold = prize is not None and prize.buyer is None
        self._remove.setEnabled(unsold)
        self._project.setEnabled(prize is not None)
        self._project.relabel(_projector_deed(bool(prize and prize.id == self._on_show)))
        self._undo.setEnabled(prize is not None and not unsold)
        self._sell.setEnabled(unsold and closed)
        self._note.setText(
            tr("A prize costs credits from the guest's wallet, and changes no place.")
            if closed
            else tr("Prizes are sold once the evening is closed.")
        )

    def _take_off(self) -> None:
        if prize := self._picked:
            self.ask_bank(RemovePrize(prize.id), lambda _: self.refresh())

    def _ask_to_undo(self) -> None:
        if prize := self._picked:
            name = self._prizes[prize.id].buyer_title
            question = tr(
                "{name}: {credits} back for “{prize}”?",
                name=name,
                credits=prize.paid,
                prize=prize.name,
            )
            undo = partial(self.ask_bank, UndoSale(prize.id), lambda _: self.refresh())
            confirm(self, tr("Undo the sale"), question, tr("Undo the sale"), undo)

    def _open_sale(self) -> None:
        if prize := self._picked:
            # Once the projector shows prizes, it follows the auctioneer from one to the next.
            SaleSheet(self, prize, projected=self._on_show is not None)


def _projector_deed(projected: bool) -> str:
    return tr("Off the projector") if projected else tr("On the projector")


class _AddSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Add a prize"))
        self._name = TextField(tr("Prize"), 120)
        self._price = AmountField(tr("Price, or opening bid"))
        self._count = AmountField(tr("How many"), 1, digits=3)
        self.add(
            self._name,
            *(row(Label(f.accessibleName()), None, f) for f in (self._price, self._count)),
        )
        self._add = Pill(tr("Add"), "Enter", self._add_prizes, main=True)
        self.add_buttons(self._add, close=tr("Cancel"))
        self.open(self._name)

    def refuse(self, refused: Refused) -> None:
        self._add.setEnabled(True)
        super().refuse(refused)

    def _add_prizes(self) -> None:
        self._add.setEnabled(False)
        self.closed.connect(self.page.refresh)
        self.ask_bank(
            AddPrizes(self._name.text(), self._price.value() or 0, self._count.value() or 0),
            self.dismiss,
        )


class SaleSheet(Sheet):
    """Sells to the highest bid once there is one, and otherwise to the guest who is picked."""

    def __init__(self, page: Page, prize: Prize, *, projected: bool = False) -> None:
        super().__init__(page, prize.name, 780, theme.AMBER)
        self._prize, self._projected = prize, projected
        self._bids: list[tuple[GuestCard, int]] = []
        self.finder = GuestFinder(self)
        self.finder.setFixedHeight(px(270))
        self.amount = AmountField(tr("Credits"), prize.price)
        self._highest = Label("", "title", theme.AMBER, elide=True)
        self._withdraw = Pill(tr("Withdraw the bid"), "", self._withdraw_bid, quiet=True)
        self._sell = Pill("", "Enter", self._sell_prize, main=True)
        bid = Pill(tr("Take the bid"), "F3", self._take_bid, colour=theme.BLUE)
        self.add(
            self.finder,
            row(Label(tr("Credits")), self.amount, bid, None, self._withdraw),
            self._highest,
        )
        self._project = Pill("", "F4", self._toggle_projector, colour=theme.BLUE)
        self.add_buttons(self._project, self._sell, close=tr("Cancel"))
        self.closed.connect(self._drop_bids)
        self._show_bids()
        self.open(self.finder.field)

    def key_pressed(self, name: str) -> bool:
        return self.finder.matches.step(name)

    def scanned(self, code: str) -> None:
        self.finder.scanned(code)
        self.amount.setFocus()
        self.amount.selectAll()

    def _offer(self) -> tuple[GuestCard, int] | None:
        guest = self.finder.guest
        if guest is None:
            self.refusal.refuse(tr("Find the guest first."))
        return (guest, self.amount.value() or 0) if guest else None

    def _take_bid(self) -> None:
        def accept(offer: tuple[GuestCard, int], _: None) -> None:
            if self._bids and offer[1] <= self._bids[-1][1]:
                self.refusal.refuse(tr("A bid must be above {credits}.", credits=self._bids[-1][1]))
                return
            self._bids.append(offer)
            self._show_bids()
            self.finder.field.clear()
            self.finder.field.setFocus()

        if offer := self._offer():
            self.ask_bank(CheckBid(self._prize.id, offer[0].id, offer[1]), partial(accept, offer))

    def _withdraw_bid(self) -> None:
        self._bids.pop()
        self._show_bids()

    def _toggle_projector(self) -> None:
        self._projected = not self._projected
        if not self._projected:
            self.page.ask_bank(ShowPrize(None))
        self._show_bids()

    def _drop_bids(self) -> None:
        if self._projected:
            self.page.ask_bank(ShowPrize(self._prize.id))

    def _show_bids(self) -> None:
        self.refusal.clear()
        self._project.relabel(_projector_deed(self._projected))
        if self._projected:
            bidder, bid = (self._bids[-1][0].id, self._bids[-1][1]) if self._bids else (None, 0)
            self.ask_bank(ShowPrize(self._prize.id, bidder, bid))
        self._withdraw.setEnabled(bool(self._bids))
        self._highest.setVisible(bool(self._bids))
        if self._bids:
            guest, credits = self._bids[-1]
            self._highest.setText(
                tr("Highest bid: {credits}, {name}", credits=credits, name=guest_name(guest))
            )
            # Enter is too near the amount that is being typed for the next bid.
            self._sell.relabel(tr("Sell to the highest bid"), "Ctrl+Enter")
        else:
            self._sell.relabel(tr("Sell"), "Enter")

    def _sell_prize(self) -> None:
        def sold(guest: GuestCard, credits: int, _: None) -> None:
            self.services.notice.emit(f"{guest_name(guest)}: {self._prize.name}, {number(credits)}")
            self.dismiss()
            self.page.refresh()

        if offer := self._bids[-1] if self._bids else self._offer():
            self.ask_bank(SellPrize(self._prize.id, offer[0].id, offer[1]), partial(sold, *offer))
