"""The nine figures of the game card, and which of them a throw fits."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount, Multiple, Settings, StakeSettings
from risa_desktop.words import later

DICE = 6
FACES = (1, 2, 3, 4, 5, 6)

Dice = tuple[int, ...]


class Figure(Struct, frozen=True):
    """Pass `name` and `needs` through `tr`. The example leaves out dice that may show anything."""

    key: str
    name: str
    needs: str
    example: Dice


_ALL = (
    Figure("commander", later("Commander"), later("three alike"), (4, 4, 4)),
    Figure("full_deck", later("Full deck"), later("three alike and a pair"), (2, 2, 2, 5, 5)),
    Figure("nacelles", later("Nacelles"), later("three different pairs"), (1, 1, 3, 3, 6, 6)),
    Figure("triples", later("Triples"), later("two different triples"), (3, 3, 3, 5, 5, 5)),
    Figure("captain", later("Captain"), later("four alike"), (5, 5, 5, 5)),
    Figure("fleet", later("Fleet"), later("triple, lower pair, lowest single"), (6, 6, 6, 4, 4, 1)),
    Figure("academy", later("Academy"), later("five alike and a higher die"), (2, 2, 2, 2, 2, 5)),
    Figure("admiral", later("Admiral"), later("six alike"), (6, 6, 6, 6, 6, 6)),
    Figure("away_team", later("Away team"), later("one of each number"), FACES),
)
FIGURES = {figure.key: figure for figure in _ALL}


class Returns(Settings, frozen=True):
    commander: Multiple
    full_deck: Multiple
    nacelles: Multiple
    triples: Multiple
    captain: Multiple
    fleet: Multiple
    academy: Multiple
    admiral: Multiple
    away_team: Multiple


class DiceSettings(StakeSettings, frozen=True):
    throws: Annotated[int, Meta(ge=1, le=10)]
    jackpot: Amount
    returns: Returns

    def multiple(self, figure: str) -> int:
        return int(getattr(self.returns, figure))


def check_figure(key: str) -> None:
    if key not in FIGURES:
        raise Refused("no_such_figure", "There is no figure {figure}.", figure=key)


def open_figures(marks: Collection[str]) -> tuple[str, ...]:
    return tuple(key for key in FIGURES if key not in marks)


def figures_of(dice: Iterable[int]) -> tuple[str, ...]:
    """Every figure that six dice fit, in the order of the card."""
    return _figures_of_sorted(tuple(sorted(dice)))


@cache
def _figures_of_sorted(dice: Dice) -> tuple[str, ...]:
    faces, sizes = zip(*Counter(dice).most_common(), strict=True)
    fits = {
        "commander": sizes[0] >= 3,
        "full_deck": sizes in ((3, 2, 1), (3, 3), (4, 2)),
        "nacelles": sizes == (2, 2, 2),
        "triples": sizes == (3, 3),
        "captain": sizes[0] >= 4,
        "fleet": sizes == (3, 2, 1) and faces[0] > faces[1] > faces[2],
        "academy": sizes == (5, 1) and faces[0] < faces[1],
        "admiral": sizes == (6,),
        "away_team": len(sizes) == DICE,
    }
    return tuple(key for key in FIGURES if fits[key])
