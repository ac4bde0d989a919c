"""Check-ins that a desk made while the bank was away. They come in its journal, each once."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.guests.bookings import booking, effects_of
from risa_desktop.floor.bank.guests.former_guests import current_guest, is_here_or_back
from risa_desktop.floor.bank.guests.guests import (
    add_badge,
    add_guest,
    badge_row,
    guest_row,
    guest_with_badge,
    name_columns,
)
from risa_desktop.floor.bank.guests.packs import book_pack
from risa_desktop.floor.bank.guests.undo import undo
from risa_desktop.floor.bank.guests.wallets import exchange_chips
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import OfferedCheckIn
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import Admitted, DoorFact
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.wallet import accounts, ledger
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry, Event
from risa_desktop.wallet.schema import bookings, stations


def follow_door(transaction: BankTransaction, station: str, event: Event, fact: DoorFact) -> None:
    """The guest has long gone on, so nothing is refused: what does not fit is listed."""
    if transaction.db.scalar(select(stations.c.role).filter_by(id=station)) == "table":
        text = Phrase(
            "door_at_table", "This station is no cashier, so its check-ins are not booked."
        )
        transaction.notice_once(text, station=station)
        return
    with _as_desk(transaction, Caller(station, "desk", event.operator)):
        if isinstance(fact, Admitted):
            _admit(transaction, event.seq, fact)
        else:
            _take_back(transaction, fact.seq)


def admit_late(transaction: BankTransaction, offered: OfferedCheckIn) -> None:
    """As its desk made it, for another evening. No event of this one's journals stands for it."""
    fact = offered.fact
    with _as_desk(transaction, Caller(offered.station, "desk", offered.operator)):
        _admit(transaction, 0, fact)
    if fact.spare and (offered.name or offered.nickname):
        NameGuest(fact.spare, offered.name, offered.nickname).answer(transaction)


class JournalEnd(Request[int], frozen=True):
    """How far the bank has the caller's journal."""

    def answer(self, transaction: BankTransaction) -> int:
        return ledger.head_of(transaction.db, transaction.caller.station).seq


class NameGuest(Order[None], frozen=True):
    """The name of one who came in on a spare. A name that they have got since stays."""

    badge: str
    name: str
    nickname: str

    def answer(self, transaction: BankTransaction) -> None:
        row = guest_row(transaction, guest_with_badge(transaction, self.badge))
        if not (row.name or row.nickname):
            transaction.change_guest(row.id, **name_columns(self.name, self.nickname))


@contextmanager
def _as_desk(transaction: BankTransaction, desk: Caller) -> Iterator[None]:
    """A journal may also come in a file, by another's hand."""
    caller, transaction.caller = transaction.caller, desk
    try:
        yield
    finally:
        transaction.caller = caller


def _admit(transaction: BankTransaction, seq: int, fact: Admitted) -> None:
    badge = badge_row(transaction, fact.spare) if fact.spare else None
    holder = badge.guest if badge else None
    guest = current_guest(transaction, fact.guest) if fact.guest else holder
    created = not (guest and is_here_or_back(transaction, guest))
    if created or not guest:
        guest = add_guest(transaction, "", "", None if holder else fact.spare)
    if fact.guest and created:
        text = Phrase(
            "door_unknown",
            "A guest who was checked in without the bank is not on its list. They have no name.",
        )
        transaction.notice(text, guest=guest, station=transaction.caller.station)
    if holder not in (None, guest):
        text = Phrase(
            "door_spare_taken",
            "The spare badge that this guest got without the bank is another guest's.",
        )
        transaction.notice(text, guest=guest, station=transaction.caller.station)
    spare = None if holder or created else fact.spare
    first = bool(fact.credits) and not guest_row(transaction, guest).packs
    if first or spare:
        with booking(
            transaction, "check_in" if first else "badge", guest, first * fact.credits
        ) as effects:
            effects.created, effects.door_event = created, seq
            if spare:
                add_badge(transaction, guest, spare)
            if first:
                book_pack(transaction, guest, fact.credits, fact.as_chips)
    if fact.as_chips and not first and not (fact.retried and _handed_over_here(transaction, guest)):
        _pack_again(transaction, seq, guest, fact.credits)


def _handed_over_here(transaction: BankTransaction, guest: str) -> bool:
    """The desk's own order for these chips arrived, and only its answer did not."""
    own = select(bookings).filter_by(
        guest=guest, kind="check_in", station=transaction.caller.station, undone_by=None
    )
    return any(effects_of(row).chips_out for row in transaction.db.execute(own))


def _pack_again(transaction: BankTransaction, seq: int, guest: str, credits: int) -> None:
    """The chips have left the tray. The wallet pays for them as far as it can."""
    wallet = accounts.wallet(guest)
    borne = max(0, credits - transaction.balance(wallet))
    with booking(transaction, "pack_again", guest, credits) as effects:
        effects.door_event = seq
        transaction.book(Entry("pack_borne", accounts.house(BANK), wallet, borne, guest=guest))
        exchange_chips(transaction, guest, credits)
    checked_in = select(bookings.c.id).filter_by(guest=guest, kind="check_in", undone_by=None)
    if not (borne or transaction.db.scalar(checked_in.limit(1))):
        return  # a restored bank had learnt of this very pack from a table
    text = Phrase(
        "pack_twice",
        "Two desks gave this guest the first pack, the second as chips. "
        "The wallet paid {paid} for them, and the house {borne}.",
        {"paid": credits - borne, "borne": borne},
    )
    transaction.notice(text, guest=guest, station=transaction.caller.station)


def _take_back(transaction: BankTransaction, seq: int) -> None:
    own = select(bookings).filter_by(station=transaction.caller.station, undone_by=None)
    for row in transaction.db.execute(own.order_by(bookings.c.id.desc())).all():
        if effects_of(row).door_event != seq:
            continue
        try:
            undo(transaction, row)
        except Refused as refused:
            text = Phrase(
                "door_undo_refused",
                "A check-in that was undone without the bank stays booked. {why}",
                {"why": refused.refusal},
            )
            transaction.notice(text, guest=row.guest, station=transaction.caller.station)
