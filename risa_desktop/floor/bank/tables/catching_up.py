"""A bank restored from a backup learns the rest of the evening from its tables."""

from sqlalchemy import func, select

from risa_desktop.floor.bank.guests.former_guests import current_guest, is_here_or_back
from risa_desktop.floor.bank.guests.guests import guest_row, name_columns, new_guest_row
from risa_desktop.floor.bank.guests.packs import pack_entry
from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import ADVANCES_OPEN, COUPONS_SPENT
from risa_desktop.floor.bank.tables import advances, claims
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import Grant
from risa_desktop.floor.matching import as_stored, code_row
from risa_desktop.floor.messages import GuestCopy, GuestRecord
from risa_desktop.floor.names import LONGEST_NAME
from risa_desktop.wallet import accounts, store
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.schema import badges, coupons, guests, stations

# A station's `catch_up`, after a restore.
UNHEARD, RESENDING, CAUGHT_UP = "unheard", "resending", ""


def known_guest(transaction: BankTransaction, guest: str, copy: GuestCopy | None) -> str | None:
    """The guest, brought back from a table's copy if they registered after the backup.

    A merged one is followed, and a removed one is back, since a table has seated them.
    """
    guest = current_guest(transaction, guest)
    if is_here_or_back(transaction, guest):
        if copy and transaction.evening.generation > 1:
            _name_again(transaction, guest, copy)
        return guest
    if copy is None or transaction.evening.generation == 1:
        return None
    _add_from_copy(transaction, copy)
    return guest


def believe_grant(transaction: BankTransaction, sitting: str, grant: Grant, sent: int) -> bool:
    """Book a grant that was made after the backup, with the packs that it tells of.

    `sent` is what this bank has sent to that sitting.
    Says whether the seat must go home, since its credits may have been paid out again.
    """
    guest = current_guest(transaction, grant.guest)
    if known_guest(transaction, guest, None) is None:
        _add_from_copy(transaction, GuestCopy(guest, "", "", GuestRecord(())))
    row = guest_row(transaction, guest)
    for drawn in range(row.packs, grant.packs):
        transaction.book(pack_entry(transaction, guest))
        transaction.change_guest(guest, packs=drawn + 1)
    wallet, transit = accounts.wallet(guest), accounts.transit(sitting)
    missing = grant.credits - sent
    # The rest may be on its way from a table that has yet to resend.
    advanced = max(0, missing - transaction.balance(wallet))
    advances.advance(transaction, guest, advanced)
    transaction.book(Entry("grant", wallet, transit, missing, sitting, guest=guest))
    _note_packs(transaction, guest, grant.packs - max(row.packs, 1))
    return bool(advanced) and not transaction.evening.catching_up


def reconcile(transaction: BankTransaction) -> None:
    """Once nobody is awaited, settle what was advanced, and list what does not add up."""
    if transaction.evening.catching_up and someone_is_behind(transaction):
        return
    if transaction.evening.catching_up:
        transaction.change_evening(catching_up=False)
    advances.settle(transaction)
    _spend_coupons(transaction)
    claims.collect_all(transaction)


def follow_advances(transaction: BankTransaction) -> None:
    """Credits may have come home that an advance waits for."""
    if not transaction.evening.catching_up and ADVANCES_OPEN.load(transaction.db):
        advances.settle(transaction)


def someone_is_behind(transaction: BankTransaction) -> bool:
    behind = stations.c.catch_up != CAUGHT_UP, ~stations.c.revoked, ~stations.c.lost
    return bool(transaction.db.scalar(select(func.count()).select_from(stations).where(*behind)))


def _add_from_copy(transaction: BankTransaction, copy: GuestCopy) -> None:
    codes = [as_stored(code) for code in copy.record.badges[:8]]
    free = [code for code in codes if not getattr(code_row(transaction.db, code), "guest", None)]
    names = copy.name[:LONGEST_NAME], copy.nickname[:LONGEST_NAME]
    row = new_guest_row(transaction, *names, free[0] if free else "")
    transaction.db.execute(guests.insert(), row | {"id": copy.id})
    for code in free:
        store.upsert(transaction.db, badges, {"code": code, "guest": copy.id, "retired": False})


def _name_again(transaction: BankTransaction, guest: str, copy: GuestCopy) -> None:
    """Their spare badge was checked in anew, before their table could tell who they are."""
    row = guest_row(transaction, guest)
    if not (row.name or row.nickname) and transaction.evening.stage != "closed":
        names = name_columns(copy.name[:LONGEST_NAME], copy.nickname[:LONGEST_NAME])
        transaction.change_guest(guest, **names)


def _note_packs(transaction: BankTransaction, guest: str, coupons_spent: int) -> None:
    """The coupons that paid for those packs may not have been resent yet."""
    if coupons_spent > 0:
        spent = COUPONS_SPENT.load(transaction.db)
        COUPONS_SPENT.save(transaction.db, spent | {guest: spent.get(guest, 0) + coupons_spent})


def _spend_coupons(transaction: BankTransaction) -> None:
    for guest, count in COUPONS_SPENT.load(transaction.db).items():
        held = select(coupons.c.id).filter_by(guest=guest, state="held").order_by(coupons.c.id)
        spent = transaction.db.scalars(held.limit(count)).all()
        transaction.db.execute(
            coupons.update().where(coupons.c.id.in_(spent)), {"state": "redeemed"}
        )
    COUPONS_SPENT.save(transaction.db, {})


class WaiveCatchUp(Order[None], frozen=True):
    """Allow withdrawals again, though some station has not caught up."""

    guarded = True

    def answer(self, transaction: BankTransaction) -> None:
        transaction.change_evening(catching_up=False)
        reconcile(transaction)
