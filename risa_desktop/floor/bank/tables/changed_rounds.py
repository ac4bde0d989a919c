"""Passing on to a guest what a table could not settle at their seat."""

from collections import Counter
from collections.abc import Callable, Sequence

from risa_desktop.floor.bank.tables import claims
from risa_desktop.floor.bank.tables.sittings import Sitting, no_wallet
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import RoundFact, undone_by
from risa_desktop.phrase import Phrase
from risa_desktop.wallet import accounts
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry

Find = Callable[[str], Sitting | None]


def pass_on(
    transaction: BankTransaction,
    station: str,
    fact: RoundFact,
    origin: str,
    entries: Sequence[Entry],
    find: Find,
) -> list[str]:
    """The table's house stood in for players who had left or were short. Gives who may now owe."""
    house, undone = accounts.house(station), undone_by(fact)
    stood_in, at_seat = Counter[str](), Counter[str]()
    for entry in entries:
        if entry.kind == "shortfall":
            _list_shortfall(transaction, station, undone or fact.round, entry)
        elif entry.sitting:
            stood_in[entry.sitting] += entry.change_of(house)
            at_seat[entry.sitting] += _change_at_seat(entry) if undone else 0
    debtors = []
    for player, due in stood_in.items():
        if not ((due or at_seat[player]) and (sitting := find(player))):
            continue
        debtors.append(debtor := sitting.guest or sitting.id)
        if due + at_seat[player] > 0:
            claims.repay_first(transaction, origin, debtor, due + at_seat[player])
        if due < 0:
            claims.owe(transaction, station, origin, debtor, -due)
        elif sitting.guest:
            ends = accounts.house(BANK), accounts.wallet(debtor)
            note = getattr(fact, "reason", "")
            transaction.book(Entry("adjustment", *ends, due, None, fact.round, debtor, note))
        elif unpaid := claims.pay_off(transaction, debtor, due):
            text = Phrase(
                "unpaid",
                "Round {round} owes {credits} to a player who left and has no badge.",
                {"round": fact.round, "credits": unpaid},
            )
            transaction.notice(text, station=station)
    return debtors


def take_collection(transaction: BankTransaction, sitting: Sitting, taken: int) -> None:
    """A table has taken credits from a seat. What is no longer owed by now goes back."""
    house, guest = accounts.house(BANK), sitting.guest
    if sitting.recovered is not None:  # the guest was paid for this seat, and the claim from that
        transit = accounts.transit(sitting.id)
        transaction.book(Entry("collection", house, transit, taken, sitting.id, guest=guest))
    elif (too_much := claims.pay_off(transaction, guest or sitting.id, taken)) and guest:
        transaction.book(Entry("adjustment", house, accounts.wallet(guest), too_much, guest=guest))
    elif too_much:
        transaction.notice(no_wallet(too_much), station=sitting.station)


def _change_at_seat(entry: Entry) -> int:
    seats = (end for end in (entry.source, entry.target) if accounts.kind_of(end) == "seat")
    return next(map(entry.change_of, seats), 0)


def _list_shortfall(
    transaction: BankTransaction, station: str, round_id: str, entry: Entry
) -> None:
    text = Phrase(
        "winnings_spent",
        "The winnings of round {round} were spent already. The house bears {credits}.",
        {"round": round_id, "credits": entry.credits},
    )
    transaction.notice(text, guest=entry.guest, station=station)
