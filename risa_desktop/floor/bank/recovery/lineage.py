"""An evening that takes over another's laptops names it, so that they can follow."""

from itertools import takewhile

from risa_desktop.floor.bank.settings import LINEAGE, Forerunner
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.rank import Rank, stale_bank
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log

RESTARTED = "evening_restarted"


def forerunners(transaction: BankTransaction) -> list[Forerunner]:
    """The last is the evening before this one. A table in a cupboard may hold any of them."""
    return LINEAGE.load(transaction.db)


def trial_runs(transaction: BankTransaction) -> list[str]:
    """The ids of the evenings just before this one that had its guests, the latest first."""
    before = reversed(forerunners(transaction))
    return [one.evening for one in takewhile(lambda one: one.same_guests, before)]


def descend(old: BankTransaction, new: BankTransaction, *, same_guests: bool) -> None:
    """The new evening keeps the lasting part of the secret, and adds a part of its own."""
    if old.evening.replaced:
        raise stale_bank()
    last = log.head(log.driver(old.db)).seq
    left = Forerunner(old.evening.id, old.evening.rank, same_guests, last)
    LINEAGE.save(new.db, [*forerunners(old), left])
    new.change_evening(
        secret=f"{old.evening.lasting_secret}:{new.evening.secret}",
        generation=old.evening.generation,
        pin=old.evening.pin,
    )


def check_not_forerunner(transaction: BankTransaction, reported: str, rank: Rank) -> None:
    """A bank that was replaced must not lead a table away from the true evening."""
    if any(one.evening == reported and rank <= one.rank for one in forerunners(transaction)):
        raise Refused(
            "evening_restarted",
            "The cashier has begun the evening anew. Try again.",
            evening=transaction.evening.id,
        )
