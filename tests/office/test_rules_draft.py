import tomllib

import pytest

from risa_desktop.office.rules_draft import Draft, overlap
from risa_desktop.office.rules_guide import SETTINGS, choices_of, section_title
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import default_rules, default_text, parse_rules
from risa_desktop.words import speaking, tr

DEFAULT = Draft.of(default_rules())


def leaves(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key


def differing_lines(draft):
    before, after = set(DEFAULT.text.splitlines()), draft.text.splitlines()
    return [line for line in after if line not in before]


def test_every_setting_is_explained_once_in_both_languages():
    for key in set(leaves(tomllib.loads(default_text()))) - {"format", "assumed"}:
        assert sum(overlap(key, setting.key) for setting in SETTINGS) == 1, key
    with speaking("cs"):
        for setting in SETTINGS:
            value = DEFAULT.value(setting.key)
            assert value is not None, setting.key
            assert tr(setting.explanation) != setting.explanation, setting.key
            assert section_title(setting.section) != setting.section
            assert not isinstance(value, str) or value in choices_of(setting.key, value)


def test_a_change_touches_one_line_and_keeps_its_comment():
    draft = DEFAULT.changed("packs.credits", 50)
    assert draft.rules().packs.credits == 50
    assert differing_lines(draft) == ["credits = 50   # in one starter pack"]


@pytest.mark.parametrize("settle", [Draft.confirmed, lambda draft, key: draft.changed(key, 9)])
def test_confirming_or_changing_ends_an_assumption(settle):
    draft = settle(DEFAULT, "dice.jackpot")
    assert set(DEFAULT.assumed) - set(draft.rules().assumed) == {"dice.jackpot"}
    assert draft.assumed == draft.rules().assumed
    (line,) = differing_lines(draft)
    assert "# Paid once" in line


def test_with_all_confirmed_no_mark_is_left_and_no_value_has_changed():
    draft = DEFAULT
    for setting in SETTINGS:
        draft = draft.confirmed(setting.key)
    assert draft.rules().assumed == ()
    assert "ASSUMED" not in draft.text
    assert draft.rules().games == default_rules().games


@pytest.mark.parametrize(
    "text",
    [
        "[rings]\nmax_wins = 2  # mine\n",
        "rings.max_wins = 2  # mine\ndraw.small_blind = 1\n",
        "rings = { max_wins = 2 }  # mine\ndraw = { small_blind = 1 }\n",
        "[draw.bonuses]\nfull_house = 5\n[rings]\nmax_wins = 2  # mine\n[draw]\nbig_blind = 2\n",
    ],
)
def test_a_file_of_ones_own_can_be_edited_however_it_is_laid_out(text):
    draft = Draft.of(parse_rules(text))
    draft = draft.changed("draw.bonuses.royal_flush", 1).changed("rings.throws", 3)
    rules = draft.confirmed("dice.jackpot").rules()
    assert rules.games["draw"].bonuses.royal_flush == 1
    assert (rules.games["rings"].throws, rules.games["rings"].max_wins) == (3, 2)
    assert set(DEFAULT.assumed) - set(rules.assumed) == {"dice.jackpot", "draw.bonuses.royal_flush"}
    assert "# mine" in rules.text


def test_a_draft_may_pass_through_wrong_values():
    wrong = DEFAULT.changed("roulette.min_stake", 2000)
    with pytest.raises(Refused, match=r"roulette\.min_stake"):
        wrong.rules()
    assert wrong.changed("roulette.max_stake", 3000).rules().games["roulette"].min_stake == 2000


def test_the_decks_follow_a_change_of_card_values():
    tribbles = DEFAULT.changed("tribbles.values", [1, 10, 100, 500, 1000]).rules().games["tribbles"]
    before = default_rules().games["tribbles"].decks.cards("go")
    assert tribbles.clone_value == 1000
    assert tribbles.decks.cards("go").count("500 discard") == before.count("1000 discard") > 0


def test_a_value_that_leaves_the_chain_takes_its_cards_along():
    tribbles = DEFAULT.changed("tribbles.values", [1, 10, 1000, 10000]).rules().games["tribbles"]
    before = default_rules().games["tribbles"].decks.cards("go")
    assert tribbles.decks.cards("go") == tuple(c for c in before if not c.startswith("100 "))
