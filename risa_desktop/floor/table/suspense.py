"""The one time at which a result becomes public: when the table's own felt has shown it.

A round that is played on screen is stored and paid at once, and acted out afterwards. Until then
the phones keep it to themselves, and the courier keeps it from the bank. So no wallet, standings
or leaderboard can show it sooner.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from risa_desktop.floor.changes import Changes
from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.story import LONGEST_REVEAL_MS

LONGEST_SECONDS = LONGEST_REVEAL_MS / 1000 + 3  # for a felt that never says that it is done
_LOOK_SECONDS = 0.05


class _Hidden(NamedTuple):
    round: str
    after: int  # the journal's last event before it
    until: float


class Reached(NamedTuple):
    """How far a felt is through the reveal of a round."""

    round: str
    before: AnyRoundView  # what the reveal starts from
    steps: int  # begun so far


class Suspense:
    """It lives in memory, and any thread may use it. Only `wait` waits."""

    def __init__(self, changes: Changes, clock: Callable[[], float]) -> None:
        self._changes, self._clock = changes, clock
        self._actors: dict[str, set[Hashable]] = defaultdict(set)  # by game, its felts
        self._hidden: dict[str, _Hidden] = {}  # by game, its last round
        self._shown: dict[str, str] = {}  # by game, a round
        self._reached: dict[str, Reached] = {}  # by game

    def act_out(self, game: str, acting: bool, felt: Hashable = None) -> None:
        """Whether a felt shows this game, and will `reveal` its results. Otherwise none is held."""
        actors = self._actors[game]
        (actors.add if acting else actors.discard)(felt)
        if not actors and (hidden := self._hidden.get(game)):
            self.reveal(game, hidden.round)

    def begin(self, game: str, round_id: str, after: int) -> None:
        if self._actors.get(game):
            self._shown.pop(game, None)  # a new evening counts its rounds anew
            self._reached.pop(game, None)
            self._hidden[game] = _Hidden(round_id, after, self._clock() + LONGEST_SECONDS)

    def reach(self, game: str, reached: Reached) -> None:
        """Of two felts, the one that is further counts."""
        known = self._reached.get(game)
        if self.hides(game, reached.round) and not (known and known.steps >= reached.steps):
            self._reached[game] = reached
            self._changes.announce("reveal")

    def reached(self, game: str) -> Reached | None:
        return self._reached.get(game)

    def reveal(self, game: str, round_id: str) -> None:
        if self.hides(game, round_id):
            self._shown[game] = round_id
            self._changes.announce("table")

    def hides(self, game: str, round_id: str) -> bool:
        hidden = self._holding(game)
        return hidden is not None and hidden.round == round_id

    def last_public_event(self) -> int | None:
        """Of the table's journal, or None while all of it is public."""
        held = filter(None, map(self._holding, list(self._hidden)))
        return min((hidden.after for hidden in held), default=None)

    def wait(self) -> None:
        """Until every result is public."""
        deadline = time.monotonic() + LONGEST_SECONDS
        while self.last_public_event() is not None and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)

    def _holding(self, game: str) -> _Hidden | None:
        hidden = self._hidden.get(game)
        if hidden and self._shown.get(game) != hidden.round and self._clock() < hidden.until:
            return hidden
        return None
