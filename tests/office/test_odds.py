import re

import pytest

from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.tribbles import guide
from risa_desktop.words import speaking


def odds_with(game, **changes):
    return GUIDES[game].odds(overridden(default_rules().games[game], changes, game))


@pytest.mark.parametrize(
    ("game", "figure", "expected", "warned"),
    [
        ("roulette", "return", 36 / 37, False),
        ("blackjack", "return", 1.012, True),
        ("dice", "first_round_return", 2.72, True),
        ("rings", "return_at_one_in_ten", 5.22, True),
    ],
)
def test_the_default_rules(game, figure, expected, warned):
    found = odds_with(game)
    assert found.figures[figure] == pytest.approx(expected, rel=0.002)
    assert bool(found.warning) == warned


@pytest.mark.parametrize("game", sorted({*default_rules().on_offer} - {"tribbles"}))
def test_every_game_has_its_odds_and_says_what_they_mean(game):
    assert odds_with(game).explanation and odds_with(game).meaning


@pytest.mark.parametrize(
    ("game", "changes", "most"),
    [
        ("roulette", {"max_stake": 10}, 350),
        ("blackjack", {"max_stake": 50}, 100),
        ("dice", {"max_stake": 10, "jackpot": 100}, 300),
        ("rings", {"max_stake": 10, "max_wins": 3}, 270),
    ],
)
def test_the_meaning_names_the_most_that_a_guest_can_gain(game, changes, most):
    assert re.search(rf" {most}\b", odds_with(game, **changes).meaning)


def test_one_generous_bet_makes_roulette_generous():
    found = odds_with("roulette", returns={"corner": 10})
    assert found.figures["return"] == pytest.approx(40 / 37)
    assert found.warning


def test_rings_break_even_where_they_say_and_the_cap_ends_the_warning():
    found = odds_with("rings", max_wins=2)
    rate = found.figures["break_even_hit_rate"]
    assert 10 * sum(rate * (1 - rate) ** misses for misses in range(7)) == pytest.approx(1)
    assert not found.warning
    assert "18\u00a0000" in found.explanation


def test_other_tiers_are_weighed_on_the_same_games(monkeypatch):
    monkeypatch.setattr(guide, "TRIBBLES_GAMES", 30)
    monkeypatch.setattr(guide, "_tribbles_runs", {})
    twice, tenfold = (odds_with("tribbles", tiers=[[0, times]]) for times in (2, 10))
    assert tenfold.figures["return"] == pytest.approx(5 * twice.figures["return"])
    assert twice.figures["return"] >= 1.5
    assert twice.warning


def test_czech_has_a_decimal_comma():
    with speaking("cs"):
        assert odds_with("roulette").headline == "97,3\u00a0%"
