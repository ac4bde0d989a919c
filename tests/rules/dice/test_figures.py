from collections import Counter
from itertools import product
from math import comb, factorial

import pytest

from risa_desktop.rules.dice.figures import FACES, FIGURES, figures_of


def orders(*sizes):
    ways = factorial(6)
    for size in sizes:
        ways //= factorial(size)
    return ways


def test_every_throw_is_classified_as_combinatorics_counts():
    six = 6
    five_one = 6 * 5 * orders(5)
    four_two = 6 * 5 * orders(4, 2)
    four_singles = 6 * comb(5, 2) * orders(4)
    two_triples = comb(6, 2) * orders(3, 3)
    three_two_one = 6 * 5 * 4 * orders(3, 2)
    three_singles = 6 * comb(5, 3) * orders(3)
    captain = six + five_one + four_two + four_singles

    throws = list(product(FACES, repeat=6))
    assert len(throws) == 46_656
    assert Counter(figure for dice in throws for figure in figures_of(dice)) == {
        "commander": captain + two_triples + three_two_one + three_singles,
        "full_deck": four_two + two_triples + three_two_one,
        "nacelles": comb(6, 3) * orders(2, 2, 2),
        "triples": two_triples,
        "captain": captain,
        "fleet": comb(6, 3) * orders(3, 2),
        "academy": comb(6, 2) * orders(5),
        "admiral": six,
        "away_team": orders(),
    }


@pytest.mark.parametrize("figure", FIGURES.values(), ids=FIGURES)
def test_an_example_fits_its_figure_whatever_the_other_dice_show(figure):
    for others in product(FACES, repeat=6 - len(figure.example)):
        assert figure.key in figures_of(figure.example + others)
