"""This table's calls for staff. They travel with every report, until the table takes them back."""

import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Literal, NamedTuple
from uuid import uuid4

from risa_desktop.floor.changes import Changes
from risa_desktop.floor.messages import Call, Reason, Reply
from risa_desktop.floor.preferences import CALLS, Preferences
from risa_desktop.refusal import Refused

ANSWER_SECONDS = 120  # for so long the table says that somebody is coming
AGAIN_SECONDS = 600  # until a trouble that was answered, and is still there, calls again


class CallState(NamedTuple):
    reason: Reason
    state: Literal["unsent", "heard", "answered"]


class Calls:
    """Any thread may use it. Only `states` never waits for the disk."""

    def __init__(
        self, preferences: Preferences, changes: Changes, clock: Callable[[], float]
    ) -> None:
        self.waiting = tuple(CALLS.read(preferences))  # one for each reason at most
        self._preferences, self._changes, self._clock = preferences, changes, clock
        self._lock = threading.RLock()
        self._heard: Collection[str] = ()
        self._answered: dict[Reason, float] = {}  # and when

    def states(self) -> list[CallState]:
        """Those that wait come first."""
        coming = [
            CallState(reason, "answered")
            for reason, when in self._answered.items()
            if self._clock() - when < ANSWER_SECONDS
        ]
        return [
            *(
                CallState(call.reason, "heard" if call.id in self._heard else "unsent")
                for call in self.waiting
            ),
            *coming,
        ]

    def call(self, reason: Reason) -> None:
        with self._lock:
            if all(call.reason != reason for call in self.waiting):
                self._forget_answers([reason])
                self._keep((*self.waiting, Call(uuid4().hex, reason)))

    def withdraw(self, *reasons: Reason) -> None:
        with self._lock:
            self._forget_answers(reasons)
            self._keep(tuple(call for call in self.waiting if call.reason not in reasons))

    def call_while(self, reason: Reason, troubled: bool) -> None:
        """For a table that watches itself. It may be told the same any number of times."""
        with self._lock:
            answered = self._answered.get(reason)
            if not troubled:
                self.withdraw(reason)
            elif answered is None or self._clock() - answered >= AGAIN_SECONDS:
                self.call(reason)

    def hear(self, reply: Reply) -> None:
        with self._lock:
            before = self.states()
            done = [call for call in self.waiting if reply.calls.get(call.id)]
            self._heard = set(reply.calls)
            self._answered = self._answered | {call.reason: self._clock() for call in done}
            self._keep(tuple(call for call in self.waiting if call not in done))
            if self.states() != before:
                self._changes.announce("link")

    def _forget_answers(self, reasons: Collection[Reason]) -> None:
        self._answered = {key: when for key, when in self._answered.items() if key not in reasons}

    def _keep(self, waiting: tuple[Call, ...]) -> None:
        if waiting != self.waiting:
            self.waiting = waiting
            with suppress(OSError, Refused):  # a full disk may be the very reason for the call
                CALLS.write(self._preferences, list(waiting))
            self._changes.announce("link")
