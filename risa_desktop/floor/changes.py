"""Telling screens that something has changed."""

from collections.abc import Callable
from typing import Literal

Topic = Literal["table", "bank", "terms", "link", "laptop", "reveal"]
"""Seats and rounds; anything at the bank; rules, stage or PIN; the way to the bank; this
laptop's own settings, servers and backups; and a further step of a reveal."""

Listener = Callable[[Topic], None]


class Changes:
    """Listeners run after the commit, on the thread that made the change. Keep them brief."""

    def __init__(self) -> None:
        self._listeners: tuple[Listener, ...] = ()

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the function that ends the subscription."""
        self._listeners += (listener,)

        def unsubscribe() -> None:
            self._listeners = tuple(other for other in self._listeners if other is not listener)

        return unsubscribe

    def announce(self, topic: Topic) -> None:
        for listener in self._listeners:
            listener(topic)
