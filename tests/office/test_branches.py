"""A folder that several banks have written to never restores less than a person chose."""

import shutil
from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.backups import backup_writing
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_folder import backups_in
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.evenings.evenings import open_earlier_evening
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, Keep, start_evening
from tests.bank_lives import LaptopHall
from tests.evenings import card_of, refused, register, spin
from tests.programs import risa

DAY = 86_400


@pytest.fixture
def hall(tmp_path):
    with closing(LaptopHall(tmp_path)) as opened:
        opened.keeper.back_up()
        yield opened


def feed(hall):
    hall.keeper.ship()
    hall.keeper.back_up()
    hall.keeper.ship()


def try_on_a_spare(hall):
    """Restore and share: the spare backs up to the stick too."""
    restore(hall.path / "trial", hall.stick)
    spare = hall.start("trial")
    keeper = BackupKeeper(spare.bank, spare.table.database, lambda: hall.stick)
    keeper.back_up()
    return spare, keeper


def reopen_after(hall, change):
    hall.stations.pop("cashier").close()
    outcome = change(Folder(hall.path / "cashier"))
    hall.serve("cashier")
    hall.keeper.back_up()
    return outcome


def credits_on_the_stick(hall, **options):
    restore(hall.path / "restored", hall.stick, **options)
    with open_bank(hall.path / "restored") as bank:
        return [guest.credits for guest in bank.ask(FindGuests())]


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("night", ["at the desk", "at a table"])
def test_a_trial_restore_does_not_outrank_the_night(hall, night):
    north, jana = hall.join("north"), register(hall.cashier, "Jana", 100)
    feed(hall)
    try_on_a_spare(hall)
    if night == "at the desk":
        hall.bank.ask(HandInChips(jana.id, 50))
    else:
        spin(north, 1, (north.sit("roulette", badge=jana.badge), 50, "red"))
        north.sync()
    hall.keeper.ship()
    assert credits_on_the_stick(hall) == [150]


def test_a_trial_that_booked_nothing_does_not_make_the_stick_seem_newer(hall):
    hall.register("Jana")
    hall.keeper.ship()
    last = hall.clock() * 1000
    hall.clock.seconds += DAY
    try_on_a_spare(hall)
    assert hall.restore(hall.stick).ask(GetOrigin()).as_of == last


def test_a_bank_deletes_only_its_own_backups(hall, monkeypatch):
    monkeypatch.setattr(backup_writing, "KEPT", 2)
    jana = hall.register("Jana")
    feed(hall)
    nights = files_in(hall.stick)
    spare, keeper = try_on_a_spare(hall)
    for _ in range(4):
        spare.ask(HandInChips(jana.id, 1))
        keeper.back_up()
    assert nights.items() <= files_in(hall.stick).items()
    assert len(backups_in(hall.stick)) == 2 + 2


def test_a_mistaken_restore_that_was_undone_is_passed_over(hall):
    jana = register(hall.cashier, "Jana", 100)
    hall.cashier.sit("roulette", badge=jana.badge)
    hall.join("north")
    old = shutil.copy(hall.keeper.back_up().file, hall.path / "old.zip")
    hall.bank.ask(HandInChips(jana.id, 300))
    feed(hall)
    reopen_after(hall, lambda folder: restore(folder.path, old))
    hall.cashier.sync()
    feed(hall)
    reopen_after(hall, lambda folder: open_earlier_evening(folder, folder.earlier_evenings()[0]))
    assert credits_on_the_stick(hall) == [400]


@pytest.mark.parametrize("keep", [Keep(), Keep(laptops=True)])
def test_an_evening_with_no_guests_never_wins(hall, keep):
    hall.register("Jana")
    feed(hall)
    hall.clock.seconds += DAY
    reopen_after(hall, lambda folder: start_evening(folder, keep))
    hall.join("north")
    feed(hall)
    assert credits_on_the_stick(hall) == [47]


@pytest.mark.parametrize("with_a_spare", [False, True])
def test_the_real_evening_wins_over_its_trial_run_whatever_the_clock(hall, with_a_spare):
    hall.clock.seconds += DAY
    jana = register(hall.cashier, "Jana", 999)
    hall.keeper.ship()
    if with_a_spare:
        try_on_a_spare(hall)
    hall.clock.seconds -= DAY
    reopen_after(hall, lambda folder: start_evening(folder, ALL_BUT_THE_PLAY))
    hall.bank.ask(HandInChips(jana.id, 5))
    hall.keeper.ship()
    assert credits_on_the_stick(hall) == [5]


@pytest.mark.parametrize("where", ["here, and undone", "on a spare"])
def test_a_clearing_does_not_win_over_an_evening_that_went_on(hall, where):
    jana = hall.register("Jana")
    feed(hall)
    if where == "on a spare":
        try_on_a_spare(hall)[0].close()
        start_evening(Folder(hall.path / "trial"), ALL_BUT_THE_PLAY)
        BackupKeeper(hall.start("trial").bank, None, lambda: hall.stick).back_up()
    else:
        aside = reopen_after(hall, lambda folder: start_evening(folder, ALL_BUT_THE_PLAY))
        reopen_after(hall, lambda folder: open_earlier_evening(folder, aside))
    hall.bank.ask(HandInChips(jana.id, 300))
    hall.keeper.ship()
    with refused("choose_branch"):
        credits_on_the_stick(hall)


def test_a_folder_that_was_put_back_by_hand_is_a_branch_and_deletes_nothing(hall, monkeypatch):
    monkeypatch.setattr(backup_writing, "KEPT", 2)
    jana = hall.register("Jana")
    file = hall.cashier.folder.bank_file
    older = reopen_after(hall, lambda _: file.read_bytes())
    hall.bank.ask(HandInChips(jana.id, 300))
    feed(hall)
    hall.clock.seconds += 60
    reopen_after(hall, lambda _: file.write_bytes(older))
    hall.register("Petr")
    for _ in range(4):
        hall.bank.ask(DrawChips(jana.id, 1))
        feed(hall)
    with refused("choose_branch"):
        credits_on_the_stick(hall)
    assert sorted(credits_on_the_stick(hall, choice=n) for n in (1, 2)) == [[43, 47], [347]]


def test_the_command_lists_two_branches_checks_them_and_restores_the_chosen(hall):
    jana = hall.register("Jana")
    feed(hall)
    spare, keeper = try_on_a_spare(hall)
    spare.ask(HandInChips(jana.id, 5))
    keeper.ship()
    hall.bank.ask(DrawChips(jana.id, 18))
    hall.keeper.ship()
    command, before = ("restore", hall.stick, "--data", hall.path / "new"), files_in(hall.stick)

    checked = risa(*command, "--check")
    assert (checked.returncode, (hall.path / "new").exists()) == (0, False)
    asked = risa(*command)
    assert (asked.returncode, asked.stdout) == (1, checked.stdout)
    assert "--choose N" in asked.stderr and len(asked.stderr.splitlines()) == 1
    assert not Folder(hall.path / "new").has_evening
    numbers = {cells[5]: cells[0] for cells in map(str.split, asked.stdout.splitlines()[1:])}
    assert numbers == {"29": "1", "52": "2"}
    chosen = risa(*command, "--choose", numbers["29"])
    assert f"Branch {numbers['29']} is restored" in chosen.stderr
    assert "lacks those of another bank" in chosen.stderr
    assert files_in(hall.stick) == before
    assert card_of(hall.serve("new"), jana).credits == 29
    listed = [(name, text.values["what"].text()) for name, text in hall.notices("left_behind")]
    assert listed == [("Jana", "Chips were handed in: 5.")]
    hall.keeper.back_up()
    assert credits_on_the_stick(hall, choice=2) == [52]  # a third bank has not moved the numbers
    with refused("no_such_branch"):
        credits_on_the_stick(hall, choice=4)


def test_a_trial_is_not_taken_in_silence_when_the_night_cannot_be_read(hall):
    try_on_a_spare(hall)
    hall.register("Jana")
    hall.keeper.ship()
    hall.keeper.last.file.write_bytes(b"worn")
    with refused("choose_branch"):
        credits_on_the_stick(hall)
