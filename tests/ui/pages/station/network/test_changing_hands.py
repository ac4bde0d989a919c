"""The window's part in the bank's second copy, a takeover and a restore."""

from functools import partial

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.occasion import SetOccasion
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.laptop import safety
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import BACKUP_FOLDER, HOSTING
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_keeper import BackupKeeper
from risa_desktop.office.times import moment
from risa_desktop.ui.pages.office.branch_list import BranchList
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.ui.shell.first_start import ask_purpose
from risa_desktop.ui.shell.status_light import StatusLight
from tests.evenings import card_of, register
from tests.ui.pages.station.network import test_network
from tests.ui.pages.station.network.test_network import choose_file, part, reopen_after

clock, laptop, cashier, hall = (
    getattr(test_network, name) for name in ("clock", "laptop", "cashier", "hall")
)


def light_says(driver, text):
    light = driver.window.findChild(StatusLight)
    light.look()
    driver.wait_until(lambda: text in light.accessibleName().split(", "))
    driver.settle()
    return light


def tiles(driver):
    return {tile.accessibleName(): tile.text for tile in driver.sheet.findChildren(Tile)}


@pytest.fixture
def desk(hall, laptop):
    hall.join("Desk", role="desk")
    return laptop("Desk")


def test_the_light_says_whether_there_is_a_second_copy(hall, cashier, clock, laptop, open_window):
    driver = open_window(cashier)
    jana = register(cashier, "Jana")
    driver.click(light_says(driver, "no second copy"))
    driver.wait_for_text("The evening would die with this laptop.")
    hall.join("Desk", role="desk")
    desk = laptop("Desk")
    light_says(driver, "second copy")
    driver.wait_for_text("The evening has a second copy")
    cashier.ask(HandInChips(jana.id, 5))
    clock.seconds += 3
    light_says(driver, "copy behind")
    desk.sync()
    light_says(driver, "second copy")


def test_a_cashier_takes_over_and_the_old_bank_joins_it(
    hall, cashier, desk, laptop, open_window, monkeypatch
):
    jana = register(cashier, "Jana", 500)
    cashier.set_pin("1701")
    desk.sync()
    hall.stop()
    monkeypatch.setattr(safety, "GONE_AFTER_SECONDS", 0)
    driver = open_window(desk)
    assert not desk.sync()
    light = light_says(driver, "Offline")
    driver.wait_for_text("The bank is gone.")
    driver.click(light)
    driver.press("F2")
    assert tiles(driver)["Guests"] == "1"
    driver.press("Enter")
    driver.type("1701")
    reopen_after(driver, partial(driver.press, "Enter"))
    new = laptop("Desk")
    assert (new.role, HOSTING.read(new.preferences).on) == ("own", True)
    hall.serve(bank=new.bank)

    cashier.ask(DrawChips(jana.id, 500))
    driver = open_window(cashier)
    cashier.bank.hear(new.table.identity.proof)
    cashier.sync()
    driver.wait_for_text("Hand out no chips")
    driver.settle()
    driver.click(light_says(driver, "replaced"))
    (line,) = part(driver).listing.rows.items
    assert line.cells[1:] == ["Jana", "Chips were handed out: 500."]
    cashier.guard.unlock("1701")
    reopen_after(driver, partial(driver.press, "Enter"))
    joined = laptop("cashier")
    assert (joined.role, card_of(joined, jana).credits) == ("desk", 500)


def test_a_spare_laptop_shows_the_evening_on_the_stick_and_then_what_to_redo(
    cashier, clock, laptop, open_window, tmp_path
):
    keeper = BackupKeeper(cashier.bank, cashier.table.database, lambda: tmp_path / "stick")
    keeper.back_up()
    cashier.ask(SetOccasion(Occasion("Risa on Vulcan")))
    jana = register(cashier, "Jana", 500)
    keeper.ship()

    driver = open_window(laptop("spare"))
    driver.press("F12", "Alt+3", "F7", "F4")
    choose_file(driver, tmp_path)
    driver.wait_for_text("There is no backup of a bank in")
    driver.press("F4")
    choose_file(driver, tmp_path / "stick")
    driver.wait_for_text("Risa on Vulcan")
    assert tiles(driver)["Guests"] == "1"
    reopen_after(driver, partial(driver.press, "Enter"))
    spare = laptop("spare")
    assert card_of(spare, jana).credits == 500
    assert BACKUP_FOLDER.read(spare.preferences) == str(tmp_path / "stick")

    driver = open_window(spare)
    light = light_says(driver, "restored")
    driver.wait_for_text(f"The bank has everything up to {moment(int(clock() * 1000))}.")
    driver.click(light)
    driver.wait_for_text("Redo what cashiers booked later")
    driver.click("All is redone")
    light.look()
    driver.wait_until(lambda: "has everything up to" not in driver.text())


@pytest.fixture
def stick(cashier, tmp_path):
    """The real bank has Jana's 500 on it, and a spare that was tried has her 52."""
    keeper = BackupKeeper(cashier.bank, None, lambda: tmp_path / "stick")
    jana = register(cashier, "Jana")
    keeper.back_up()
    restore(tmp_path / "trial", tmp_path / "stick")
    with open_bank(tmp_path / "trial") as trial:
        trial.ask(HandInChips(jana.id, 5))
        BackupKeeper(trial, None, lambda: tmp_path / "stick").back_up()
    cashier.ask(HandInChips(jana.id, 453))
    keeper.ship()
    return tmp_path / "stick"


def test_ready_for_tonight_checks_the_stick_and_changes_nothing(cashier, stick, open_window):
    BACKUP_FOLDER.write(cashier.preferences, str(stick))
    before = sorted(stick.iterdir())
    driver = open_window(cashier)
    driver.services.open_page.emit("office/ready")
    driver.settle()
    driver.press("F8")
    driver.wait_for_text("The backup can be restored")
    driver.wait_for_text("a restore will ask you")
    assert (sorted(stick.iterdir()), cashier.ask(GetOrigin())) == (before, None)


def test_a_person_picks_among_the_branches_on_the_stick(stick, laptop, open_window):
    driver = open_window(laptop("spare"))
    driver.press("F12", "Alt+3", "F7", "F4")
    choose_file(driver, stick)
    driver.wait_for_text("none of them has all that was booked")
    listing = driver.sheet.findChild(BranchList).listing
    assert [line.cells[3] for line in listing.rows.items] == ["500", "52"]
    assert [line.cells[0][:12] for line in listing.rows.items] == ["the original", "restored at "]
    driver.press("Enter")
    driver.wait_for_text("Pick a bank first")
    driver.press("Down", "Down")
    reopen_after(driver, partial(driver.press, "Enter"))
    assert [guest.credits for guest in laptop("spare").ask(FindGuests())] == [52]


def test_a_spare_that_is_switched_on_in_the_hall_asks(hall, cashier, stick, laptop, open_window):
    spare = laptop("trial")
    remember_hosting(spare.preferences, on=True)
    driver = open_window(spare)
    driver.wiring.bank_host.resume()
    spare.sync()
    driver.settle()
    driver.click(light_says(driver, "two banks"))
    driver.wait_for_text("heard another bank of this evening running")
    assert [line.cells[3] for line in part(driver).banks.rows.items] == ["52", "500"]
    assert cashier.ask(GetLeftBehind()) is None
    driver.press("F4")
    choose_file(driver, stick)
    driver.wait_for_text("Pick the one to go on with.")


def test_a_fresh_spare_restores_from_its_first_screen_and_is_told_of_damage(
    cashier, stick, laptop, open_window
):
    keeper = BackupKeeper(cashier.bank, None, lambda: stick)
    keeper.back_up()
    for name in ("Petr", "Eva"):
        register(cashier, name)
    keeper.ship()
    log = keeper.last.file.with_suffix(".log")
    log.write_text(log.read_text().replace("Petr", "Pete"))
    driver = open_window(laptop("spare"))
    ask_purpose(driver.window, driver.wiring.bank_host, lambda: None)
    driver.press("5")
    choose_file(driver, stick)
    driver.wait_for_text("What one bank wrote is damaged (the original bank).")
    driver.wait_for_text("It went on until")
    driver.press("Down")
    reopen_after(driver, partial(driver.press, "Enter"))
    assert [guest.credits for guest in laptop("spare").ask(FindGuests())] == [500]
