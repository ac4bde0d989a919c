"""The list of games, in the order of their tabs."""

from risa_desktop.refusal import Refused
from risa_desktop.rules import darts, rings
from risa_desktop.rules.attractions import game as attractions
from risa_desktop.rules.blackjack import game as blackjack
from risa_desktop.rules.dice import game as dice
from risa_desktop.rules.game import AnyGame
from risa_desktop.rules.poker import draw, holdem
from risa_desktop.rules.roulette import game as roulette
from risa_desktop.rules.tribbles import game as tribbles

_ALL: tuple[AnyGame, ...] = (
    roulette.GAME,
    blackjack.GAME,
    dice.GAME,
    draw.GAME,
    holdem.GAME,
    tribbles.GAME,
    rings.GAME,
    darts.GAME,
    attractions.GAME,
)
GAMES = {game.key: game for game in _ALL}


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refused("no_such_game", "There is no game {game}.", game=key)
    return GAMES[key]
