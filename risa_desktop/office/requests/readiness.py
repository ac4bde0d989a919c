"""What the bank knows of how far the evening is prepared."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import select

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.occasion import occasion_digest
from risa_desktop.floor.bank.settings import PRINTED_BADGES, PRINTED_CARDS
from risa_desktop.floor.bank.tables.shifts import shift_of
from risa_desktop.floor.bank.tables.stations import ListStations, StationRole
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import is_badge
from risa_desktop.floor.names import numbered_sort_key
from risa_desktop.office.rules_draft import Draft
from risa_desktop.wallet.schema import badges, chip_counts, guests


class StationReadiness(Struct, frozen=True):
    id: str
    name: str
    role: StationRole
    in_reach: bool
    croupier: str
    has_float: bool
    self_service: bool  # so it needs neither a croupier nor chips


class Readiness(Struct, frozen=True):
    named: bool
    assumed: int  # values of the rules that nobody has confirmed
    guests: int
    arrived: int
    unprinted: int  # expected guests with neither a printed badge nor a ticket's code
    has_pin: bool
    stations: list[StationReadiness]


class GetReadiness(Request[Readiness], frozen=True):
    def answer(self, transaction: BankTransaction) -> Readiness:
        printed = _printed(transaction)
        held = transaction.db.execute(
            select(badges.c.guest, badges.c.code).where(~badges.c.retired)
        )
        equipped = {guest for guest, code in held if code in printed or not is_badge(code)}
        listed = transaction.db.execute(select(guests.c.id, guests.c.packs)).all()
        counted = set(transaction.db.scalars(select(chip_counts.c.station).distinct()))
        stations = [
            StationReadiness(
                id=line.id,
                name=line.name,
                role=line.role,
                in_reach=line.in_reach or line.id == transaction.caller.station,
                croupier=transaction.caller.operator
                if line.id == transaction.caller.station
                else shift_of(transaction, line.id).croupier,
                has_float=line.id in counted,
                self_service=shift_of(transaction, line.id).self_service,
            )
            for line in ListStations().answer(transaction)
            if not (line.revoked or line.lost)
        ]
        return Readiness(
            named=bool(occasion_digest(transaction)),
            assumed=Draft.of(transaction.rules).to_confirm,
            guests=len(listed),
            arrived=sum(packs > 0 for _, packs in listed),
            unprinted=sum(guest not in equipped and not packs for guest, packs in listed),
            has_pin=bool(transaction.evening.pin),
            stations=sorted(
                stations, key=lambda one: (one.role != "own", numbered_sort_key(one.name))
            ),
        )


class NotePrinted(Order[None], frozen=True):
    badges: Sequence[str]

    def answer(self, transaction: BankTransaction) -> None:
        PRINTED_BADGES.save(
            transaction.db, sorted(_printed(transaction).union(filter(is_badge, self.badges)))
        )


class NoteCardsPrinted(Order[None], frozen=True):
    home: Annotated[str, Meta(max_length=300)]

    def answer(self, transaction: BankTransaction) -> None:
        PRINTED_CARDS.save(transaction.db, self.home)
        transaction.changed = True


class GetPrintedCards(Request[str], frozen=True):
    """Where the cards for phones that were last printed lead."""

    def answer(self, transaction: BankTransaction) -> str:
        return PRINTED_CARDS.load(transaction.db)


def _printed(transaction: BankTransaction) -> set[str]:
    return set(PRINTED_BADGES.load(transaction.db))
