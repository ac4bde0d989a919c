"""Writing a file so that a crash or a full disk leaves the old one whole."""

import errno
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from risa_desktop.floor.folder import Folder
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.wallet.health import files_of

T = TypeVar("T")
_TRIES, _PAUSE_SECONDS = 25, 0.02


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `path` if the block succeeds."""
    with suppress(OSError):  # the writing will meet it too, and explain it
        _check_replaceable(path)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.touch()
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _patiently(path, lambda: draft.replace(path))
    except OSError as error:
        error.filename = str(path)
        raise file_refusal(error) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_json(path: Path, value: object) -> None:
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(value)))


def read_bytes(path: Path) -> bytes:
    return _patiently(path, path.read_bytes)


def read_json(path: Path, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(read_bytes(path), type=shape)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return None


def over_evening() -> Refused:
    return Refused("backup_over_evening", "That file is the evening itself. Choose another.")


def _patiently(path: Path, use_file: Callable[[], T]) -> T:
    """Windows refuses a file that is open: our threads take turns, and wait for other programs."""
    for _ in range(_TRIES if os.name == "nt" else 0):
        try:
            with _turn_at(path):
                return use_file()
        except PermissionError:
            time.sleep(_PAUSE_SECONDS)
    return use_file()


@lru_cache
def _turn_at(path: Path) -> threading.Lock:
    return threading.Lock()


def _check_replaceable(path: Path) -> None:
    """A database is told by its name, since opening it would drop this process's locks on it."""
    if path.is_dir():
        raise file_refusal(IsADirectoryError(errno.EISDIR, "", str(path)))
    folder = Folder(path.parent)
    for database in (folder.bank_file, folder.table_file):
        if path in files_of(database) and database.exists():
            raise over_evening()
