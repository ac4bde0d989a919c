"""Adding a backup to a folder, and dropping those that it makes needless."""

import sqlite3
import threading
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.office.backups.backup_file import Label, read_label, write_backup
from risa_desktop.office.backups.backup_folder import backup_name, backups_in, log_beside, named
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.ledger import Head

KEPT = 20

_one_at_a_time = threading.Lock()


def add_backup(bank: Bank, table: Database | None, folder: Path) -> tuple[Path, Label]:
    """Once the names are erased, it is the only one kept."""
    with _one_at_a_time:
        with bank.transaction() as transaction:
            evening, erased = transaction.evening, transaction.names_are_erased
        now = bank.surroundings.wall_clock()
        file = folder / backup_name(evening, datetime.fromtimestamp(now))
        label = write_backup(bank.database, None if erased else table, file, now)
        needless = backups_in(folder, evening.id) if erased else _own(bank, file)[:-KEPT]
        for old in needless:
            if old != file:
                log_beside(old).unlink(missing_ok=True)
                old.unlink()
        return file, label


def _own(bank: Bank, newest: Path) -> list[Path]:
    """This bank's backups in that folder, the oldest first. Another bank's may hold other work."""
    ours = named(newest)
    assert ours
    files = backups_in(newest.parent, ours.evening)
    files = [file for file in files if (name := named(file)) and name.rank == ours.rank]
    if len(files) <= KEPT or not bank.logged:
        return files
    ends = {}
    for file in files:
        with suppress(Refused):  # one that cannot be read is of no use to anyone
            ends[file] = read_label(file).end
    with bank.database.read() as db:
        return [file for file in files if _has_passed(log.driver(db), ends.get(file, Head()))]


def _has_passed(db: sqlite3.Connection, end: Head) -> bool:
    """Not if the bank is an older copy of its file, which was put back by hand."""
    record = log.record_at(db, end.seq)
    return record.head == end if record else end.seq < log.oldest(db) or not end.seq
