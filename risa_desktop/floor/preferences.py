"""This laptop's own choices, such as its language. They outlast an evening."""

import codecs
import threading
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from risa_desktop.floor.files import read_bytes, write_json
from risa_desktop.floor.messages import Call

T = TypeVar("T")


class Preferences:
    """The file. The program reads and writes it through a `Preference`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._values = _stored_in(path)

    def get(self, key: str, default: T, shape: type[T] | None = None) -> T:
        """The stored value if it has that `shape`, or else the type of `default`. Reads no file."""
        try:
            return msgspec.convert(self._values.get(key, default), shape or type(default))
        except msgspec.ValidationError:
            return default

    def set(self, key: str, value: object) -> None:
        with self._lock:
            values = {**self._values, key: msgspec.to_builtins(value)}
            write_json(self._path, values)
            self._values = values


class Preference(Struct, Generic[T], frozen=True):
    """One choice. What is missing from the file, or has another shape, reads as the default."""

    key: str
    shape: type[T]
    default: T

    def read(self, preferences: Preferences) -> T:
        return preferences.get(self.key, self.default, self.shape)

    def write(self, preferences: Preferences, value: T) -> None:
        preferences.set(self.key, value)


# Those that play itself depends on, or a damaged file sets. See also `laptop/preferences.py`.
OPERATOR = Preference("operator", str, "")
LOCKED = Preference("locked", bool, False)
KIOSK = Preference("kiosk", bool, False)
DAMAGED = Preference("damaged", bool, False)  # the choices were lost, and nobody has checked them
SELF_SERVICE = Preference("self_service", str, "")  # the game at which guests serve themselves
CALLS: Preference[list[Call]] = Preference("calls", list[Call], [])  # for staff, and unanswered


def _stored_in(path: Path) -> dict[str, Any]:
    """A damaged file may have said that this is a locked kiosk, so it reads as if it did."""
    try:
        content = read_bytes(path).removeprefix(codecs.BOM_UTF8)
        values = msgspec.json.decode(content, type=dict[str, Any])
        msgspec.convert(values.get(LOCKED.key, False), bool)
    except FileNotFoundError:
        return {}
    except (msgspec.DecodeError, UnicodeDecodeError):
        return {LOCKED.key: True, KIOSK.key: True, DAMAGED.key: True}
    return values
