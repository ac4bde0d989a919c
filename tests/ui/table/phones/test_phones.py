import socket
from contextlib import contextmanager

import pytest
import zxingcpp
from PySide6.QtGui import QImage

from risa_desktop.laptop.preferences import Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.ui.table.phones.turn_clock import TurnClock
from tests.evenings import seat_new_guest
from tests.phones import MARKUP, Phone, Served


@pytest.fixture
def sheet(station, driver):
    station.preferences.set("phones", Serving(host=LOOPBACK, port=0))
    for name in (MARKUP, "Petr"):
        seat_new_guest(station, "holdem", name)
    driver.open("holdem")
    driver.press("Ctrl+P")
    assert driver.services.phones.server is None
    driver.click("Turn phones on")
    return driver.sheet


def codes_on(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    shape = image.height(), image.bytesPerLine()
    found = zxingcpp.read_barcodes(memoryview(bytes(image.constBits())).cast("B", shape))
    return {each.text for each in found}


def photographed(widget):
    return next(iter(codes_on(widget)), None)


@contextmanager
def scan(widget):
    address, code = photographed(widget).removeprefix("http://").split("/#")
    with Phone(address) as phone:
        assert phone.take_seat(code).is_success
        yield phone


def test_a_guest_scans_the_code_and_the_laptop_follows_their_move(driver, sheet):
    with scan(driver.window) as phone:
        driver.wait_until(lambda: not sheet.code.link)
        assert MARKUP in driver.text() and phone.scene()["me"]["name"] == MARKUP
        driver.press("Enter")
        assert "Petr" in driver.text() and photographed(driver.window)
        driver.press("Esc", "Space")
        assert phone.tap("Bet {n}", 9).is_success
        driver.wait_until(lambda: driver.page.round.view.to_call == 9)
        driver.settle()
        assert driver.button("Call 9")


def test_a_reset_shuts_the_phone_out_and_shows_a_new_code(driver, sheet):
    first = sheet.code.link
    with scan(driver.window) as phone:
        driver.press("R")
        assert "me" not in phone.scene()
        assert photographed(driver.window) not in (None, first)


def test_the_table_display_shows_a_code_only_when_asked(driver, sheet):
    display = driver.wiring.screens.table_display
    display.open_on(None, shared=True)
    driver.window.activateWindow()
    driver.settle()
    driver.press("Esc", "Ctrl+P")
    assert photographed(display) is None
    driver.click("Show on the table display")
    assert photographed(display) == driver.sheet.code.link
    assert display.headline().headline == f"{MARKUP}: scan this with your phone"
    driver.press("Esc")
    assert photographed(display) is None and display.felt.isVisible()


def test_phones_come_back_after_a_restart_until_they_are_turned_off(
    station, driver, sheet, open_window
):
    with scan(driver.window) as phone:
        driver.close()
        driver = open_window(station)
        driver.wiring.resume()
        driver.wait_until(lambda: driver.services.phones.server)
        assert phone.scene()["me"]["name"] == MARKUP
        driver.press("Ctrl+P")
        driver.click("Turn phones off")
        assert not station.preferences.get("phones", Serving()).on
        driver.click("Turn phones on")
        assert "me" not in phone.scene()


def test_a_port_that_is_taken_gives_way_to_the_next(station, driver):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port, host = taken.getsockname()[1], driver.services.phones
        station.preferences.set("phones", Serving(host=LOOPBACK, port=port))
        host.switch_on()
    assert station.preferences.get("phones", Serving()).port == host.server.address.port > port


def test_the_croupiers_next_key_deals_and_keeps_a_stake_from_a_phone(station, driver):
    with Served(station) as served:
        phone = served.guest("blackjack", "Jana")
        tab = driver.open("blackjack")
        phone.tap("Stake {n}", 23)
        driver.wait_until(lambda: tab.round.books)
        driver.press("Space")
    shown = station.table.view("blackjack").shown
    assert shown.view.dealt and shown.books[phone.sitting].staked == 23


def test_the_felt_shows_the_clock_beside_the_guest_who_is_to_act(driver, sheet):
    with scan(driver.window) as phone:
        driver.click("40 s")
        driver.press("Esc", "Space")
        felt = driver.page.felt
        clock = felt.findChild(TurnClock)
        driver.wait_until(clock.isVisible)
        assert clock.geometry().intersects(felt.widget_area(felt.seat_area(felt.round.to_act)))
        assert 30 < clock.clock.left <= 40
        phone.tap("Bet {n}", 9)
        driver.wait_until(clock.isHidden)  # the next guest has no phone
