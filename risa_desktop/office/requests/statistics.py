"""The figures of the dashboard and the report."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, and_, case, func, select

from risa_desktop.floor.bank.guests.bookings import is_undone, undone_by_operator
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.hologram_losses import losses
from risa_desktop.floor.messages import Stage
from risa_desktop.office.requests.trays import Trays
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet.accounts import BANK, house
from risa_desktop.wallet.ledger import last_entry
from risa_desktop.wallet.schema import entries, guests, rounds, sittings, stations

RECENT_ROUNDS = 1000  # of the whole hall
FAR_ABOVE = 1.5  # times the stakes
NOTABLE_PACKS = 10  # a smaller loss is not worth a flag
_POINTS = 200


class TableFigures(Struct, frozen=True):
    """One game at one station, over its paid rounds."""

    station: str
    station_name: str
    game: str
    rounds: int
    staked: int
    returned: int
    flagged: bool  # pays far above its stakes, over the evening or lately

    @property
    def result(self) -> int:
        return self.staked - self.returned


class CroupierFigures(Struct, frozen=True):
    name: str
    rounds: int
    voids: int
    corrections: int


class ChipResult(Struct, frozen=True):
    """What a count showed that a station had won in real chips."""

    time: int
    station_name: str
    credits: int


class Statistics(Struct, frozen=True):
    began: int
    stage: Stage
    guests: int  # who have checked in
    packs: int
    out_of_packs: int  # guests with no credits, no chips and no pack left
    tables: list[TableFigures]
    croupiers: list[CroupierFigures]
    chip_results: list[ChipResult]
    hologram_losses: dict[str, int] = {}  # by station's name; the tables' results include them
    hologram_budget: int = 0

    @property
    def rounds(self) -> int:
        return sum(table.rounds for table in self.tables)

    @property
    def result(self) -> int:
        in_chips = sum(result.credits for result in self.chip_results)
        return in_chips + sum(table.result for table in self.tables)


class GetStatistics(Request[Statistics], frozen=True):
    def answer(self, transaction: BankTransaction) -> Statistics:
        out = (guests.c.credits == 0) & (guests.c.chips_held == 0)
        out &= guests.c.packs >= transaction.rules.packs.per_guest
        query = select(_total(1, guests.c.packs > 0), _total(guests.c.packs), _total(1, out))
        present, packs, out_of_packs = map(int, transaction.db.execute(query).one())
        chip_results = [
            ChipResult(line.time, tray.station_name, line.difference)
            for tray in Trays().answer(transaction)
            for line in tray.lines
            if line.difference and not tray.drawer
        ]
        return Statistics(
            began=transaction.evening.began,
            stage=transaction.evening.stage,
            guests=present,
            packs=packs,
            out_of_packs=out_of_packs,
            tables=_tables(transaction),
            croupiers=_croupiers(transaction),
            chip_results=chip_results,
            hologram_losses=_hologram_losses(transaction),
            hologram_budget=transaction.rules.holograms.budget,
        )


class Level(Struct, frozen=True, array_like=True):
    """Where the credits were after one entry of the ledger."""

    entry: int = 0
    time: int = 0
    issued: int = 0  # by the house: all that is not in its accounts
    chips: int = 0  # drawn less handed in; below zero once guests hand in chips that they won
    from_packs: int = 0
    undone: int = 0  # how many bookings had been undone when it was reckoned

    @property
    def chips_out(self) -> int:
        return max(0, self.chips)

    @property
    def in_play(self) -> int:
        return self.issued - self.chips + self.chips_out


class LevelsSince(Request[list[Level]], frozen=True):
    """The ledger only grows, so a live chart asks for no more than what it lacks.

    An undo changes the past: the levels then begin anew, with another count of `undone`.
    """

    known: Level = Level()

    def answer(self, transaction: BankTransaction) -> list[Level]:
        undone = sum(undone_by_operator(transaction).values())
        level, last = (
            self.known if self.known.undone == undone else Level(),
            last_entry(transaction.db),
        )
        left_out = _counted_twice() | is_undone() if undone else _counted_twice()
        credits = case((left_out, 0), else_=entries.c.credits)
        packs = _total(credits, entries.c.kind.in_(("pack", "pack_borne")))
        stretch = (entries.c.id - level.entry - 1) // ((last - level.entry) // _POINTS + 1 or 1)
        by_bank = case((entries.c.station == BANK, entries.c.time))
        query = (
            select(
                stretch.label("stretch"),
                func.max(entries.c.id).label("entry"),
                func.max(entries.c.time).label("time"),
                func.max(by_bank).label("bank_time"),
                _inflow(credits, "house").label("house"),
                _inflow(credits, "chips").label("chips"),
                (packs - _total(credits, entries.c.kind == "pack_undone")).label("packs"),
            )
            .where(entries.c.id > level.entry)
            .group_by("stretch")
            .order_by("stretch")
        )
        rows, levels = transaction.db.execute(query).all(), []
        for at, row in enumerate(rows):
            # A table's clock may be years off. It counts only between two readings of the bank's.
            earliest = max(level.time, row.bank_time or transaction.evening.began)
            latest = next(
                (later.bank_time for later in rows[at + 1 :] if later.bank_time), transaction.now
            )
            level = Level(
                row.entry,
                max(earliest, min(row.time, latest)),
                level.issued - int(row.house),
                level.chips + int(row.chips),
                level.from_packs + int(row.packs),
                undone,
            )
            levels.append(level)
        return levels


def with_chips_won(levels: Sequence[Level], results: Sequence[ChipResult]) -> list[Level]:
    """The ledger never sees chips that a table wins or loses, but its counts do."""
    counted = []
    for level in levels:
        won = sum(r.credits for r in results if r.time <= level.time or level is levels[-1])
        counted.append(replace(level, issued=level.issued - won, chips=level.chips - won))
    return counted


def _total(
    value: ColumnElement[Any] | int, only: ColumnElement[bool] | None = None
) -> ColumnElement[Any]:
    """PostgreSQL sums into decimals, so pass the result through `int`."""
    return func.coalesce(func.sum(value if only is None else case((only, value), else_=0)), 0)


def _counted_twice() -> ColumnElement[bool]:
    """The first release paid a recovery from the house, while the lost seat kept its credits."""
    lost = select(sittings.c.id).where(sittings.c.state == "recovered")
    from_house = entries.c.source == house(BANK), entries.c.target.startswith("wallet:")
    return and_(entries.c.kind == "recovery", *from_house, entries.c.sitting.in_(lost))


def _inflow(credits: ColumnElement[Any], kind: str) -> ColumnElement[Any]:
    into, out_of = (
        _total(credits, func.substr(end, 1, len(kind) + 1) == f"{kind}:")
        for end in (entries.c.target, entries.c.source)
    )
    return into - out_of


def _tables(transaction: BankTransaction) -> list[TableFigures]:
    newest = transaction.db.scalar(select(func.max(rounds.c.number))) or 0
    lately = rounds.c.number > newest - RECENT_ROUNDS
    sums = [
        _total(rounds.c[name], only) for only in (None, lately) for name in ("staked", "returned")
    ]
    query = (
        select(rounds.c.station, rounds.c.game, func.count(), *sums)
        .where(rounds.c.status == "paid")
        .group_by(rounds.c.station, rounds.c.game)
    )
    names = {row.id: row.name for row in transaction.db.execute(select(stations))}
    notable = NOTABLE_PACKS * transaction.rules.packs.credits
    tables = []
    for station, game, count, *totals in transaction.db.execute(query):
        staked, returned, staked_lately, returned_lately = map(int, totals)
        flagged = any(
            paid >= FAR_ABOVE * taken and paid - taken >= notable
            for taken, paid in ((staked, returned), (staked_lately, returned_lately))
        )
        name = names.get(station, station)
        tables.append(TableFigures(station, name, game, count, staked, returned, flagged))
    order = list(GAMES)
    return sorted(tables, key=lambda t: (not t.flagged, order.index(t.game), t.station_name))


def _hologram_losses(transaction: BankTransaction) -> dict[str, int]:
    lost, by_name = losses(transaction.db), Counter[str]()
    for row in transaction.db.execute(select(stations).where(stations.c.id.in_(lost))):
        by_name[row.name] += lost[row.id]
    return dict(by_name)


def _croupiers(transaction: BankTransaction) -> list[CroupierFigures]:
    """A void, a correction or an undo counts for whoever made it."""
    played = select(rounds.c.operator, func.count()).group_by(rounds.c.operator)
    figures = {name: [count, 0, 0] for name, count in transaction.db.execute(played)}
    mended = (
        select(rounds.c.voided_by, rounds.c.status, func.count())
        .where(rounds.c.status != "paid")
        .group_by(rounds.c.voided_by, rounds.c.status)
    )
    for name, status, count in transaction.db.execute(mended):
        figures.setdefault(name or "", [0, 0, 0])[2 if status == "corrected" else 1] += count
    for name, count in undone_by_operator(transaction).items():
        figures.setdefault(name, [0, 0, 0])[2] += count
    croupiers = (CroupierFigures(name, *counts) for name, counts in figures.items())
    return sorted(croupiers, key=lambda one: (-one.voids - one.corrections, one.name))
