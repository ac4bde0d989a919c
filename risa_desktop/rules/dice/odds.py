"""Best play, worked out exactly. The hint, the simulated guests and the odds all ask here."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Literal

from msgspec import Struct

from risa_desktop.rules.dice.figures import DICE, FACES, FIGURES, Dice, DiceSettings, figures_of

Aim = Literal["chance", "return"]

_THROWS = len(FACES) ** DICE
# A worth is one whole number: the aim in its high bits, and the other measure, which breaks ties,
# in its low ones. Sums and maxima then serve both at once, with no rounding.
_LOW_BITS = 256


class Advice(Struct, frozen=True):
    hold: tuple[int, ...]  # positions of the dice to keep; all six means stop
    chance: Fraction  # of ending on an open figure
    returns: Fraction  # for a credit staked, the jackpot not counted


class DiceOdds(Struct, frozen=True):
    """A fresh card, with the best play for each measure."""

    first_round_hit: float
    first_round_return: float


def dice_odds(settings: DiceSettings) -> DiceOdds:
    fresh = tuple(FIGURES)
    return DiceOdds(
        float(advise(settings, fresh, (), settings.throws, "chance").chance),
        float(advise(settings, fresh, (), settings.throws, "return").returns),
    )


def advise(
    settings: DiceSettings, wanted: tuple[str, ...], dice: Dice, throws_left: int, aim: Aim
) -> Advice:
    """What to hold of `dice`, which are none before the first throw, to end on a wanted figure."""
    worths = _worths(settings, wanted, throws_left, aim)
    sizes = range(len(dice), -1, -1) if throws_left else (len(dice),)
    holds = (hold for size in sizes for hold in combinations(range(len(dice)), size))

    def worth(hold: tuple[int, ...]) -> int:
        kept = tuple(sorted(dice[position] for position in hold))
        if len(kept) == DICE:
            return _final_worth(settings, wanted, kept, aim) * scale
        return worths[kept]

    scale: int = _THROWS**throws_left
    best = max(holds, key=worth)
    aimed, other = (Fraction(part, scale) for part in divmod(worth(best), 1 << _LOW_BITS))
    return Advice(best, aimed, other) if aim == "chance" else Advice(best, other, aimed)


def _final_worth(settings: DiceSettings, wanted: tuple[str, ...], dice: Dice, aim: Aim) -> int:
    multiple = max((settings.multiple(key) for key in figures_of(dice) if key in wanted), default=0)
    hit = int(multiple > 0)
    return hit << _LOW_BITS | multiple if aim == "chance" else multiple << _LOW_BITS | hit


@lru_cache(maxsize=64)
def _worths(
    settings: DiceSettings, wanted: tuple[str, ...], throws_left: int, aim: Aim
) -> dict[Dice, int]:
    """The worth of keeping each set of dice and throwing the rest, times 6⁶ for each throw left."""
    larger, smaller = _neighbours()
    if not throws_left:
        return {
            kept: _final_worth(settings, wanted, kept, aim) if len(kept) == DICE else 0
            for kept in smaller
        }
    best = dict(_worths(settings, wanted, throws_left - 1, aim))
    for kept, parts in smaller.items():
        best[kept] = max([best[kept], *map(best.__getitem__, parts)])
    worths = {kept: worth * _THROWS for kept, worth in best.items() if len(kept) == DICE}
    for kept, wholes in reversed(larger.items()):
        worths[kept] = sum(map(worths.__getitem__, wholes)) // len(FACES)
    return worths


@cache
def _neighbours() -> tuple[dict[Dice, list[Dice]], dict[Dice, list[Dice]]]:
    """For every sorted set of dice, smallest first: those with one die more, and one fewer."""
    sets = [kept for size in range(DICE + 1) for kept in combinations_with_replacement(FACES, size)]
    larger = {
        kept: [tuple(sorted((*kept, face))) for face in FACES] for kept in sets if len(kept) < DICE
    }
    smaller = {kept: list({kept[:at] + kept[at + 1 :] for at in range(len(kept))}) for kept in sets}
    return larger, smaller
