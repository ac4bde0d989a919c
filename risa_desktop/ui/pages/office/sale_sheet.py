"""Selling one prize, at its price or to the highest bid."""

from functools import partial

from risa_desktop.floor.bank.guests.guests import GetGuest, GuestCard
from risa_desktop.floor.bank.settings import Prize
from risa_desktop.office.requests.auction import TakeBid, WithdrawBid
from risa_desktop.office.requests.prizes import Prizes, SellPrize, UndoSale
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.pages.office.finder import GuestFinder, guest_name
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_Bid = tuple[GuestCard, int]


class SaleSheet(Sheet):
    """Sells to the highest bid once there is one, and otherwise to the guest who is picked."""

    def __init__(self, page: Page, prize: Prize, *, bidding: bool = False) -> None:
        """With `bidding`, Enter takes a bid from the start, and never sells."""
        super().__init__(page, prize.name, 780, theme.AMBER)
        self._prize, self._bidding = prize, bidding
        self._bid: _Bid | None = None
        self.finder = GuestFinder(self)
        self.finder.setFixedHeight(px(270))
        self.amount = AmountField(tr("Credits"), prize.price)
        self._highest = Label("", "title", theme.AMBER, elide=True)
        self._withdraw = Pill(tr("Withdraw the bid"), "", self._withdraw_bid, quiet=True)
        self._sell = Pill("", "Enter", self._sell_prize, main=True)
        bid = Pill(
            tr("Take the bid"), "Enter" if bidding else "F3", self._take_bid, colour=theme.BLUE
        )
        self.add(
            self.finder,
            row(Label(tr("Credits")), self.amount, bid, None, self._withdraw),
            self._highest,
        )
        self.add_buttons(self._sell)
        self.closed.connect(page.refresh)
        self._show_bid(None)
        self._sell.setEnabled(not prize.bids)
        self.open(self.finder.field)

    def refresh(self) -> None:
        def highest() -> _Bid | None:
            ask = self.station.ask
            own = (it.prize for it in ask(Prizes()) if it.prize.id == self._prize.id)
            bids = next(own, self._prize).bids
            return (ask(GetGuest(bids[-1][0])), bids[-1][1]) if bids else None

        self.on_bank(highest, self._show_bid)

    def key_pressed(self, name: str) -> bool:
        if name == "F3":
            self._take_bid()
        return name == "F3" or self.finder.matches.step(name)

    def scanned(self, code: str) -> None:
        self.finder.scanned(code)
        self.amount.setFocus()
        self.amount.selectAll()

    def _offer(self) -> _Bid | None:
        guest = self.finder.guest
        if guest is None:
            self.refusal.refuse(tr("Find the guest first."))
        return (guest, self.amount.value() or 0) if guest else None

    def _take_bid(self) -> None:
        def taken(_: None) -> None:
            self.refusal.clear()
            self._show_bid(offer)
            self.finder.field.clear()
            self.finder.field.setFocus()

        if offer := self._offer():
            self.ask_bank(TakeBid(self._prize.id, offer[0].id, offer[1]), taken)

    def _withdraw_bid(self) -> None:
        if self._bid:
            self.refusal.clear()
            self.ask_bank(WithdrawBid(self._prize.id, self._bid[1]), lambda _: self.refresh())

    def _show_bid(self, bid: _Bid | None) -> None:
        self._bid = bid
        self._sell.setEnabled(True)
        self._withdraw.setEnabled(bid is not None)
        self._highest.setVisible(bid is not None)
        if bid:
            self._highest.setText(
                tr("Highest bid: {credits}, {name}", credits=bid[1], name=guest_name(bid[0]))
            )
            # Enter is too near the amount that is being typed for the next bid.
            self._sell.relabel(tr("Sell to the highest bid"), "Ctrl+Enter")
        else:
            self._sell.relabel(tr("Sell"), "Ctrl+Enter" if self._bidding else "Enter")

    def _sell_prize(self) -> None:
        if not (offer := self._bid or self._offer()):
            return
        guest, credits = offer

        def sold(_: None) -> None:
            self.services.notice.emit(f"{guest_name(guest)}: {self._prize.name}, {number(credits)}")
            self.dismiss()

        self.ask_bank(SellPrize(self._prize.id, guest.id, credits), sold)


def ask_to_undo_sale(page: Page, prize: Prize, buyer: str) -> None:
    question = tr(
        "{name}: {credits} back for “{prize}”?", name=buyer, credits=prize.paid, prize=prize.name
    )
    undo = partial(page.ask_bank, UndoSale(prize.id), lambda _: page.refresh())
    confirm(page, tr("Undo the sale"), question, tr("Undo the sale"), undo)
