"""Prizes, bought or auctioned for credits once the standings are fixed."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.bank.guests.wallets import check_can_pay
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import PRIZES, Prize, Shelf
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.names import mystery_guest, nameless_ending, tidy
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_amount
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import guests

MOST_PRIZES = 500


class PrizeLine(Struct, frozen=True):
    prize: Prize
    buyer_name: str
    ending: str = ""  # of a nameless buyer's badge
    unlisted: bool = False

    @property
    def buyer_title(self) -> str:
        return mystery_guest(self.ending) if self.ending else self.buyer_name


def prizes_of(transaction: BankTransaction) -> list[Prize]:
    return _shelf(transaction).prizes


class Prizes(Request[list[PrizeLine]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[PrizeLine]:
        prizes = prizes_of(transaction)
        buyers = select(guests).where(guests.c.id.in_([prize.buyer for prize in prizes]))
        names = {
            row.id: (
                row.name or row.nickname or row.badge,
                nameless_ending(row.name, row.nickname, row.badge),
                row.unlisted,
            )
            for row in transaction.db.execute(buyers)
        }
        return [PrizeLine(prize, *names.get(prize.buyer, ("", "", False))) for prize in prizes]


class AddPrizes(Order[None], frozen=True):
    name: str
    price: int
    count: int = 1

    def answer(self, transaction: BankTransaction) -> None:
        shelf, name = _shelf(transaction), tidy(self.name)
        if not name:
            raise Refused("needs_name", "Give the prize a name.")
        check_amount(self.price)
        check_amount(self.count)
        if len(shelf.prizes) + self.count > MOST_PRIZES:
            raise Refused(
                "too_many_prizes", "There may be {most} prizes at most.", most=MOST_PRIZES
            )
        added = [Prize(shelf.next_id + n, name, self.price) for n in range(self.count)]
        PRIZES.save(transaction.db, Shelf(shelf.prizes + added, shelf.next_id + self.count))


class RemovePrize(Order[None], frozen=True):
    prize: int

    def answer(self, transaction: BankTransaction) -> None:
        _exchange(transaction, _unsold(transaction, self.prize), None)


class SellPrize(Order[None], frozen=True):
    prize: int
    guest: str
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        check_bid(transaction, self.prize, self.guest, self.credits)
        prize = _unsold(transaction, self.prize)
        _book(transaction, prize, self.guest, self.credits)
        _exchange(transaction, prize, replace(prize, buyer=self.guest, paid=self.credits))


class CheckBid(Request[None], frozen=True):
    """Refuses a bid that could not be paid, and books nothing."""

    prize: int
    guest: str
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        check_bid(transaction, self.prize, self.guest, self.credits)


class UndoSale(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    prize: int

    def answer(self, transaction: BankTransaction) -> None:
        prize = _find(transaction, self.prize)
        if prize.buyer is None:
            raise Refused("prize_unsold", "This prize has not been sold.")
        _book(transaction, prize, prize.buyer, -prize.paid)
        _exchange(transaction, prize, replace(prize, buyer=None, paid=0))


def check_bid(transaction: BankTransaction, prize: int, guest: str, credits: int) -> None:
    if transaction.evening.stage != "closed":
        raise Refused("not_closed", "Prizes are sold once the evening is closed.")
    check_amount(credits)
    if credits < (price := _unsold(transaction, prize).price):
        raise Refused("below_price", "The least price is {price}.", price=price)
    check_can_pay(transaction, guest, credits)


def _shelf(transaction: BankTransaction) -> Shelf:
    return PRIZES.load(transaction.db)


def _find(transaction: BankTransaction, prize: int) -> Prize:
    for found in prizes_of(transaction):
        if found.id == prize:
            return found
    raise Refused("no_such_prize", "This prize is no longer on the list.")


def _unsold(transaction: BankTransaction, prize: int) -> Prize:
    found = _find(transaction, prize)
    if found.buyer is not None:
        raise Refused("prize_sold", "This prize has been sold already.")
    return found


def _book(transaction: BankTransaction, prize: Prize, guest: str, credits: int) -> None:
    ends = accounts.wallet(guest), accounts.house(BANK)
    transaction.book(Entry("prize", *ends, credits, guest=guest, note=prize.name))


def _exchange(transaction: BankTransaction, old: Prize, new: Prize | None) -> None:
    shelf = _shelf(transaction)
    prizes = (new if prize == old else prize for prize in shelf.prizes)
    PRIZES.save(transaction.db, replace(shelf, prizes=[prize for prize in prizes if prize]))
