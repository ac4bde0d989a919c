"""The prize that the projector shows, with its highest bid. The bank keeps it, for every desk."""

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import PRIZE_ON_SHOW, OnShow, Prize
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.office.requests.prizes import prizes_of
from risa_desktop.rules.game import Amount


def prize_on_show(transaction: BankTransaction) -> tuple[Prize, OnShow] | None:
    """Once it is sold, its buyer stands for the highest bidder."""
    shown = PRIZE_ON_SHOW.load(transaction.db)
    for prize in prizes_of(transaction) if shown.prize else ():
        if prize.id == shown.prize:
            return prize, OnShow(prize.id, prize.buyer, prize.paid) if prize.buyer else shown
    return None


class GetPrizeOnShow(Request[int | None], frozen=True):
    def answer(self, transaction: BankTransaction) -> int | None:
        found = prize_on_show(transaction)
        return found[0].id if found else None


class ShowPrize(Order[None], frozen=True):
    """With no prize, the leaderboard comes back. It books nothing."""

    prize: int | None
    bidder: str | None = None
    bid: Amount = 0

    def answer(self, transaction: BankTransaction) -> None:
        PRIZE_ON_SHOW.save(transaction.db, OnShow(self.prize, self.bidder, self.bid))
