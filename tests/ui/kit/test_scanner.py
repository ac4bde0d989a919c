import threading

import pytest

from risa_desktop.floor.bank.guests.packs import Register
from tests.evenings import register, seat_new_guest
from tests.ui.driver import seated

CZECH_LAYOUT = str.maketrans("1234567890yz", "+ěščřžýáíézy")


@pytest.fixture
def jana(station):
    return register(station, "Jana", 200)


@pytest.mark.parametrize("enter", [True, False])
@pytest.mark.parametrize("caps_lock", [True, False])
def test_a_badge_is_read_under_the_czech_layout(driver, jana, enter, caps_lock):
    assert any(map(str.isdigit, jana.badge))
    typed = jana.badge.lower().translate(CZECH_LAYOUT)
    driver.open("roulette")
    driver.scan(typed.upper() if caps_lock else typed, enter=enter)
    assert seated(driver) == ["Jana"]


def test_a_ticket_with_y_and_z_swapped_is_read(driver, station):
    station.ask(Register("Yvona", "", "zy12xyz789"))
    driver.open("roulette")
    driver.scan("zy12xyz789".translate(CZECH_LAYOUT))
    assert seated(driver) == ["Yvona"]


def test_a_stake_is_typed_on_the_czech_top_row(driver, jana):
    tab = driver.open("roulette")
    driver.scan(jana.badge)
    driver.type("+ěř")
    driver.press("R")
    assert tab.round.books[tab.seat.id].staked == 125


def test_a_scan_neither_types_into_a_field_nor_presses_a_button(driver, station, jana):
    seat_new_guest(station, "roulette", "Petr")
    tab = driver.open("roulette")
    driver.press("F3")
    driver.type("čé")
    driver.scan(jana.badge)
    assert driver.sheet.counter.total.text() == "40"
    driver.button("Buy in").setFocus()
    driver.scan(register(station, "Ota").badge)
    assert seated(driver) == ["Petr", "Jana", "Ota"]
    assert tab.table.seats[0].credits == 47
    assert tab.round.status == "blank" and tab.table.previous is None


def test_the_scan_after_an_invalid_one_works(driver, jana):
    driver.open("roulette")
    driver.scan("NOT-A-BADGE")
    assert "not on the list" in driver.text()
    driver.scan(jana.badge)
    assert seated(driver) == ["Jana"]
    assert "not on the list" not in driver.text()


@pytest.mark.parametrize("suffix", ["Down", "Tab", "Ctrl+J", "Esc"])
def test_a_scanners_second_suffix_does_not_wipe_the_refusal(driver, suffix):
    driver.open("roulette")
    driver.scan("NOT-A-BADGE", then=[suffix])
    assert "not on the list" in driver.text()


def test_a_held_key_acts_once(driver):
    tab = driver.open("roulette")
    driver.hold("Space")
    driver.repeat("Space", 3)
    driver.let_go("Space")
    assert len(tab.table.outcomes) == 1


def test_keys_typed_while_a_move_is_stored_are_kept_in_order(driver, station):
    for name in ("Jana", "Petr", "Ota"):
        seat_new_guest(station, "roulette", name)
    tab = driver.open("roulette")
    slow_disk = threading.Event()
    tab.on_table(slow_disk.wait)
    driver.press("5", "R", wait=False)
    driver.press("7", "B", "1", "2", "O", wait=False)
    slow_disk.set()
    driver.settle()
    typed = [(bet.amount, bet.spot) for bet in tab.round.view.bets]
    assert typed == [(5, "red"), (7, "black"), (12, "odd")]


def test_play_goes_on_while_the_bank_is_slow(driver, station):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    slow_bank = threading.Event()
    tab.on_bank(slow_bank.wait)
    try:
        driver.press("5", "R", wait=False)
        driver.wait_until(lambda: tab.round.books)
    finally:
        slow_bank.set()
