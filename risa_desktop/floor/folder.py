"""The data folder: one evening's databases, earlier evenings, and this laptop's own files."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet.health import files_of, remove

# Windows ignores dots and spaces at the end of a name.
_OWN = re.compile(r"(?i)^\.|\.sqlite|(\.json|\.lock|^earlier|^backups|^logs)[. ]*$")


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def bank_file(self) -> Path:
        return self.path / "bank.sqlite"

    @property
    def table_file(self) -> Path:
        return self.path / "table.sqlite"

    @property
    def copy_file(self) -> Path:
        """A further cashier's copy of the bank."""
        return self.path / "bank-copy.sqlite"

    @property
    def preferences_file(self) -> Path:
        return self.path / "laptop.json"

    @property
    def pin_file(self) -> Path:
        return self.path / "pin.json"

    @property
    def has_evening(self) -> bool:
        return self.bank_file.exists() or self.table_file.exists()

    def owns(self, file: Path) -> bool:
        """Whether the program keeps a file of its own there, or may come to."""
        real = file.resolve()
        for above in real.parents:
            with suppress(OSError):
                if above.samefile(self.path):  # by whatever name, link or case it was reached
                    return bool(_OWN.search(real.relative_to(above).parts[0]))
        return False

    def check_has_evening(self) -> None:
        if not self.has_evening:
            raise self.no_evening()

    def no_evening(self) -> Refused:
        return Refused("no_evening", "There is no evening in {path}.", path=str(self.path))

    @contextmanager
    def held(self) -> Iterator[None]:
        """Only one program at a time may run the folder's table, or move its files."""
        lock = FileLock(self.path / "in-use.lock", thread_local=False)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0)
        except Timeout as error:
            raise Refused(
                "folder_in_use", "Another Risa program is using {path}.", path=str(self.path)
            ) from error
        except OSError as error:
            raise file_refusal(error) from error
        try:
            yield
        finally:
            lock.release()

    def earlier_evenings(self) -> list["Folder"]:
        """The newest first. Each is a data folder of its own."""
        found = map(Folder, sorted((self.path / "earlier").glob("*"), reverse=True))
        return [folder for folder in found if folder.has_evening]

    def set_aside(self) -> "Folder | None":
        """Move the evening among the earlier ones, so that the next start is clean.

        The caller holds the folder, and closed its databases. If a file cannot be moved,
        none is.
        """
        if not self.has_evening:
            return None
        return self.keep_as_earlier(self)

    def keep_as_earlier(self, other: "Folder") -> "Folder":
        """Move another folder's evening among this one's earlier evenings."""
        earlier = self._next_earlier()
        try:
            other._move_evening_to(earlier)
        except Refused:
            earlier._remove_if_empty()
            raise
        return earlier

    def set_bank_aside(self) -> None:
        """Keep a replaced bank among the earlier evenings. The table stays."""
        if self.bank_file.exists():
            _move(files_of(self.bank_file), self._next_earlier().path)

    def set_table_aside(self) -> None:
        """Keep the file of a lost table where nothing opens it. The bank stays."""
        _move(files_of(self.table_file), self._next_earlier().path / "lost-table")

    def drop_copy(self) -> None:
        with suppress(OSError):  # nothing reads it any more
            remove(self.copy_file)

    def bring_back(self, earlier: "Folder") -> "Folder | None":
        """Make another evening the present one, after `set_aside`, whose result it gives."""
        earlier.check_has_evening()
        with earlier.held():
            displaced = self.set_aside()
            try:
                earlier._move_evening_to(self)
            except Refused:
                if displaced:
                    displaced._move_evening_to(self)
                    displaced._remove_if_empty()
                raise
        earlier._remove_if_empty()
        return displaced

    def discard(self) -> None:
        """Delete an earlier table's file, whose every row is now in another."""
        with suppress(OSError):  # it is only in the way
            for file in files_of(self.table_file):
                file.unlink(missing_ok=True)
        self._remove_if_empty()

    def _remove_if_empty(self) -> None:
        with suppress(OSError):  # whatever else someone keeps there stays
            for lock in ("in-use.lock", "creating.lock"):
                (self.path / lock).unlink(missing_ok=True)
            self.path.rmdir()

    def _move_evening_to(self, target: "Folder") -> None:
        databases = self.table_file, self.bank_file, self.copy_file
        _move([file for database in databases for file in files_of(database)], target.path)

    def _next_earlier(self) -> "Folder":
        stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
        paths = (self.path / "earlier" / f"{stamp}{f'_{n}' if n else ''}" for n in count())
        return Folder(next(path for path in paths if not path.exists()))


def _move(files: list[Path], target: Path) -> None:
    try:
        target.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:  # Windows moves no file that another program holds
            for file in files:
                if file.exists():
                    undo.callback(file.replace(target / file.name).replace, file)
            undo.pop_all()
    except OSError as error:
        raise file_refusal(error) from error
