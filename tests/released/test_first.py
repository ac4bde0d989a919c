"""What version 1.0 stored still opens whole. These files are never made again."""

import shutil
from pathlib import Path

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge
from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.station.handover import read_journal
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.house import read_rules
from risa_desktop.rules.roulette.game import Land, Lock
from risa_desktop.words import speaking
from tests.loopback import Hall
from tests.released.playing_on import FIRST_GAMES, JOINED, hold_a_finale, open_joined, play_out

FIRST = Path(__file__).with_name("1")


@pytest.fixture
def restored(tmp_path):
    restore(tmp_path, FIRST / "backup.zip")
    return tmp_path


def test_the_first_backup_holds_all_that_it_did(restored):
    verdict = verify(restored)
    assert verdict.problems == []
    assert (verdict.guests, verdict.rounds, verdict.voided, verdict.entries) == (17, 29, 2, 206)
    with open_station(restored) as station:
        guest = station.ask(GuestByBadge("7CPWPD25"))
        assert (guest.name, guest.credits) == ("Žofie Říhová", 2)
        assert read_journal(FIRST / "journal.jsonl", station.ask).new_events == 0
        for game in FIRST_GAMES:
            assert station.table.view(game).round.status == "live"
            assert all(past.steps() for past in station.table.past_rounds(game))


def test_its_unfinished_rounds_are_played_on_to_a_finale(restored):
    with open_station(restored) as station:
        play_out(station, FIRST_GAMES)
        hold_a_finale(station)
    assert verify(restored).problems == []


def test_a_hall_of_the_first_release_upgrades_and_plays_on_with_its_pairings(tmp_path):
    """The table has a paid round to send, and bets down. The house bore 350 for a void."""
    shutil.unpack_archive(FIRST / "hall.zip", tmp_path)
    with open_station(tmp_path / "bank") as own, Hall(own.bank, tmp_path) as hall:
        table, desk = open_joined(hall)
        assert table.sync() and desk.sync()
        for move in (Lock(), Land(17)):
            table.table.play("roulette", move)
        table.table.pay("roulette")
        for seat in table.table.view("roulette").seats:
            table.table.leave(seat.id)
        assert table.sync()
        wallets = {guest.name: guest.wallet for guest in desk.ask(FindGuests())}
        assert wallets == {"Jana Malá": 160, "Worf": 245, "Quark": 450}
        (notice,) = desk.ask(Notices())
        with speaking("cs"):
            assert notice.text.text().startswith("Kolo") and "350" in notice.text.text()
        desk.ask(DrawChips(desk.ask(GuestByBadge("A7MP6PQF")).id, 450))
        hold_a_finale(own, table, desk)
    assert [verify(tmp_path / name).problems for name in ("bank", *JOINED)] == [[], [], []]


def test_the_first_rules_file_is_read():
    rules = read_rules(FIRST / "rules.toml")
    assert (rules.packs.credits, rules.games["dice"].jackpot) == (47, 5000)
