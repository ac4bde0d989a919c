"""Taking a cashier's booking back, with reversing entries."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests import merging
from risa_desktop.floor.bank.guests.access import end_access
from risa_desktop.floor.bank.guests.bookings import (
    REVERSED_AS,
    Effects,
    effects_of,
    entries_between,
    is_undone,
    last_booking,
)
from risa_desktop.floor.bank.guests.former_guests import (
    bring_back,
    current_guest,
    ids_of,
    set_aside,
)
from risa_desktop.floor.bank.guests.guests import assign_badge, came_on_spare, guest_row
from risa_desktop.floor.bank.guests.wallets import credits_at_table
from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.matching import code_row
from risa_desktop.refusal import Refused
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry, last_entry
from risa_desktop.wallet.schema import badges, bookings, chip_counts, coupons, entries, rounds


class UndoLast(Order[None], frozen=True):
    """This desk's newest booking, which needs no PIN. A seated `guest` is called home for it."""

    booking: int
    guest: str

    def answer(self, transaction: BankTransaction) -> None:
        row = last_booking(transaction)
        if row is None or row.id != self.booking:
            raise Refused(
                "not_last", "This is no longer the desk's last booking. Undo it from the history."
            )
        transaction.check_not_closed()
        undo(transaction, row)


class UndoBooking(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    booking: int
    guest: str

    def answer(self, transaction: BankTransaction) -> None:
        theirs = select(bookings).filter_by(id=self.booking, guest=self.guest)
        if (row := transaction.db.execute(theirs).first()) is None:
            raise Refused("no_such_booking", "The guest has no such booking.")
        transaction.check_not_closed()
        undo(transaction, row)


def undo(transaction: BankTransaction, row: Any) -> None:
    """It refuses before it has changed anything."""
    if row.undone_by is not None:
        raise Refused("undone_already", "This has been undone already.")
    effects, reversal = effects_of(row), _reversal(transaction, row)
    if row.kind == "removal":
        if not bring_back(transaction, row.guest):
            raise _played_since()  # a table has brought them back
    else:
        _check_nothing_stands_on(transaction, row, effects)
        _check_unspent(transaction, row, effects, reversal)
    guest, first = guest_row(transaction, row.guest), last_entry(transaction.db)
    if effects.merged:
        merging.part(transaction, row.guest, effects)
    transaction.book(*reversal)
    transaction.change_guest(
        guest.id,
        packs=guest.packs - effects.packs,
        chips_out=guest.chips_out - effects.chips_out,
        chips_held=max(0, guest.chips_held - effects.chips_held),
        badge=guest.badge if effects.badge is None else effects.badge,
    )
    put_codes_back(transaction, effects.codes)
    if row.kind in ("badge", "check_in"):
        end_access(transaction, guest.id, "undone")
    _put_coupons_back(transaction, effects.coupons)
    _mend_counts(transaction, row.station, effects.last_count, reversal)
    stamp = {
        "undone_by": transaction.caller.operator,
        "undo_after": first,
        "undo_last": last_entry(transaction.db),
    }
    transaction.db.execute(bookings.update().where(bookings.c.id == row.id), stamp)
    if effects.created and not merging.has_sat(transaction, guest.id):
        set_aside(transaction, guest.id)
        # Another may have got it while they were removed.
        if not code_row(transaction.db, guest.badge):
            merging.free_badge(transaction, guest.badge)
    elif effects.created:
        _free_spare_of(transaction, guest_row(transaction, guest.id))


def _free_spare_of(transaction: BankTransaction, guest: Any) -> None:
    """One whom a table has seated stays in the books. They keep the spare if it holds anything."""
    if came_on_spare(transaction, guest.id, guest.badge) and not (guest.wallet or guest.chips_out):
        merging.free_badge(transaction, guest.badge)
        transaction.change_guest(guest.id, badge=assign_badge(transaction, guest.id, None))


def _reversal(transaction: BankTransaction, row: Any) -> list[Entry]:
    def now(account: str) -> str:
        if row.kind == "merge" or accounts.kind_of(account) != "wallet":
            return account
        return accounts.wallet(current_guest(transaction, accounts.owner_of(account)))

    own = select(*entries.c[Entry.__struct_fields__]).order_by(entries.c.id.desc())
    made = transaction.db.execute(own.where(entries_between(row.after_entry, row.last_entry)))
    return [
        structs.replace(
            entry,
            kind=REVERSED_AS[entry.kind],
            source=now(entry.target),
            target=now(entry.source),
            guest=row.guest,
        )
        for entry in (Entry(*values) for values in made)
    ]


def _check_nothing_stands_on(transaction: BankTransaction, row: Any, effects: Effects) -> None:
    standing = bookings.c.guest == row.guest, bookings.c.undone_by.is_(None), bookings.c.id > row.id
    later = transaction.db.execute(select(bookings).where(*standing)).all()
    whole = row.kind in ("check_in", "merge")
    # A ticket's spare badge is handed over after the check-in, and is the guest's without it too.
    apart = ("badge",) if row.kind == "check_in" and not effects.created else ()
    # Undoing this leaves no entry, by which a merge could tell that it must stay.
    chips_given_up = effects.chips_held and row.after_entry == row.last_entry
    for other in later:
        recoded = effects.codes and (other.kind == "merge" or effects_of(other).codes)
        pooled = other.kind == "merge" and (effects.packs or chips_given_up)
        if (whole and other.kind not in apart) or recoded or pooled:
            raise Refused("booked_since", "More was booked for this guest since. Undo that first.")
    if not whole:
        return
    older = bookings.c.guest == row.guest, bookings.c.id < row.id
    mended = select(bookings.c.id).where(*older, bookings.c.undo_last > row.last_entry)
    if row.kind == "merge" and transaction.db.scalar(mended.limit(1)):
        raise Refused(
            "mended_since", "An older booking of these guests was undone since, so this stays."
        )
    guest, since = guest_row(transaction, row.guest), entries.c.id > row.last_entry
    theirs = entries.c.guest.in_(ids_of(transaction, row.guest))
    played = select(rounds.c.id).join_from(entries, rounds, rounds.c.id == entries.c.round)
    if transaction.db.scalar(played.where(theirs, since, rounds.c.status == "paid").limit(1)):
        raise _played_since()
    if guest.seated_at is not None:
        raise credits_at_table(guest)
    moved = select(entries.c.id).where(theirs, since, ~is_undone()).limit(1)
    if row.kind == "merge" and (transaction.db.scalar(moved) or guest.marks != effects.marks[1]):
        raise _played_since()
    if row.kind == "check_in" and guest.packs != 1:
        raise _played_since()
    if effects.created:
        merging.check_holds_no_award(guest)


def _check_unspent(
    transaction: BankTransaction, row: Any, effects: Effects, reversal: Sequence[Entry]
) -> None:
    guest, wallet = guest_row(transaction, row.guest), accounts.wallet(row.guest)
    needed = change = 0
    for entry in reversal:
        change += entry.change_of(wallet)
        needed = max(needed, -change)
    # A restored bank gets the door's check-in and its undo again, in the same journal.
    if needed and not effects.door_event:
        transaction.check_caught_up()
    if needed > guest.wallet and guest.seated_at is not None:
        raise credits_at_table(guest)
    if needed > guest.wallet:
        raise Refused(
            "spent_since",
            "Undoing this takes {needed} back, and the guest has only {credits} left. "
            "A correction can take what is there.",
            needed=needed,
            credits=guest.wallet,
        )
    if row.kind != "merge" and effects.chips_out > guest.chips_held:
        raise Refused(
            "chips_gone_since",
            "The guest has since handed in or lost these chips, so this stays.",
        )


def _played_since() -> Refused:
    return Refused("played_since", "The guest has played since, so this stays.")


def put_codes_back(transaction: BankTransaction, codes: dict[str, bool | None]) -> None:
    for code, retired in codes.items():
        if retired is not None:
            transaction.db.execute(
                badges.update().where(badges.c.code == code), {"retired": retired}
            )
        elif is_badge(code):
            merging.free_badge(transaction, code)
        else:
            transaction.db.execute(badges.delete().where(badges.c.code == code))


def _put_coupons_back(transaction: BankTransaction, states: dict[str, str | None]) -> None:
    """Each is held again, unless its round has been voided since, or is not in yet."""
    for coupon in states:
        this = coupons.c.id == coupon
        if (row := past.round_row(transaction.db, coupon)) is None:
            transaction.db.execute(coupons.delete().where(this))
            continue
        while row.status == "corrected":
            row = transaction.db.execute(select(rounds).where(rounds.c.corrects == row.id)).one()
        won = row.status == "paid" and any(
            position.coupon for position in past.paid_round(transaction.db, row.id).books.values()
        )
        transaction.db.execute(coupons.update().where(this), {"state": "held" if won else "voided"})


def _mend_counts(
    transaction: BankTransaction, station: str, last_count: int, reversal: Sequence[Entry]
) -> None:
    """A count made since is reckoned as if the chips had never been booked."""
    if change := sum(entry.change_of(accounts.chips(station)) for entry in reversal):
        since = chip_counts.c.station == station, chip_counts.c.id > last_count
        transaction.db.execute(
            chip_counts.update().where(*since).values(booked=chip_counts.c.booked + change)
        )
