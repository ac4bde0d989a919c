"""A lesson is a scripted round with a line for each picture.

The real engine plays it under tonight's rules, so it cannot disagree with them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from risa_desktop.rules.game import AnyGame, Move, Player, Record, Settings, StakeSettings
from risa_desktop.rules.round import AnyRound, begin

PICTURE_MS, BEAT_MS = 5000, 900
CAST = "Zora", "Max", "Nela", "Otto"
"""The players' ids, which are their names too. A lesson follows the first of them."""
ZORA, MAX, NELA = CAST[:3]

_ROUND_STAKE = 10
_UNWRAPPED = re.compile(r" (?=[×=] )|(?<= [×=]) | (?=\S+$)")  # a sum, and the last word


@dataclass(frozen=True)
class Example:
    """Cards that a picture holds up large. They are made up, or lie face up on the table."""

    label: str
    cards: tuple[str, ...]
    lit: tuple[int, ...] = ()  # by their places
    dimmed: tuple[int, ...] = ()


@dataclass(frozen=True)
class Picture:
    line: str
    about: str  # the player or the place for a bet that the line speaks of, if any
    examples: tuple[Example, ...]
    opening: AnyRound  # as it stands when the picture comes up
    beats: tuple[AnyRound, ...]  # what is then acted out, one after another

    @property
    def ending(self) -> AnyRound:
        return self.beats[-1] if self.beats else self.opening


@dataclass(frozen=True)
class Lesson:
    players: tuple[Player, ...]  # by place, with their credits before the round
    pictures: tuple[Picture, ...]


Teach = Callable[[Any], Lesson]
"""From a game's settings. The lines are in the reader's language."""


class Script:
    """`play` some beats, and `say` the line that goes with them."""

    def __init__(self, game: AnyGame, settings: Settings, players: int, credits: int) -> None:
        self.players = tuple(Player(name, credits, Record()) for name in CAST[:players])
        self.played = self._opening = begin(game, settings, game.modes[0])
        self._beats: list[AnyRound] = []
        self._pictures: list[Picture] = []

    @property
    def view(self) -> Any:
        """A spectator's. A line takes its numbers from here, and so gives nothing away."""
        return self.played.game.view(self.played.state, None)

    @property
    def turn(self) -> str:
        return self.played.game.turn(self.played.state) or ""

    def play(self, *moves: Move) -> None:
        """One beat."""
        self.played = self.played.play(*moves)
        self._beats.append(self.played)

    def skip(self, *moves: Move) -> None:
        """Moves before a picture, which are not acted out."""
        self.played = self._opening = self.played.play(*moves)

    def say(self, line: str, *examples: Example, about: str = "") -> None:
        line = _UNWRAPPED.sub("\u00a0", line)
        self._pictures.append(Picture(line, about, examples, self._opening, tuple(self._beats)))
        self._opening, self._beats = self.played, []

    def lesson(self) -> Lesson:
        return Lesson(self.players, tuple(self._pictures))


def easy_stake(settings: StakeSettings) -> int:
    """One that is easy to multiply, if the limits allow it."""
    return min(max(_ROUND_STAKE, settings.min_stake), settings.max_stake)
