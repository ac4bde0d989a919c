"""What version 1.1 stored: schema 0005, and a backup folder with its log. Never made again."""

import platform
import shutil
from pathlib import Path

import pytest

from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge
from risa_desktop.floor.bank.tables import claims
from risa_desktop.floor.bank.tables.awards import GivenAwards
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.handover import read_journal
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.evenings.evenings import earlier_evenings
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.house import read_rules
from risa_desktop.words import speaking
from tests.evenings import refused, spin
from tests.finale import check_honours_and_tickets
from tests.loopback import Hall
from tests.released.playing_on import FIRST_GAMES, JOINED, hold_a_finale, open_joined, play_out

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
        assert check_honours_and_tickets(station.bank)["games"]  # which the migration has filled
        assert (station.occasion.name, len(station.ask(GivenAwards()))) == ("Trekfest", 1)
        with station.bank.transaction() as transaction:
            assert claims.has_open(transaction, petr.id)
            assert passes.holder_of(transaction, passes.digest_of("0" * 32)).guest == zofie.id
        assert read_journal(SECOND / "journal.jsonl", station.ask).new_events == 0
        play_out(station, (*FIRST_GAMES, "attractions"))
        station.ask(WaiveCatchUp())  # its other tables are not here
        hold_a_finale(station)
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


@pytest.fixture
def laptops(tmp_path, monkeypatch):
    """A bank, a table, a desk and a stick, after a trial run was cleared. The PIN is 4747."""
    monkeypatch.setattr(platform, "node", lambda: "laptop")  # or they would be taken for copies
    shutil.unpack_archive(SECOND / "hall.zip", tmp_path)
    return tmp_path


def test_a_hall_books_its_waiting_orders_and_plays_on(laptops):
    """Worf's 100 in chips got no answer, and Olga was then registered without the bank."""
    with open_station(laptops / "bank") as own, Hall(own.bank, laptops) as hall:
        table, desk = open_joined(hall)
        assert len(desk.orders.waiting()) == 2
        assert table.sync() and desk.sync()
        assert desk.orders.waiting() == []
        sitting = table.sit("roulette", badge="H6G2QQV2")
        spin(table, 17, (sitting, 1, "17"))
        table.table.leave(sitting)
        assert table.sync()
        wallets = {guest.name: guest.wallet for guest in own.ask(FindGuests())}
        assert wallets == {"Jana Malá": 82, "Olga Šťastná": 47, "Worf": 100}
        with speaking("cs"):
            assert ["Kolo" in notice.text.text() for notice in desk.ask(Notices())] == [True]
        with own.bank.transaction() as transaction:
            assert passes.holder_of(transaction, passes.digest_of("1" * 32)).guest == "8K1GAKH7CV"
        for station in (own, table, desk):
            with refused("pin_needed"):
                station.guard.require()
            station.guard.unlock("4747")
        hold_a_finale(own, table, desk)
    assert [verify(laptops / name).problems for name in ("bank", *JOINED)] == [[], [], []]


def test_its_cleared_trial_and_its_backup_folder_open(laptops):
    (trial,) = earlier_evenings(Folder(laptops / "bank"))
    verdict = verify(trial.folder.path)
    assert (verdict.problems, verdict.guests, verdict.rounds) == ([], 2, 1)
    restore(laptops / "restored", laptops / "stick")
    verdict = verify(laptops / "restored")
    assert (verdict.problems, verdict.guests, verdict.voided) == ([], 2, 1)
