"""What the cashier's screen and the printed badges need, each in one answer."""

import re
from typing import ClassVar

from msgspec import Struct
from sqlalchemy import func, select

from risa_desktop.floor.bank.guests.bookings import Booking, booking_of, last_booking
from risa_desktop.floor.bank.guests.former_guests import current_guest, names_and_badge
from risa_desktop.floor.bank.guests.guests import FindGuests, GetGuest, GuestCard
from risa_desktop.floor.bank.guests.wallets import GuestHistory, HistoryLine
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import PRINTED_BADGES
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.name_parts import surname_first
from risa_desktop.floor.names import folded, sort_key
from risa_desktop.office.guest_list.listed import Listed, listed_as
from risa_desktop.rules.house import ChipSettings, PackSettings
from risa_desktop.wallet.schema import badges, bookings, coupons, guests

MOST_FOUND = 500
_WORD = re.compile(r"\w+")


class Turnout(Struct, frozen=True):
    guests: int
    arrived: int
    packs: int
    credits: int
    with_chips: int = 0  # guests who have yet to hand theirs in
    spares: int = 0


class Desk(Struct, frozen=True):
    stage: Stage
    packs: PackSettings
    chips: ChipSettings
    turnout: Turnout
    found: list[GuestCard]
    with_coupon: list[GuestCard]
    guest: GuestCard | None
    history: list[HistoryLine]
    queued: int | None = None  # the check-ins that wait, if this is from a copy of the bank
    has_badge: bool = False  # the guest's own was printed, or they have got a spare

    @property
    def offline(self) -> bool:
        return self.queued is not None


class GetDesk(Request[Desk], frozen=True):
    brief: ClassVar[bool] = True
    search: str = ""
    guest: str | None = None

    def answer(self, transaction: BankTransaction) -> Desk:
        totals = select(
            func.count(),
            func.count().filter(guests.c.packs > 0),
            func.sum(guests.c.packs),
            func.sum(guests.c.credits),
            func.count().filter(guests.c.chips_held > 0),
            select(func.count()).where(badges.c.guest.is_(None)).scalar_subquery(),
        )
        holders = select(coupons.c.guest).where(coupons.c.state == "held").distinct()
        waiting = transaction.db.scalars(holders.order_by(coupons.c.guest).limit(50)).all()
        return Desk(
            transaction.evening.stage,
            transaction.rules.packs,
            transaction.rules.chips,
            Turnout(*(int(total or 0) for total in transaction.db.execute(totals).one())),
            _likeliest_first(FindGuests(self.search, MOST_FOUND).answer(transaction), self.search),
            [GetGuest(holder).answer(transaction) for holder in waiting],
            GetGuest(self.guest).answer(transaction) if self.guest else None,
            GuestHistory(self.guest).answer(transaction) if self.guest else [],
            has_badge=bool(self.guest and _has_badge(transaction, self.guest)),
        )


def _has_badge(transaction: BankTransaction, guest: str) -> bool:
    """Every guest has one code of ours from the start, whether or not it is on paper."""
    live = select(badges.c.code).filter_by(guest=current_guest(transaction, guest), retired=False)
    ours = set(filter(is_badge, transaction.db.scalars(live)))
    return len(ours) > 1 or not ours.isdisjoint(PRINTED_BADGES.load(transaction.db))


def _likeliest_first(found: list[GuestCard], search: str) -> list[GuestCard]:
    """Whole words, then beginnings: Novák before Nováková, and for "nov" both before Urbanová."""
    sought = _WORD.findall(folded(search))

    def distance(guest: GuestCard) -> int:
        words = _WORD.findall(folded(f"{guest.name} {guest.nickname}"))
        begun = (not any(word.startswith(it) for word in words) for it in sought)
        return sum(it not in words for it in sought) + sum(begun)

    return sorted(found, key=distance) if sought else found


class LastBooking(Struct, frozen=True):
    booking: Booking
    name: str
    nickname: str
    badge: str


class GetLastBooking(Request[LastBooking | None], frozen=True):
    """The asking desk's own, undone or not."""

    def answer(self, transaction: BankTransaction) -> LastBooking | None:
        if (row := last_booking(transaction)) is None:
            return None
        return LastBooking(booking_of(row), *names_and_badge(transaction, row.guest))


class GuestBookings(Request[list[Booking]], frozen=True):
    """The newest first, without those that were undone."""

    guest: str

    def answer(self, transaction: BankTransaction) -> list[Booking]:
        theirs = select(bookings).filter_by(
            guest=current_guest(transaction, self.guest), undone_by=None
        )
        rows = transaction.db.execute(theirs.order_by(bookings.c.id.desc()).limit(MOST_FOUND))
        return [booking_of(row) for row in rows]


class RollLine(Struct, frozen=True, array_like=True):
    name: str
    nickname: str
    badge: str
    credits: int
    packs: int
    ticket: str  # as the guest list had it
    crew: str = ""


class Roll(Request[list[RollLine]], frozen=True):
    """Every guest, by name."""

    by_surname: bool = False

    def answer(self, transaction: BankTransaction) -> list[RollLine]:
        columns = guests.c["crew", "name", "nickname", "badge", "credits", "packs"]
        query = select(guests.c.list_key, *columns).order_by(guests.c.sort_key, guests.c.nickname)
        lines = []
        for key, crew, name, nickname, badge, credits, packs in transaction.db.execute(query):
            listed = listed_as(key) or Listed(0, "")
            order = (
                sort_key(surname_first(name or nickname, listed.surname)) if self.by_surname else ""
            )
            line = RollLine(name, nickname, badge, credits, packs, listed.ticket, crew)
            lines.append((order, line))
        return [line for _, line in sorted(lines, key=lambda it: it[0])]
