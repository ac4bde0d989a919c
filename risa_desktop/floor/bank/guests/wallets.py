"""The cashier's dealings with a guest's wallet."""

from collections import Counter
from typing import Any, ClassVar

from msgspec import Struct
from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.guests.bookings import booking, is_undone
from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of
from risa_desktop.floor.bank.guests.guests import (
    Limit,
    current_row,
    guest_row,
)
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.names import needed_reason
from risa_desktop.floor.stages import check_may_draw_chips
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_amount
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry, Kind
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import entries, rounds, sittings


def check_can_pay(transaction: BankTransaction, guest: str, credits: int) -> None:
    transaction.check_caught_up()
    row = guest_row(transaction, guest)
    if credits > row.wallet and row.seated_at is not None:
        raise credits_at_table(row)
    if credits > row.wallet:
        raise Refused("not_enough_credits", "The wallet holds only {credits}.", credits=row.wallet)


def credits_at_table(guest: Any) -> Refused:
    """On this, the `Router` calls the seat home and tries again."""
    return Refused(
        "credits_at_table",
        "The wallet holds {credits}. The guest is seated at {station}.",
        credits=guest.wallet,
        station=guest.seated_at,
    )


def exchange_chips(transaction: BankTransaction, guest: str, drawn: int) -> None:
    """Negative for chips handed in."""
    kind: Kind = "chips_out" if drawn > 0 else "chips_in"
    tray = accounts.chips(transaction.caller.station)
    transaction.book(Entry(kind, accounts.wallet(guest), tray, drawn, guest=guest))
    note_chips(transaction, guest, drawn)


def note_chips(transaction: BankTransaction, guest: str, drawn: int) -> None:
    """What a guest hands in at closing is all that they have: the rest was lost in play."""
    row = guest_row(transaction, guest)
    last = drawn < 0 and transaction.evening.stage != "open"
    held = 0 if last else max(0, row.chips_held + drawn)
    transaction.change_guest(guest, chips_out=row.chips_out + drawn, chips_held=held)


def note_chips_gone(transaction: BankTransaction, guest: str, chips_out_then: int) -> None:
    """A table's word may come late, and says nothing of chips that were drawn since."""
    row = guest_row(transaction, guest)
    transaction.change_guest(
        guest, chips_held=min(row.chips_held, max(0, row.chips_out - chips_out_then))
    )


class DrawChips(Order[None], frozen=True):
    guest: str
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        check_amount(self.credits)
        check_may_draw_chips(transaction.evening.stage)
        guest = current_guest(transaction, self.guest)
        check_can_pay(transaction, guest, self.credits)
        with booking(transaction, "chips_out", guest, self.credits):
            exchange_chips(transaction, guest, self.credits)


class HandInChips(Order[None], frozen=True):
    guest: str
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        check_amount(self.credits)
        transaction.check_not_closed()
        guest = current_row(transaction, self.guest).id
        with booking(transaction, "chips_in", guest, self.credits):
            exchange_chips(transaction, guest, -self.credits)


class HandInNothing(Order[None], frozen=True):
    """The guest has lost their chips, and is no longer awaited with them."""

    guest: str

    def answer(self, transaction: BankTransaction) -> None:
        transaction.check_not_closed()
        guest = current_row(transaction, self.guest).id
        with booking(transaction, "chips_in", guest):
            transaction.change_guest(guest, chips_held=0)


class CorrectBalance(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    guest: str
    change: int
    reason: str

    def answer(self, transaction: BankTransaction) -> None:
        check_amount(abs(self.change))
        transaction.check_not_closed()
        guest = current_row(transaction, self.guest).id
        if self.change < 0:
            check_can_pay(transaction, guest, -self.change)
        ends = accounts.house(BANK), accounts.wallet(guest)
        note = needed_reason(self.reason)
        with booking(transaction, "correction", guest, self.change):
            transaction.book(Entry("correction", *ends, self.change, guest=guest, note=note))


class HistoryLine(Struct, frozen=True):
    time: int
    kind: Kind
    change: int  # of the guest's credits, wherever they were
    balance: int  # after it
    round: str | None
    game: str | None  # None until the round has ended
    operator: str
    note: str


class GuestHistory(Request[list[HistoryLine]], frozen=True):
    """The newest first, without moves between wallet and seat, or anything taken back."""

    guest: str
    limit: Limit = 500

    def answer(self, transaction: BankTransaction) -> list[HistoryLine]:
        ids = ids_of(transaction, current_guest(transaction, self.guest))
        query = (
            select(entries, rounds.c.game)
            .outerjoin(rounds, rounds.c.id == entries.c.round)
            .where(entries.c.guest.in_(ids), ~is_undone())
            .order_by(entries.c.id)
        )
        lines, balance, holdings = [], 0, _Holdings()
        changes = [(row, holdings.change_by(row)) for row in transaction.db.execute(query)]
        unplayed = Counter[str | None]()
        for row, change in changes:
            if row.round and not row.game:
                unplayed[row.round] += change
        for row, change in changes:
            if change and unplayed.get(row.round) != 0:
                balance += change
                details = row.round, row.game, row.operator, row.note
                lines.append(HistoryLine(row.time, row.kind, change, balance, *details))
        return lines[::-1][: self.limit]


class _Holdings:
    """A guest's accounts, entry by entry. A seat stops being theirs once it is recovered."""

    def __init__(self) -> None:
        self._by_owner = Counter[str]()
        self._recovered: set[str] = set()

    def change_by(self, entry: Any) -> int:
        before = self._by_owner.total()
        for account, credits in ((entry.source, -entry.credits), (entry.target, entry.credits)):
            owner = accounts.owner_of(account)
            theirs = accounts.kind_of(account) in ("wallet", "transit", "seat", "advance")
            if theirs and owner not in self._recovered:
                self._by_owner[owner] += credits
        if entry.kind == "recovery":
            self._recovered.add(entry.sitting)
            del self._by_owner[entry.sitting]
        return self._by_owner.total() - before


_CALL_HOME = Prepared(
    sittings.update().where(sittings.c.guest == bindparam("who"), IS_OPEN).values(wanted=True)
)


def call_home(transaction: BankTransaction, guest: str) -> None:
    _CALL_HOME.run(transaction.db, {"who": guest})
