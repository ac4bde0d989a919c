"""Which phone may use which seat."""

import secrets
import threading
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Literal

from risa_desktop.floor.files import read_json, write_json
from risa_desktop.refusal import Refused

CODE_SECONDS = 30  # after it was last shown
AWAY_SECONDS = 15  # longer than a phone's poll

Presence = Literal["none", "connected", "away"]


class Passes:
    """A phone makes its own key, and a seat's code binds that key to the seat, once.

    Digests of the keys are kept in a file, so that phones outlast a restart. Codes are not.
    """

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._sittings = read_json(path, dict[str, str]) or {}  # by the key's digest
        self._codes: dict[str, tuple[str, float]] = {}  # by sitting, each with its last moment
        self._heard: dict[str, float] = {}

    # These two never wait.

    def sitting_of(self, key: str) -> str | None:
        """Asking counts as a sign of life."""
        if sitting := self._sittings.get(_digest(key)):
            self._heard[sitting] = self._clock()
        return sitting

    def presence(self, sitting: str) -> Presence:
        if sitting not in self._sittings.values():
            return "none"
        heard = self._heard.get(sitting)
        return "away" if heard is None or self._clock() - heard > AWAY_SECONDS else "connected"

    def code_for(self, sitting: str) -> str | None:
        """None for a seat that has a phone. A code stays the same while it is asked for."""
        with self._lock:
            if sitting in self._sittings.values():
                return None
            code = self._open_codes().get(sitting) or secrets.token_urlsafe(12)
            self._codes[sitting] = code, self._clock() + CODE_SECONDS
            return code

    def claim(self, code: str, key: str) -> None:
        """A key that had another seat gives it up."""
        with self._lock:
            for sitting, expected in self._open_codes().items():
                if secrets.compare_digest(_digest(code), _digest(expected)):
                    self._keep({**self._sittings, _digest(key): sitting})
                    del self._codes[sitting]
                    return
        raise Refused(
            "code_spent", "This code has been used, or has expired. Ask the croupier for a new one."
        )

    def reset(self, sitting: str) -> None:
        with self._lock:
            self._codes.pop(sitting, None)
            self._keep({key: each for key, each in self._sittings.items() if each != sitting})

    def reset_all(self) -> None:
        with self._lock:
            self._codes.clear()
            self._keep({})

    def _open_codes(self) -> dict[str, str]:
        now = self._clock()
        self._codes = {sitting: each for sitting, each in self._codes.items() if each[1] > now}
        return {sitting: code for sitting, (code, _) in self._codes.items()}

    def _keep(self, sittings: dict[str, str]) -> None:
        if sittings != self._sittings:
            write_json(self._path, sittings)
            self._sittings = sittings


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
