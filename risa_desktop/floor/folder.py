"""The data folder: one evening's databases, earlier evenings, and this laptop's own files."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec import Struct

from risa_desktop.floor.moving import Move, finish_moves, move_together
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet.health import files_of, remove

# Windows ignores dots and spaces at the end of a name.
_OWN = re.compile(r"(?i)^\.|\.sqlite|(\.json|\.lock|^earlier|^backups|^logs)[. ]*$")

SCRATCH_PREFIXES = (".restoring-", ".beginning-")


class Folder(Struct, frozen=True):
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

    def finish_moves(self) -> None:
        """Before the files are opened without holding the folder."""
        if self._plan_file.exists():
            with self.held():
                pass

    def check_has_evening(self) -> None:
        self.finish_moves()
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
            self._tidy_after_a_kill()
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
        return self.keep_as_earlier(self) if self.has_evening else None

    def keep_as_earlier(self, other: "Folder") -> "Folder":
        """Move another folder's evening among this one's earlier evenings."""
        earlier = self._next_earlier()
        self._move(_moves(other._databases, earlier.path), earlier)
        return earlier

    def set_bank_aside(self) -> None:
        """Keep a replaced bank among the earlier evenings. The table stays."""
        if self.bank_file.exists():
            earlier = self._next_earlier()
            self._move(_moves([self.bank_file], earlier.path), earlier)

    def set_table_aside(self) -> None:
        """Keep the file of a lost table where nothing opens it. The bank stays."""
        earlier = self._next_earlier()
        self._move(_moves([self.table_file], earlier.path / "lost-table"), earlier)

    def drop_copy(self) -> None:
        with suppress(OSError):  # nothing reads it any more
            remove(self.copy_file)

    def bring_back(self, earlier: "Folder") -> "Folder | None":
        """Make another evening the present one, in one step with `set_aside`, and as that gives."""
        earlier.check_has_evening()
        with earlier.held():
            aside = self._next_earlier()
            displaced = aside if self.has_evening else None
            out, back = _moves(self._databases, aside.path), _moves(earlier._databases, self.path)
            self._move([*out, *back], aside)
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

    @property
    def _databases(self) -> list[Path]:
        return [self.table_file, self.bank_file, self.copy_file]

    @property
    def _plan_file(self) -> Path:
        return self.path / "moving.json"

    def _move(self, moves: list[Move], made_for_it: "Folder") -> None:
        try:
            move_together(moves, self._plan_file)
        except Refused:
            made_for_it._remove_if_empty()
            raise

    def _tidy_after_a_kill(self) -> None:
        if self._plan_file.exists():
            finish_moves(self._plan_file)
        for prefix in SCRATCH_PREFIXES:  # they hold guests' names, where nobody would look
            for scratch in self.path.glob(f"{prefix}*"):
                shutil.rmtree(scratch, ignore_errors=True)

    def _next_earlier(self) -> "Folder":
        stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
        paths = (self.path / "earlier" / f"{stamp}{f'_{n}' if n else ''}" for n in count())
        return Folder(next(path for path in paths if not path.exists()))


def _moves(databases: list[Path], target: Path) -> list[Move]:
    files = (file for database in databases for file in files_of(database))
    return [(file, target / file.name) for file in files if file.exists()]
