"""Which hand is better, and why. phevaluator does the ranking."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, get_args

from msgspec import Struct

from risa_desktop.rules.cards import RANKS

Category = Literal[
    "royal_flush",
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "straight",
    "three_of_a_kind",
    "two_pair",
    "pair",
    "high_card",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)

# phevaluator numbers the 7462 distinct hands from the best; these close each category.
_WORST_OF_CATEGORY = (1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462)
_FIRST_KICKER: dict[Category, int] = {
    "four_of_a_kind": 4,
    "flush": 1,
    "three_of_a_kind": 3,
    "two_pair": 4,
    "pair": 2,
    "high_card": 1,
}


class BestHand(Struct, frozen=True):
    category: Category
    cards: tuple[str, ...] = ()  # the five that count, weightiest first; none if only ranked


def standing(cards: Sequence[str]) -> int:
    """The place of five to seven cards among all hands: 1 is a royal flush."""
    return evaluator()(*cards)


def category_at(place: int) -> Category:
    return CATEGORIES[bisect_left(_WORST_OF_CATEGORY, place)]


@lru_cache(maxsize=128)  # a showdown is viewed many times
def best_hand(cards: tuple[str, ...]) -> BestHand:
    five = min(combinations(cards, 5), key=standing)
    ranks = [card[0] for card in five]
    ordered = sorted(five, key=lambda card: (-ranks.count(card[0]), -RANKS.index(card[0])))
    if set(ranks) == set("A2345"):
        ordered.append(ordered.pop(0))
    return BestHand(category_at(standing(five)), tuple(ordered))


def deciding_kicker(winner: BestHand, beaten: BestHand) -> str | None:
    """The winner's card that parted two hands which are otherwise alike."""
    if winner.category == beaten.category:
        for index, (ours, theirs) in enumerate(zip(winner.cards, beaten.cards, strict=False)):
            if ours[0] != theirs[0]:
                return ours if index >= _FIRST_KICKER.get(winner.category, 5) else None
    return None


@cache
def evaluator() -> Callable[..., int]:
    from phevaluator.evaluator import evaluate_cards

    evaluate: Callable[..., int] = evaluate_cards
    return evaluate


def by_strength(cards: Sequence[str]) -> tuple[str, ...]:
    """As a player holds them: the largest set first, and then from the ace down."""
    alike = Counter(card[0] for card in cards)
    return tuple(sorted(cards, key=lambda card: (-alike[card[0]], -RANKS.index(card[0]), card)))
