import json
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.judge import judge_line

LINES = Path(__file__).with_name("worked.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
SETTLED = [case for case in CASES if not case["expect"].get("refused")]
SPOILT = 300
ODD_VALUES = [None, True, -1, 0, 2.5, 10**30, "", "house", "As", "1 go", "9" * 5000, [], [[]], {}]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['note']}")
def test_worked_case(case):
    verdict = judge_line(json.dumps(case))
    if case["expect"].get("refused"):
        assert verdict["refused"]
    else:
        assert verdict == case["expect"]


def places(value):
    """Every (container, key) in a case."""
    keys = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("game", sorted({case["game"] for case in CASES}))
def test_a_spoilt_case_is_settled_or_refused_and_never_a_crash(game):
    rng, cases = Random(game), [case for case in SETTLED if case["game"] == game]
    owner = next(key for key, each in GAMES.items() if game in each.judges())
    rules = to_builtins(default_rules().games[owner])
    refusals = 0
    for _ in range(SPOILT):
        case = rng.choice(cases)
        case = {key: case[key] for key in case if key not in ("expect", "note")}
        case = json.loads(json.dumps({"rules": rules} | case if rng.random() < 0.3 else case))
        spots = list(places(case))
        (container, key), (other, other_key) = rng.sample(spots, 2)
        if rng.random() < 0.2:
            del container[key]
        else:
            value = rng.choice([other[other_key], rng.choice(ODD_VALUES)])
            container[key] = json.loads(json.dumps(value))
        verdict = judge_line(json.dumps(case))
        refusals += "refused" in verdict
        assert all(type(net) is int for net in verdict.get("net", {}).values())
    assert SPOILT / 2 < refusals < SPOILT


@pytest.mark.parametrize("name", ["house", "0", "", "1 go"])
def test_a_players_name_changes_nothing(name):
    for case in SETTLED:
        for player in case["expect"].get("net") or case["expect"].get("score", ()):
            renamed = json.dumps(case).replace(json.dumps(player), json.dumps(name))
            assert judge_line(renamed) == json.loads(renamed)["expect"]
