"""Once the bank's names are erased, its copies must lose them too."""

import time

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.backups.backup_places import BackupPlaces
from risa_desktop.office.backups.backup_writing import add_backup
from risa_desktop.office.evenings.trials import trial_ids
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log

_PATIENCE_SECONDS = 4.0


def erase_copies(bank: Bank) -> list[str]:
    """Gives the folders and the cashiers' laptops that are out of reach, and may keep names."""
    with bank.transaction() as transaction:
        evening, erased = transaction.evening.id, log.head(log.driver(transaction.db)).seq
    return [*_folders_missed(bank, evening), *_cashiers_missed(bank, erased)]


def _folders_missed(bank: Bank, evening: str) -> list[str]:
    missed, trials = [], trial_ids(bank)
    for folder in BackupPlaces(bank.database).known:
        try:
            if backups_in(folder, evening):
                add_backup(bank, None, folder)
                for trial in trials:
                    for file in backups_in(folder, trial, ""):
                        file.unlink()
            elif not backups_in(folder) or any(backups_in(folder, trial) for trial in trials):
                missed.append(str(folder))
        except (Refused, OSError):
            missed.append(str(folder))
    return missed


def _cashiers_missed(bank: Bank, erased: int) -> list[str]:
    """Each replaces its copy by itself, as soon as it is in touch."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        done = {copy.name for copy in list(bank.copies.values()) if copy.number >= erased}
        left = [
            line for line in bank.ask(ListStations()) if line.role == "desk" and line.id not in done
        ]
        coming = any(line.in_reach and line.id in bank.copies for line in left)
        if not coming or time.monotonic() > deadline:
            return [line.name for line in left]
        time.sleep(0.1)
