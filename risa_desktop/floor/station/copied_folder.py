"""Telling a joined laptop's folder from a copy of it, which must not pose as the same station."""

import platform
from pathlib import Path

from msgspec import Struct, structs

from risa_desktop.floor.table.state import IDENTITY
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.store import Stored


class _Place(Struct, frozen=True):
    laptop: str
    path: str
    file: int  # the file system's number for it, which a move keeps and a copy does not


PLACE: Stored[_Place | None] = Stored("place", _Place | None, None)


def mark_if_copied(table: Database) -> None:
    """The first opening of a joined table notes where it is, and each later one compares."""
    assert table.path
    with table.read() as db:
        identity, was = IDENTITY.load(db), PLACE.load(db)
    if identity and identity.pairing and was != (now := _place_of(table.path)):
        with table.write() as db:
            PLACE.save(db, now)
            if was and _is_copy(was, now):
                IDENTITY.save(db, structs.replace(identity, copied=True))


def _is_copy(was: _Place, now: _Place) -> bool:
    """No one sign is sure: laptops change their names, and some disks renumber their files."""
    if was.file == now.file and now.file:
        return False
    return was.laptop != now.laptop or _is_other(Path(was.path), Path(now.path))


def _place_of(file: Path) -> _Place:
    return _Place(platform.node(), str(file.resolve()), file.stat().st_ino % 2**63)


def _is_other(original: Path, file: Path) -> bool:
    try:
        return not original.samefile(file)
    except OSError:  # it was moved to another disk
        return False
