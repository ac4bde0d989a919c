"""A copy of a data folder must not pose as the same station, or as the same bank."""

from msgspec import structs

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.succession import MarkOriginSeen, begin_generation
from risa_desktop.floor.bank.settings import BANK_PLACE
from risa_desktop.floor.place import Place, place_of
from risa_desktop.floor.table.state import IDENTITY
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.store import Stored

PLACE: Stored[Place | None] = Stored("place", Place | None, None)


def mark_if_copied(table: Database) -> None:
    """The first opening of a joined table notes where it is, and each later one compares."""
    assert table.path
    with table.read() as db:
        identity, was = IDENTITY.load(db), PLACE.load(db)
    if identity and identity.pairing and was != (now := place_of(table.path)):
        with table.write() as db:
            PLACE.save(db, now)
            if was and now.is_copy_of(was):
                IDENTITY.save(db, structs.replace(identity, copied=True))


def branch_if_copied(bank: Bank) -> None:
    """A copy of the bank's file becomes a candidate, with a rank of its own."""
    assert bank.database.path
    now = place_of(bank.database.path)
    with bank.transaction() as transaction:
        noted, evening = BANK_PLACE.load(transaction.db), transaction.evening
    if noted == (evening.rank, now) or evening.replaced:
        return
    with bank.rising() as transaction:
        # A place noted under another rank came along in a backup, or in a cashier's copy.
        if noted and noted[0] == transaction.evening.rank and now.is_copy_of(noted[1]):
            begin_generation(transaction, "copy")
            if not transaction.evening.catching_up:  # a laptop that runs alone has nothing to redo
                MarkOriginSeen().answer(transaction)
        BANK_PLACE.save(transaction.db, (transaction.evening.rank, now))
