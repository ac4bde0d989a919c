"""Each game's part of a scene. One that is not listed takes a stake, and tells the result."""

from risa_desktop.network.phones.games import (
    attractions,
    blackjack,
    darts,
    dice,
    poker,
    rings,
    roulette,
    tribbles,
)
from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.seat import PhoneGame

_GAMES = {
    "roulette": roulette.PHONE,
    "blackjack": blackjack.PHONE,
    "dice": dice.PHONE,
    "draw": poker.PHONE,
    "holdem": poker.PHONE,
    "tribbles": tribbles.PHONE,
    "rings": rings.PHONE,
    "darts": darts.PHONE,
    "attractions": attractions.PHONE,
}
_PLAIN = PhoneGame(plain_scene, plain_scene)


def phone_game(key: str) -> PhoneGame:
    return _GAMES.get(key, _PLAIN)
