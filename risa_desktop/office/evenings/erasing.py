"""Taking the names of erased evenings out of the files that a laptop has lying about."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select

from risa_desktop.floor.bank import bank_file
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.erasure import forget_names
from risa_desktop.floor.bank.recovery.lineage import trial_runs
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.scratch import abandoned_scratch
from risa_desktop.floor.station.orders import ORDERS
from risa_desktop.floor.table.forgetting import forget_guests
from risa_desktop.floor.table.state import IDENTITY
from risa_desktop.office.backups.backup_file import read_label
from risa_desktop.office.backups.backup_writing import add_backup
from risa_desktop.refusal import Refused
from risa_desktop.wallet import health, schema
from risa_desktop.wallet.compacting import compact
from risa_desktop.wallet.database import Database, open_file


@dataclass
class Found:
    stations: list[str] = field(default_factory=list)  # that this laptop was in those evenings
    damaged: list[Path] = field(default_factory=list)  # may hold names, and cannot be opened


def with_same_guests(folder: Folder, evenings: tuple[str, ...]) -> tuple[str, ...]:
    """A clearing that was undone has left an evening with these guests, which no other names."""
    found = list(evenings)
    for earlier in folder.earlier_evenings():
        if earlier.bank_file.exists():
            # `sweep_folder` meets a damaged one too.
            with suppress(Refused), bank_file.reading(earlier.bank_file) as transaction:
                if set(evenings) & set(trials := trial_runs(transaction)):
                    found += [transaction.evening.id, *trials]
    return tuple(dict.fromkeys(found))


def sweep_folder(folder: Folder, evenings: Collection[str], in_use: Collection[Path]) -> Found:
    """Every database of a data folder but those `in_use`, and what a killed program left."""
    found, skipped = Found(), {file.absolute() for file in in_use}
    for file in _databases_in(folder):
        if file.absolute() in skipped:
            continue
        try:
            with closing(open_file(file)) as database:
                _sweep_database(database, evenings, found)
        except Refused as refused:
            if refused.code not in ("database_damaged", "database_too_new"):
                raise
            if any(_mentions(part, evenings) for part in health.files_of(file) if part.exists()):
                found.damaged.append(file.absolute())
    for draft in _drafts_in(folder.path):
        draft.unlink()
    for scratch in abandoned_scratch():
        shutil.rmtree(scratch, ignore_errors=True)  # it may be another user's
    for log in (folder.path / "logs").glob("*.log*"):  # an error's details may quote a name
        log.write_bytes(b"")
    return found


def sweep_backups(place: Path, evenings: Collection[str], bank: Bank | None) -> None:
    """`bank` is the erased one, whose fresh backup takes the place of all others."""
    old = [file for file in place.iterdir() if file.is_file() and _is_of(file, evenings)]
    fresh = None
    if bank and old:
        with suppress(Refused):  # a full stick must still lose its names
            fresh, _ = add_backup(bank, None, place)
    for file in old:
        if file != fresh:
            file.unlink(missing_ok=True)


def _databases_in(folder: Folder) -> list[Path]:
    """Hidden folders are those of a restore or a clearing that was cut short."""
    patterns = "*.sqlite", "earlier/**/*.sqlite", ".*/**/*.sqlite"
    own = folder.bank_file.name, folder.table_file.name, folder.copy_file.name
    return [file for each in patterns for file in folder.path.glob(each) if file.name in own]


def _sweep_database(database: Database, evenings: Collection[str], found: Found) -> None:
    with database.read() as db:
        evening, identity = db.scalar(select(schema.evening.c.id)), IDENTITY.load(db)
    if evening in evenings:
        with Bank(database).rising() as transaction:
            forget_names(transaction)
    elif identity and identity.evening in evenings:
        found.stations.append(identity.station)
        with database.write() as db:
            forget_guests(db)
            ORDERS.save(db, tuple(one for one in ORDERS.load(db) if not one.may_name_guest))
    elif evening:
        return
    compact(database)  # a table of a later evening was emptied in place, so it has traces too


def _drafts_in(place: Path) -> Iterator[Path]:
    return (file for file in place.glob(".*.part") if not _is_being_written(file))


def _is_being_written(draft: Path) -> bool:
    return draft.name.endswith(f".{os.getpid()}.part")


def _is_of(file: Path, evenings: Collection[str]) -> bool:
    name = file.name.lstrip(".")
    if any(name.startswith(f"risa-{evening}-") for evening in evenings):
        return not _is_being_written(file)
    if file.suffix == ".zip":  # one that was made by hand restores like any other
        with suppress(Refused):
            return read_label(file).evening in evenings
    return name.startswith("risa-journal-") and _mentions(file, evenings)


def _mentions(file: Path, evenings: Collection[str]) -> bool:
    held = file.read_bytes()
    return any(evening.encode() in held for evening in evenings)
