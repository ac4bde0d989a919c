import json
from collections import Counter
from random import Random

import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Player, Withdraw
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.judge import judge_line
from risa_desktop.rules.roulette.game import GAME, RED, SPOTS, WHEEL, Bet, Land, Lock, Spin
from risa_desktop.rules.round import begin

SETTINGS = default_rules().games["roulette"]
JANA, PETR = Player("jana", 2000), Player("petr", 30)


def table(mode="real"):
    return begin(GAME, SETTINGS, mode)


def refusal(played, move):
    with pytest.raises(Refused) as caught:
        played.play(move)
    return caught.value.code


def test_the_wheel_is_european():
    assert sorted(WHEEL) == list(range(37))
    assert (WHEEL[-1], *WHEEL[:3]) == (26, 0, 32, 15)
    assert sorted(RED) == [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]


def test_there_are_155_different_bets():
    assert len({spot.numbers for spot in SPOTS.values()}) == len(SPOTS) == 155
    assert Counter((spot.kind, len(spot.numbers)) for spot in SPOTS.values()) == {
        ("even_money", 18): 6,
        ("dozen", 12): 3,
        ("column", 12): 3,
        ("six_line", 6): 11,
        ("corner", 4): 23,
        ("row", 3): 12,
        ("split", 2): 60,
        ("single", 1): 37,
    }


def covers(key, number):
    """Worked out apart from the table of spots."""
    if key[0].isdigit():
        return str(number) in key.split("-")
    wins = {
        "red" if number in RED else "black",
        "odd" if number % 2 else "even",
        "low" if number <= 18 else "high",
        f"dozen{(number + 11) // 12}",
        f"column{(number - 1) % 3 + 1}",
    }
    return number != 0 and key in wins


def test_every_bet_against_every_number():
    for key in SPOTS:
        locked = table().play(Bet(JANA, 7, key), Lock())
        share = sum(covers(key, number) for number in range(37))
        for number in range(37):
            expected = 7 * 36 // share if covers(key, number) else 0
            assert locked.play(Land(number)).books["jana"].returned == expected, (key, number)


@pytest.mark.parametrize("key", ["0-1-2", "0-2-3", "3-4", "1-5", "37", "2-1", "dozen4", ""])
def test_other_bets_do_not_exist(key):
    assert refusal(table(), Bet(JANA, 1, key)) == "no_such_bet"


@pytest.mark.parametrize(
    ("player", "amount", "code"),
    [(JANA, 0, "stake_too_low"), (JANA, 1001, "stake_too_high"), (PETR, 31, "not_enough_credits")],
)
def test_stakes_have_limits(player, amount, code):
    assert refusal(table(), Bet(player, amount, "red")) == code


def test_a_second_bet_replaces_the_first():
    played = table().play(Bet(PETR, 30, "red"), Bet(PETR, 20, "17"), Lock(), Land(1))
    assert played.books["petr"].net == -20


def test_locked_bets_stay_where_they_are():
    locked = table().play(Bet(JANA, 5, "red"), Lock())
    assert refusal(locked, Bet(PETR, 5, "red")) == "bets_locked"
    assert refusal(locked, Withdraw("jana")) == "not_now"


def test_a_real_number_waits_for_the_lock_unless_nobody_has_bet():
    assert refusal(table().play(Bet(JANA, 5, "red")), Land(1)) == "not_now"
    assert table().play(Land(0)).finished
    assert refusal(table(), Land(37)) == "no_such_number"
    assert refusal(table(), Spin()) == "not_now"


def test_on_screen_the_ball_waits_for_the_spin_and_reaches_every_pocket():
    betting = table("screen").play(Bet(JANA, 5, "red"))
    rng = Random(1)
    assert not betting.with_chance(rng).finished
    assert refusal(betting, Land(1)) == "not_now"
    spun = betting.play(Spin())
    assert {spun.with_chance(rng).state.number for _ in range(600)} == set(range(37))


def test_judge_settles_more_bets_than_a_table_holds():
    def judged(bets, number=1):
        return judge_line(json.dumps({"game": "roulette", "number": number, "bets": bets}))

    bets = [{"player": str(n), "stake": n, "on": ("red", "black")[n % 2]} for n in range(1, 1000)]
    assert judged(bets) == {"net": {str(n): -n if n % 2 else n for n in range(1, 1000)}}
    assert judged([]) == {"net": {}}
    assert "0 to 36" in judged([], 37)["refused"]
    assert "no bet on blue" in judged([*bets, {**bets[0], "player": "x", "on": "blue"}])["refused"]
