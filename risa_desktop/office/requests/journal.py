"""Reading the ledger from end to end, and searching it and its rounds."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    case,
    exists,
    false,
    func,
    null,
    or_,
    select,
)

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests.former_guests import current_guest_in
from risa_desktop.floor.bank.guests.guests import badge_row, named_discreetly
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.naming import OPEN_NAME
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import ENDING_LENGTH
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import LONGEST_NAME, tidy
from risa_desktop.floor.past import PastRound
from risa_desktop.wallet.ledger import Kind, last_entry
from risa_desktop.wallet.schema import (
    entries,
    former_guests,
    guests,
    journal,
    rounds,
    sittings,
    stations,
)

PAGE = 2000
MINUTES_AROUND = 5
_DAY = 24 * 60
_FEW_GUESTS = 5
_MENDING: tuple[Kind, ...] = (
    "void",
    "shortfall",
    "adjustment",
    "correction",
    "recovery",
    "recovery_settled",
    "restore",
    "pack_undone",
    "chips_undone",
    "correction_undone",
    "pack_borne",
    "merge",
    "claim",
    "collection",
)


class LedgerLine(Struct, frozen=True, array_like=True):
    id: int
    time: int
    station: str
    kind: Kind
    round: str | None
    source: str
    target: str
    credits: int
    game: str | None
    guest: str | None
    name: str | None
    nickname: str | None
    station_name: str | None
    operator: str
    note: str
    ending: str | None = None  # of a nameless guest's badge


def _lines(people: Table, name: ColumnElement[Any]) -> "Select[*tuple[Any, ...]]":
    badge = people.c.get("badge", null())
    ending = func.substr(badge, func.length(badge) - (ENDING_LENGTH - 1))
    return (
        select(
            *entries.c["id", "time", "station", "kind", "round", "source", "target", "credits"],
            rounds.c.game,
            entries.c.guest,
            name,
            people.c.nickname,
            stations.c.name,
            *entries.c["operator", "note"],
            case((name + people.c.nickname == "", ending)),
        )
        .outerjoin_from(entries, rounds, rounds.c.id == entries.c.round)
        .outerjoin(people, people.c.id == current_guest_in(entries.c.guest))
        .outerjoin(stations, stations.c.id == entries.c.station)
    )


class LedgerStretch(Struct, frozen=True):
    lines: list[LedgerLine]
    last: int  # the id of the ledger's newest entry


def ledger_after(db: Connection, people: Table, after: int) -> LedgerStretch:
    """`people` is the table that holds this database's names."""
    query = (
        _lines(people, people.c.name).where(entries.c.id > after).order_by(entries.c.id).limit(PAGE)
    )
    return LedgerStretch([LedgerLine(*row) for row in db.execute(query).all()], last_entry(db))


class ReadLedger(Request[LedgerStretch], frozen=True):
    after: int = 0

    def answer(self, transaction: BankTransaction) -> LedgerStretch:
        return ledger_after(transaction.db, guests, self.after)


class Search(Struct, frozen=True):
    """`text` is a guest's name or badge, a round's id, a croupier, or words of a reason."""

    text: str = ""
    game: str | None = None
    station: str | None = None
    minute: Annotated[int, Meta(ge=0, lt=_DAY)] | None = None  # of the day, in UTC
    only: Literal["all", "mended"] = "all"
    limit: Annotated[int, Meta(ge=1, le=5000)] = 100

    @property
    def words(self) -> str:
        return tidy(self.text[:LONGEST_NAME])

    def narrowed(self, table: Table) -> list[ColumnElement[bool]]:
        conditions = []
        if self.game:
            conditions.append(rounds.c.game == self.game)
        if self.station:
            conditions.append(table.c.station == self.station)
        if self.minute is not None:
            since = table.c.time // 60_000 + (_DAY + MINUTES_AROUND - self.minute)
            conditions.append(since % _DAY <= 2 * MINUTES_AROUND)
        return conditions

    def named(self, transaction: BankTransaction) -> Select[Any]:
        if (badge := badge_row(transaction, self.words)) and badge.guest:
            return select(guests.c.id).where(guests.c.id == badge.guest)
        fits = named_discreetly(transaction, self.words) if search_words(self.words) else [false()]
        return select(guests.c.id).where(*fits)

    def written_in(self, *columns: ColumnElement[Any]) -> ColumnElement[bool]:
        # SQLite folds the case of ASCII letters only, so the usual spellings are tried too.
        spellings = {self.words, self.words.lower(), self.words.title()}
        return or_(*(c.icontains(text, autoescape=True) for c in columns for text in spellings))


class FindRounds(Request[list[PastRound]], frozen=True):
    """The newest first."""

    search: Search

    def answer(self, transaction: BankTransaction) -> list[PastRound]:
        search = self.search
        conditions = search.narrowed(rounds)
        if search.only == "mended":
            conditions.append((rounds.c.status != "paid") | rounds.c.corrects.is_not(None))
        if search.words:
            named = search.named(transaction)
            conditions.append(
                or_(
                    rounds.c.id.iendswith(_round_ending(search.words), autoescape=True),
                    rounds.c.id.in_(select(entries.c.round).where(_entries_of(named))),
                    search.written_in(rounds.c.operator, rounds.c.reason),
                    _played_for_nothing(transaction, named),
                )
            )
        return past.past_rounds(transaction.db, guests, *conditions, limit=search.limit)


class FindEntries(Request[list[LedgerLine]], frozen=True):
    """The newest first."""

    search: Search

    def answer(self, transaction: BankTransaction) -> list[LedgerLine]:
        search = self.search
        conditions = search.narrowed(entries)
        if search.only == "mended":
            conditions.append(entries.c.kind.in_(_MENDING))
        if search.words:
            conditions.append(
                or_(
                    _entries_of(search.named(transaction)),
                    entries.c.round.iendswith(_round_ending(search.words), autoescape=True),
                    search.written_in(entries.c.operator, entries.c.note),
                )
            )
        query = (
            _lines(guests, OPEN_NAME)
            .where(*conditions)
            .order_by(entries.c.id.desc())
            .limit(search.limit)
        )
        return [LedgerLine(*row) for row in transaction.db.execute(query).all()]


def _entries_of(named: Select[Any]) -> ColumnElement[bool]:
    merged = select(former_guests.c.id).where(former_guests.c.guest.in_(named))
    return entries.c.guest.in_(named.union_all(merged))


def _round_ending(text: str) -> str:
    """A round is found by its whole id, or by its number at the table."""
    return text if "-" in text else f"-{text.removeprefix('#')}"


def _played_for_nothing(transaction: BankTransaction, named: Select[Any]) -> ColumnElement[bool]:
    """A free round books no entry, so its players are looked for in the text of the journal."""
    few = transaction.db.scalars(named.limit(_FEW_GUESTS + 1)).all()
    if not 0 < len(few) <= _FEW_GUESTS:
        return false()
    return (rounds.c.staked == 0) & exists().where(
        sittings.c.guest.in_(few),
        sittings.c.station == rounds.c.station,
        journal.c.station == rounds.c.station,
        journal.c.seq == rounds.c.seq,
        journal.c.body.contains('"' + sittings.c.id + '"'),
    )
