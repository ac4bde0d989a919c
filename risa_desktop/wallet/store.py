"""Small typed values kept by key in a database. Each is declared once, as a `Stored`."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from types import UnionType
from typing import Any, Generic, Literal, TypeVar

import msgspec
from sqlalchemy import Connection, Table, bindparam, select, text

from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import settings

T = TypeVar("T")

Part = Literal["occasion", "laptops", "guests"]
"""What a new evening may keep of the one before. Clearing the play keeps all three."""

_VALUE = Prepared(select(settings.c.value).where(settings.c.key == bindparam("key")))


@dataclass(frozen=True)
class Stored(Generic[T]):
    """One setting. Given `of`, there is one for each station or sitting, under `KEY:ID`."""

    key: str
    shape: type[T] | UnionType
    default: T
    _: KW_ONLY
    kept_with: tuple[Part, ...] = ()  # with none, every new evening begins without it
    afresh: Callable[[T, int], T] | None = None  # what is kept of it, given the time
    holds_names: bool = False  # or may, as free text does
    routine: bool = False  # the program sets it by itself, so nobody is asked to redo a change

    def load(self, db: Connection, of: str | None = None) -> T:
        """A value of the caller's own, also where it is the default."""
        row = _VALUE.first(db, key=self._key(of))
        return self._decoder.decode(row.value if row else msgspec.json.encode(self.default))

    def save(self, db: Connection, value: T, of: str | None = None) -> None:
        upsert(db, settings, {"key": self._key(of), "value": msgspec.json.encode(value).decode()})

    def each(self, db: Connection) -> dict[str, T]:
        """By id."""
        return {key.removeprefix(self._key("")): value for key, value in self._rows(db).items()}

    def owns(self, key: str) -> bool:
        return key == self.key or key.startswith(self._key(""))

    def delete(self, db: Connection) -> None:
        db.execute(settings.delete().where(settings.c.key.in_(list(self._rows(db)))))

    def carry_over(self, old: Connection, new: Connection, now: int = 0) -> None:
        """Into a new evening's database."""
        for key, value in self._rows(old).items():
            kept = msgspec.json.encode(self.afresh(value, now) if self.afresh else value)
            upsert(new, settings, {"key": key, "value": kept.decode()})

    def _key(self, of: str | None) -> str:
        return self.key if of is None else f"{self.key}:{of}"

    def _rows(self, db: Connection) -> dict[str, T]:
        rows = db.execute(select(settings).where(settings.c.key.startswith(self.key)))
        return {row.key: self._decoder.decode(row.value) for row in rows if self.owns(row.key)}

    @cached_property
    def _decoder(self) -> "msgspec.json.Decoder[T]":
        return msgspec.json.Decoder(self.shape)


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
