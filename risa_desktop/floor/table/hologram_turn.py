"""All that a hologram is handed when it has to decide."""

from random import Random
from typing import Any

from msgspec import Struct

from risa_desktop.rules.game import AnyGame, Move, Offer
from risa_desktop.rules.holograms import Hologram, Manner, is_hologram
from risa_desktop.rules.round import AnyRound

_THINKING: dict[Manner, float] = {"careful": 1.2, "bold": 0.7, "bluffer": 0.95}  # seconds
_AFTER_CARDS = 0.9  # more, so that everyone sees them land
_AMONG_THEMSELVES = 0.3
_UNHURRIED = 3  # more of them share the time of so many


class HologramTurn(Struct, frozen=True):
    game: AnyGame
    hologram: Hologram
    turn: str
    settings: Any
    view: Any  # its seat's
    offers: tuple[Offer, ...]
    pause: float  # it depends on no card, so it gives nothing away

    @classmethod
    def of(cls, played: AnyRound, hologram: Hologram, turn: str) -> "HologramTurn":
        game, state, last = played.game, played.state, played.moves[-1]
        people = (player for player in played.books if not is_hologram(player))
        # The first answer to a person's move is never hurried, so that they can take it back.
        answers = not (last.chance or is_hologram(getattr(last, "player", None)))
        pause = _AMONG_THEMSELVES
        if answers or any(game.in_play(state, person) for person in people):
            crowd = sum(is_hologram(one) and game.in_play(state, one) for one in played.books)
            share = 1 if answers else min(1, _UNHURRIED / crowd)
            pause = _THINKING[hologram.manner] * share + _AFTER_CARDS * last.chance
        seen = game.view(state, hologram.id), game.offers(state, hologram.id)
        return cls(game, hologram, turn, played.settings, *seen, pause)

    def decide(self, rng: Random) -> Move:
        manner = self.hologram.manner
        return self.game.hologram_move(self.view, self.offers, self.settings, manner, rng)
