"""The bank's log: each committed write leaves one numbered, sealed record of its row changes.

Temporary triggers, made from whatever tables the file has, note the changes. So a new table or
column is in the log with no more ado. It is kept on SQLite only.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection

from risa_desktop.wallet.failures import explained
from risa_desktop.wallet.ledger import Head
from risa_desktop.wallet.schema import REVISION

MOST_KEPT = 5_000
"""In the database. A copy that is further behind starts from a fresh backup."""

_KEPT_IN_A_COPY = 200
_UNLOGGED_TABLES = ("bank_log", "alembic_version", "accounts")  # balances follow from entries
_UNLOGGED_COLUMNS = {("stations", "last_contact")}
_HEADING = ""  # in place of a table's name, so that the body's seal covers the heading too
_COLUMNS = "number, time, generation, bank_id, revision, body, seal"


class Change(Struct, frozen=True, array_like=True):
    table: str
    key: dict[str, Any] | None  # None for a new row
    values: dict[str, Any] | None  # those that changed; None for a deleted row


class Heading(Struct, frozen=True, omit_defaults=True):
    """What a record was written for. It holds no names."""

    request: str
    guest: str | None = None
    order: bool = False  # a person asked for it


class Record(Struct, frozen=True, array_like=True):
    """Its seal covers it and every record before it."""

    number: int
    time: int
    generation: int
    bank_id: str
    revision: str
    body: str  # a JSON list of changes; empty where the log starts afresh
    seal: str

    @property
    def head(self) -> Head:
        return Head(self.number, self.seal)

    def follows(self, head: Head) -> bool:
        return self == _record_after(head, *structs.astuple(self)[1:-1])

    def changes(self) -> list[Change]:
        return [change for change in self._items() if change.table != _HEADING]

    def heading(self) -> Heading | None:
        """Older records have none, and nor do those that no request wrote."""
        found = (item.values for item in self._items() if item.table == _HEADING)
        return msgspec.convert(next(found, None), Heading | None)

    def _items(self) -> list[Change]:
        return msgspec.json.decode(self.body or "[]", type=list[Change])


def driver(db: Connection) -> sqlite3.Connection:
    connection = db.connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    return connection


def watch(db: sqlite3.Connection) -> None:
    """Note this connection's changes from now on."""
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA recursive_triggers = ON")  # or a replaced row would go unnoted
    db.execute("CREATE TEMP TABLE changed (change TEXT)")
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for (table,) in db.execute(tables).fetchall():
        if table not in _UNLOGGED_TABLES:
            for trigger in _triggers(db, table):
                db.execute(trigger)


def entitle(db: sqlite3.Connection, heading: Heading) -> None:
    """Name the record of this transaction, after its changes. Without any, there is no record."""
    item = msgspec.json.encode([_HEADING, None, heading]).decode()
    db.execute("INSERT INTO changed SELECT ? WHERE EXISTS (SELECT 1 FROM changed)", (item,))


def note(db: sqlite3.Connection, now: int) -> None:
    """End a transaction with its record, if it changed anything."""
    if changes := db.execute("SELECT change FROM changed ORDER BY rowid").fetchall():
        if not head(db).seq:
            start_afresh(db, now)  # all banks without a log end alike, whatever they hold
        _append(db, now, f"[{','.join(change for (change,) in changes)}]")


def start_afresh(db: sqlite3.Connection, now: int) -> None:
    """Drop every record. No copy can be continued across this point."""
    _append(db, now, "")
    drop_before(db, head(db).seq)


def head(db: sqlite3.Connection) -> Head:
    last = db.execute("SELECT number, seal FROM bank_log ORDER BY number DESC LIMIT 1").fetchone()
    return Head(*last or ())


def oldest(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT min(number) FROM bank_log").fetchone()[0] or 0)


def record_at(db: sqlite3.Connection, number: int) -> Record | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM bank_log WHERE number = ?", (number,)).fetchone()
    return Record(*row) if row else None


def records_after(db: sqlite3.Connection, number: int) -> Iterator[Record]:
    query = f"SELECT {_COLUMNS} FROM bank_log WHERE number > ? ORDER BY number LIMIT 500"
    while rows := db.execute(query, (number,)).fetchall():
        yield from (Record(*row) for row in rows)
        number = rows[-1][0]


def continuing(
    records: Iterable[Record], end: Head, revision: str | None = REVISION
) -> Iterator[Record]:
    """As many of these as can be replayed, in order, on a database of that end and revision."""
    for record in records:
        if not (record.follows(end) and revision in (None, record.revision) and record.body):
            return
        yield record
        end = record.head


def replay(db: sqlite3.Connection, records: Iterable[Record]) -> None:
    """Inside a transaction of a connection that is not watched."""
    for record in records:
        for change in record.changes():
            _apply(db, change)
        _keep(db, record)


def drop_before(db: sqlite3.Connection, number: int) -> None:
    """The last record always stays, since the next one is sealed onto it."""
    db.execute("DELETE FROM bank_log WHERE number < ?", (min(number, head(db).seq),))


def shorten(copy: Path) -> None:
    """A copy holds what its records did, so it needs few of them."""
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("PRAGMA secure_delete = ON")  # zeros pack well
            db.execute("PRAGMA cache_size = 64")  # or the process keeps what this one pass fills
            erased = db.execute("SELECT 1 FROM bank_log WHERE body = '' AND number > 1").fetchone()
            drop_before(db, head(db).seq - _KEPT_IN_A_COPY)
            if erased:
                db.execute("VACUUM")  # free pages may still hold what was erased
    except sqlite3.Error as error:
        raise explained(error, str(copy)) from error


def _append(db: sqlite3.Connection, now: int, body: str) -> None:
    db.execute("DELETE FROM changed")
    generation, bank_id = db.execute("SELECT generation, bank_id FROM evening").fetchone()
    _keep(db, _record_after(head(db), now, generation, bank_id, REVISION, body))


def _keep(db: sqlite3.Connection, record: Record) -> None:
    query = f"INSERT INTO bank_log ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    db.execute(query, structs.astuple(record))
    if record.number % 100 == 0:
        drop_before(db, record.number - MOST_KEPT)


def _record_after(
    end: Head, time: int, generation: int, bank_id: str, revision: str, body: str
) -> Record:
    number = end.seq + 1
    sealed = f"{end.seal}\n{number}\n{time}\n{generation}\n{bank_id}\n{revision}\n{body}"
    seal = sha256(sealed.encode()).hexdigest()[:32]
    return Record(number, time, generation, bank_id, revision, body, seal)


def _triggers(db: sqlite3.Connection, table: str) -> Iterator[str]:
    columns = db.execute("SELECT name, pk FROM pragma_table_info(?)", (table,)).fetchall()
    logged = [name for name, _ in columns if (table, name) not in _UNLOGGED_COLUMNS]

    def row(side: str, names: list[str]) -> str:
        return "json_object(" + ", ".join(f"'{n}', {side}.{_quoted(n)}" for n in names) + ")"

    key, new = row("OLD", [name for name, in_key in columns if in_key]), row("NEW", logged)
    same = {name: f"OLD.{_quoted(name)} IS NEW.{_quoted(name)}" for name in logged}
    unchanged = ", ".join(f"iif({test}, '$.{name}', '$._')" for name, test in same.items())
    for event, condition, change in (
        ("INSERT", "TRUE", f"NULL, {new}"),
        (
            "UPDATE",
            f"NOT ({' AND '.join(same.values())})",
            f"{key}, json_remove({new}, {unchanged})",
        ),
        ("DELETE", "TRUE", f"{key}, NULL"),
    ):
        yield (
            f"CREATE TEMP TRIGGER log_{table}_{event} AFTER {event} ON main.{_quoted(table)} "
            f"WHEN {condition} "
            f"BEGIN INSERT INTO changed VALUES (json_array('{table}', {change})); END"
        )


def _apply(db: sqlite3.Connection, change: Change) -> None:
    table, key, values = _quoted(change.table), change.key or {}, change.values or {}
    where = " AND ".join(f"{_quoted(name)} = ?" for name in key)
    if change.key is None:
        names, places = ", ".join(map(_quoted, values)), ", ".join("?" * len(values))
        statement = f"INSERT INTO {table} ({names}) VALUES ({places})"
    elif change.values is None:
        statement = f"DELETE FROM {table} WHERE {where}"
    else:
        assignments = ", ".join(f"{_quoted(name)} = ?" for name in values)
        statement = f"UPDATE {table} SET {assignments} WHERE {where}"
    if db.execute(statement, (*values.values(), *key.values())).rowcount != 1:
        raise sqlite3.IntegrityError(f"the log changes a row of {table} that is not there")


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
