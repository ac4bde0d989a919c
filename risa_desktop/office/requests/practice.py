"""What a trial run did to who is who: spares, replaced badges, merges and removals.

Clearing the play keeps the guests and their codes, so it has to take these back by itself.
"""

from collections.abc import Collection, Iterator
from typing import Any, Literal

from msgspec import Struct, structs
from sqlalchemy import select

from risa_desktop.floor.bank.guests import merging
from risa_desktop.floor.bank.guests.access import end_access
from risa_desktop.floor.bank.guests.bookings import Effects, effects_of
from risa_desktop.floor.bank.guests.former_guests import (
    bring_back,
    current_guest,
    former_codes,
    former_row,
    names_and_badge,
)
from risa_desktop.floor.bank.guests.guests import assign_badge, badge_row, ids_for_spare
from risa_desktop.floor.bank.guests.undo import put_codes_back
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.matching import code_row
from risa_desktop.floor.names import guest_title
from risa_desktop.wallet.schema import badges, bookings, former_guests, guests, passes
from risa_desktop.words import later, tr

Kind = Literal["walk_in", "spare", "ticket", "replaced", "merge", "removal"]

_TEXTS: dict[Kind, str] = {
    "walk_in": later("{name} came in on the spare {code}"),
    "spare": later("{name} got the spare {code}"),
    "ticket": later("{name} got another ticket"),
    "replaced": later("{name} got {code} for a lost badge"),
    "merge": later("{other} was merged into {name}"),
    "removal": later("{name} was removed"),
}


class Person(Struct, frozen=True):
    id: str
    name: str
    nickname: str
    badge: str

    @property
    def title(self) -> str:
        return guest_title(self.name, self.nickname, self.badge)


class Practised(Struct, frozen=True):
    kind: Kind
    guest: Person
    booking: int | None = None  # None for a walk-in
    code: str = ""
    other: Person | None = None

    @property
    def key(self) -> str:
        return str(self.booking or self.guest.id)

    def text(self) -> str:
        other = self.other.title if self.other else ""
        return tr(_TEXTS[self.kind], sense="", name=self.guest.title, other=other, code=self.code)


class ListPractised(Request[list[Practised]], frozen=True):
    """In the order in which they are undone: the newest booking first, and walk-ins last."""

    def answer(self, transaction: BankTransaction) -> list[Practised]:
        standing = select(bookings).filter_by(undone_by=None).order_by(bookings.c.id.desc())
        rows = transaction.db.execute(standing).all()
        booked = list(filter(None, (_practised(transaction, row) for row in rows)))
        gone = {(it.other or it.guest).id for it in booked if it.kind in ("merge", "removal")}
        return [*booked, *_walk_ins(transaction, gone)]


def undo_practice(old: BankTransaction, new: BankTransaction, kept: Collection[str]) -> None:
    """In a new evening that has just been given the guests and codes of the old."""
    undone = [it for it in ListPractised().answer(old) if it.key not in kept]
    if not undone:
        return
    # Parting two guests hands these rows back, and they say whose an earlier booking was.
    lent = {
        former_guests: select(former_guests),
        bookings: select(bookings).where(bookings.c.id.in_([it.booking for it in undone])),
    }
    for table, query in lent.items():
        if rows := [dict(row) for row in old.db.execute(query).mappings()]:
            new.db.execute(table.insert(), rows)
    touched = {guest for it in undone for guest in _undo(new, it)}
    for guest in sorted(touched):
        end_access(new, guest, "undone")
        _mend_shown_badge(new, guest)
    for table in lent:
        new.db.execute(table.delete())
    new.db.execute(passes.delete().where(passes.c.guest.not_in(select(guests.c.id))))


def _practised(transaction: BankTransaction, row: Any) -> Practised | None:
    effects = effects_of(row)
    gained = [code for code, retired in effects.codes.items() if retired is None]
    kind: Kind
    if row.kind in ("merge", "removal"):
        kind = row.kind
    elif not gained:
        return None
    elif len(effects.codes) > len(gained):
        kind = "replaced"
    else:
        kind = "spare" if is_badge(gained[0]) else "ticket"
    if kind == "removal" and not former_row(transaction, row.guest):
        return None  # a table has brought them back
    other = _person(transaction, effects.merged) if effects.merged else None
    code = next(filter(is_badge, gained), "")
    return Practised(kind, _person(transaction, row.guest), row.id, code, other)


def _walk_ins(transaction: BankTransaction, gone: set[str]) -> Iterator[Practised]:
    """Their ids follow from their spares, so also those whom a restore brought back are found."""
    db = transaction.db
    present, former = (set(db.scalars(select(it.c.id))) for it in (guests, former_guests))
    codes = set(db.scalars(select(badges.c.code).where(badges.c.guest.is_not(None))))
    codes.update(code for guest in gone for code in former_codes(transaction, guest))
    for code in sorted(filter(is_badge, codes)):
        for guest in ids_for_spare(transaction, code):
            if guest in present or guest in gone:
                yield Practised("walk_in", _person(transaction, guest), code=code)
            elif guest not in former:
                break


def _person(transaction: BankTransaction, guest: str) -> Person:
    return Person(guest, *names_and_badge(transaction, guest))


def _present(transaction: BankTransaction, guest: str) -> Any:
    return transaction.db.execute(select(guests).filter_by(id=guest)).mappings().first()


def _undo(transaction: BankTransaction, practised: Practised) -> list[str]:
    """Gives the guests whose codes it changed. A later change may have been kept."""
    if practised.booking is None:
        guest = current_guest(transaction, practised.guest.id)
        _take_codes_back(transaction, guest, Effects(codes={practised.code: None}))
        return [guest]
    row = transaction.db.execute(select(bookings).filter_by(id=practised.booking)).one()
    effects = effects_of(row)
    if practised.kind == "removal":
        bring_back(transaction, row.guest)
    elif practised.kind != "merge":
        _take_codes_back(transaction, row.guest, effects)
    elif stays := _present(transaction, row.guest):
        goes = former_row(transaction, effects.merged)
        unedited = tuple(key for key in effects.taken_over if stays[key] == goes.get(key))
        merging.part(transaction, row.guest, structs.replace(effects, taken_over=unedited))
        return [row.guest, effects.merged]
    return [row.guest]


def _take_codes_back(transaction: BankTransaction, guest: str, effects: Effects) -> None:
    def is_theirs(code: str) -> bool:
        row = code_row(transaction.db, code)
        return row is None or row.guest == guest

    put_codes_back(
        transaction, {code: was for code, was in effects.codes.items() if is_theirs(code)}
    )
    row = _present(transaction, guest)
    if row and effects.badge and row["badge"] in effects.codes:
        transaction.change_guest(guest, badge=effects.badge)


def _mend_shown_badge(transaction: BankTransaction, guest: str) -> None:
    """One who is left with no code gets a fresh one, or goes if they have no name either."""
    row = _present(transaction, guest)
    shown = row and badge_row(transaction, row["badge"])
    if not row or (shown and shown.guest == guest and not shown.retired):
        return
    theirs = select(badges.c.code).filter_by(guest=guest, retired=False).order_by(badges.c.code)
    live = transaction.db.scalars(theirs).all()
    if live or row["name"] or row["nickname"]:
        badge = next(filter(is_badge, live), None) or assign_badge(transaction, guest, None)
        transaction.change_guest(guest, badge=badge)
    else:
        transaction.db.execute(badges.delete().where(badges.c.guest == guest))
        transaction.db.execute(guests.delete().where(guests.c.id == guest))
