"""What a database's errors mean to the people at the table."""

import sqlite3

from risa_desktop.refusal import Refused, disk_full

_POSTGRES_DISK_FULL = "53100"


class StorageFailure(Refused):
    """The storage failed, and not the request: the same request may succeed later."""


def damaged(name: str) -> StorageFailure:
    refused = Refused(
        "database_damaged",
        "{name} is damaged, or is not an evening's database. It was left as it is: "
        "restore a backup.",
        name=name,
    )
    return StorageFailure.of(refused.refusal)


def explained(error: BaseException, name: str) -> Refused:
    if "not_overdrawn" in str(error):
        return Refused("not_enough_credits", "The guest does not have that many credits.")
    return StorageFailure.of(_failure(error, name).refusal)


def _failure(error: BaseException, name: str) -> Refused:
    code = getattr(error, "sqlite_errorcode", 0)
    family = code & 0xFF
    if (
        family == sqlite3.SQLITE_FULL
        or code == sqlite3.SQLITE_IOERR_SHMSIZE
        or getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL
    ):
        return disk_full()
    if family in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(name)
    if family == sqlite3.SQLITE_BUSY:
        return Refused("database_busy", "Another program is holding {name}. Try again.", name=name)
    return Refused(
        "database_failed",
        "{name} cannot be used ({detail}).",
        name=name,
        detail=str(error).strip().partition("\n")[0],
    )
