import json
from pathlib import Path

import pytest

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.judge import judge_line

JUDGED = {name for game in GAMES.values() for name in game.judges()}
LINES = Path(__file__).with_name("worked.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [case for case in map(json.loads, LINES) if case["game"] in JUDGED]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['note']}")
def test_worked_case(case):
    verdict = judge_line(json.dumps(case))
    if case["expect"].get("refused"):
        assert verdict["refused"]
    else:
        assert verdict == case["expect"]
