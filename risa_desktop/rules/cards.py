"""Playing cards, written rank then suit: `As`, `Td`, `2c`."""

from risa_desktop.refusal import Refused

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
_CARDS = frozenset(DECK)

ANY_SUIT = "x"
"""The suit of a real card that was entered by its rank alone: `Kx`."""


def check_card(card: str) -> None:
    if card not in _CARDS:
        raise Refused("no_such_card", "There is no card {card}.", card=card)
