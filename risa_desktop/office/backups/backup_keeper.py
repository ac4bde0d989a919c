"""The bank backs itself up every few minutes, and sends each record after the backup at once.

Each job has a thread that only reads the bank, so a slow stick holds up no booking.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.copy_progress import CopyState
from risa_desktop.floor.rank import Rank, writer_of
from risa_desktop.office.backups import backup_folder
from risa_desktop.office.backups.backup_places import BackupPlaces, is_apart
from risa_desktop.office.backups.backup_writing import add_backup
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet import log
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.ledger import Head

EVERY_SECONDS = 180
SHIP_SECONDS = 0.25
_RETRY_SECONDS = 3.0

_log = logging.getLogger(__name__)

_Job = Literal["backup", "log"]


class LastBackup(Struct, frozen=True):
    file: Path | None = None
    time: datetime | None = None
    problem: Phrase | None = None  # of the latest attempt


class _Tail(Struct):
    """A backup, and how far the log beside it has come."""

    backup: Path
    rank: Rank
    end: Head
    size: int = 0


class BackupKeeper:
    """`folder` is asked each time, so the organiser may change it."""

    def __init__(
        self,
        bank: Bank,
        table: Database | None,
        folder: Callable[[], Path],
        every: float = EVERY_SECONDS,
    ) -> None:
        self.places = BackupPlaces(bank.database)
        self._bank, self._table, self._folder, self._every = bank, table, folder, every
        self._last = LastBackup()
        self._problems: dict[_Job, Phrase | None] = {"backup": None, "log": None}
        self._saved: object = None
        self._newest: _Tail | None = None
        self._shipped: _Tail | None = None
        self._backing_up, self._shipping = threading.Lock(), threading.Lock()
        self._stop, self._due = threading.Event(), threading.Event()
        self._threads = [
            threading.Thread(target=self._keep_backing_up, name="backups", daemon=True),
            threading.Thread(target=self._keep_shipping, name="bank's log", daemon=True),
        ]

    @property
    def last(self) -> LastBackup:
        problem = self._problems["backup"] or self._problems["log"]
        return structs.replace(self._last, problem=problem)

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._due.set()
        for thread in self._threads:
            if thread.is_alive():
                thread.join()

    def back_up(self) -> LastBackup:
        """Now, unless the folder has a backup of the evening as it stands."""
        with self._backing_up:
            self._attempt("backup", self._back_up)
        if self._shipped:
            self.ship()
        return self.last

    def ship(self) -> None:
        """Add to the folder the records that it lacks."""
        with self._shipping:
            self._attempt("log", self._ship)

    def _attempt(self, job: _Job, work: Callable[[], None]) -> None:
        problem = None
        try:
            work()
        except (Refused, OSError) as error:
            refused = file_refusal(error) if isinstance(error, OSError) else error
            if (problem := refused.refusal) != self._problems[job]:
                _log.warning("The backup failed: %s", refused)
        self._problems[job] = problem
        tail, folder = self._shipped or self._newest, self._folder()
        number = tail.end.seq if tail and tail.backup.parent == folder else -1
        apart = is_apart(folder, self._bank.database)
        state = CopyState("folder", str(folder), number, 0, apart, self.last.problem)
        self._bank.copies["folder"] = state

    def _back_up(self) -> None:
        folder = self._folder()
        with self._bank.transaction() as transaction:
            state = (
                folder,
                transaction.evening,
                transaction.logged and log.head(log.driver(transaction.db)),
            )
        kept = self._last.file and self._last.file.exists()
        if self._saved == state and kept and not self._problems["log"]:
            return
        self.places.check(folder)
        file, label = add_backup(self._bank, self._table, folder)
        self.places.remember(folder)
        self._saved, self._last = state, LastBackup(file, datetime.now())
        self._newest = _Tail(file, label.rank, label.end)

    def _ship(self) -> None:
        tail = self._newest
        if self._shipped and self._shipped is not tail:
            with suppress(Refused, OSError):  # it must reach the next backup, in case that rots
                self._extend(self._shipped)
        self._shipped = tail
        if tail and not self._extend(tail):
            self._due.set()

    def _extend(self, tail: _Tail) -> bool:
        """False if the records call for a new backup."""
        if not tail.backup.exists():
            self._due.set()
            raise self.places.gone(tail.backup.parent)
        if not self._bank.logged:
            return True
        with self._bank.database.read() as db:
            later = list(log.records_after(log.driver(db), tail.end.seq))
        if records := list(log.continuing(later, tail.end)):
            file = backup_folder.log_beside(tail.backup)
            tail.size = backup_folder.append(file, tail.size, records)
            tail.end = records[-1].head
        return len(records) == len(later) and all(writer_of(r) == tail.rank for r in records)

    def _keep_backing_up(self) -> None:
        self._stop.wait(min(SHIP_SECONDS, self._every))  # the window comes first
        while not self._stop.is_set():
            self._due.clear()
            if self.back_up().problem:
                self._stop.wait(min(_RETRY_SECONDS, self._every))
            else:
                self._due.wait(self._every)

    def _keep_shipping(self) -> None:
        while not self._stop.wait(SHIP_SECONDS):
            self.ship()
        self.ship()
