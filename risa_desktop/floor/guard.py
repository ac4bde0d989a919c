"""The organiser's PIN. The table and the station ask it before anything that it guards."""

import re
import threading
from collections.abc import Callable
from math import ceil
from pathlib import Path

from msgspec import Struct, structs

from risa_desktop.floor.files import read_json, write_json
from risa_desktop.refusal import Refused

OPEN_SECONDS = 30
FREE_ATTEMPTS = 3
LONGEST_WAIT = 300


class _Stored(Struct, frozen=True):
    hashed: str = ""
    from_bank: str = ""  # the last hash that the bank sent, so that a reset is not undone by it
    failures: int = 0


class Guard:
    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._open_until = 0.0
        self._last_failure = clock()  # restarting the program does not shorten a wait

    @property
    def has_pin(self) -> bool:
        return bool(self._read().hashed)

    def require(self) -> None:
        if self._clock() >= self._open_until and self.has_pin:
            raise Refused("pin_needed", "This needs the organiser's PIN.")

    def unlock(self, pin: str) -> None:
        """Allow guarded actions for half a minute. Wrong PINs make the next try wait."""
        from argon2 import PasswordHasher
        from argon2.exceptions import InvalidHashError, VerificationError

        with self._lock:
            stored = self._read()
            if stored.failures >= FREE_ATTEMPTS:
                delay = min(LONGEST_WAIT, 5 * 2 ** (stored.failures - FREE_ATTEMPTS))
                if (wait := ceil(self._last_failure + delay - self._clock())) > 0:
                    raise Refused("pin_wait", "Too many wrong PINs. Wait {wait} s.", wait=wait)
            try:
                if stored.hashed:
                    PasswordHasher().verify(stored.hashed, pin)
            except (VerificationError, InvalidHashError) as error:
                self._last_failure = self._clock()
                write_json(self._path, structs.replace(stored, failures=stored.failures + 1))
                raise Refused("pin_wrong", "That is not the PIN.") from error
            if stored.failures:
                write_json(self._path, structs.replace(stored, failures=0))
            self._open_until = self._clock() + OPEN_SECONDS

    def lock(self) -> None:
        self._open_until = 0.0

    def set_hash(self, hashed: str) -> None:
        """With no hash, there is no PIN. The caller asks for the old one first, if it must."""
        with self._lock:
            write_json(self._path, _Stored(hashed, self._read().from_bank))

    def follow_bank(self, hashed: str) -> None:
        with self._lock:
            if hashed != self._read().from_bank:
                write_json(self._path, _Stored(hashed, hashed))

    def _read(self) -> _Stored:
        return read_json(self._path, _Stored) or _Stored()


def hash_pin(pin: str) -> str:
    from argon2 import PasswordHasher

    if not re.fullmatch("[0-9]{4,12}", pin):
        raise Refused("bad_pin", "A PIN has 4 to 12 digits.")
    return PasswordHasher().hash(pin)
