"""What version 1.2 stored: schema 0010, branches, holograms and a finale. Never made again."""

import platform
import shutil
from pathlib import Path
from random import Random

import pytest

from risa_desktop.floor import preferences as table_choices
from risa_desktop.floor.bank.calls import GetCalls
from risa_desktop.floor.bank.guests import passes
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.offered_check_ins import DecideCheckIns, GetOfferedCheckIns
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.settings import FORKS, PIN_EDITION, Step
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.preferences import KIOSK, Preferences
from risa_desktop.floor.station.handover import read_journal
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.laptop import preferences as choices
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.branches import MustChoose
from risa_desktop.office.requests.prizes import Prizes, SellPrize
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import read_rules
from tests.erasing import sweep, to_come, traces
from tests.evenings import refused
from tests.finale import check_honours_and_tickets, walk
from tests.loopback import Hall
from tests.released.playing_on import JOINED, hold_a_finale, open_joined

THIRD = Path(__file__).with_name("3")
JANA, QUARK = "5HBESSWTE9", "PP8NG6B5BB"


@pytest.fixture
def laptops(tmp_path, monkeypatch):
    """A bank that was restored from the stick, the one that it stopped, a table and a desk.

    The table and the desk have lost the bank. The PIN is 4747.
    """
    monkeypatch.setattr(platform, "node", lambda: "laptop")  # or they would be taken for copies
    shutil.unpack_archive(THIRD / "hall.zip", tmp_path)
    return tmp_path


def credits_at(bank):
    return {guest.shown: guest.credits for guest in bank.ask(FindGuests())}


def play_out_with_holograms(table, game):
    chance = Random(1)
    assert table.view(game).round.status == "live"
    while (view := table.view(game)).round.id:
        if turn := table.hologram_turn(game):
            table.play_hologram(turn)
        elif view.round.status == "due":
            table.pay(game)
        else:
            table.play(game, GAMES[game].simulate(table.current_round(game).state, [], chance))
    return view.previous


def test_the_bank_holds_all_that_it_did(laptops):
    verdict = verify(laptops / "bank")
    assert (verdict.problems, verdict.guests, verdict.rounds, verdict.voided) == ([], 7, 5, 1)
    with open_station(laptops / "bank") as own:
        assert [
            (it.shown, it.credits, it.crew, it.unlisted, it.out_of_competition)
            for it in own.ask(FindGuests())
        ] == [
            ("Jana M.", 291, "Defiant", False, False),
            ("Jana N.", 0, "Defiant", False, False),
            ("Kira", 80, "", False, False),
            ("Odo", 100, "", True, False),
            ("Quark", 800, "", False, True),
            ("Worf (1)", 160, "Enterprise", False, False),
            ("Worf (2)", 180, "Enterprise", False, False),
        ]
        assert list(check_honours_and_tickets(own.bank)["darts"].values()) == [90]
        assert [(it.table, it.reason) for it in own.ask(GetCalls())] == [("table", "chips")]
        assert [(it.name, it.credits) for it in own.ask(GetOfferedCheckIns())] == [("Nog", 47)]
        assert own.ask(GetOrigin()).source == "folder"
        assert own.table.view("dice").seats[0].barred.code == "seat_barred"
        with own.bank.transaction() as transaction:
            assert passes.holder_of(transaction, passes.digest_of("3" * 32)).guest == JANA
            assert (len(FORKS.load(transaction.db)), PIN_EDITION.load(transaction.db)) == (
                1,
                (1, 2),
            )
        assert read_journal(THIRD / "journal.jsonl", own.ask).new_events == 2


def test_the_hall_meets_its_waiting_orders_and_plays_on_to_a_finale(laptops):
    """Worf's lost 10 are to be taken out of a spin, and Olga came in without the bank."""
    with open_station(laptops / "bank") as own, Hall(own.bank, laptops) as hall:
        table, desk = open_joined(hall)
        assert [it.name for it in desk.orders.waiting()] == ["NameGuest", "EditGuest", "AddPrizes"]
        assert table.calls.states() == [("chips", "unsent")]
        for station in (own, table, desk):
            with refused("pin_needed"):
                station.guard.require()
            station.guard.unlock("4747")
            assert station.sync()
        assert desk.orders.waiting() == desk.orders.news() == []
        assert own.ask(DecideCheckIns(book=("A1",))) == 1
        due = {"Worf (2)": 190, "Olga Š.": 47, "Nog": 47, "Odo": 120}
        assert due.items() <= credits_at(own).items()
        for station, game, holograms in ((table, "holdem", 2), (own, "tribbles", 3)):
            assert len(station.table.view(game).holograms.seated) == holograms
            assert play_out_with_holograms(station.table, game).status == "paid"
        hold_a_finale(own, table, desk)
    assert [verify(laptops / name).problems for name in ("bank", *JOINED)] == [[], [], []]


def test_the_erasure_of_the_evening_before_still_reaches_the_table(laptops):
    assert traces(laptops, ["Loňská"])
    with open_station(laptops / "bank") as own, Hall(own.bank, laptops) as hall:
        table, _ = open_joined(hall)
        sweep(table)
        assert to_come(own.bank) == []
    assert not traces(laptops, ["Loňská"])


def test_the_stopped_bank_says_what_the_other_lacks(laptops):
    with open_bank(laptops / "stopped") as stopped:
        assert stopped.ask(GetContest()).theirs.credits == 1550
        (lack,) = stopped.ask(GetLeftBehind())
    assert (lack.guest_name, lack.text.text()) == ("Kira", "Chips were handed in: 25.")


def test_the_stick_has_a_branch_of_each_bank(laptops):
    with pytest.raises(MustChoose):
        restore(laptops / "restored", laptops / "stick")
    found = set()
    for choice in (1, 2):
        restore(folder := laptops / str(choice), laptops / "stick", choice=choice)
        assert verify(folder).problems == []
        with open_bank(folder) as bank:
            found.add((credits_at(bank)["Kira"], credits_at(bank)["Quark"]))
    assert found == {(105, 900), (80, 800)}


def test_a_show_goes_on_from_the_middle_of_its_raffle(tmp_path):
    restore(tmp_path, THIRD / "finale.zip")
    with open_station(tmp_path) as own:
        scene = own.ask(GetShow()).now
        assert scene.step == Step("raffle", "prize", 4)
        assert (len(scene.absent), scene.entrants) == (1, 6)
        assert walk(own)[-1].step.part == "thanks"
        assert own.ask(Prizes())[5].prize.bids[-1] == (QUARK, 15)
        own.guard.unlock("4747")
        own.ask(WaiveCatchUp())  # its other tables are not here
        own.ask(SellPrize(6, QUARK, 15))
        holders = [line.holder for line in own.ask(Prizes())]
        assert holders.pop(4)  # of the second draw
        assert holders == ["Jana Malá", "Defiant", "Jana Nová", "Jana Nová", "Quark", "Worf"]
    assert verify(tmp_path).problems == []


def test_the_laptops_keep_their_choices(laptops):
    bank, table = (Preferences(laptops / name / "laptop.json") for name in ("bank", "table"))
    for preferences, choice, value in (
        (bank, choices.PURPOSE, "everything"),
        (bank, choices.EXPECTED_GUESTS, 80),
        (bank, choices.OWN_HOST, "10.0.0.2"),
        (bank, choices.HOSTING, choices.Hosting(False, "127.0.0.1", 4748)),
        (bank, choices.BACKUP_FOLDER, "/media/stick"),
        (bank, choices.LEADERBOARD, choices.Placing("HDMI-2")),
        (table, table_choices.SELF_SERVICE, "roulette"),
        (table, table_choices.LOCKED, True),
        (table, table_choices.OPERATOR, "Leeta"),
        (table, choices.CHOSEN_GAMES, ["roulette", "holdem"]),
        (table, choices.FIRST_PAGE, "roulette"),
        (table, choices.LANGUAGE, "cs"),
        (table, KIOSK, True),
        (table, choices.SOUND, True),
        (table, choices.CAMERA, choices.Watching(False, "Webcam", False)),
        (table, choices.PHONES, choices.Serving(host="127.0.0.1", turn_seconds=30)),
        (table, choices.TABLE_DISPLAY, choices.Placing("HDMI-1", False)),
        (table, choices.DISPLAYED_GAME, "holdem"),
    ):
        assert choice.read(preferences) == value, choice.key


def test_the_rules_file_is_read():
    rules = read_rules(THIRD / "rules.toml")
    assert [tuple(pair) for pair in rules.packs.chips] == [(10, 4), (1, 7)]
    assert (rules.holograms.credits, rules.holograms.budget, rules.crews.counted) == (40, 300, 2)
