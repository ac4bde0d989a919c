"""Choosing a bet by keyboard."""

from dataclasses import dataclass

from risa_desktop.rules.roulette.game import SPOTS, spots_covering
from risa_desktop.ui.games.roulette.grid import neighbour
from risa_desktop.ui.games.roulette.letters import THIRDS, spot_keys

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SEPARATORS = ("-", "/", ",", ".", "+", "*")
_LONGEST = len("31-32-33-34-35-36")


@dataclass(frozen=True)
class Aim:
    """A cursor on the layout. Arrows move it; typed numbers put it on the bet they span."""

    cursor: str
    typed: str = ""
    shown: bool = True  # Enter alone points at nothing, so a second Enter cannot bet

    @property
    def spot(self) -> str | None:
        if not self.typed:
            return self.cursor if self.shown else None
        if third := THIRDS.get(self.typed[0]):
            return key if (key := third + self.typed[1:]) in SPOTS else None
        covering = spots_covering(*(int(part) for part in self.typed.split("-") if part))
        return next((spot.key for spot in covering if not spot_keys(spot.key)), None)

    def after(self, key: str) -> "Aim | None":
        """`None` if the key means nothing here."""
        if key in ARROWS and not (self.shown or self.typed):
            return Aim(self.cursor)
        if key in ARROWS:
            return Aim(neighbour(self.spot or self.cursor, *ARROWS[key]))
        if key in THIRDS:
            return Aim(self.cursor, key)
        if key == "Backspace":
            return Aim(self.cursor, self.typed[:-1], shown=False)
        if key.isdecimal():
            return Aim(self.cursor, (self.typed + key)[:_LONGEST])
        if key in _SEPARATORS:
            return Aim(self.cursor, self.typed + "-") if self.typed[-1:].isdecimal() else self
        return None
