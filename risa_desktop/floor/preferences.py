"""This laptop's own choices, such as its language. They outlast an evening."""

import threading
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from risa_desktop.floor.files import read_json, write_json

T = TypeVar("T")


class Preferences:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._values = read_json(path, dict[str, Any]) or {}

    def get(self, key: str, default: T) -> T:
        """The stored value if it has the type of `default`. Reads no file."""
        try:
            return msgspec.convert(self._values.get(key, default), type(default))
        except msgspec.ValidationError:
            return default

    def set(self, key: str, value: object) -> None:
        with self._lock:
            values = {**self._values, key: msgspec.to_builtins(value)}
            write_json(self._path, values)
            self._values = values
