"""Small typed values kept by name in a database."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Table, bindparam, select, text

from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import settings

T = TypeVar("T")

_VALUE = Prepared(select(settings.c.value).where(settings.c.key == bindparam("key")))


def load(db: Connection, key: str, shape: type[T]) -> T | None:
    row = _VALUE.first(db, key=key)
    return None if row is None else msgspec.json.decode(row.value, type=shape)


def save(db: Connection, key: str, value: object) -> None:
    upsert(db, settings, {"key": key, "value": msgspec.json.encode(value).decode()})


def upsert(db: Connection, table: Table, row: dict[str, Any]) -> None:
    """Add a whole row, or replace the one that has its key."""
    _upserter(table).run(db, row)


@cache
def _upserter(table: Table) -> Prepared:
    """SQLite and PostgreSQL spell this alike."""
    (key,), names = table.primary_key, table.columns.keys()
    values = ", ".join(f":{name}" for name in names)
    updates = ", ".join(f"{name} = excluded.{name}" for name in names)
    into = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({values})"
    return Prepared(text(f"{into} ON CONFLICT ({key.name}) DO UPDATE SET {updates}"))
