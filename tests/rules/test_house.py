import pytest

from risa_desktop.refusal import Refused
from risa_desktop.rules.house import default_rules, default_text, parse_rules, read_rules
from tests.evenings import refused


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[packs]\ncredits = 0", "packs.credits: It must be at least 1."),
        ("[packs]\ncredits = 4.5", "packs.credits: It must be a whole number."),
        ("[roulette]\nmin_stake = 2000", "roulette.min_stake: The least stake is above"),
        ("[roulette.returns]\nsingel = 36", "roulette.returns.singel: There is no such key."),
        ("[craps]\nmin_stake = 1", "craps: There is no such key."),
        ('[blackjack]\ntie = "win"', 'blackjack.tie: It must be one of these: "lose", "push".'),
        ('[blackjack]\ntie = "LOSE"', '"lose", "push"'),
        ("[blackjack]\ntie = „lose“", "Line 2 of the rules file has curly quotation marks"),
        ("[packs]\ncredits = # „many“", "not valid TOML at line 2"),
        ("[packs]\ncredits = ", "not valid TOML at line 2"),
        ("format = 2", "newer version"),
    ],
)
def test_a_wrong_rules_file_is_refused_with_the_key_and_the_reason(text, message):
    with pytest.raises(Refused) as caught:
        parse_rules(text)
    assert message in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_file_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    text = "# Večer\n[packs]\ncredits = 50\n"
    (tmp_path / "rules.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert read_rules(tmp_path / "rules.toml") == parse_rules(text)


@pytest.mark.parametrize(
    "shape", ["{} = 1", "[{}]", "[[{}]]", "[packs]\n{} = 1", "packs = {{ {} = 1 }}"]
)
@pytest.mark.parametrize("part", ["a", '"=,#"', " 'a' "])
def test_a_key_of_20_000_dots_is_refused_before_it_is_parsed(shape, part):
    with refused("key_too_deep") as caught:
        parse_rules('# one\nx = """\n"""\n' + shape.format(".".join([part] * 20_001)))
    assert f"line {4 + shape.count(chr(10))} " in str(caught.value)


def test_dots_in_comments_and_texts_are_no_key():
    dots = "." * 20_000
    assert parse_rules(f"# it's {dots}\n[packs] # {dots}\ncredits = 5").packs.credits == 5
    for text in (f'"{dots}" = 1', f"assumed = ['''{dots}''']"):
        with refused("wrong_setting") as caught:
            parse_rules(text)
        assert len(str(caught.value)) < 200


def test_an_oversized_file_is_refused(tmp_path):
    (tmp_path / "rules.toml").write_text(default_text() + "#" * 300_000, encoding="utf-8")
    with refused("rules_too_large"):
        read_rules(tmp_path / "rules.toml")


def test_writing_an_assumed_value_down_confirms_it():
    assert "dice.jackpot" in default_rules().assumed
    own = parse_rules("[dice]\njackpot = 5000")
    assert set(default_rules().assumed) - set(own.assumed) == {"dice.jackpot"}
