import pytest
from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.lock import TableLock
from tests.evenings import register, seat_new_guest, spin
from tests.programs import risa

PIN = "0470"


@pytest.fixture
def guarded(station):
    station.set_pin(PIN)
    return station


def test_a_pin_is_set_by_typing_it_twice(driver, station):
    driver.press("F12", "F3", *"1234", "Enter", *"1235", "Enter")
    assert "differ" in driver.text() and not station.guard.has_pin
    driver.press(*"1234", "Enter", *"1234", "Enter")
    assert "A PIN is set." in driver.text()
    driver.click("Remove the PIN")
    assert station.guard.has_pin
    driver.press(*"1234", "Enter")
    assert not station.guard.has_pin


def test_voiding_an_older_round_asks_for_the_pin_and_then_goes_on(driver, station):
    jana = seat_new_guest(station, "roulette", "Jana")
    spin(station, 2, (jana, 10, "red"))
    spin(station, 0)
    station.set_pin(PIN)
    tab = driver.open("roulette")
    driver.press("F6", "Down", "V", "X", "Enter", *"9999", "Enter")
    assert "That is not the PIN." in driver.text()
    driver.press("Esc")
    assert "needs the organiser's PIN" in driver.text() and tab.seat.credits == 37
    driver.press("Enter")
    driver.type("éčýé")
    driver.press("Enter")
    assert (tab.seat.credits, driver.sheet) == (47, None)


def test_the_kiosk_is_full_screen_and_only_the_pin_leaves_it(guarded, open_window):
    guarded.preferences.set("kiosk", True)
    driver = open_window(guarded)
    assert driver.window.isFullScreen()
    driver.window.showNormal()
    driver.wait_until(driver.window.isFullScreen)
    driver.press("F12")
    driver.click("Full screen, and keep the screen awake")
    driver.press("Esc")
    assert driver.window.isFullScreen() and guarded.preferences.get("kiosk", False)
    driver.press("Ctrl+Q", "Ctrl+Q", "Esc")
    assert driver.window.isVisible() and driver.sheet is None
    driver.press("Ctrl+Q", *PIN, "Enter")
    assert not driver.window.isVisible()


def test_the_journal_names_the_croupier_who_signed_on(driver, station):
    driver.press("F12", "F2")
    driver.type("Alena")
    driver.press("Enter", "Ctrl+1", "Space")
    assert station.table.past_rounds("roulette")[0].operator == "Alena"


def test_a_locked_table_takes_no_keys_or_scans_even_after_a_restart(guarded, open_window):
    jana, driver = register(guarded, "Jana"), open_window(guarded)
    driver.press("Ctrl+1", "F8", "A", "Tab", *"2468", "Enter")
    assert "Type the croupier's code, or the organiser's PIN." in driver.text()
    driver.close()
    driver = open_window(guarded)
    driver.press("Esc", "Space", "F9", "F1", "Enter")
    driver.scan(jana.badge)
    table = guarded.table.view("roulette")
    assert (table.seats, table.previous, driver.page.game) == ((), None, "roulette")
    driver.press(*"2468", "Enter")
    assert driver.sheet is None
    driver.press("F8", *PIN, "Enter")
    assert driver.sheet is None
    driver.press("F12", "F3")
    assert "Only an organiser may do this." in driver.text()


def test_a_game_with_guests_cannot_be_hidden(driver, station):
    seat_new_guest(station, "dice", "Jana")
    driver.press("F12")
    boxes = {box.text(): box for box in driver.page.findChildren(QCheckBox)}
    driver.click(boxes["Dice"])
    assert "Guests still sit" in driver.text()
    driver.click(boxes["Rings"])
    assert "dice" in driver.window.console.tabs and "rings" not in driver.window.console.tabs


def test_whoever_has_the_folder_can_reset_the_pin(tmp_path):
    with open_station(tmp_path) as station:
        station.set_pin(PIN)
        TableLock(station).sign_on("Alena", "2468")
        TableLock(station).lock()
    assert risa("pin", "reset", "--data", tmp_path).returncode == 0
    with open_station(tmp_path) as station:
        assert TableLock(station).secrets() == (False, False)
        assert not TableLock(station).locked and not station.table.identity.terms.pin


def test_damaged_settings_lock_the_table_and_are_told_until_they_are_checked(tmp_path, open_window):
    with open_station(folder := tmp_path / "laptop") as station:
        station.set_pin(PIN)
        station.preferences.set("backup_folder", str(tmp_path / "stick"))
    (file := folder / "laptop.json").write_bytes(file.read_bytes()[:-9])
    with open_station(folder) as station:
        station.sign_on("Kira")  # which writes a sound file
    with open_station(folder) as station:
        driver = open_window(station)
        assert "settings were damaged, so it has locked itself" in driver.text()
        driver.press("Enter")
        assert TableLock(station).locked
        driver.press(*PIN, "Enter", "F12")
        assert "backups go only to its own disk" in driver.text()
        driver.press("F5", *PIN, "Enter")
        assert "were lost" not in driver.text()
        driver.close()
