"""A prize from the house for every guest at once. Only the bank can reach all wallets."""

from typing import ClassVar

from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import marks_in, save_marks
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import AWARDS, Given
from risa_desktop.floor.bank.tables import claims
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Role
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import Award
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import guests


class GivenAwards(Request[list[Given]], frozen=True):
    role: ClassVar[Role] = "table"

    def answer(self, transaction: BankTransaction) -> list[Given]:
        return AWARDS.load(transaction.db)


class AwardEveryone(Order[Given], frozen=True):
    """Pays all who have checked in and are under the award's cap.

    `after` is how many awards the asker knows of, so that two tables cannot give one unawares.
    """

    role: ClassVar[Role] = "table"
    guarded: ClassVar[bool] = True
    game: str
    award: Award
    after: int

    def answer(self, transaction: BankTransaction) -> Given:
        transaction.check_not_closed()
        transaction.check_caught_up()
        award, earlier = self.award, AWARDS.load(transaction.db)
        if award not in game_named(self.game).awards(transaction.rules.games[self.game]):
            raise Refused("no_such_award", "The rules in force have no such award.")
        if self.after != len(earlier):
            raise Refused("award_stale", "An award has just been given to everyone. Look again.")
        given = Given(
            f"{claims.AWARD_PREFIX}{len(earlier) + 1}", transaction.now, self.game, award, 0
        )
        arrived = select(guests.c.id, guests.c.marks).where(guests.c.packs > 0)
        paid = []
        for row in transaction.db.execute(arrived.order_by(guests.c.id)).all():
            marks = marks_in(row)
            had = sum((mark.game, mark.mark) == (self.game, award.mark) for mark in marks)
            if not 0 < award.cap <= had:
                paid.append(_entry(given, row.id, award.credits))
                save_marks(transaction, row.id, [*marks, given.mark])
        if not paid:
            raise Refused("nobody_to_award", "No guest is left who may have this award.")
        transaction.book(*paid)
        given = replace(given, guests=len(paid))
        AWARDS.save(transaction.db, [*earlier, given])
        return given


class TakeBackAward(Order[None], frozen=True):
    """What a wallet lacks is claimed from the guest's seat, as after a voided round."""

    role: ClassVar[Role] = "table"
    guarded: ClassVar[bool] = True
    id: str

    def answer(self, transaction: BankTransaction) -> None:
        transaction.check_not_closed()
        transaction.check_caught_up()
        all_given = AWARDS.load(transaction.db)
        given = next((one for one in all_given if one.id == self.id and not one.taken_back), None)
        if given is None:
            raise Refused("award_taken_back", "This award has been taken back already.")
        everyone = select(guests.c.id, guests.c.marks).order_by(guests.c.id)
        taken, short = [], {}
        for row in transaction.db.execute(everyone).all():
            marks = marks_in(row)
            if owed := marks.count(given.mark) * given.award.credits:
                save_marks(transaction, row.id, [mark for mark in marks if mark != given.mark])
                at_once = min(transaction.balance(accounts.wallet(row.id)), owed)
                taken.append(_entry(given, row.id, -at_once))
                short[row.id] = owed - at_once
        transaction.book(*taken)
        for guest, credits in short.items():
            if credits:
                claims.owe(transaction, transaction.caller.station, given.id, guest, credits)
                claims.collect(transaction, guest)
        all_given[all_given.index(given)] = replace(given, taken_back=True)
        AWARDS.save(transaction.db, all_given)


def _entry(given: Given, guest: str, credits: int) -> Entry:
    ends = accounts.house(BANK), accounts.wallet(guest)
    return Entry("award", *ends, credits, guest=guest, note=given.award.name)
