"""A backup is a zip file with `backup.json` and the evening's SQLite databases."""

import shutil
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.restored import begin_generation
from risa_desktop.floor.files import over_evening, replacing
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.opening import open_bank
from risa_desktop.floor.table.state import Identity
from risa_desktop.refusal import Refused, disk_full, file_refusal
from risa_desktop.wallet import copying, health, schema, store
from risa_desktop.wallet.database import Database, open_file, open_url

FORMAT = 1
_LABEL = "backup.json"
_LONGEST_LABEL = 10_000


class _Label(Struct):
    format: int
    made: int = 0  # Unix seconds


def back_up(path: Path, file: Path, url: str | None = None) -> None:
    """Copy the bank at `url`, or else the folder's evening, also while it runs."""
    folder = Folder(path)
    bank: Database | None
    with ExitStack() as stack:
        if url:
            bank, table = stack.enter_context(closing(open_url(url, create=False))), None
        else:
            folder.check_has_evening()
            bank, table = (
                stack.enter_context(closing(open_file(part))) if part.exists() else None
                for part in (folder.bank_file, folder.table_file)
            )
        write_backup(bank, table, file)


def write_backup(bank: Database | None, table: Database | None, file: Path) -> None:
    databases = {"bank.sqlite": bank, "table.sqlite": table}
    present = {name: database for name, database in databases.items() if database}
    own = (part for db in present.values() if db.path for part in health.files_of(db.path))
    if file.resolve() in map(Path.resolve, own):
        raise over_evening()
    with ExitStack() as stack:
        draft = stack.enter_context(replacing(file))
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        with ExitStack() as views:
            seen = {name: views.enter_context(db.read()) for name, db in present.items()}
            _hold_together(table, list(seen.values()))
            for name, db in seen.items():
                copying.copy_to_file(db, scratch / name)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(_LABEL, msgspec.json.encode(_Label(FORMAT, int(time.time()))))
            for name in present:
                archive.write(scratch / name, name)


def restore(path: Path, file: Path, url: str | None = None) -> Folder | None:
    """Restore into an empty database at `url`, or else into the folder.

    An evening that the folder held is set aside, and its new place is returned.
    """
    if url:
        with TemporaryDirectory() as scratch:
            _restore_to_url(_unpacked(file, Folder(Path(scratch))), url)
        return None
    with Folder(path).claimed():
        return restore_claimed(Folder(path), file)


def restore_claimed(folder: Folder, file: Path) -> Folder | None:
    """For a caller that has claimed the folder and closed its databases."""
    with TemporaryDirectory(dir=folder.path, prefix=".restoring-") as scratch:
        unpacked = _unpacked(file, Folder(Path(scratch)))
        if unpacked.bank_file.exists():
            _raise_generation(unpacked, above=_generation_of(folder))
        if unpacked.table_file.exists():
            with closing(open_file(unpacked.table_file)) as table, table.write() as db:
                identity = store.load(db, "identity", Identity)
                if identity and identity.pairing:
                    store.save(db, "identity", msgspec.structs.replace(identity, restored=True))
        return folder.bring_back(unpacked)


def _hold_together(table: Database | None, views: list[Connection]) -> None:
    """While the table stands still, the bank can be ahead of it only by a grant that it awaits."""
    with table.write() if table else nullcontext():
        for db in views:
            copying.hold_view(db)


def _unpacked(file: Path, scratch: Folder) -> Folder:
    with _readable(file), zipfile.ZipFile(file) as archive:
        with archive.open(_LABEL) as label:
            if msgspec.json.decode(label.read(_LONGEST_LABEL), type=_Label).format > FORMAT:
                raise _too_new(file)
        for part in (scratch.bank_file, scratch.table_file):
            if part.name in archive.namelist():
                if archive.getinfo(part.name).file_size > shutil.disk_usage(scratch.path).free:
                    raise disk_full()
                archive.extract(part.name, scratch.path)
                health.inspect(part.absolute(), thoroughly=True)
                open_file(part).close()
        scratch.check_has_evening()
    return scratch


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


def _too_new(file: Path) -> Refused:
    return Refused(
        "backup_too_new", "{path} is from a newer version of the program.", path=str(file)
    )


def _generation_of(folder: Folder) -> int:
    with suppress(Refused):  # damage is the usual reason to restore
        if folder.bank_file.exists():
            with closing(open_file(folder.bank_file)) as bank, bank.read() as db:
                return db.scalar(select(schema.evening.c.generation)) or 0
    return 0


def _raise_generation(unpacked: Folder, above: int = 0) -> None:
    with closing(Bank(open_file(unpacked.bank_file))) as bank, bank.books(writing=True) as books:
        begin_generation(books, above)


def _restore_to_url(unpacked: Folder, url: str) -> None:
    if not unpacked.bank_file.exists():
        raise Refused("no_bank_in_backup", "This is a table's backup, and holds no bank.")
    with open_bank(unpacked.path) as bank:  # the laptop's own table hands in what it held
        with bank.books(writing=True) as books:
            begin_generation(books)
        with closing(open_url(url)) as database, database.write() as target:
            if any(
                target.execute(select(t).limit(1)).first() for t in (schema.guests, schema.journal)
            ):
                raise Refused(
                    "database_in_use",
                    "{name} holds an evening. Restore into an empty database.",
                    name=database.name,
                )
            with bank.database.read() as source:
                copying.copy_rows(source, target)
