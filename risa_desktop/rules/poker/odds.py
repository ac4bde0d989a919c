"""What the draw's hand bonuses cost the house."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations
from math import comb, sqrt
from random import Random
from statistics import fmean, variance

from msgspec import Struct

from risa_desktop.rules.cards import DECK, RANKS, SUITS
from risa_desktop.rules.poker.draw import GAME, DrawSettings
from risa_desktop.rules.poker.ranking import Category, category_at, standing

_BIT = {card: 1 << index for index, card in enumerate(DECK)}
_ALL_DEALS = comb(52, 5)
# Deals with no bonus yet, by how often each rank comes: their number, and how many to sample.
_PLAIN_DEALS = {
    (3, 1, 1): (54_912, 20),
    (2, 2, 1): (123_552, 20),
    (2, 1, 1, 1): (1_098_240, 1000),
    (1, 1, 1, 1, 1): (1_317_848, 3000),
}
_DRAWS = [comb(47, 5 - held.bit_count()) for held in range(32)]


class BonusOdds(Struct, frozen=True):
    per_hand: float  # credits that the house pays one player in one hand
    error: float  # the standard error of `per_hand`


@lru_cache(maxsize=16)
def hand_bonus_odds(settings: DrawSettings) -> BonusOdds:
    """For a player who never folds, and always draws for the most bonus: the house's worst case.

    The best draw of a deal is worked out exactly. The deals are sampled, each kind apart.
    """
    reach = bonus_reach(GAME.terms(settings).bonuses)
    rng = Random(0)
    strata = [(len(hands), rng.sample(hands, 4)) for hands in _bonus_hands().values()]
    for shape, (count, samples) in _PLAIN_DEALS.items():
        strata.append((count, [_plain_deal(shape, rng) for _ in range(samples)]))
    mean = spread = 0.0
    for count, deals in strata:
        values = [best_draw(deal, reach) for deal in deals]
        mean += count / _ALL_DEALS * fmean(values)
        spread += (count / _ALL_DEALS) ** 2 * variance(values) / len(values)
    return BonusOdds(mean, sqrt(spread))


def bonus_reach(bonuses: Mapping[Category, int]) -> Mapping[int, int]:
    """For any set of cards, as bits: the bonuses of all the hands that hold it, added up."""
    reach: Counter[int] = Counter()
    for category, counts in _bonus_subsets().items():
        reach.update({subset: count * bonuses[category] for subset, count in counts.items()})
    return reach


def best_draw(deal: Sequence[str], reach: Mapping[int, int]) -> float:
    """The expected bonus of a deal after its best change of cards."""
    totals = [reach.get(subset, 0) for subset in _subsets(deal)]
    # A discard cannot come back: take off the hands that hold one.
    for bit in (1, 2, 4, 8, 16):
        for held in range(32):
            if not held & bit:
                totals[held] -= totals[held | bit]
    return max(total / draws for total, draws in zip(totals, _DRAWS, strict=True))


def _subsets(cards: Sequence[str]) -> list[int]:
    subsets = [0]
    for card in cards:
        subsets += [subset | _BIT[card] for subset in subsets]
    return subsets


@cache
def _bonus_subsets() -> dict[Category, Counter[int]]:
    return {
        category: Counter(subset for hand in hands for subset in _subsets(hand))
        for category, hands in _bonus_hands().items()
    }


@cache
def _bonus_hands() -> dict[Category, list[list[str]]]:
    hands: dict[Category, list[list[str]]] = {}
    for hand in _full_house_or_better():
        hands.setdefault(category_at(standing(hand)), []).append(hand)
    return hands


def _full_house_or_better() -> Iterator[list[str]]:
    for low in range(10):
        for suit in SUITS:
            yield [rank + suit for rank in ("A" + RANKS)[low : low + 5]]
    for many, few in permutations(RANKS, 2):
        for count in (3, 4):
            for suits in combinations(SUITS, count):
                for others in combinations(SUITS, 5 - count):
                    yield [many + suit for suit in suits] + [few + suit for suit in others]


def _plain_deal(shape: tuple[int, ...], rng: Random) -> list[str]:
    while True:
        ranks = zip(rng.sample(RANKS, len(shape)), shape, strict=True)
        deal = [rank + suit for rank, count in ranks for suit in rng.sample(SUITS, count)]
        if category_at(standing(deal)) not in _bonus_hands():
            return deal
