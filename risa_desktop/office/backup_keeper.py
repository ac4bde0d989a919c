"""The bank backs itself up every few minutes."""

import logging
import threading
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.office.backup import write_backup
from risa_desktop.refusal import Refusal, Refused, file_refusal
from risa_desktop.wallet.database import Database

EVERY_SECONDS = 180
KEPT = 20

_log = logging.getLogger(__name__)


class LastBackup(Struct, frozen=True):
    file: Path | None = None
    time: datetime | None = None
    problem: Refusal | None = None  # of the latest attempt


class BackupKeeper:
    """`folder` is asked each time, so the organiser may change it."""

    def __init__(
        self,
        bank: Bank,
        table: Database | None,
        folder: Callable[[], Path],
        every: float = EVERY_SECONDS,
    ) -> None:
        self.last = LastBackup()
        self._bank, self._table, self._folder, self._every = bank, table, folder, every
        self._saved: object = None
        self._one_at_a_time, self._stop = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def back_up(self) -> LastBackup:
        """Now, unless the folder has a backup of the evening as it stands."""
        with self._one_at_a_time:
            try:
                self._back_up(self._folder())
            except (Refused, OSError) as error:
                refused = file_refusal(error) if isinstance(error, OSError) else error
                _log.warning("The backup failed: %s", refused)
                self.last = LastBackup(self.last.file, self.last.time, refused.refusal)
            return self.last

    def _back_up(self, folder: Path) -> None:
        with self._bank.books() as books:
            evening = books.evening
        if self._saved == (folder, evening) and self.last.file and self.last.file.exists():
            self.last = LastBackup(self.last.file, self.last.time)
            return
        folder.mkdir(parents=True, exist_ok=True)
        # Names sort by the bank's own count, whatever the clock says.
        prefix, now = f"risa-{evening.id}-", datetime.now()
        order = f"{evening.generation:03}-{evening.changes:09}"
        file = folder / f"{prefix}{order}-{now:%Y-%m-%d_%H-%M}.zip"
        write_backup(self._bank.database, self._table, file)
        self._saved, self.last = (folder, evening), LastBackup(file, now)
        for old in sorted(folder.glob(f"{prefix}*.zip"))[:-KEPT]:
            old.unlink()

    def _run(self) -> None:
        while not self._stop.wait(self._every):
            self.back_up()
