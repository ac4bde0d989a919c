"""The folders that this laptop's backups have gone to, so that a pulled stick is missed."""

from contextlib import suppress
from pathlib import Path

from risa_desktop.floor.files import read_json, write_json
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import Database


class BackupPlaces:
    def __init__(self, bank: Database) -> None:
        self._bank = bank
        self._file = bank.path and bank.path.with_name("backup-folders.json")
        self.known = [*map(Path, (self._file and read_json(self._file, list[str])) or ())]

    def check(self, folder: Path) -> None:
        """Where a stick was, there may now be an empty folder on the laptop's own disk."""
        own = self._file and folder.absolute().is_relative_to(self._file.parent)
        emptied = folder.absolute() in self.known and not backups_in(folder)
        another_stick = self._file and is_apart(folder, self._bank)
        if emptied and not (own or another_stick):
            raise self.gone(folder)
        folder.mkdir(parents=True, exist_ok=True)

    def remember(self, folder: Path) -> None:
        if folder.absolute() not in self.known:
            self._save([*self.known, folder.absolute()])

    def forget(self, folder: Path) -> None:
        """The organiser has chosen it as it is now."""
        self._save([known for known in self.known if known != folder.absolute()])

    def gone(self, folder: Path) -> Refused:
        return Refused(
            "backups_gone",
            "The backups are gone from {path}. Put the stick back, or choose another folder.",
            path=str(folder),
        )

    def _save(self, known: list[Path]) -> None:
        self.known = known
        if self._file:
            write_json(self._file, [*map(str, known)])


def is_apart(folder: Path, bank: Database) -> bool:
    """Whether the folder is on another drive than the bank."""
    with suppress(OSError):
        return bank.path is None or folder.stat().st_dev != bank.path.stat().st_dev
    return False
