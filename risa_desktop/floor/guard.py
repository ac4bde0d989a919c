"""The organiser's PIN. The table and the station ask it before anything that it guards."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from risa_desktop.floor.files import read_json, write_json
from risa_desktop.floor.messages import SignedPin, Terms
from risa_desktop.refusal import Refused

OPEN_SECONDS = 30
FREE_ATTEMPTS = 3
LONGEST_WAIT = 300


class _Stored(Struct, frozen=True):
    hashed: Annotated[str, Meta(pattern=r"^(\$argon2[\w$=,+/]+)?\Z")]
    from_bank: str  # the last hash that the bank sent, so that a reset is not undone by it
    failures: int = 0
    signed: SignedPin | None = None


class Guard:
    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._open_until = 0.0
        self._last_failure = clock()  # restarting the program does not shorten a wait
        self._banks = _Stored("", "")  # stands in for a file that is missing or damaged
        self.signed = self._read().signed  # the latest word of a bank
        if self.signed:
            self._banks = _Stored(self.signed.hashed, self.signed.hashed, signed=self.signed)

    @property
    def has_pin(self) -> bool:
        return bool(self._read().hashed)

    @property
    def hashed(self) -> str:
        return self._read().hashed

    @property
    def is_open(self) -> bool:
        return self._clock() < self._open_until or not self.has_pin

    def require(self) -> None:
        if not self.is_open:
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
            write_json(self._path, structs.replace(self._read(), hashed=hashed, failures=0))

    def follow_bank(self, terms: Terms) -> None:
        """A bank that merely has no PIN, or an earlier one, changes nothing."""
        with self._lock:
            told, known = terms.signed_pin, self.signed
            related = told is not None and known is not None and told.lineage == known.lineage
            if told and known and related and told.edition < known.edition:
                return
            self._banks = _Stored(terms.pin, terms.pin, signed=told)
            stored = self._read()
            if told is None or (told == known and stored.signed == told):
                return
            changed = told.hashed != stored.from_bank or (related and told != known)
            if changed and (told.hashed or related):
                stored = self._banks
            self.signed = told
            if stored.hashed or self._path.exists():
                write_json(self._path, structs.replace(stored, signed=told))

    def _read(self) -> _Stored:
        with suppress(OSError):
            return read_json(self._path, _Stored) or self._banks
        return self._banks


def hash_pin(pin: str) -> str:
    from argon2 import PasswordHasher

    if not re.fullmatch("[0-9]{4,12}", pin):
        raise Refused("bad_pin", "A PIN has 4 to 12 digits.")
    return PasswordHasher().hash(pin)
