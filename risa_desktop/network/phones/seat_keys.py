"""Which phone may use which seat."""

import secrets
import threading
import time
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Literal

from risa_desktop.floor.bank.guests.passes import digest_of
from risa_desktop.floor.files import read_json, write_json
from risa_desktop.refusal import Refused

CODE_SECONDS = 30  # after it was last shown
AWAY_SECONDS = 15  # longer than a phone's poll

Presence = Literal["none", "connected", "away"]
_SHUT_OUT = ""  # in place of a sitting


class SeatKeys:
    """A key opens one seat. It comes from the bank, for a guest with a pass, or else the phone
    makes it, and the seat's code binds it to the seat, once.

    Digests of the phones' own keys are kept in a file, so that they outlast a restart. Each ends
    when the bank raises its guest's pass `issue`, as the bank's own keys do.
    """

    def __init__(
        self,
        path: Path | None,  # None where no phones are served
        from_bank: Callable[[], Mapping[str, str]] = dict,
        clock: Callable[[], float] = time.monotonic,
        *,
        issues: Callable[[], Mapping[str, int]] = dict,
    ) -> None:
        self._path, self._from_bank, self._clock = path, from_bank, clock
        self._lock = threading.Lock()
        self._issues = issues
        stored = (read_json(path, dict[str, str | tuple[str, int]]) if path else None) or {}
        # By the key's digest: the sitting, and its issue at the time.
        self._bound = {key: (it, 0) if isinstance(it, str) else it for key, it in stored.items()}
        self._codes: dict[str, tuple[str, float]] = {}  # by sitting, each with its last moment
        self._heard: dict[str, tuple[str, float]] = {}  # by sitting: which key, and when

    # These three never wait.

    def sitting_of(self, key: str) -> str | None:
        """Asking counts as a sign of life."""
        if sitting := self._opened_by(key):
            self._heard[sitting] = key, self._clock()
        return sitting

    def presence(self, sitting: str) -> Presence:
        key, heard = self._heard.get(sitting, ("", 0))
        if self._opened_by(key) == sitting:
            return "away" if self._clock() - heard > AWAY_SECONDS else "connected"
        return "away" if sitting in self._sittings.values() else "none"

    def knows(self, key: str) -> bool:
        """Whether it opens a seat, or did until a moment ago."""
        return bool(self._opened_by(key)) or any(key == k for k, _ in list(self._heard.values()))

    def code_for(self, sitting: str) -> str | None:
        """None for a seat that has a phone. A code stays the same while it is asked for."""
        with self._lock:
            if self.presence(sitting) != "none":
                return None
            code = self._open_codes().get(sitting) or secrets.token_urlsafe(12)
            self._codes[sitting] = code, self._clock() + CODE_SECONDS
            return code

    def bind(self, code: str, key: str) -> None:
        """A key that had another seat gives it up."""
        with self._lock:
            for sitting, expected in self._open_codes().items():
                if secrets.compare_digest(digest_of(code), digest_of(expected)):
                    self._keep({**self._sittings, digest_of(key): sitting})
                    del self._codes[sitting]
                    return
        raise Refused(
            "code_spent", "This code has been used, or has expired. Get a new one at the table."
        )

    def reset(self, sitting: str) -> None:
        """The bank's key for it is shut out too, until the guest joins anew."""
        with self._lock:
            banks = self._from_bank().get(sitting)
            self._forget({sitting}, {digest_of(banks): _SHUT_OUT} if banks else {})

    def reset_all(self) -> None:
        with self._lock:
            self._codes.clear()
            self._heard.clear()
            self._keep({})

    def keep_only(self, seated: Callable[[], Collection[str]]) -> dict[str, str]:
        """Forget the seats that have ended. Gives the key that each was last opened with."""
        with self._lock:
            known, left = {*self._heard, *self._sittings.values()} - {_SHUT_OUT}, seated()
            ended = known.difference(left)
            last = {each: self._heard[each][0] for each in ended if each in self._heard}
            self._forget(ended, {})
            for sitting, (key, _) in list(self._heard.items()):
                # The second look: a seat that has just ended has lost its key too.
                if self._opened_by(key) != sitting and sitting in seated():
                    del self._heard[sitting]
            return last

    @property
    def _sittings(self) -> dict[str, str]:
        """By the digests of the keys that still hold."""
        issues, bound = self._issues(), self._bound.items()
        return {key: each for key, (each, issue) in bound if issue >= issues.get(each, 0)}

    def _opened_by(self, key: str) -> str | None:
        if (own := self._sittings.get(digest_of(key))) is not None:
            return own or None
        for sitting, expected in self._from_bank().items():
            if secrets.compare_digest(key, expected):
                return sitting
        return None

    def _forget(self, sittings: Collection[str], added: Mapping[str, str]) -> None:
        for sitting in sittings:
            self._codes.pop(sitting, None)
            self._heard.pop(sitting, None)
        kept = {key: each for key, each in self._sittings.items() if each not in sittings}
        self._keep({**kept, **added})

    def _open_codes(self) -> dict[str, str]:
        now = self._clock()
        self._codes = {sitting: each for sitting, each in self._codes.items() if each[1] > now}
        return {sitting: code for sitting, (code, _) in self._codes.items()}

    def _keep(self, sittings: dict[str, str]) -> None:
        held, issues = self._sittings, self._issues()
        bound = {
            key: self._bound[key] if held.get(key) == each else (each, issues.get(each, 0))
            for key, each in sittings.items()
        }
        if bound != self._bound:
            if self._path:
                write_json(self._path, bound)
            self._bound = bound
