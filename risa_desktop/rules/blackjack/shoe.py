"""The on-screen shoe, kept as what has not been dealt: a digit for each card of the deck.

No order is stored, so there is nothing to look ahead in. The cards set aside are simply the ones
that are never reached, which gives every deal the same chance as taking them out unseen.
"""

from random import Random

from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import BEST, POINTS
from risa_desktop.rules.cards import DECK

SEATS = 7
_PLACE = {card: at for at, card in enumerate(DECK)}
_MOST_POINTS_IN_A_ROUND = (SEATS + 1) * (BEST + 10)


def full_shoe(settings: BlackjackSettings) -> str:
    return str(settings.decks) * len(DECK)


def check_shoe(settings: BlackjackSettings, undealt: str) -> None:
    digits = {str(copies) for copies in range(settings.decks + 1)}
    if len(undealt) != len(DECK) or not set(undealt) <= digits or is_spent(settings, undealt):
        raise Refused("wrong_shoe", "This shoe cannot be dealt from.")


def cards_left(settings: BlackjackSettings, undealt: str) -> int:
    return max(0, sum(map(int, undealt)) - settings.set_aside)


def is_spent(settings: BlackjackSettings, undealt: str) -> bool:
    """Time to shuffle: down to a quarter or to one deck, or too low for the longest round."""
    reserve = max(len(DECK), settings.decks * len(DECK) // 4)
    points = sum(POINTS[card[0]] * int(n) for card, n in zip(DECK, undealt, strict=True))
    return cards_left(settings, undealt) < reserve or points < _MOST_POINTS_IN_A_ROUND


def draw(undealt: str, rng: Random) -> str:
    return rng.sample(DECK, 1, counts=list(map(int, undealt)))[0]


def without(undealt: str, card: str) -> str:
    at = _PLACE[card]
    if undealt[at] == "0":
        raise Refused("card_used_up", "The shoe has no more of the card {card}.", card=card)
    return f"{undealt[:at]}{int(undealt[at]) - 1}{undealt[at + 1 :]}"
