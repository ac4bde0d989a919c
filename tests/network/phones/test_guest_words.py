"""Whatever is refused, a phone speaks to the guest who holds it."""

import ast
import re
from collections import defaultdict

import pytest

from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.phrase import Phrase
from risa_desktop.words import LANGUAGES, speaking
from tests.programs import ROOT

ABOUT_SOMEONE_ELSE = re.compile(
    r"\b(the|this) (guest|player)\b|\b(their|they|them)\b"
    r"|\bhost(a|ovi|em|ův|ov\w+)?\b|\bhráč(e|i|em|ův)?\b",
    re.IGNORECASE,
)
# What a guest meets by staking, sitting down or joining. None may fall back on "ask somebody".
EVERYDAY = """
    all_packs_drawn badge_is_no_pass badge_spare bank_away bets_locked cannot_afford card_complete
    cards_dealt catching_up correction_open evening_closed game_under_way hand_under_way
    holds_coupon in_round needs_badge no_credits no_such_phone_code not_broke not_checked_in
    not_enough_credits not_now play_over plays_capped raise_out_of_range raise_over_stack
    seated_elsewhere seated_in_round seated_out_of_reach sitting_out someone_throwing stake_too_high
    stake_too_low stale table_full ticket_spent wins_capped
"""


@pytest.fixture(scope="module")
def refusals():
    """By code, all that the rules, a table, the bank or the network can refuse with."""
    found = defaultdict(list)
    for room in ("rules", "wallet", "floor", "network"):
        for path in (ROOT / "risa_desktop" / room).rglob("*.py"):
            if "Refused(" not in (source := path.read_text("utf-8")):
                continue
            for call in ast.walk(ast.parse(source)):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refused":
                    code, template = (getattr(each, "value", None) for each in call.args)
                    if isinstance(code, str) and isinstance(template, str):
                        values = dict.fromkeys(re.findall(r"\{(\w+)\}", template), 7)
                        found[code].append(Phrase(code, template, values))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_refusal_speaks_of_the_guest_or_the_player(refusals, language):
    every = [refusal for alike in refusals.values() for refusal in alike]
    with speaking(language):
        for_staff = [each.text() for each in every if ABOUT_SOMEONE_ELSE.search(each.text())]
        on_phones = [for_guest(each) for each in every]
    assert len(for_staff) > 25
    assert [text for text in on_phones if ABOUT_SOMEONE_ELSE.search(text)] == []


def test_an_everyday_refusal_has_words_of_its_own(refusals):
    unknown = for_guest(Phrase("unheard_of", "The guest may not."))
    for code in EVERYDAY.split():
        assert for_guest(refusals[code][0]) != unknown, code


def test_every_route_words_its_refusals_so(night):
    table, jana = night.table("A", "tribbles"), night.guest("Jana")
    seat = night.sit(jana, table)
    assert (
        seat.tap("Stake {n}", 48).json()["refusal"] == "You have only 47. Choose a smaller amount."
    )
    for _ in range(3):
        table.table.walk_up("tribbles", 10)
    refusal = night.sit(night.guest("Petr"), table).answer["refusal"]
    assert refusal == "This table is full. Try another, or wait for a free seat."
