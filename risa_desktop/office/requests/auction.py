"""Bids for a prize. The bank keeps them, so that no closed sheet or crash loses one."""

from typing import ClassVar

from msgspec.structs import replace

from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.office.requests.prizes import check_bid, put_back, unsold_prize
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount


class TakeBid(Order[None], frozen=True):
    """Refuses a bid that could not be paid, and books nothing."""

    stored_as: ClassVar[str] = "ShowPrize"  # which a desk may have stored with no prize or bidder
    prize: int | None
    bidder: str | None = None
    bid: Amount = 0

    def answer(self, transaction: BankTransaction) -> None:
        if self.prize is None or self.bidder is None:
            return
        check_bid(transaction, self.prize, self.bidder, self.bid)
        prize = unsold_prize(transaction, self.prize)
        if prize.bids and self.bid <= (highest := prize.bids[-1][1]):
            raise Refused("bid_too_low", "A bid must be above {credits}.", credits=highest)
        put_back(transaction, replace(prize, bids=(*prize.bids, (self.bidder, self.bid))))


class WithdrawBid(Order[None], frozen=True):
    prize: int
    bid: Amount

    def answer(self, transaction: BankTransaction) -> None:
        prize = unsold_prize(transaction, self.prize)
        lower = tuple(it for it in prize.bids if it[1] != self.bid)
        put_back(transaction, replace(prize, bids=lower))
