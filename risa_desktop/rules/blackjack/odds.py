"""What blackjack returns with best play, computed over every hand that a fresh shoe can deal.

One player, who weighs the very cards they hold. A hand is a count of each of the ten values, aces
first. Cards set aside unseen change no chance.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import BEST

_Counts = tuple[int, ...]
_Floats = NDArray[np.float64]
_VALUES = range(10)
_ACE, _TEN = 0, 9
_NO_CARDS = (0,) * len(_VALUES)
_NEVER = -1e4  # the logarithm of no chance: finite, so that it can be multiplied by zero


class BlackjackOdds(Struct, frozen=True):
    returns: float  # for a credit staked, doubles counted
    gain: float  # in a round, as a share of the first stake


def blackjack_odds(settings: BlackjackSettings) -> BlackjackOdds:
    """The first call for a number of decks and a croupier's total takes about a second."""
    shoe = _shoe(settings.decks)
    hands, after = _player_hands()
    gain = staked = 0.0
    for up in _VALUES:
        left = (shoe - np.eye(len(_VALUES))[up] - hands).clip(0)
        draws = left / left.sum(axis=1, keepdims=True)
        endings = _croupier_endings(settings.decks, settings.stands_on, up)
        gains, doubled = _best_play(settings, endings, draws)
        second = after[after[0]]
        chances = shoe[up] / shoe.sum() * draws[0][:, None] * draws[after[0]]
        gain += float((chances * gains[second]).sum())
        staked += float((chances * (1 + doubled[second])).sum())
    return BlackjackOdds(1 + gain / staked, gain)


def _best_play(
    settings: BlackjackSettings, endings: _Floats, draws: _Floats
) -> tuple[_Floats, _Floats]:
    """For each hand of two cards: its gain, and the chance that its stake is doubled."""
    hands, after = _player_hands()
    totals = np.array([_total(hand) for hand in hands.tolist()])
    sizes = hands.sum(axis=1)
    # Play goes on only without a croupier's natural, so every worth is weighted by that chance.
    goes_on = endings.sum(axis=1)
    lead = totals[:, None] - np.arange(BEST + 1)
    tie = 0 if settings.tie == "push" else -1
    stand = (endings * np.select([lead > 0, lead < 0], [settings.returns.win - 1, -1], tie)).sum(1)

    def one_more(worths: _Floats) -> _Floats:
        """The worth of a card more. What is not weighted as a live hand is lost as a bust."""
        live = np.where(after < 0, 0, (worths + goes_on)[after])
        return np.asarray((draws * live).sum(axis=1) - goes_on)

    best = stand
    for size in range(sizes.max(), 1, -1):
        best = np.where(sizes == size, np.maximum(stand, one_more(best)), best)
    double = 2 * one_more(stand)
    natural = (sizes == 2) & (totals == BEST)
    gains = np.maximum(best, double) - (1 - goes_on)
    gains = np.where(natural, (settings.returns.natural - 1) * goes_on, gains)
    return gains, np.where((double > best) & ~natural, goes_on, 0)


@lru_cache(maxsize=40)
def _croupier_endings(decks: int, stands_on: int, up: int) -> _Floats:
    """For each player's hand, the chance of each final total. A bust is 0; a natural is none."""
    hands, _ = _player_hands()
    left = (_shoe(decks) - np.eye(len(_VALUES))[up] - hands).clip(0)
    orders = _croupier_draws(stands_on, up)
    drawn = np.array(list(orders))
    # The chance of one order of cards is a product of falling counts: a sum of their logarithms.
    steps = np.arange(drawn.sum(axis=1).max())
    counts = np.column_stack([left, left.sum(axis=1)])[:, :, None] - steps
    logs = np.where(counts > 0, np.log(counts.clip(1)), _NEVER)
    logs[:, -1] *= -1
    taken = np.column_stack([drawn, drawn.sum(axis=1)])[:, :, None] > steps
    used = taken.reshape(len(drawn), -1).any(axis=0)
    exponents = logs.reshape(len(hands), -1)[:, used] @ taken.reshape(len(drawn), -1)[:, used].T
    by_total = np.zeros((len(drawn), BEST + 1))
    for row, (cards, ways) in enumerate(orders.items()):
        total = _total(_plus(cards, up))
        by_total[row, total if total <= BEST else 0] = ways
    return np.asarray(np.exp(exponents, out=exponents) @ by_total)


def _croupier_draws(stands_on: int, up: int) -> Counter[_Counts]:
    """Every set of cards that ends the croupier's hand, with the orders in which it can come."""
    ended: Counter[_Counts] = Counter()
    holes = (hole for hole in _VALUES if {up, hole} != {_ACE, _TEN})
    drawing = Counter(_plus(_NO_CARDS, hole) for hole in holes)
    while drawing:
        current, drawing = drawing, Counter()
        for cards, ways in current.items():
            if _total(_plus(cards, up)) >= stands_on:
                ended[cards] += ways
            else:
                for value in _VALUES:
                    drawing[_plus(cards, value)] += ways
    return ended


@cache
def _player_hands() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Every hand of 21 or less, the empty one first, and its row after each card: −1 if bust."""

    def grown(counts: _Counts, room: int) -> Iterator[_Counts]:
        if len(counts) == len(_VALUES):
            yield counts
            return
        points = len(counts) + 1
        for copies in range(room // points + 1):
            yield from grown((*counts, copies), room - copies * points)

    rows = {hand: row for row, hand in enumerate(grown((), BEST))}
    after = [[rows.get(_plus(hand, value), -1) for value in _VALUES] for hand in rows]
    return np.array(list(rows)), np.array(after)


def _shoe(decks: int) -> _Floats:
    return np.array([4.0 * decks] * _TEN + [16.0 * decks])


def _plus(counts: _Counts, value: int) -> _Counts:
    return (*counts[:value], counts[value] + 1, *counts[value + 1 :])


def _total(counts: _Counts) -> int:
    hard = sum(copies * points for points, copies in enumerate(counts, start=1))
    return hard + 10 if counts[_ACE] and hard + 10 <= BEST else hard
