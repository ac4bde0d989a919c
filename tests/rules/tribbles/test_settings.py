import json

import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.house import default_rules, parse_rules
from risa_desktop.rules.judge import judge_line


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('decks.go = [["10 go", 14], ["100 rescue", 14]]', "decks.go: The deck has no 1"),
        ('decks.go = [["1 go", 28]]', "only 1s"),
        ('decks.rescue = [["1 go", 4], ["10 go", 3]]', "from 8 to 100 cards, and this one has 7"),
        ('decks.go = [["1 go", 14], ["5 go", 14]]', "no card “5 go”"),
        ('decks.go = [["1 go", 14], ["10 fly", 14]]', "no card “10 fly”"),
        ('decks.go = [["1 go", 14], ["10 clone", 14]]', "Clone is only on"),
        ("tiers = [[200, 1], [100, 2]]", "tiers: The tier from 100 is out of order"),
        ("tiers = [[100, 2], [200, 1]]", "tiers: The tier from 200 is out of order"),
        ("tiers = []", "tiers: It has the wrong number"),
        ("values = [1, 100, 10]", "start at 1 and rise"),
        ("clone_value = 7", "No card has the value 7"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(line, reason):
    with pytest.raises(Refused, match=reason):
        parse_rules(f"[tribbles]\n{line}")


def test_the_lost_numbers_are_marked_as_assumed():
    assert {"tribbles.tiers", "tribbles.decks.go", "tribbles.values"} < {*default_rules().assumed}


def judged(totals, left=()):
    seats = [{"player": p, "stake": 10, "total": t, "left": p in left} for p, t in totals.items()]
    case = {"game": "tribbles", "rules": {"tiers": [[100, 2], [200, 3]]}, "seats": seats}
    return judge_line(json.dumps(case))


def test_a_tie_for_third_pays_both_and_a_leaver_makes_room():
    assert judged({"A": 300, "B": 200, "C": 100, "D": 100})["net"]["D"] == 10
    net = judged({"A": 300, "B": 200, "C": 199, "D": 100}, left="A")["net"]
    assert net == {"A": -10, "B": 20, "C": 10, "D": 10}


def test_the_judge_wants_four_players():
    assert "four players" in judged({"A": 1, "B": 2, "C": 3})["refused"]
