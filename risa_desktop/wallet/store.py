"""Small typed values kept by name in a database."""

from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Table, bindparam, select

from risa_desktop.wallet.schema import settings

T = TypeVar("T")

_VALUE = select(settings.c.value).where(settings.c.key == bindparam("key"))


def load(db: Connection, key: str, shape: type[T]) -> T | None:
    stored = db.scalar(_VALUE, {"key": key})
    return None if stored is None else msgspec.json.decode(stored, type=shape)


def save(db: Connection, key: str, value: object) -> None:
    upsert(db, settings, {"key": key, "value": msgspec.json.encode(value).decode()})


def upsert(db: Connection, table: Table, row: dict[str, Any]) -> None:
    """Safe in two steps, because writes take turns."""
    (key,) = table.primary_key.columns
    if not db.execute(table.update().where(key == row[key.name]), row).rowcount:
        db.execute(table.insert(), row)
