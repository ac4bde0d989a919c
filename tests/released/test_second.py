"""What version 1.1 stored: schema 0005, and a backup folder with its log. Never made again."""

import shutil
from pathlib import Path

import pytest

from risa_desktop.floor.bank import claims, passes
from risa_desktop.floor.bank.awards import GivenAwards
from risa_desktop.floor.bank.guests import GuestByBadge
from risa_desktop.floor.handover import read_journal
from risa_desktop.floor.opening import open_station
from risa_desktop.office.backup import restore
from risa_desktop.office.verify import verify
from risa_desktop.rules.house import read_rules
from tests.released.test_first import FIRST_GAMES, play_out

SECOND = Path(__file__).with_name("2")
ZOFIE, PETR, EVA = "9AWNHK1F", "3UCAEH8D", "0NM11WEU"


@pytest.fixture
def stick(tmp_path):
    return shutil.copytree(SECOND / "stick", tmp_path / "stick")


def test_the_backup_holds_all_that_it_did_and_its_rounds_are_played_on(stick, tmp_path):
    (backup,), folder = stick.glob("*.zip"), tmp_path / "evening"
    restore(folder, backup)
    verdict = verify(folder)
    assert (verdict.problems, verdict.guests, verdict.rounds, verdict.voided) == ([], 42, 9, 1)
    with open_station(folder) as station:
        zofie, petr = (station.ask(GuestByBadge(badge)) for badge in (ZOFIE, PETR))
        assert (zofie.credits, zofie.chips_out) == (136, 20)  # after a merge and an undo
        assert (station.occasion.name, len(station.ask(GivenAwards()))) == ("Trekfest", 1)
        with station.bank.transaction() as transaction:
            assert claims.has_open(transaction, petr.id)
            assert passes.holder_of(transaction, passes.digest_of("0" * 32)).guest == zofie.id
        assert read_journal(SECOND / "journal.jsonl", station.ask).new_events == 0
        play_out(station, (*FIRST_GAMES, "attractions"))
    assert verify(folder).problems == []


def test_the_folder_has_what_was_booked_after_the_backup(stick, tmp_path):
    restore(folder := tmp_path / "evening", stick)
    with open_station(folder) as station:
        assert station.ask(GuestByBadge(ZOFIE)).credits == 436
        assert station.ask(GuestByBadge(EVA)).name == "Eva"
    assert verify(folder).problems == []


def test_the_rules_file_is_read():
    rules = read_rules(SECOND / "rules.toml")
    assert rules.packs.paper_coupons and rules.games["blackjack"].open_hands
    assert [each.name for each in rules.games["attractions"].list] == ["Wheel", "Quiz", "Toast"]
