from functools import cache

import pytest

from risa_desktop.rules.blackjack.odds import blackjack_odds
from risa_desktop.rules.house import default_rules, overridden

SETTINGS = default_rules().games["blackjack"]


def test_best_play_beats_the_house_under_the_default_rules():
    assert blackjack_odds(SETTINGS).returns == pytest.approx(1.012, abs=5e-4)


def test_a_natural_is_worth_its_chance():
    natural = 2 * 16 * 64 / (208 * 207)
    croupiers_too = 2 * 15 * 63 / (206 * 205)
    poorer = overridden(SETTINGS, {"returns": {"natural": 2}}, "blackjack")
    lost = blackjack_odds(SETTINGS).gain - blackjack_odds(poorer).gain
    assert lost == pytest.approx(natural * (1 - croupiers_too))


@pytest.mark.parametrize("tie", ["push", "lose"])
def test_it_is_near_a_plain_recursion_over_an_endless_shoe(tie):
    chances = {points: (4 if points == 10 else 1) / 13 for points in range(1, 11)}

    def total(hard, ace):
        return hard + 10 if ace and hard <= 11 else hard

    def after_card(worth, hard, ace, *rest):
        return sum(p * worth(hard + card, ace or card == 1, *rest) for card, p in chances.items())

    @cache
    def against(hard, ace, mine):
        his = total(hard, ace)
        if his < 17:
            return after_card(against, hard, ace, mine)
        return 1 if his > 21 or mine > his else 0 if (mine, tie) == (his, "push") else -1

    def stand(hard, ace, up):
        holes = {hole: p for hole, p in chances.items() if {up, hole} != {1, 10}}
        ends = (p * against(up + c, 1 in (up, c), total(hard, ace)) for c, p in holes.items())
        return -1 if hard > 21 else sum(ends) / sum(holes.values())

    @cache
    def best(hard, ace, up):
        return -1 if hard > 21 else max(stand(hard, ace, up), after_card(best, hard, ace, up))

    def opening(hard, ace, up):
        natural = {1: chances[10], 10: chances[1]}.get(up, 0)
        if total(hard, ace) == 21:
            return 2 * (1 - natural)
        return (1 - natural) * max(
            best(hard, ace, up), 2 * after_card(stand, hard, ace, up)
        ) - natural

    endless = sum(
        p * q * after_card(opening, first, first == 1, up)
        for up, p in chances.items()
        for first, q in chances.items()
    )
    gain = blackjack_odds(overridden(SETTINGS, {"tie": tie}, "blackjack")).gain
    assert endless < gain < endless + 0.004  # a finite shoe favours the player a little
