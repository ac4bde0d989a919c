"""Check-ins that a desk made without the bank, while the bank went on to another evening.

They may be of real guests or of the trial run, so a person decides.
"""

from typing import Annotated

from msgspec import Meta, Struct, structs
from sqlalchemy import select

from risa_desktop.floor.bank.guests.door import admit_late
from risa_desktop.floor.bank.guests.former_guests import current_guest
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import OFFERED_CHECK_INS, OfferedCheckIn
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.wallet.schema import guests, stations

MOST_AT_ONCE = 500


class OfferCheckIns(Order[None], frozen=True):
    check_ins: Annotated[tuple[OfferedCheckIn, ...], Meta(max_length=MOST_AT_ONCE)]

    def answer(self, transaction: BankTransaction) -> None:
        transaction.check_takes_names()
        station, offered = transaction.caller.station, OFFERED_CHECK_INS.load(transaction.db)
        offered += [structs.replace(one, station=station) for one in self.check_ins]
        OFFERED_CHECK_INS.save(transaction.db, offered)
        text = Phrase(
            "check_ins_offered",
            "This desk checked guests in for the evening before, while it was out of reach. "
            "Check-ins that were offered to this evening: {count}.",
            {"count": len(self.check_ins)},
        )
        transaction.notice(text, station=station)


class OfferLine(Struct, frozen=True):
    id: str
    time: int
    station_name: str
    name: str  # or else the badge; empty for a guest whom this evening does not know
    credits: int  # 0 if they only got a spare badge
    as_chips: bool
    arrived: bool  # they have been checked in here since


class GetOfferedCheckIns(Request[list[OfferLine]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[OfferLine]:
        return [_line(transaction, one) for one in OFFERED_CHECK_INS.load(transaction.db)]


class DecideCheckIns(Order[int], frozen=True):
    """Gives how many were booked. One that another desk has decided meanwhile is passed over."""

    book: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()

    def answer(self, transaction: BankTransaction) -> int:
        offered = OFFERED_CHECK_INS.load(transaction.db)
        booked = [one for one in offered if one.id in self.book]
        for one in booked:
            transaction.check_not_closed()
            admit_late(transaction, one)
        decided = {*self.book, *self.drop}
        OFFERED_CHECK_INS.save(transaction.db, [one for one in offered if one.id not in decided])
        return len(booked)


def _line(transaction: BankTransaction, one: OfferedCheckIn) -> OfferLine:
    db, fact = transaction.db, one.fact
    holder = fact.guest and current_guest(transaction, fact.guest)
    guest = db.execute(select(guests).filter_by(id=holder)).first()
    names = (guest.name, guest.nickname, guest.badge) if guest else (one.name, one.nickname)
    return OfferLine(
        id=one.id,
        time=one.time,
        station_name=db.scalar(select(stations.c.name).filter_by(id=one.station)) or "",
        name=next(filter(None, names), fact.spare or ""),
        credits=fact.credits,
        as_chips=fact.as_chips,
        arrived=bool(guest and guest.packs),
    )
