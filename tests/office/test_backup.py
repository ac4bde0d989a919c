import subprocess
import zipfile
from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import IssuePack, Register
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.backups.backup_writing import KEPT
from risa_desktop.office.verify.verify import verify
from tests.evenings import refused, register, seat_new_guest, seat_of, spin, throw_darts
from tests.hall import Hall
from tests.programs import RISA, ROOT, risa


@pytest.fixture
def hall(tmp_path, bank_url):
    with closing(Hall(tmp_path, bank_url)) as opened:
        yield opened


def restore_on_a_spare(hall, file):
    hall.bank.close()
    hall.restores += 1
    spare = hall.path / f"spare {hall.restores}"
    restore(spare, file)
    hall.open_bank(f"sqlite:///{spare / 'bank.sqlite'}")


def test_a_backup_taken_during_play_is_whole(tmp_path):
    live, file = tmp_path / "live", tmp_path / "evening.zip"
    command = [*RISA, "rehearse", "--data", live, "--rounds", "99999"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            assert all(process.stdout.readline() for _ in range(10))
            assert risa("backup", file, "--data", live).returncode == 0
            assert verify(live).problems == []
            assert "Another Risa program" in risa("restore", file, "--data", live).stderr
        finally:
            process.kill()
    assert risa("restore", file, "--data", tmp_path / "spare").returncode == 0
    verdict = verify(tmp_path / "spare")
    assert verdict.ok and verdict.rounds >= 10
    assert risa("rehearse", "--data", tmp_path / "spare", "--rounds", 5).returncode == 0


def test_tables_resend_what_the_backup_lacks_in_any_order(hall, tmp_path):
    north, south, jana = hall.join("north"), hall.join("south"), hall.register("Jana")
    back_up(tmp_path, tmp_path / "old.zip", hall.url)
    petr = hall.register("Petr")
    hall.bank.ask(HandInChips(petr.id, 100))
    south.sit("rings", badge=petr.badge)
    sitting = north.sit("roulette", badge=jana.badge)
    spin(north, 2, (sitting, 47, "red"))
    throw_darts(north, north.sit("darts", badge=jana.badge), "T20", "T20", "T20")
    north.table.leave(sitting)
    north.sync()
    hall.bank.ask(IssuePack(jana.id))
    south.table.leave(south.sit("roulette", badge=jana.badge))

    restore_on_a_spare(hall, tmp_path / "old.zip")
    assert south.sync()
    with refused("catching_up"):
        hall.bank.ask(DrawChips(jana.id, 1))
    assert north.sync()
    found = [
        (g.name, g.badge, g.credits, g.packs, g.holds_coupon) for g in hall.bank.ask(FindGuests())
    ]
    assert found == [("Jana", jana.badge, 47, 2, False), ("Petr", petr.badge, 147, 1, False)]
    (notice,) = hall.bank.ask(Notices())
    assert (notice.guest, notice.text.values) == (petr.id, {"credits": 100})
    hall.bank.ask(DrawChips(jana.id, 1))
    assert verify(tmp_path, hall.url).problems == []


def test_tables_refuse_the_old_bank_once_they_have_met_the_restored_one(hall, tmp_path):
    north, old_url, jana = hall.join("north"), hall.url, hall.register("Jana")
    hall.join("silent")
    back_up(tmp_path, tmp_path / "old.zip", old_url)
    restore_on_a_spare(hall, tmp_path / "old.zip")
    assert north.sync()
    restore_on_a_spare(hall, tmp_path / "old.zip")  # which cannot know of the first restore
    assert not north.sync() and hall.bank.ask(GetContest()).candidate
    assert risa("bank", "take-over", "--database", hall.url).returncode == 0
    assert north.sync()
    hall.bank.ask(WaiveCatchUp())
    assert seat_of(north, "rings", north.sit("rings", badge=jana.badge)).credits == 47
    hall.bank.close()
    hall.open_bank(old_url)
    assert not north.sync()
    assert north.status.problem.code == "stale_bank"


def test_an_older_copy_of_the_banks_file_is_taken_for_a_restore(tmp_path):
    with open_station(tmp_path) as station:
        register(station, "Jana")
    older = (tmp_path / "bank.sqlite").read_bytes()
    with open_station(tmp_path) as station:
        spin(station, 1, (seat_new_guest(station, "roulette", "Petr"), 10, "red"))
        station.sync()
    (tmp_path / "bank.sqlite").write_bytes(older)
    with open_station(tmp_path) as station:
        assert [(g.name, g.credits) for g in station.ask(FindGuests())] == [
            ("Jana", 47),
            ("Petr", 57),
        ]
    assert verify(tmp_path).problems == []


def test_a_joined_tables_backup_opens_whole_but_must_pair_again(hall, tmp_path):
    sitting = hall.join("north").sit("roulette", badge=hall.register("Jana").badge)
    back_up(tmp_path / "north", tmp_path / "north.zip")
    restore(tmp_path / "again", tmp_path / "north.zip")
    again = hall.start("again")
    assert seat_of(again, "roulette", sitting).credits == 47
    with refused("restored_table"):
        again.table.cash_out(sitting, 47)


def test_a_laptops_evening_moves_into_an_empty_postgresql_only(station, tmp_path, postgres_url):
    spin(station, 1, (station.sit("roulette", badge=register(station, "Jana").badge), 10, "red"))
    back_up(station.folder.path, tmp_path / "evening.zip")
    restore(tmp_path, tmp_path / "evening.zip", postgres_url)
    with open_bank(tmp_path, postgres_url) as bank:
        bank.ask(Register("Petr"))
        assert [guest.credits for guest in bank.ask(FindGuests())] == [57, 47]
    assert verify(tmp_path, postgres_url).ok
    with refused("database_in_use"):
        restore(tmp_path, tmp_path / "evening.zip", postgres_url)


def test_a_restore_sets_the_present_evening_aside_and_a_bad_file_changes_nothing(tmp_path):
    folder, file = tmp_path / "evening", tmp_path / "evening.zip"
    with open_bank(folder, create=True) as bank:
        back_up(folder, file)
        bank.ask(Register("Jana"))
    with refused("backup_over_evening"):
        back_up(folder, folder / "bank.sqlite")
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-100])
    with zipfile.ZipFile(tmp_path / "newer.zip", "w") as newer:
        newer.writestr("backup.json", '{"format": 2}')
    for name, code in (
        ("cut", "not_a_backup"),
        ("newer", "backup_too_new"),
        ("no", "no_such_file"),
    ):
        with refused(code):
            restore(folder, tmp_path / f"{name}.zip")
    assert verify(folder).guests == 1
    aside = restore(folder, file).displaced
    assert (verify(folder).guests, verify(aside.path).guests) == (0, 1)


def test_the_keeper_keeps_the_latest_backups_and_reports_a_lost_folder(station, tmp_path):
    target = [tmp_path / "stick"]
    keeper = BackupKeeper(station.bank, station.table.database, lambda: target[0])
    for number in range(KEPT + 2):
        register(station, f"Guest {number}")
        last = keeper.back_up()
    assert keeper.back_up() == last
    assert len(list(target[0].iterdir())) == KEPT
    restore(tmp_path / "spare", max(target[0].iterdir()))
    assert verify(tmp_path / "spare").guests == KEPT + 2
    target[0] = last.file / "not a folder"
    assert keeper.back_up().problem


def test_a_mistyped_database_is_refused_and_not_created(tmp_path, bank_url):
    with refused("no_evening"):
        back_up(tmp_path, tmp_path / "evening.zip", bank_url)
    with refused("no_evening"), open_bank(tmp_path, bank_url):
        pass
    assert "There is no evening" in verify(tmp_path, bank_url).problems[0]
    assert list(tmp_path.iterdir()) == []
