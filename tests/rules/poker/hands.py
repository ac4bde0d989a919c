"""Short ways to set up hands of poker."""

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Player
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.poker.moves import Button, Entrant, Start
from risa_desktop.rules.round import begin


def cards(text):
    return tuple(text.split())


def empty(key, mode="real", **rules):
    return begin(GAMES[key], overridden(default_rules().games[key], rules, key), mode)


def started(key, stacks, mode="real", **rules):
    """Players A, B, C… in the order of play."""
    entrants = [Entrant(Player(chr(65 + at), stack), at) for at, stack in enumerate(stacks)]
    button = Button(0 if key == "draw" else len(stacks) - 1)
    return empty(key, mode, **rules).play(button, Start(tuple(entrants)))


def seen(hand, viewer=None):
    return hand.game.view(hand.state, viewer)


def net(hand):
    assert hand.finished
    return [position.net for position in hand.books.values()]
