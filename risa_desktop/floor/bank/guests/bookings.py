"""What a cashier has booked, noted so that it can be named and taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, and_, bindparam, func, select, union_all

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.rules.round import encode
from risa_desktop.wallet.ledger import Kind, last_entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, bookings, chip_counts, coupons, entries, guests

BookingKind = Literal[
    "check_in",
    "pack",  # a later one
    "pack_again",  # a first pack that two desks handed over as chips
    "chips_out",
    "chips_in",
    "correction",
    "badge",
    "merge",
    "removal",
]

REVERSED_AS: dict[Kind, Kind] = {
    "pack": "pack_undone",
    "pack_undone": "pack",
    "chips_out": "chips_undone",
    "chips_in": "chips_undone",
    "chips_undone": "chips_undone",
    "correction": "correction_undone",
    "pack_borne": "pack_borne",
    "merge": "merge",
}
"""The kinds of entry that a booking makes, and the kind that reverses each."""


class Effects(Struct, omit_defaults=True):
    """What a booking changed beside the ledger. It is stored, and holds no names."""

    packs: int = 0
    chips_out: int = 0
    chips_held: int = 0
    last_count: int = 0  # the newest row of `chip_counts` at the time
    created: bool = False  # it registered the guest
    badge: str | None = None  # the one that was shown before, if that changed
    codes: dict[str, bool | None] = {}  # whether each was retired before; None if not theirs
    coupons: dict[str, str | None] = {}  # the state of each before
    door_event: int = 0  # the event of the desk's journal that asked for it
    # Of a merge.
    merged: str = ""
    moved: dict[str, list[str | int]] = {}  # by table, the keys of the rows that changed hands
    taken_over: tuple[str, ...] = ()  # the columns that were empty, and came from the other
    marks: tuple[str, str] = ("", "")  # before and after


class Booking(Struct, frozen=True):
    """What the cashier is told of a booking."""

    id: int
    kind: BookingKind
    guest: str
    credits: int  # of the pack, the chips or the correction
    chips: int  # that left the tray; negative if they came in
    time: int
    operator: str
    undone: bool
    badge: str = ""  # the one that it gave


def booking_of(row: Any) -> Booking:
    chips = effects_of(row).chips_out if row.kind in _EXCHANGES else 0
    undone = row.undone_by is not None
    given = (code for code, was in effects_of(row).codes.items() if was is None and is_badge(code))
    return Booking(
        row.id,
        row.kind,
        row.guest,
        row.credits,
        chips,
        row.time,
        row.operator,
        undone,
        next(given, ""),
    )


def effects_of(row: Any) -> Effects:
    return msgspec.json.decode(row.effects, type=Effects)


_EXCHANGES = ("check_in", "pack", "pack_again", "chips_out", "chips_in")
_ADD = Prepared(bookings.insert().inline())
_COUNTERS = Prepared(
    select(*guests.c["packs", "chips_out", "chips_held", "badge"]).where(
        guests.c.id == bindparam("guest")
    )
)
_CODES = Prepared(select(*badges.c["code", "retired"]).where(badges.c.guest == bindparam("guest")))
_COUPONS = Prepared(select(*coupons.c["id", "state"]).where(coupons.c.guest == bindparam("guest")))
_LAST_COUNT = Prepared(select(func.max(chip_counts.c.id).label("id")))


@contextmanager
def booking(
    transaction: BankTransaction, kind: BookingKind, guest: str, credits: int = 0
) -> Iterator[Effects]:
    """Note what the block does to this guest. It adds what the comparison cannot see."""
    db, who = transaction.db, {"guest": guest}
    effects = Effects(last_count=_LAST_COUNT.first(db).id or 0)
    first, before = last_entry(db), _COUNTERS.first(db, guest=guest)
    codes, held = dict(_CODES.run(db, who)), dict(_COUPONS.run(db, who))
    yield effects
    if after := _COUNTERS.first(db, guest=guest):
        effects.packs = after.packs - before.packs
        effects.chips_out = after.chips_out - before.chips_out
        effects.chips_held = after.chips_held - before.chips_held
        effects.badge = before.badge if after.badge != before.badge else None
    if not effects.merged:
        effects.codes = _changed(codes, _CODES.run(db, who))
        effects.coupons = _changed(held, _COUPONS.run(db, who))
    stamp = {
        "station": transaction.caller.station,
        "operator": transaction.caller.operator,
        "time": transaction.now,
    }
    what = {"kind": kind, "guest": guest, "credits": credits, "effects": encode(effects)}
    _ADD.run(db, {**stamp, **what, "after_entry": first, "last_entry": last_entry(db)})
    transaction.changed = True


def _changed(before: dict[str, Any], after: list[Any]) -> dict[str, Any]:
    return {key: before.get(key) for key, value in after if before.get(key) != value}


def entries_between(after: Any, last: Any) -> ColumnElement[bool]:
    """A booking's own entries. Any other in that stretch only followed from it."""
    own = entries.c.kind.in_([*REVERSED_AS, *REVERSED_AS.values()])
    return and_(entries.c.id > after, entries.c.id <= last, own)


def is_undone() -> ColumnElement[bool]:
    """The entries of undone bookings, and those that reversed them."""
    stretches = (
        select(entries.c.id)
        .join_from(bookings, entries, entries_between(*bookings.c[ends]))
        .where(bookings.c.undone_by.is_not(None))
        .correlate(None)
        for ends in (("after_entry", "last_entry"), ("undo_after", "undo_last"))
    )
    return entries.c.id.in_(union_all(*stretches))


def undone_by_operator(transaction: BankTransaction) -> dict[str, int]:
    counted = select(bookings.c.undone_by, func.count()).where(bookings.c.undone_by.is_not(None))
    return dict(transaction.db.execute(counted.group_by(bookings.c.undone_by)).all())


def last_booking(transaction: BankTransaction) -> Any:
    """The row of the caller's newest booking, undone or not."""
    own = select(bookings).where(bookings.c.station == transaction.caller.station)
    return transaction.db.execute(own.order_by(bookings.c.id.desc()).limit(1)).first()
