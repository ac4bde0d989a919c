"""Adding a backup to a folder, and dropping those that it makes needless."""

import threading
from datetime import datetime
from pathlib import Path

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.lineage import trial_runs
from risa_desktop.office.backups.backup_file import Label, write_backup
from risa_desktop.office.backups.backup_folder import backup_name, backups_in, log_beside
from risa_desktop.wallet.database import Database

KEPT = 20

_one_at_a_time = threading.Lock()


def add_backup(bank: Bank, table: Database | None, folder: Path) -> tuple[Path, Label]:
    """Once the names are erased, it is the only one kept."""
    with _one_at_a_time:
        with bank.transaction() as transaction:
            evening, erased = transaction.evening, transaction.names_are_erased
            trials = trial_runs(transaction) if erased else []
        file = folder / backup_name(evening, datetime.now())
        label = write_backup(bank.database, None if erased else table, file)
        needless = backups_in(folder, evening.id)[: None if erased else -KEPT]
        for trial in trials:
            needless += backups_in(folder, trial)
        for old in needless:
            if old != file:
                log_beside(old).unlink(missing_ok=True)
                old.unlink()
        return file, label
