"""What each hand that lies face up may expect of the cards still to come."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from risa_desktop.rules.cards import DECK
from risa_desktop.rules.poker.ranking import standing
from risa_desktop.rules.poker.state import BOARD_CARDS

_MOST_COUNTED = 2  # cards to come; with more, the boards are sampled
_SAMPLED_HANDS, _FEWEST_BOARDS = 5000, 1000


@lru_cache(maxsize=16)  # every screen at the table asks
def chances(hands: tuple[tuple[str, ...], ...], board: tuple[str, ...]) -> tuple[float, ...]:
    """Each one's share of the boards, with a tie divided. Folded cards count as unseen."""
    seen = {*board, *(card for hand in hands for card in hand)}
    deck, missing = [card for card in DECK if card not in seen], BOARD_CARDS - len(board)
    rests: Iterable[Sequence[str]] = combinations(deck, missing)
    if missing > _MOST_COUNTED:
        luck, boards = Random(0), max(_FEWEST_BOARDS, _SAMPLED_HANDS // len(hands))
        rests = (luck.sample(deck, missing) for _ in range(boards))
    wins = [0.0] * len(hands)
    for rest in rests:
        places = [standing((*hand, *board, *rest)) for hand in hands]
        best = min(places)
        for index, place in enumerate(places):
            if place == best:
                wins[index] += 1 / places.count(best)
    return tuple(won / sum(wins) for won in wins)
