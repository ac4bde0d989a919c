"""The list of prizes, and selling one for credits once the standings are fixed."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.bank.guests.wallets import check_can_pay
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import PRIZES, SHOW, GoesTo, Prize, Shelf
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.names import mystery_guest, nameless_ending, tidy
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_amount
from risa_desktop.rules.honours import HONOURS
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import guests

MOST_PRIZES = 500
LOWEST_PLACE = 100


class PrizeLine(Struct, frozen=True):
    prize: Prize
    holder: str = ""  # its buyer, its winner or their crew
    ending: str = ""  # of a nameless holder's badge
    unlisted: bool = False

    @property
    def holder_title(self) -> str:
        return mystery_guest(self.ending) if self.ending else self.holder


def prizes_of(transaction: BankTransaction) -> list[Prize]:
    return PRIZES.load(transaction.db).prizes


class Prizes(Request[list[PrizeLine]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[PrizeLine]:
        prizes = prizes_of(transaction)
        holders = select(guests).where(guests.c.id.in_([it.buyer or it.winner for it in prizes]))
        rows = {row.id: row for row in transaction.db.execute(holders)}
        return [_line(prize, rows.get(prize.buyer or prize.winner)) for prize in prizes]


class AddPrizes(Order[None], frozen=True):
    name: str
    price: int
    count: int = 1
    goes_to: GoesTo = "sale"
    place: int = 1
    honour: str = ""

    def answer(self, transaction: BankTransaction) -> None:
        shelf, name = PRIZES.load(transaction.db), tidy(self.name)
        if not name:
            raise Refused("needs_name", "Give the prize a name.")
        first = self._prize(transaction, name)
        check_amount(self.count)
        if len(shelf.prizes) + self.count > MOST_PRIZES:
            raise Refused(
                "too_many_prizes", "There may be {most} prizes at most.", most=MOST_PRIZES
            )
        added = [replace(first, id=shelf.next_id + n) for n in range(self.count)]
        PRIZES.save(transaction.db, Shelf(shelf.prizes + added, shelf.next_id + self.count))

    def _prize(self, transaction: BankTransaction, name: str) -> Prize:
        if self.goes_to == "sale":
            check_amount(self.price)
            return Prize(0, name, self.price)
        if self.goes_to == "honour":
            if self.honour not in HONOURS:
                raise Refused("no_such_honour", "There is no such honour.")
            show = SHOW.load(transaction.db)
            SHOW.save(transaction.db, show.with_part("honours", included=True))
            return Prize(0, name, 0, goes_to="honour", honour=self.honour)
        place = 1 if self.goes_to == "raffle" else self.place
        if not 1 <= place <= LOWEST_PLACE:
            raise Refused("bad_place", "Give a place from 1 to {most}.", most=LOWEST_PLACE)
        return Prize(0, name, 0, goes_to=self.goes_to, place=place)


class RemovePrize(Order[None], frozen=True):
    prize: int

    def answer(self, transaction: BankTransaction) -> None:
        prize, shelf = unsold_prize(transaction, self.prize), PRIZES.load(transaction.db)
        if prize.was_called:
            raise Refused("prize_won", "This prize has been given out in the show.")
        others = [it for it in shelf.prizes if it != prize]
        PRIZES.save(transaction.db, replace(shelf, prizes=others))


class SellPrize(Order[None], frozen=True):
    prize: int
    guest: str
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        check_bid(transaction, self.prize, self.guest, self.credits)
        prize = unsold_prize(transaction, self.prize)
        _book(transaction, prize, self.guest, self.credits)
        put_back(transaction, replace(prize, buyer=self.guest, paid=self.credits, bids=()))


class UndoSale(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    prize: int

    def answer(self, transaction: BankTransaction) -> None:
        prize = find_prize(transaction, self.prize)
        if prize.buyer is None:
            raise Refused("prize_unsold", "This prize has not been sold.")
        _book(transaction, prize, prize.buyer, -prize.paid)
        put_back(transaction, prize.unsold())


def check_bid(transaction: BankTransaction, prize: int, guest: str, credits: int) -> None:
    if transaction.evening.stage != "closed":
        raise Refused("not_closed", "Prizes are sold once the evening is closed.")
    check_amount(credits)
    found = unsold_prize(transaction, prize)
    if found.goes_to != "sale":
        raise Refused("not_for_sale", "This prize is not for sale.")
    if credits < found.price:
        raise Refused("below_price", "The least price is {price}.", price=found.price)
    check_can_pay(transaction, guest, credits)


def put_back(transaction: BankTransaction, changed: Prize) -> None:
    shelf = PRIZES.load(transaction.db)
    prizes = [changed if prize.id == changed.id else prize for prize in shelf.prizes]
    PRIZES.save(transaction.db, replace(shelf, prizes=prizes))


def find_prize(transaction: BankTransaction, prize: int) -> Prize:
    for found in prizes_of(transaction):
        if found.id == prize:
            return found
    raise Refused("no_such_prize", "This prize is no longer on the list.")


def unsold_prize(transaction: BankTransaction, prize: int) -> Prize:
    found = find_prize(transaction, prize)
    if found.buyer is not None:
        raise Refused("prize_sold", "This prize has been sold already.")
    return found


def _book(transaction: BankTransaction, prize: Prize, guest: str, credits: int) -> None:
    ends = accounts.wallet(guest), accounts.house(BANK)
    transaction.book(Entry("prize", *ends, credits, guest=guest, note=prize.name))


def _line(prize: Prize, holder: Any) -> PrizeLine:
    if holder is None:
        return PrizeLine(prize)
    if prize.goes_to == "crew":
        return PrizeLine(prize, holder.crew)
    names = holder.name, holder.nickname, holder.badge
    return PrizeLine(prize, next(filter(None, names)), nameless_ending(*names), holder.unlisted)
