"""What a restored bank saw a guest take to a table, and could not find in their wallet.

The credits may lie in a seat that the backup still shows, or have been paid out a second time
while their table was silent. So the house bears an advance only when no such seat is left.
"""

from sqlalchemy import select

from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of
from risa_desktop.floor.bank.settings import ADVANCES_BORNE, ADVANCES_OPEN
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.wallet import accounts, schema
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import sittings


def advance(transaction: BankTransaction, guest: str, credits: int) -> None:
    """A table that resends after the wait may also explain what the house has borne meanwhile."""
    borne = ADVANCES_BORNE.load(transaction.db)
    account = accounts.advance(guest)
    reopened = sum(borne.pop(each, 0) for each in ids_of(transaction, guest))
    transaction.book(
        Entry("restore", account, accounts.wallet(guest), credits, guest=guest),
        Entry("restore", account, accounts.house(BANK), reopened, guest=guest),
    )
    if reopened:
        ADVANCES_BORNE.save(transaction.db, borne)
        text = Phrase(
            "explained",
            "A late table may explain the {credits} that the house booked after the restore, "
            "so that is worked out anew.",
            {"credits": reopened},
        )
        transaction.notice(text, guest=guest)
    if credits or reopened:
        ADVANCES_OPEN.save(transaction.db, True)
    if credits and not transaction.evening.catching_up:
        text = Phrase(
            "advanced_late",
            "A table has reported late that the guest sat there after the backup. "
            "What their wallet lacked for that ({credits}) is taken back when they leave a seat.",
            {"credits": credits},
        )
        transaction.notice(text, guest=guest)


def settle(transaction: BankTransaction) -> None:
    owing = schema.accounts.c.name.startswith("advance:"), schema.accounts.c.balance < 0
    still_open = False
    for account, balance in transaction.db.execute(select(schema.accounts).where(*owing)).all():
        guest = current_guest(transaction, accounts.owner_of(account))
        repaid = min(-balance, transaction.balance(accounts.wallet(guest)))
        transaction.book(Entry("restore", accounts.wallet(guest), account, repaid, guest=guest))
        if rest := -balance - repaid:
            if _awaits_a_seat(transaction, guest):
                still_open = True
            else:
                _bear(transaction, guest, account, rest)
    if still_open != ADVANCES_OPEN.load(transaction.db):
        ADVANCES_OPEN.save(transaction.db, still_open)


def _awaits_a_seat(transaction: BankTransaction, guest: str) -> bool:
    """Calls one home if need be. The seat that the advance itself filled is left in peace."""
    seats = transaction.db.execute(select(sittings).where(sittings.c.guest == guest, IS_OPEN)).all()
    if any(seat.wanted for seat in seats):
        return True
    granted_here = [seat.id for seat in seats if seat.granted]
    called = granted_here or [seat.id for seat in seats[1:]]
    transaction.db.execute(sittings.update().where(sittings.c.id.in_(called)), {"wanted": True})
    return bool(called)


def _bear(transaction: BankTransaction, guest: str, account: str, credits: int) -> None:
    transaction.book(Entry("restore", accounts.house(BANK), account, credits, guest=guest))
    borne = ADVANCES_BORNE.load(transaction.db)
    ADVANCES_BORNE.save(transaction.db, borne | {guest: borne.get(guest, 0) + credits})
    text = Phrase(
        "unexplained",
        "The guest took {credits} more to a table than the restored books explain: "
        "perhaps chips handed in after the backup. The house booked it.",
        {"credits": credits},
    )
    transaction.notice(text, guest=guest)
