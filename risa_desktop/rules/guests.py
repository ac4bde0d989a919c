"""What the simulated guests of all games share: who enters a round, and with how much."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Game, Player, Stake, StateT


def admitted(
    game: Game[Any, StateT, Any], state: StateT, seated: Iterable[Player]
) -> Iterator[Player]:
    """Those who are not in the round yet, and whom its rules would let in."""
    playing = game.books(state)
    for player in seated:
        if player.id not in playing:
            with suppress(Refused):
                game.stakes(state, player)
                yield player


def next_stake(
    game: Game[Any, StateT, Any], state: StateT, seated: Iterable[Player], rng: Random
) -> Stake | None:
    """The first who is admitted stakes, mostly a small part of what they could."""
    if player := next(admitted(game, state, seated), None):
        least, most = game.stakes(state, player)
        return Stake(player, least + int((most - least) * rng.random() ** 3))
    return None
