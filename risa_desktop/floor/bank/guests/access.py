"""The one place that ends what lets someone act as a guest.

Raising a pass's `issue` ends the phone, the cashier's code, and every seat's key: the bank's own,
and one that a phone got from a seat's code.
"""

from typing import Any

from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.messages import Bar
from risa_desktop.wallet import store
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, passes, sittings, strips

_PASS = Prepared(select(passes).where(passes.c.guest == bindparam("guest")))


def pass_of(transaction: BankTransaction, guest: str) -> Any:
    """Their row of `passes`, or None."""
    return _PASS.first(transaction.db, guest=guest)


def give_pass(transaction: BankTransaction, guest: str, digest: str) -> None:
    """This phone replaces the guest's last one. With an empty digest, none does."""
    row = pass_of(transaction, guest)
    issue = (row.issue if row else 0) + 1
    store.upsert(transaction.db, passes, {"guest": guest, "issue": issue, "digest": digest})
    transaction.changed = True


def move_pass(transaction: BankTransaction, guest: str, heir: str) -> None:
    """In a merge. A phone of the heir's own stays theirs."""
    moving, own = pass_of(transaction, guest), pass_of(transaction, heir)
    give_pass(transaction, guest, "")
    if moving and moving.digest and not (own and own.digest):
        give_pass(transaction, heir, moving.digest)


def end_strip(transaction: BankTransaction, badge: str) -> None:
    store.upsert(transaction.db, strips, {"code": badge, "guest": None})


def end_phone(transaction: BankTransaction, guest: str) -> None:
    """Whoever has the phone may have the guest's strips too, so those end with it."""
    codes = transaction.db.scalars(select(badges.c.code).filter_by(guest=guest)).all()
    for code in filter(is_badge, codes):
        end_strip(transaction, code)
    give_pass(transaction, guest, "")


def end_access(transaction: BankTransaction, guest: str, why: Bar) -> None:
    """A code of theirs was in the wrong hands, and nobody knows what it was used for.

    So their phone is out, no strip that was used for them works again, and their seat is barred.
    """
    transaction.db.execute(strips.update().where(strips.c.guest == guest).values(guest=None))
    give_pass(transaction, guest, "")
    seated = sittings.update().where(sittings.c.guest == guest, IS_OPEN)
    transaction.db.execute(seated.values(barred=why))


def bar_seat(transaction: BankTransaction, sitting: str, why: Bar) -> None:
    """For a seat that the bank hears of only after its badge was ended."""
    transaction.db.execute(sittings.update().where(sittings.c.id == sitting).values(barred=why))
