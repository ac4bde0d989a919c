"""Phones for the whole hall, as the organiser, the cashier and the croupier meet them."""

import re
from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.passes import GetPass
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.ui.games.roulette import countdown
from risa_desktop.ui.table import idle
from tests.evenings import card_of, register
from tests.phones import PassPhone, table_code
from tests.ui.pages.office.printing.test_printing import codes_in, text_of
from tests.ui.table.phones.test_phones import codes_on


@pytest.fixture
def host(station, driver):
    PHONES.write(station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
    driver.services.phones.resume()
    return driver.services.phones


@pytest.fixture
def jana(station, driver, host):
    station.ask(SwitchPhones(True))
    driver.wait_until(lambda: host.home_page)
    with PassPhone(host.home.address) as phone:
        phone.card = register(station, "Jana")
        phone.join(station.ask(GetPass(phone.card.id)).code)
        yield phone


def sit(driver, phone, game):
    tab = driver.open(game)
    driver.services.phones.follow()
    seat = phone.sit(table_code(driver.services.station))
    driver.wait_until(lambda: tab.table.seats)
    return tab, closing(seat)


def test_the_organiser_turns_phones_on_once_and_prints_what_a_guest_needs(
    station, driver, host, tmp_path
):
    register(station, "Jana")
    driver.open("office")
    driver.click("Printing")  # its badges get their strips later
    driver.open("station")
    driver.click("Phones")
    page = driver.page.current
    assert host.server is None
    page.wifi.setText("Risa")
    page.password.setText("kratke")
    driver.click("Save")
    assert "8 to 63" in driver.text()
    page.password.setText("engage!!")
    driver.click("Save")
    driver.click("Turn phones on")
    driver.wait_until(lambda: "at every table" in driver.text())
    door = {"WIFI:T:WPA;S:Risa;P:engage!!;;", host.home_page}
    assert codes_on(driver.window) == door

    driver.click("Print the card")
    printing = driver.page.current
    printing.save(tmp_path / "cards.pdf")
    driver.wait_until(lambda: "2 pages" in driver.text())
    assert list(map(set, codes_in(tmp_path / "cards.pdf"))) == [door, {host.table_link}]
    assert "TURN MOBILE DATA OFF" in text_of(tmp_path / "cards.pdf")

    driver.click("Badges")
    printing.save(tmp_path / "badges.pdf")
    driver.wait_until(lambda: "1 page" in driver.text())
    (strip,) = re.findall(r"(?:[A-Z0-9]{3}\W){2}[A-Z0-9]{3}", text_of(tmp_path / "badges.pdf"))
    with PassPhone(host.home.address) as phone:
        assert phone.join(strip).json()["wallet"]["name"] == "Jana"


def test_the_cashier_hands_out_a_pass_and_revokes_it_without_holding_the_queue_up(
    station, driver, host, jana
):
    petr = register(station, "Petr")
    driver.open("cashier")
    driver.scan(jana.card.badge)
    driver.press("Ctrl+P")
    (link,) = codes_on(driver.window)
    with PassPhone(host.home.address) as new:
        assert new.join(link.removeprefix(f"{host.home_page}#code=")).is_success
        driver.wait_until(lambda: "The phone has joined." in driver.text())
        assert codes_on(driver.window) == set() and "wallet" not in jana.home()
        driver.press("Ctrl+P", "Del")
        driver.wait_until(lambda: "wallet" not in new.home())
    driver.press("Ctrl+P")
    driver.scan(petr.badge)
    assert driver.sheet is None and "Petr" in driver.page.guest_panel.accessibleName()


def test_the_croupier_sees_who_sat_down_and_can_refuse_them_or_turn_that_off(
    station, driver, host, jana
):
    tab, seat = sit(driver, jana, "holdem")
    with seat as phone:
        driver.wait_until(lambda: "Sat down by phone: Jana" in driver.text())
        driver.press("Ctrl+P")
        driver.press("T")
        assert codes_on(driver.window) == {host.table_link}
        driver.press("T", "Del")
        assert phone.scene()["headline"] == "The croupier has declined"
    assert card_of(station, jana.card).wallet == 47 and not tab.table.seats
    driver.press("Ctrl+P")
    driver.click("40 s")
    driver.click("Guests may seat themselves")
    assert (host.table_link, host.server.self_seating.game) == ("", "")
    assert host.server.table.turn_seconds == 40


def test_a_scan_brings_back_a_guest_who_sits_out(driver, jana):
    tab, seat = sit(driver, jana, "blackjack")
    with seat as phone:
        phone.errand("sit_out")
        driver.wait_until(lambda: tab.seat.sitting_out)
        driver.scan(jana.card.badge)
        assert phone.tap("Stake {n}", 10).is_success


def test_one_key_counts_down_and_spins_and_the_phone_waits_for_the_ball(driver, jana, monkeypatch):
    tab, seat = sit(driver, jana, "roulette")
    with seat as phone:
        phone.bet(5, "red")
        driver.wait_until(lambda: tab.round.books)
        driver.press("T")
        assert 0 < phone.get("/scene").json()["clock_ms"] <= 15_000
        driver.press("T")
        assert "clock" not in phone.scene()
        monkeypatch.setattr(countdown, "SECONDS", 0.05)
        driver.watching = True
        driver.press("T")
        driver.wait_until(lambda: tab.felt.revealing)
        assert phone.scene()["headline"] == "The ball is rolling"
        tab.felt.skip()
        assert phone.scene()["felt"]["landed"] == tab.table.outcomes[-1]


@pytest.mark.parametrize("key", ["F1", "F6", "F8"])
def test_the_countdown_spins_nothing_under_a_sheet_or_the_lock(driver, jana, monkeypatch, key):
    driver.station.set_pin("1234")
    tab, seat = sit(driver, jana, "roulette")
    with seat as phone:
        phone.bet(5, "red")
        driver.wait_until(lambda: tab.round.books)
        driver.press("T", key)
        assert driver.sheet and "clock" in phone.scene()
        monkeypatch.setattr(countdown.QDeadlineTimer, "hasExpired", lambda _: True)
        driver.wait_until(lambda: "clock" not in phone.scene())
        driver.settle()
        assert tab.round.books and not tab.table.outcomes


def test_the_guests_screens_show_the_way_in(driver, host, jana, monkeypatch):
    monkeypatch.setattr(idle, "PAGE_MS", 50)
    driver.open("roulette")
    board, display = driver.wiring.screens.leaderboard, driver.wiring.screens.table_display
    for screen in (board, display):
        screen.open_on(None, shared=True)
        screen.resize(1280, 720)
    driver.wait_until(lambda: board.board and display.idle and display.idle.isVisible())
    assert codes_on(board) == {host.home_page}
    driver.wait_until(lambda: codes_on(display) == {host.home_page, host.table_link})
    with sit(driver, jana, "roulette")[1]:
        driver.wait_until(display.idle.isHidden)
        assert codes_on(display) == {host.table_link}
