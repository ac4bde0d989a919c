"""The append-only journal, and the entries of its events. The database keeps the balances."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, func, select

from risa_desktop.wallet import schema
from risa_desktop.wallet.prepared import Prepared

Kind = Literal[
    "pack",  # house to wallet
    "chips_out",
    "chips_in",
    "grant",  # wallet to transit
    "sit",  # transit to seat
    "leave",  # seat to transit
    "home",  # transit to wallet
    "stake",
    "withdrawal",  # a stake taken back
    "payout",
    "house",  # the house keeps, or makes up, the rest of a round
    "void",
    "shortfall",  # as `claim`, but never collected: the first release booked these
    "claim",  # the house advances what a seat cannot give back for a changed round
    "collection",  # seat to house, for a claim
    "adjustment",  # a changed round reaches a wallet
    "correction",
    "recovery",  # the seats of a lost table
    "recovery_settled",  # what such a seat really held, less what its guest was paid for it
    "restore",  # what a restored bank had to infer
    "prize",
    "award",  # the house's gift to every guest at once
    "pack_undone",
    "chips_undone",
    "correction_undone",
    "pack_borne",  # the house bears a pack that was drawn twice and spent
    "merge",  # wallet to wallet
]


class Entry(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Whole credits moving between two accounts. `sitting` is the player whom it concerns."""

    kind: Kind
    source: str
    target: str
    credits: int
    sitting: str | None = None
    round: str | None = None
    guest: str | None = None
    note: str = ""

    def change_of(self, account: str) -> int:
        return self.credits * ((self.target == account) - (self.source == account))


class Head(Struct, frozen=True):
    """The end of one station's journal."""

    seq: int = 0
    seal: str = ""


class Event(Struct, frozen=True):
    """One step of a station's journal. Its seal covers it and every event before it."""

    seq: int
    time: int
    operator: str
    body: str
    seal: str

    @property
    def head(self) -> Head:
        return Head(self.seq, self.seal)

    def follows(self, station: str, head: Head) -> bool:
        return self == event_after(station, head, self.time, self.operator, self.body)


def event_after(station: str, head: Head, time: int, operator: str, body: str) -> Event:
    seq = head.seq + 1
    sealed = f"{head.seal}\n{station}\n{seq}\n{time}\n{operator}\n{body}"
    return Event(seq, time, operator, body, sha256(sealed.encode()).hexdigest()[:32])


def either_way(entry: Entry) -> list[Entry]:
    """The entry, turned round if its credits are negative, and dropped if they are zero."""
    if entry.credits < 0:
        turned = {"source": entry.target, "target": entry.source, "credits": -entry.credits}
        return [structs.replace(entry, **turned)]
    return [entry] if entry.credits else []


_journal, _entries = schema.journal.c, schema.entries.c
_ADD_EVENT = Prepared(schema.journal.insert().inline())
_ADD_ENTRIES = Prepared(schema.entries.insert().inline())
_BALANCE = Prepared(
    select(schema.accounts.c.balance).where(schema.accounts.c.name == bindparam("name"))
)
_HEAD = Prepared(
    select(_journal.seq, _journal.seal)
    .where(_journal.station == bindparam("station"))
    .order_by(_journal.seq.desc())
    .limit(1)
)
_EVENTS = Prepared(
    select(*_journal[Event.__struct_fields__])
    .where(_journal.station == bindparam("station"), _journal.seq > bindparam("after"))
    .order_by(_journal.seq)
    .limit(bindparam("limit"))
)
_LAST_ENTRY = Prepared(select(func.max(schema.entries.c.id).label("id")))
_OF_ROUND = Prepared(
    select(*_entries[Entry.__struct_fields__]).where(_entries.round == bindparam("round"))
)
_PAGE = 1000


def append(db: Connection, station: str, event: Event, entries: Sequence[Entry]) -> None:
    stamp = {"station": station, "seq": event.seq, "time": event.time, "operator": event.operator}
    _ADD_EVENT.run(db, {**stamp, "body": event.body, "seal": event.seal})
    _ADD_ENTRIES.run(db, *({**stamp, **structs.asdict(entry)} for entry in entries))


def balance(db: Connection, account: str) -> int:
    return sum(row[0] for row in _BALANCE.run(db, {"name": account}))


def head_of(db: Connection, station: str) -> Head:
    return Head(*(_HEAD.first(db, station=station) or ()))


def events_after(db: Connection, station: str, seq: int, limit: int) -> list[Event]:
    rows = _EVENTS.run(db, {"station": station, "after": seq, "limit": limit})
    return [Event(*row) for row in rows]


def event_at(db: Connection, station: str, seq: int) -> Event | None:
    return next((e for e in events_after(db, station, seq - 1, 1) if e.seq == seq), None)


def passes_through(db: Connection, station: str, head: Head) -> bool:
    """Whether a copy of the journal that ends there is the beginning of this one."""
    event = event_at(db, station, head.seq)
    return event.head == head if event else not head.seq


def last_event_with(db: Connection, station: str, before: int, text: str) -> Event | None:
    """It reads the journal backwards, so it is for what happened shortly before."""
    earlier = _journal.station == station, _journal.seq < before
    query = select(_journal.seq).where(*earlier, _journal.body.contains(text, autoescape=True))
    seq = db.scalar(query.order_by(_journal.seq.desc()).limit(1))
    return None if seq is None else event_at(db, station, seq)


def all_events(db: Connection, station: str, after: int = 0) -> Iterator[Event]:
    while page := events_after(db, station, after, _PAGE):
        yield from page
        after = page[-1].seq


def last_entry(db: Connection) -> int:
    return int(_LAST_ENTRY.first(db).id or 0)


def entries_of_round(db: Connection, round_id: str) -> list[Entry]:
    return [Entry(*row) for row in _OF_ROUND.run(db, {"round": round_id})]
