"""The list of games, in the order of their tabs."""

from importlib import import_module
from importlib.util import find_spec

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import AnyGame

_KEYS = ("roulette", "blackjack", "dice", "draw", "holdem", "tribbles", "rings", "darts")
_MODULES = [f"risa_desktop.rules.{key}" for key in _KEYS]
_ALL: list[AnyGame] = [import_module(name).GAME for name in _MODULES if find_spec(name)]
GAMES = {game.key: game for game in _ALL}


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refused("no_such_game", "There is no game {game}.", game=key)
    return GAMES[key]
