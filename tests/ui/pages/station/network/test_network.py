import socket
from contextlib import closing

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import HOSTING
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.client import connect
from risa_desktop.network.joining import join
from risa_desktop.ui.pages.station.network.code_sheet import CodeSheet
from risa_desktop.ui.pages.station.network.page import NetworkPage
from risa_desktop.ui.shell.status_light import StatusLight
from tests.evenings import Clock, card_of, register, seeded, spin
from tests.loopback import Hall
from tests.programs import free_port
from tests.ui import webcam
from tests.ui.kit.test_camera import Webcams


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def laptop(tmp_path):
    """Opens a laptop that keeps to loopback, whether it hosts or searches."""
    opened = []

    def open_one(name, surroundings=None):
        opened.append(station := open_station(tmp_path / name, connect, surroundings))
        if HOSTING.read(station.preferences).host != LOOPBACK:
            remember_hosting(station.preferences, host=LOOPBACK, port=free_port())
        station.sync()
        return station

    yield open_one
    for station in opened:
        station.close()


@pytest.fixture
def cashier(laptop, clock, tmp_path):
    return laptop("cashier", seeded(tmp_path, clock))  # a key that no other test's bank has


@pytest.fixture
def hall(cashier, tmp_path):
    with Hall(cashier.bank, tmp_path) as served:
        yield served


@pytest.fixture
def at_hall_page(laptop, open_window):
    def open_page(station):
        driver = open_window(station)
        driver.press("F12", "Alt+3")
        return driver

    return open_page


def part(driver):
    return driver.window.findChild(NetworkPage).part


def light(driver):
    return driver.window.findChild(StatusLight).accessibleName()


def choose_file(driver, path):
    dialog = driver.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()
    driver.window.activateWindow()
    driver.settle()


def reopen_after(driver, act):
    """Does what the program does when a page asks it to reopen the evening."""
    asked = []
    driver.services.reopen.connect(asked.append)
    act()
    driver.wait_until(lambda: asked)
    driver.close()
    driver.station.close()
    asked[0]()


def listens(station):
    with closing(socket.socket()) as probe:
        return probe.connect_ex((LOOPBACK, HOSTING.read(station.preferences).port)) == 0


def test_the_bank_listens_only_while_it_is_shared_and_remembers_that(cashier, at_hall_page):
    driver = at_hall_page(cashier)
    driver.wiring.bank_host.resume()
    assert (listens(cashier), light(driver)) == (False, "")
    driver.press("F2")
    assert listens(cashier)
    driver.close()
    assert not listens(cashier)

    driver = at_hall_page(cashier)
    driver.wiring.resume()
    driver.wait_for_text(f"The bank is at 127.0.0.1:{HOSTING.read(cashier.preferences).port}")
    assert light(driver) == "Bank, no tables yet"
    driver.click("Stop sharing")
    driver.press("Enter")
    assert (listens(cashier), HOSTING.read(cashier.preferences).on) == (False, False)


def test_another_port_is_offered_when_the_usual_one_is_taken(cashier, at_hall_page):
    driver, other = at_hall_page(cashier), free_port()
    with socket.create_server((LOOPBACK, HOSTING.read(cashier.preferences).port)):
        driver.press("F2")
    assert "is in use" in driver.text()
    driver.type(str(other))
    driver.press("Enter")
    assert (HOSTING.read(cashier.preferences).port, listens(cashier)) == (other, True)


def test_sharing_needs_the_pin(cashier, at_hall_page):
    cashier.set_pin("4747")
    cashier.guard.lock()
    driver = at_hall_page(cashier)
    driver.press("F2")
    assert not listens(cashier)
    driver.type("4747")
    driver.press("Enter")
    driver.wait_until(lambda: listens(cashier))


def test_a_further_desk_shows_a_code_and_sees_it_used(hall, at_hall_page, tmp_path):
    driver = at_hall_page(hall.station("Door", role="desk"))
    driver.press("F2")
    assert str(hall.address) in driver.text()
    first = driver.sheet.code
    assert join(tmp_path / "new", str(hall.address), first, "Dice").pairing.role == "table"
    driver.wait_for_text("Joined: Dice")
    driver.click("As a further cashier")
    assert driver.sheet.code in driver.text()
    assert hall.join("Bar", driver.sheet.code).pairing.role == "desk"


def test_a_croupier_joins_with_the_code_alone_on_a_czech_keyboard(hall, laptop, at_hall_page):
    driver, code = at_hall_page(laptop("new")), hall.code()
    driver.press("F3")
    driver.type(code.lower().replace("-", "").translate(str.maketrans("1234567890", "+ěščřžýáíé")))
    assert driver.sheet.code.text() == code
    driver.click("Dice")
    reopen_after(driver, lambda: driver.press("Enter"))

    driver = at_hall_page(laptop("new"))
    assert (driver.station.name, list(driver.window.console.tabs)) == ("Dice", ["dice", "station"])
    assert light(driver) == "Online, nothing waits"


def test_an_evening_is_set_aside_only_after_a_question(hall, laptop, at_hall_page):
    driver = at_hall_page(laptop("used"))
    register(driver.station, "Worf")
    driver.press("F3")
    driver.sheet.address.setText(str(hall.address))
    driver.scan(hall.code(), enter=False)
    driver.press("Enter")
    assert "holds another evening" in driver.text()
    reopen_after(driver, lambda: driver.click("Set it aside and join"))
    assert laptop("used").role == "table"


def test_the_cashier_recovers_a_dead_table_and_sees_the_difference(
    hall, cashier, clock, at_hall_page
):
    jana, table = register(cashier, "Jana"), hall.station("Wheel")
    sitting = table.sit("roulette", badge=jana.badge)
    table.sync()
    clock.seconds += 300
    driver = at_hall_page(cashier)
    driver.press("Down")
    floor = part(driver)
    rows = [shown.rows.spoken(shown.rows.items[-1]) for shown in (floor.stations, floor.seats)]
    assert rows == ["Wheel, Table, ○ Out of reach, 5 min ago, 1, 47, ?", "Jana, Roulette, 47"]
    driver.click("Recover seats")
    driver.press("Enter")
    assert card_of(cashier, jana).wallet == 47

    spin(table, 2, (sitting, 7, "red"))
    table.sync()
    driver.press("F6")
    driver.wait_for_text("paid as 47, and really held 40")
    assert card_of(cashier, jana).wallet == 40
    driver.press("Enter")
    assert not driver.button("Mark all as read").isEnabled()


def test_a_station_is_renamed_and_disconnected(hall, cashier, at_hall_page):
    table, driver = hall.station("Wheel"), at_hall_page(cashier)
    assert not driver.button("Disconnect").isEnabled()
    driver.press("Down", "Ctrl+R")
    driver.type("Zero")
    driver.press("Enter")
    table.sync()
    assert table.name == "Zero"
    driver.click("Disconnect")
    driver.press("Enter")
    assert not table.sync()


def test_an_offline_table_says_what_waits_and_hands_it_over_in_a_file(
    hall, cashier, at_hall_page, tmp_path
):
    jana, table = register(cashier, "Jana"), hall.station("Wheel")
    sitting = table.sit("roulette", badge=jana.badge)
    hall.stop()
    spin(table, 1, (sitting, 10, "red"))
    table.table.leave(sitting)
    table.sync()
    driver = at_hall_page(table)
    assert light(driver) == "Offline, 57 credits wait, 1 round waits"
    driver.press("Ctrl+S")
    choose_file(driver, tmp_path / "stick.jsonl")
    driver.wait_for_text("Saved: stick.jsonl")
    driver.close()

    driver = at_hall_page(cashier)
    for news in ("Wheel: 4 new records", "Wheel: 0 new records"):
        driver.click("Read a journal")
        choose_file(driver, tmp_path / "stick.jsonl")
        driver.wait_for_text(news)
        assert card_of(cashier, jana).wallet == 57


def test_a_new_address_is_typed_at_the_table(hall, at_hall_page):
    driver, wifi = at_hall_page(hall.station("Wheel")), hall.wifi()
    driver.press("Enter")
    driver.type(str(wifi.address))
    driver.press("Enter")
    assert "The bank is there." in driver.text()
    assert driver.station.table.identity.pairing.address == str(wifi.address)


def test_a_backup_from_the_chosen_folder_is_restored_on_a_spare_laptop(
    hall, cashier, laptop, at_hall_page, tmp_path
):
    jana, _ = register(cashier, "Jana"), hall.join("Silent")
    (tmp_path / "file").touch()
    driver = at_hall_page(cashier)
    driver.press("F7", "F3")
    choose_file(driver, tmp_path / "file" / "stick")
    driver.wait_for_text("cannot be used")
    assert cashier.preferences.get("backup_folder", "") == ""
    driver.click("Choose a folder")
    choose_file(driver, tmp_path / "stick")
    driver.wait_for_text("The backup is up to date.")
    driver.close()

    driver = at_hall_page(laptop("spare"))
    driver.press("F7", "Ctrl+O")
    choose_file(driver, next((tmp_path / "stick").glob("*.zip")))
    reopen_after(driver, lambda: driver.click("Restore and share"))
    spare = laptop("spare")
    assert (card_of(spare, jana).credits, HOSTING.read(spare.preferences).on) == (47, True)
    assert [line.behind for line in spare.ask(ListStations())] == [False, True]
    driver = at_hall_page(spare)
    driver.click("Stop waiting")
    driver.press("Enter")
    assert not spare.ask(GetEvening()).catching_up


def test_a_table_of_another_evening_does_not_promise_to_catch_up(hall, laptop, at_hall_page):
    table = hall.station("roulette")
    hall.serve(hall.address.port, laptop("stranger").bank)
    table.sync()
    driver = at_hall_page(table)
    assert light(driver).startswith("Other evening")
    assert "Nothing played here is sent" in driver.text() and "by itself" not in driver.text()


def test_the_camera_reads_the_pairing_code_off_the_cashiers_screen(
    hall, laptop, open_window, cashier, monkeypatch
):
    webcams, joined = Webcams(monkeypatch), []
    webcams.names = ["Built-in"]
    sheet = CodeSheet((desk := open_window(cashier)).page, [hall.address] * 3)
    desk.settle()
    shown = sheet.square.grab().toImage().scaledToWidth(730)  # 73 mm, on a 15-inch screen
    driver = open_window(laptop("new"))
    driver.services.reopen.connect(joined.append)
    driver.press("F12", "Alt+3", "F3", "F2")
    seen = webcam.scene(np.random.default_rng(1), webcam.VGA, webcam.Held(shown, 350))
    webcams.show(driver, seen, lambda: "The code is here" in driver.text())
    driver.press("Enter")
    assert joined and len(cashier.ask(ListStations())) == 2
