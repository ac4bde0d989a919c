"""The stations of the hall, as the cashier sees and manages them."""

from typing import Any, ClassVar, Literal

from msgspec import Struct
from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.naming import OPEN_NAME
from risa_desktop.floor.bank.tables import catching_up, claims
from risa_desktop.floor.bank.tables.sittings import SITTINGS, Sitting, is_in_reach, save_sitting
from risa_desktop.floor.bank.transaction import IS_OPEN, BankTransaction
from risa_desktop.floor.names import nameless_ending, tidy
from risa_desktop.refusal import Refused
from risa_desktop.wallet import accounts
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import guests, sittings, stations, void_orders

StationRole = Literal["own", "desk", "table"]
"""`own` is the laptop that the bank runs on."""

_STATION = Prepared(select(stations).where(stations.c.id == bindparam("id")))


def find_station(transaction: BankTransaction, station: str) -> Any:
    return _STATION.first(transaction.db, id=station)


def station_row(transaction: BankTransaction, station: str) -> Any:
    row = find_station(transaction, station)
    if row is None:
        raise Refused("no_such_station", "The bank does not know this station.")
    return row


def enrol(
    transaction: BankTransaction,
    station: str,
    name: str,
    role: StationRole,
    *,
    behind: bool = False,
) -> None:
    """Add a station, or let a known one back in. `behind`: it paired after the restored backup."""
    values = {"name": tidy(name) or station, "role": role, "revoked": False}
    if find_station(transaction, station):
        transaction.db.execute(stations.update().where(stations.c.id == station), values)
    else:
        catch_up = catching_up.UNHEARD if behind else catching_up.CAUGHT_UP
        fresh = {"id": station, "catch_up": catch_up, "have": 0, "owed": 0, "lost": False}
        transaction.db.execute(stations.insert(), values | fresh)
    transaction.changed = True


class SeatLine(Struct, frozen=True):
    guest: str | None
    name: str
    game: str  # empty while the grant is on its way
    place: int
    credits: int  # stakes included
    at_stake: int
    ending: str = ""  # of a nameless guest's badge


class StationLine(Struct, frozen=True):
    id: str
    name: str
    role: StationRole
    seconds_silent: int | None  # None if it has never reported
    in_reach: bool
    owed: int  # events that it had yet to send when it last reported
    behind: bool  # has not caught up since a restore
    lost: bool  # its seats were recovered, and it has not come back
    revoked: bool
    seats: list[SeatLine]


class ListStations(Request[list[StationLine]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[StationLine]:
        seats: dict[str, list[SeatLine]] = {}
        query = (
            select(sittings, OPEN_NAME, guests.c.nickname, guests.c.badge)
            .outerjoin(guests, guests.c.id == sittings.c.guest)
            .where(IS_OPEN)
            .order_by(sittings.c.game, sittings.c.place)
        )
        for row in transaction.db.execute(query):
            name, credits = row.name or row.nickname or "", row.in_seat + row.at_stake
            ending = nameless_ending(row.name, row.nickname, row.badge)
            line = SeatLine(row.guest, name, row.game, row.place, credits, row.at_stake, ending)
            seats.setdefault(row.station, []).append(line)
        lines = []
        for row in transaction.db.execute(select(stations).order_by(stations.c.name)):
            silent = None if row.last_contact is None else abs(transaction.now - row.last_contact)
            lines.append(
                StationLine(
                    id=row.id,
                    name=row.name,
                    role=row.role,
                    seconds_silent=None if silent is None else silent // 1000,
                    in_reach=is_in_reach(transaction, row.last_contact),
                    owed=row.owed,
                    behind=row.catch_up != catching_up.CAUGHT_UP,
                    lost=row.lost,
                    revoked=row.revoked,
                    seats=seats.get(row.id, []),
                )
            )
        return lines


class RenameStation(Order[None], frozen=True):
    station: str
    name: str

    def answer(self, transaction: BankTransaction) -> None:
        _change(transaction, self.station, name=tidy(self.name) or self.station)


class RevokeStation(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    station: str

    def answer(self, transaction: BankTransaction) -> None:
        if (
            station_row(transaction, self.station).role == "own"
            or self.station == transaction.caller.station
        ):
            raise Refused("own_station", "This station cannot be disconnected from here.")
        _change(transaction, self.station, revoked=True)
        catching_up.reconcile(transaction)


class RecoverStation(Order[int], frozen=True):
    """Pay a lost table's guests their last known credits, stakes included. Gives the total."""

    guarded: ClassVar[bool] = True
    station: str

    def answer(self, transaction: BankTransaction) -> int:
        _change(transaction, self.station, lost=True)
        theirs = sittings.c.station == self.station, IS_OPEN, sittings.c.guest.is_not(None)
        total = 0
        for row in transaction.db.execute(SITTINGS.where(*theirs)).all():
            sitting, credits = Sitting(*row), max(0, row.in_seat + row.at_stake)
            sitting.state, sitting.recovered, sitting.wanted = "recovered", credits, True
            save_sitting(transaction, sitting)
            # Not from the house: until the table returns, the seat would count as a second copy.
            ends = accounts.transit(sitting.id), accounts.wallet(row.guest)
            transaction.book(Entry("recovery", *ends, credits, sitting.id, guest=row.guest))
            total += credits
        claims.collect_all(transaction)
        catching_up.reconcile(transaction)
        return total


def retire_own_tables(transaction: BankTransaction, but: str = "") -> None:
    """Those whose journal died with a bank's laptop. Their guests get their credits back."""
    for station in sorted(set(own_tables(transaction)) - {but}):
        _change(transaction, station, role="desk", revoked=True, catch_up=catching_up.CAUGHT_UP)
        transaction.db.execute(void_orders.delete().where(void_orders.c.station == station))
        RecoverStation(station).answer(transaction)
        transaction.changed = True


def _change(transaction: BankTransaction, station: str, **values: Any) -> None:
    station_row(transaction, station)
    transaction.db.execute(stations.update().where(stations.c.id == station), values)


def own_tables(transaction: BankTransaction) -> list[str]:
    return list(transaction.db.scalars(select(stations.c.id).where(stations.c.role == "own")))
