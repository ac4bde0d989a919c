from fractions import Fraction

import pytest

from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.dice.odds import advise, dice_odds
from risa_desktop.rules.house import default_rules, overridden

SETTINGS = default_rules().games["dice"]


def test_a_fresh_card():
    odds = dice_odds(SETTINGS)
    assert odds.first_round_hit == pytest.approx(0.93205, abs=5e-6)
    assert odds.first_round_return == pytest.approx(2.71620, abs=5e-6)


def test_the_odds_follow_the_settings():
    one_throw = dice_odds(overridden(SETTINGS, {"throws": 1}, "dice"))
    assert one_throw.first_round_hit == (17_136 + 1_800 + 720) / 46_656


def test_one_die_short_with_two_throws_left():
    advice = advise(SETTINGS, ("admiral",), (4, 4, 2, 4, 4, 4), 2, "chance")
    assert advice.hold == (0, 1, 3, 4, 5)
    assert (advice.chance, advice.returns) == (Fraction(11, 36), Fraction(44, 36))


def test_a_figure_that_cannot_be_bettered_is_kept():
    advice = advise(SETTINGS, tuple(FIGURES), (6, 5, 4, 3, 2, 1), 2, "return")
    assert (len(advice.hold), advice.chance, advice.returns) == (6, 1, 5)


def test_the_two_aims_can_differ():
    wanted, dice = ("nacelles", "captain", "admiral", "fleet"), (6, 6, 5, 5, 1, 1)
    rich = overridden(SETTINGS, {"returns": {"captain": 50}}, "dice")
    safe, greedy = (advise(rich, wanted, dice, 2, aim) for aim in ("chance", "return"))
    assert safe.chance == 1 > greedy.chance
    assert greedy.returns > safe.returns


def test_with_no_throw_left_the_dice_stand():
    advice = advise(SETTINGS, ("admiral",), (1, 2, 3, 4, 5, 5), 0, "chance")
    assert (len(advice.hold), advice.chance) == (6, 0)
