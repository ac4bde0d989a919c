import json
from collections import Counter
from random import Random

import pytest

from risa_desktop.office.rules_draft import Draft
from risa_desktop.refusal import Refused
from risa_desktop.rules.attractions.examples import examples
from risa_desktop.rules.attractions.game import GAME, Result, Spin
from risa_desktop.rules.game import Player, Record, Stake
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import default_rules, default_text, overridden, parse_rules
from risa_desktop.rules.judge import judge_line
from risa_desktop.rules.round import begin
from risa_desktop.words import speaking
from tests.evenings import refused
from tests.fair import FAIR

SETTINGS = parse_rules(FAIR).games["attractions"]
LIST = Draft.of(parse_rules(FAIR)).value("attractions.list")


def blank(name, mode="real"):
    return begin(GAME, overridden(SETTINGS, {"running": name}, "attractions"), mode)


def judged(attraction, outcome, *players):
    case = {"attraction": attraction, "outcome": outcome, "players": players}
    return judge_line(json.dumps({"game": "attractions", "rules": {"list": LIST}, **case}))


@pytest.mark.parametrize(
    ("attraction", "outcome", "stake", "net"),
    [
        ("Wheel", "Nothing", 25, -25),
        ("Wheel", "Double", 5, 5),
        ("Wheel", "Jackpot", 20, 10),
        ("Quiz", "Right", 0, 10),
        ("Quiz", "Wrong", 0, 0),
    ],
)
def test_an_outcome_pays_its_return_and_its_prize_to_all_who_are_in(
    attraction, outcome, stake, net
):
    players = ({"player": name, "stake": stake} for name in "AB")
    assert judged(attraction, outcome, *players) == {"net": {"A": net, "B": net}}


@pytest.mark.parametrize(
    ("attraction", "outcome", "player", "reason"),
    [
        ("Wheel", "Double", {"stake": 4}, "least stake is 5"),
        ("Wheel", "Double", {"stake": 26}, "largest stake is 25"),
        ("Wheel", "Treble", {"stake": 5}, "no such outcome"),
        ("Quiz", "Right", {"stake": 1}, "takes no stake"),
        ("Quiz", "Right", {"played": 2}, "all their turns"),
        ("Raffle", "Right", {}, "no attraction Raffle"),
    ],
)
def test_judge_refuses_what_a_table_would(attraction, outcome, player, reason):
    assert reason in judged(attraction, outcome, {"player": "A", **player})["refused"]


def test_only_a_capped_or_a_free_one_needs_a_badge():
    assert blank("Wheel").play(Stake(Player("A", 10), 10)).books
    for name in ("Quiz", "Toast"):
        with refused("needs_badge"):
            blank(name).play(Stake(Player("A", 10), 0))


def test_the_laptop_draws_by_the_weights_and_only_where_all_outcomes_have_one():
    rng, spun = Random(1), blank("Wheel", "screen").play(Stake(Player("A", 5), 5), Spin())
    drawn = Counter(spun.with_chance(rng).state.result for _ in range(4000))
    assert [drawn[place] / 4000 for place in range(3)] == pytest.approx([0.5, 0.3, 0.2], abs=0.025)
    with refused("no_such_mode"):
        blank("Quiz", "screen").play(Stake(Player("A", 0, Record()), 0))
    with refused("no_such_outcome"):
        blank("Wheel").play(Stake(Player("A", 5), 5), Result(-1))


@pytest.mark.parametrize(
    ("attraction", "message"),
    [
        ({"outcomes": []}, "list[0].outcomes: X: An attraction has 1 to 24 outcomes."),
        ({"outcomes": [{"name": str(n)} for n in range(25)]}, "1 to 24 outcomes"),
        ({"outcomes": [{"name": "a"}, {"name": "A "}]}, "outcomes[1].name: X: “A ” is there twice"),
        ({"outcomes": [{"name": "a", "returns": 2}]}, "Nothing is staked here"),
        ({"outcomes": [{"name": "a", "prize": -1}]}, "outcomes[0].prize: It must be at least 0"),
        ({"name": "two\nlines"}, "one line of 1 to 40"),
        ({"max_stake": 5}, "both stake limits"),
        ({"min_stake": 9, "max_stake": 5}, "above the largest"),
    ],
)
def test_a_wrong_attraction_is_refused_with_its_place_and_the_reason(attraction, message):
    whole = {"name": "X", "outcomes": [{"name": "a"}], **attraction}
    with pytest.raises(Refused) as caught:
        Draft.of(default_rules()).changed("attractions.list", [whole]).rules()
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text", [default_text(), FAIR, "[packs]\ncredits = 9", "attractions = { list = [] }"]
)
def test_the_editor_writes_them_into_any_file_and_takes_them_out_again(text):
    with speaking("cs"):
        made = [*examples(), {"name": '"Q" \\ <b>#', "outcomes": [{"name": "]]"}]}]
    draft = before = Draft.of(parse_rules(text))
    for attractions in (made, made[1:], []):
        draft = draft.changed("attractions.list", attractions).changed("darts.target", 60)
        assert draft.value("attractions.list") == attractions
        assert ("attractions" in draft.rules().on_offer) == bool(attractions)
        assert draft.rules().packs == before.rules().packs


def test_the_example_in_the_rules_file_works_once_it_is_uncommented():
    head, _, example = default_text().partition("list = []")
    lines = [line.removeprefix("# ") for line in example.splitlines()[1:]]
    assert parse_rules(head + "\n".join(lines)).games["attractions"].attraction.has_wheel


def test_the_odds_are_exact_and_warn_of_a_gain_without_end():
    odds = GUIDES["attractions"].odds(SETTINGS)
    assert odds.figures["by_attraction"]["Wheel"]["return"] == pytest.approx((3 * 10 + 2 * 15) / 50)
    assert "Wheel" in odds.warning
    capped = overridden(SETTINGS, {"list": [one | {"max_plays": 2} for one in LIST]}, "")
    assert not GUIDES["attractions"].odds(capped).warning
    assert f" {2 * (25 + 10 + 3)} " in GUIDES["attractions"].odds(capped).meaning
