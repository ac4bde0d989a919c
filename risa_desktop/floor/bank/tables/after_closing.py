"""Closing fixes the standings. What a table brings later is told if it would have changed them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import func, select

from risa_desktop.floor.bank.guests.standings import places_of
from risa_desktop.floor.bank.settings import LATE_CREDITS
from risa_desktop.floor.bank.transaction import COMPETES, WORTH, BankTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.wallet.schema import claims, guests

PLACES_WATCHED = 10


@contextmanager
def watching_places(transaction: BankTransaction, station: str) -> Iterator[None]:
    """For a block that books what this station has brought."""
    if transaction.evening.stage != "closed":
        yield
        return
    before = _net_worth(transaction)
    yield
    changes = _net_worth(transaction)
    changes.subtract(before)
    if changed := {guest: change for guest, change in changes.items() if change}:
        _tell(transaction, station, changed)


def _net_worth(transaction: BankTransaction) -> Counter[str]:
    """Less their claims, which a guest who has bought a prize may no longer be able to pay."""
    held = transaction.db.execute(select(guests.c.id, WORTH))
    worth = Counter[str]({guest: int(credits) for guest, credits in held})
    unpaid = select(claims.c.guest, func.sum(claims.c.owed + claims.c.borne))
    for guest, credits in transaction.db.execute(unpaid.group_by(claims.c.guest)):
        worth[guest] -= int(credits)
    return worth


def _tell(transaction: BankTransaction, station: str, changed: Mapping[str, int]) -> None:
    ranked = select(guests.c.id, guests.c.credits).where(COMPETES)
    fixed: dict[str, int] = dict(transaction.db.execute(ranked).all())
    late = Counter(LATE_CREDITS.load(transaction.db))

    def would_hold() -> dict[str, int]:
        return {guest: max(0, credits + late[guest]) for guest, credits in fixed.items()}

    before = _places(would_hold())
    late.update(changed)
    LATE_CREDITS.save(transaction.db, dict(late))
    credits, places = would_hold(), _places(fixed)
    would = _places(credits)
    if _first(would) in (_first(before), _first(places)):
        return
    for guest in sorted(changed.keys() & fixed.keys(), key=lambda one: (-would[one], one)):
        if min(places[guest], before[guest], would[guest]) <= PLACES_WATCHED:
            text = Phrase(
                "after_closing",
                "What reached the bank after closing would have changed the first ten places. "
                "This guest would have {credits} and place {would}, and keeps place {place}. "
                "To count it, reopen the evening and close it again.",
                {"credits": credits[guest], "would": would[guest], "place": places[guest]},
            )
            transaction.notice(text, guest=guest, station=station)


def _places(credits: Mapping[str, int]) -> dict[str, int]:
    richest = sorted(credits, key=lambda guest: -credits[guest])
    return dict(zip(richest, places_of(credits[guest] for guest in richest), strict=True))


def _first(places: Mapping[str, int]) -> dict[str, int]:
    return {guest: place for guest, place in places.items() if place <= PLACES_WATCHED}
