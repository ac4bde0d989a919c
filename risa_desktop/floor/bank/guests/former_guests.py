"""Guests who were merged into another or removed. Their rows leave `guests`, and no entry changes.

A merged guest's id is an alias of the guest who stays.
"""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, bindparam, func, select

from risa_desktop.floor.bank.naming import settle_group
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import stored_code
from risa_desktop.rules.round import encode
from risa_desktop.wallet import store
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, bookings, former_guests, guests

_FORMER = Prepared(select(former_guests).where(former_guests.c.id == bindparam("id")))
_ALIASES = Prepared(select(former_guests.c.id).where(former_guests.c.guest == bindparam("guest")))


class _Rows(Struct, frozen=True):
    guest: dict[str, Any]
    badges: list[dict[str, Any]]


def current_guest(transaction: BankTransaction, guest: str) -> str:
    """The guest who answers to this id now."""
    former = _FORMER.first(transaction.db, id=guest)
    return str(former.guest) if former and former.guest else guest


def current_guest_in(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """`current_guest` in a query."""
    merged = select(former_guests.c.guest).where(former_guests.c.id == column)
    return func.coalesce(merged.scalar_subquery(), column)


def ids_of(transaction: BankTransaction, guest: str) -> list[str]:
    """All the ids under which this guest has entries."""
    return [guest, *(row.id for row in _ALIASES.run(transaction.db, {"guest": guest}))]


def set_aside(transaction: BankTransaction, guest: str, merged_into: str | None = None) -> None:
    """The codes that they still have go with them."""
    db = transaction.db
    row = db.execute(select(guests).where(guests.c.id == guest)).mappings().one()
    codes = db.execute(select(badges).where(badges.c.guest == guest)).mappings()
    rows = encode(_Rows(_plain(row), [_plain(code) for code in codes]))
    db.execute(former_guests.insert(), {"id": guest, "guest": merged_into, "stored": rows})
    db.execute(badges.delete().where(badges.c.guest == guest))
    db.execute(guests.delete().where(guests.c.id == guest))
    settle_group(db, row["shown_group"])
    transaction.changed = True


def bring_back(transaction: BankTransaction, guest: str) -> bool:
    """Says whether there was such a guest. A code that another has taken since stays theirs."""
    db, former = transaction.db, _FORMER.first(transaction.db, id=guest)
    if former is None or not former.stored:
        return False
    rows = msgspec.json.decode(former.stored, type=_Rows)
    db.execute(former_guests.delete().where(former_guests.c.id == guest))
    db.execute(guests.insert(), rows.guest | {"shown": None})
    for code in rows.badges:
        if db.scalar(select(badges.c.guest).where(badges.c.code == code["code"])) is None:
            store.upsert(db, badges, code)
    transaction.touch(guest)
    return True


def is_here_or_back(transaction: BankTransaction, guest: str) -> bool:
    """For a guest whom a table or a desk has let in: one who was removed is brought back."""
    listed = transaction.db.scalar(select(guests.c.id).where(guests.c.id == guest))
    return bool(listed) or bring_back(transaction, guest)


def removed_with(transaction: BankTransaction, scan: str) -> str | None:
    """The removed guest who had this code."""
    removed = select(former_guests).where(
        former_guests.c.guest.is_(None), former_guests.c.stored != ""
    )
    for row in transaction.db.execute(removed.order_by(former_guests.c.id)):
        codes = msgspec.json.decode(row.stored, type=_Rows).badges
        if any(it["code"] == stored_code(scan) for it in codes):
            return str(row.id)
    return None


def former_row(transaction: BankTransaction, guest: str) -> dict[str, Any]:
    """What their row of `guests` held. Empty once the names are erased."""
    former = _FORMER.first(transaction.db, id=guest)
    return msgspec.json.decode(former.stored, type=_Rows).guest if former and former.stored else {}


def names_and_badge(transaction: BankTransaction, guest: str) -> list[str]:
    """Name, nickname and badge, also of a former guest."""
    present = transaction.db.execute(select(guests).filter_by(id=guest)).mappings().first()
    row = present or former_row(transaction, guest)
    return [row.get(key, "") for key in ("name", "nickname", "badge")]


def former_codes(transaction: BankTransaction, guest: str) -> list[str]:
    """Those that went with a removed guest."""
    former = _FORMER.first(transaction.db, id=guest)
    rows = msgspec.json.decode(former.stored, type=_Rows).badges if former and former.stored else []
    return [row["code"] for row in rows]


def forget_former_guests(transaction: BankTransaction) -> None:
    """Their names, and the ticket codes that bookings kept in order to be undone."""
    transaction.db.execute(former_guests.update(), {"stored": ""})
    transaction.db.execute(bookings.update(), {"effects": "{}"})


def _plain(row: Any) -> dict[str, Any]:
    return {str(name): value for name, value in row.items()}
