"""Counting a hand. `None` is a card that nobody has entered yet."""

from functools import lru_cache

from risa_desktop.rules.cards import RANKS

BEST = 21
POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1), strict=True))

Cards = tuple[str | None, ...]


@lru_cache(maxsize=256)
def hard_total(cards: Cards) -> int:
    """The known cards, with every ace as 1."""
    return sum(POINTS[card[0]] for card in cards if card)


@lru_cache(maxsize=256)
def is_soft(cards: Cards) -> bool:
    return any(card and card[0] == "A" for card in cards) and hard_total(cards) + 10 <= BEST


@lru_cache(maxsize=256)
def total(cards: Cards) -> int:
    return hard_total(cards) + (10 if is_soft(cards) else 0)


def is_natural(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards) == BEST


def is_bust(cards: Cards) -> bool:
    return hard_total(cards) > BEST


def filled(cards: Cards, card: str) -> Cards:
    """With this card in the first unknown place, or else added."""
    at = cards.index(None) if None in cards else len(cards)
    return (*cards[:at], card, *cards[at + 1 :])
