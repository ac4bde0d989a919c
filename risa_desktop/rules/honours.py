"""The honours of an evening: those of the house, and those that the games name."""

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Honour
from risa_desktop.words import later

GAIN = Honour(
    "gain", later("The greatest win"), later("The most credits gained in one round"), gain=True
)
COMEBACK = Honour(
    "comeback",
    later("The greatest comeback"),
    later("The most credits among those who needed a second pack"),
)
MOST_GAMES = Honour("games", later("The explorer"), later("The most different games played"))

HONOURS = {
    honour.key: honour
    for honour in (GAIN, COMEBACK, MOST_GAMES, *(game.honour for game in GAMES.values()))
    if honour
}
