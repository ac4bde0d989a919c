"""Each station's tray of real chips: what it should hold, and what the counts found."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Row, select

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import ChipTable
from risa_desktop.floor.bank.tables.stations import station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import CountKind
from risa_desktop.floor.messages import Role
from risa_desktop.office.requests.chip_tables import chip_tables
from risa_desktop.wallet import accounts
from risa_desktop.wallet.schema import chip_counts, stations


class TrayLine(Struct, frozen=True):
    time: int
    operator: str
    kind: CountKind
    credits: int
    difference: int | None  # of a count: the chips won since the float or count before


class Tray(Struct, frozen=True):
    station: str
    station_name: str
    handed_out: int  # for credits, less what was taken in
    expected: int | None  # now, if nobody has played with chips; None before a float or count
    lines: list[TrayLine]
    counted_finally: bool  # and no chips were exchanged since
    laptop: bool = True  # False for a table that has none
    drawer: bool = False  # a cashier's: nobody plays against it, so it should match the books

    @property
    def difference(self) -> int | None:
        counted = [line.difference for line in self.lines if line.difference is not None]
        return sum(counted) if counted else None

    @property
    def result(self) -> int | None:
        """What the house won at a table."""
        return None if self.drawer else self.difference

    @property
    def off(self) -> int:
        """What a drawer holds beyond the books, since its float. Negative if it is short."""
        since = takewhile(lambda line: line.kind != "float", reversed(self.lines))
        return sum(line.difference or 0 for line in since) if self.drawer else 0

    @property
    def by_the_books(self) -> int | None:
        """A count that was off does not change what a drawer should hold."""
        return None if self.expected is None else self.expected - self.off

    @property
    def in_use(self) -> bool:
        return bool(self.lines or self.handed_out or not self.laptop)


def tray_of(station: str, name: str, counts: Iterable[Any], booked_now: int) -> Tray:
    """Each of `counts` has the fields of a row of `chip_counts`.

    A float or a count says what the tray held at that moment, so each starts the reckoning anew.
    """
    lines: list[TrayLine] = []
    held: int | None = None  # as if no chips had ever been exchanged
    final = False
    for count in counts:
        difference = None
        if count.kind == "refill":
            held = (held or 0) + count.credits
        else:
            before, held = held, count.credits + count.booked
            if count.kind != "float" and before is not None:
                difference = held - before
        final = count.kind == "final" and count.booked == booked_now
        lines.append(TrayLine(count.time, count.operator, count.kind, count.credits, difference))
    return Tray(
        station, name, booked_now, None if held is None else held - booked_now, lines, final
    )


class Trays(Request[list[Tray]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[Tray]:
        rows = transaction.db.execute(select(stations).order_by(stations.c.name)).all()
        without_laptop = (
            replace(_tray(transaction, it), laptop=False) for it in chip_tables(transaction)
        )
        return [*(_tray(transaction, station) for station in rows), *without_laptop]


class OwnTray(Request[Tray], frozen=True):
    role: ClassVar[Role] = "table"

    def answer(self, transaction: BankTransaction) -> Tray:
        return _tray(transaction, station_row(transaction, transaction.caller.station))


def _tray(transaction: BankTransaction, station: Row[Any] | ChipTable) -> Tray:
    counts = select(chip_counts).filter_by(station=station.id).order_by(chip_counts.c.id)
    booked = transaction.balance(accounts.chips(station.id))
    tray = tray_of(station.id, station.name, transaction.db.execute(counts), booked)
    return replace(tray, drawer=not isinstance(station, ChipTable) and station.role != "table")
