"""The lost numbers: the default decks and tiers, and the method that chose them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from risa_desktop.cli import main
from risa_desktop.rules.house import default_rules, parse_rules
from risa_desktop.rules.tribbles.cards import DECKS, value_of
from risa_desktop.rules.tribbles.odds import odds_of, play_games, simulate_odds
from risa_desktop.rules.tribbles.tuning import balance_decks, fit_tiers, leads_in_own_power

SETTINGS = default_rules().games["tribbles"]


@pytest.fixture(scope="module")
def games():
    return list(play_games(SETTINGS, 1500, seed=1))


@pytest.mark.parametrize("searched", [False, True])
def test_the_decks_have_28_cards_more_low_than_high_and_more_of_their_own_power(searched):
    make_up = balance_decks(SETTINGS, games=15, seed=0) if searched else SETTINGS.decks
    decks = {deck: make_up.cards(deck) for deck in DECKS}
    assert leads_in_own_power({deck: Counter(cards) for deck, cards in decks.items()})
    for cards in decks.values():
        assert Counter(map(value_of, cards)) == {1: 8, 10: 7, 100: 6, 1000: 4, 10_000: 3}


def test_the_decks_are_fair_and_the_top_tier_is_rare_but_reached(games):
    odds = odds_of(SETTINGS, games)
    assert all(0.2 < share < 0.3 for share in odds.wins.values())
    assert 0.9 < odds.returned < 1
    assert (len(SETTINGS.tiers), SETTINGS.tiers[-1][1]) == (9, 50)
    assert 0 < odds.tiers[-1] < 0.005


def test_the_figures_of_two_known_games():
    settings = replace(SETTINGS, tiers=((10, 1), (20, 5)))
    odds = odds_of(settings, [(20, 20, 10, 10), (30, 12, 11, 10)])
    assert (odds.returned, odds.error) == pytest.approx(((12 + 7) / 8, 0.625))
    assert list(odds.wins.values()) == [0.75, 0.25, 0, 0]
    assert odds.tiers == (4 / 8, 3 / 8)


def test_tiers_are_fitted_to_other_returns(games):
    generous = replace(SETTINGS, tiers=((1, 3), (2, 10), (3, 50)))
    fitted = replace(generous, tiers=fit_tiers(generous, games))
    assert odds_of(fitted, games).returned == pytest.approx(0.95, abs=0.1)


def test_a_seed_repeats_and_progress_can_cancel():
    assert simulate_odds(SETTINGS, 5, seed=3) == simulate_odds(SETTINGS, 5, seed=3)

    def cancel(done, games):
        raise InterruptedError(f"{done} of {games}")

    with pytest.raises(InterruptedError, match="1 of 1000000"):
        simulate_odds(SETTINGS, 1_000_000, progress=cancel)


def test_the_command_prints_a_rules_file(tmp_path, capsys):
    rules = tmp_path / "rules.toml"
    rules.write_text("[tribbles]\nrounds = 1\ntiers = [[1, 2], [2, 4]]")
    assert main(["tune-tribbles", "--rules", str(rules), "--games", "100"]) == 0
    printed = parse_rules(capsys.readouterr().out).games["tribbles"]
    assert printed.decks == SETTINGS.decks
    assert [multiple for _, multiple in printed.tiers] == [2, 4]
