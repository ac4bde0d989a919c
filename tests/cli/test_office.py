import csv
import json
from collections import Counter

import openpyxl
import pytest

from risa_desktop.cli import main
from risa_desktop.office.requests import journal
from risa_desktop.rules.tribbles import guide
from tests.evenings import register, seat_new_guest, spin
from tests.finale import enlist


@pytest.fixture
def risa(station):
    return lambda *words: main([*map(str, words), "--data", str(station.folder.path)])


def rows_of(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def test_the_journal_adds_up_to_the_balances_in_both_formats(station, risa, tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "PAGE", 2)
    seat = seat_new_guest(station, "roulette", "=Žofie; Malá")
    round_id = spin(station, 1, (seat, 25, "red"))
    assert risa("export", "journal", tmp_path / "j.csv", "--delimiter", ";") == 0
    rows, balances = rows_of(tmp_path / "j.csv", ";"), Counter()
    for row in rows:
        balances[row["from"]] -= int(row["credits"])
        balances[row["to"]] += int(row["credits"])
    assert +balances == {f"seat:{seat}": 72}
    assert [int(row["id"]) for row in rows] == list(range(1, len(rows) + 1))
    payout = next(row for row in rows if row["kind"] == "payout")
    assert (payout["round"], payout["game"], payout["name"]) == (
        round_id,
        "roulette",
        "'=Žofie; Malá",
    )

    assert risa("export", "journal", tmp_path / "j.xlsx") == 0
    header, *lines = openpyxl.load_workbook(tmp_path / "j.xlsx").active.values
    assert header == tuple(rows[0])
    assert [line[7] for line in lines] == [int(row["credits"]) for row in rows]


def test_standings_share_places_also_by_database_url(station, tmp_path):
    for name, credits in (("Eva", 10), ("Jana", 90), ("Čeněk", 90)):
        register(station, name, credits)
    url = f"sqlite:///{station.folder.bank_file}"
    assert main(["export", "standings", str(tmp_path / "s.csv"), "--database", url]) == 0
    places = [(row["place"], row["name"]) for row in rows_of(tmp_path / "s.csv")]
    assert places == [("1", "Čeněk"), ("1", "Jana"), ("3", "Eva")]


def test_a_folder_with_no_evening_is_refused_and_left_alone(tmp_path, capsys):
    assert main(["export", "journal", str(tmp_path / "j.csv"), "--data", str(tmp_path / "no")]) == 1
    assert "no evening" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_imported_rules_are_exported_again_and_set_the_odds(risa, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(guide, "TRIBBLES_GAMES", 5)
    monkeypatch.setattr(guide, "_tribbles_runs", {})
    text = "# Naše pravidla\n[roulette.returns]\nsingle = 37\n"
    (tmp_path / "in.toml").write_text(text, encoding="utf-8")
    assert risa("rules", "import", tmp_path / "in.toml") == 0
    assert risa("rules", "export", tmp_path / "out.toml") == 0
    assert (tmp_path / "out.toml").read_text(encoding="utf-8") == text
    assert risa("odds", "--json") == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["roulette"]["return"] == 1
    assert figures["blackjack"]["return"] == pytest.approx(1.012, abs=0.001)
    assert figures["dice"]["first_round_hit"] == pytest.approx(0.932, abs=0.001)
    assert risa("odds") == 0
    assert "Ring toss: 522%" in capsys.readouterr().out


def test_wrong_rules_are_refused_by_key(station, risa, tmp_path, capsys):
    (tmp_path / "in.toml").write_text("[rings]\nthrows = 0\n")
    assert risa("rules", "import", tmp_path / "in.toml") == 1
    assert "rings.throws" in capsys.readouterr().err
    station.sync()
    assert station.rules.games["rings"].throws == 7


def test_honours_and_crews_are_exported(station, risa, tmp_path):
    jana = enlist(station, "Jana", 47, "Defiant")
    spin(station, 1, (station.sit("roulette", badge=jana.badge), 25, "red"))
    assert risa("export", "honours", tmp_path / "h.csv") == 0
    assert rows_of(tmp_path / "h.csv") == [
        {"honour": "gain", "name": "Jana", "nickname": "", "value": "25"},
        {"honour": "games", "name": "Jana", "nickname": "", "value": "1"},
    ]
    assert risa("export", "standings", tmp_path / "s.csv") == 0
    assert list(rows_of(tmp_path / "s.csv")[0].items())[-1] == ("crew", "Defiant")
