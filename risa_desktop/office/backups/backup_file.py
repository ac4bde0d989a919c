"""A backup is a zip file with `backup.json` and the evening's SQLite databases."""

import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from risa_desktop.floor.files import over_evening, replacing
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.rank import Rank
from risa_desktop.floor.scratch import scratch_space
from risa_desktop.refusal import Refused, disk_full, file_refusal
from risa_desktop.wallet import health, log, online_backup
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.ledger import Head

FORMAT = 1
_LABEL = "backup.json"
_LONGEST_LABEL = 10_000


class Label(Struct, frozen=True):
    """Only `format` and `made` are in a table's backup, and in one of the first release."""

    format: int
    made: int = 0  # Unix seconds
    evening: str = ""
    rank: Rank = Rank()
    end: Head = Head()  # of the bank's log


def write_backup(
    bank: Database | None, table: Database | None, file: Path, made: float | None = None
) -> Label:
    databases = {"bank.sqlite": bank, "table.sqlite": table}
    present = {name: database for name, database in databases.items() if database}
    own = (part for db in present.values() if db.path for part in health.files_of(db.path))
    if file.resolve() in map(Path.resolve, own):
        raise over_evening()
    with ExitStack() as stack:
        draft = stack.enter_context(replacing(file))
        scratch = Path(stack.enter_context(scratch_space()))
        with ExitStack() as views:
            seen = {name: views.enter_context(db.read()) for name, db in present.items()}
            _hold_together(table, list(seen.values()))
            for name, db in seen.items():
                online_backup.copy_to_file(db, scratch / name)
        label = _label_of(Folder(scratch), int(made or time.time()))
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(_LABEL, msgspec.json.encode(label))
            for name in present:
                _pack(archive, scratch / name)
    return label


def _pack(archive: zipfile.ZipFile, file: Path) -> None:
    """In large pieces: `ZipFile.write` takes Python's lock from the window every 8 kB."""
    huge = file.stat().st_size > zipfile.ZIP64_LIMIT // 2
    with file.open("rb") as source, archive.open(file.name, "w", force_zip64=huge) as entry:
        shutil.copyfileobj(source, entry, 2**20)


def read_label(file: Path) -> Label:
    with _readable(file), zipfile.ZipFile(file) as archive, archive.open(_LABEL) as entry:
        label = msgspec.json.decode(entry.read(_LONGEST_LABEL), type=Label)
    if label.format > FORMAT:
        raise _too_new(file)
    return label


def unpack(file: Path, parts: list[Path], then: Callable[[Path, str], object]) -> None:
    """Write those of these databases that the backup holds, check each, and hand it with its
    revision to `then`. None is migrated."""
    with _readable(file), zipfile.ZipFile(file) as archive:
        for name in archive.namelist():
            archive.open(name).close()  # or a database whose name is damaged would seem absent
        for part in parts:
            if part.name in archive.namelist():
                if archive.getinfo(part.name).file_size > shutil.disk_usage(part.parent).free:
                    raise disk_full()
                archive.extract(part.name, part.parent)
                then(part, health.inspect(part.absolute(), thoroughly=True))
        Folder(parts[0].parent).check_has_evening()


@contextmanager
def _readable(file: Path) -> Iterator[None]:
    unreadable = Refused(
        "not_a_backup", "{path} is not a backup, or it is damaged.", path=str(file)
    )
    try:
        yield
    except OSError as error:
        raise file_refusal(error) from error
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError) as error:
        raise unreadable from error
    except Refused as refused:
        if refused.code == "database_too_new":
            raise _too_new(file) from refused
        if refused.code in ("database_damaged", "no_evening"):
            raise unreadable from refused
        raise


def _hold_together(table: Database | None, views: list[Connection]) -> None:
    """While the table stands still, the bank can be ahead of it only by a grant that it awaits."""
    with table.write() if table else nullcontext():
        for db in views:
            online_backup.hold_view(db)


def _label_of(copied: Folder, made: int) -> Label:
    if not copied.bank_file.exists():
        return Label(FORMAT, made)
    log.shorten(copied.bank_file)
    with closing(sqlite3.connect(copied.bank_file)) as db:
        row = db.execute("SELECT id, generation, bank_id FROM evening").fetchone()
        return Label(FORMAT, made, row[0], Rank(*row[1:]), log.head(db))


def _too_new(file: Path) -> Refused:
    return Refused(
        "backup_too_new", "{path} is from a newer version of the program.", path=str(file)
    )
