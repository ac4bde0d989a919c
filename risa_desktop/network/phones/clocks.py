"""The times that phones are shown or held to. They live in memory: a restart starts them anew."""

import time
from collections.abc import Callable, Collection
from itertools import count
from typing import Literal, NamedTuple

Kind = Literal["turn", "countdown", "farewell"]


class Running(NamedTuple):
    id: int
    seconds: float  # in all
    ends: float
    turn: str  # names the state of the round that it runs for
    player: str


class Clocks:
    """One of each kind for each game, and a farewell for each sitting."""

    def __init__(self) -> None:
        self.now: Callable[[], float] = time.monotonic
        self._ids = count(int(time.time()))
        self._running: dict[tuple[Kind, str], Running] = {}

    def start(
        self, kind: Kind, game: str, seconds: float, *, turn: str = "", player: str = ""
    ) -> None:
        ends = self.now() + seconds
        self._running[kind, game] = Running(next(self._ids), seconds, ends, turn, player)

    def stop(self, kind: Kind, game: str) -> None:
        self._running.pop((kind, game), None)

    def keep_only(self, kind: Kind, keys: Collection[str]) -> None:
        for each, key in list(self._running):
            if each == kind and key not in keys:
                self.stop(kind, key)

    def by_id(self, clock_id: int) -> Running | None:
        return next((clock for clock in self._all() if clock.id == clock_id), None)

    def get(self, kind: Kind, game: str) -> Running | None:
        """Also once it has run out."""
        return self._running.get((kind, game))

    def left(self, clock: Running | None) -> float:
        return max(0.0, clock.ends - self.now()) if clock else 0.0

    def left_of(self, clock_id: int) -> float:
        return self.left(self.by_id(clock_id))

    def next_end(self) -> float | None:
        return min(filter(None, map(self.left, self._all())), default=None)

    def _all(self) -> list[Running]:
        return list(self._running.values())
