"""Consistent copies of a database, while others write to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Integer, func, select

from risa_desktop.wallet import schema
from risa_desktop.wallet.database import Database, open_file
from risa_desktop.wallet.failures import explained
from risa_desktop.wallet.health import note_closed

_BATCH = 2000


def hold_view(db: Connection) -> None:
    """A reading transaction sees the database as of its first query."""
    db.execute(select(schema.settings.c.key).limit(1)).all()


def copy_to_file(db: Connection, path: Path) -> None:
    """Write what this reading transaction sees to a new SQLite file."""
    source = db.connection.driver_connection
    if isinstance(source, sqlite3.Connection):
        try:
            with closing(sqlite3.connect(path)) as copy, _uncached(source), _uncached(copy):
                source.backup(copy)
        except sqlite3.Error as error:
            raise explained(error, str(path)) from error
        return
    with closing(open_file(path)) as database, database.write() as target:
        copy_rows(db, target)
    note_closed(path, sound=False)


@contextmanager
def _uncached(connection: sqlite3.Connection) -> Iterator[None]:
    """A copy touches each page once, and the process would keep the memory that they filled."""
    (before,) = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute("PRAGMA cache_size = 16")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {before}")


def overwrite(database: Database, path: Path) -> None:
    """Make an open SQLite database a copy of this file, in one commit, whoever is reading it."""
    assert database.path
    try:
        with (
            closing(sqlite3.connect(path)) as source,
            closing(database.engine.raw_connection()) as target,
        ):
            assert isinstance(target.driver_connection, sqlite3.Connection)
            source.backup(target.driver_connection)
    except sqlite3.Error as error:
        raise explained(error, database.name) from error


def copy_rows(source: Connection, target: Connection) -> None:
    """Fill an empty database of either kind. Its balances follow from the entries."""
    for table in schema.metadata.sorted_tables:
        if table in (schema.accounts, schema.bank_log):
            continue
        target.execute(table.delete())
        query = select(table).order_by(*table.primary_key)
        rows = source.execute(query, execution_options={"yield_per": _BATCH}).mappings()
        for batch in rows.partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        key, *others = table.primary_key
        if target.dialect.name == "postgresql" and not others and isinstance(key.type, Integer):
            counter = func.pg_get_serial_sequence(table.name, key.name)
            following = select(func.coalesce(func.max(key), 0) + 1).scalar_subquery()
            target.execute(select(func.setval(counter, following, False)))
