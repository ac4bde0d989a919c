import pytest

from tests.evenings import card_of, register, seat_new_guest
from tests.hall import Hall
from tests.ui.driver import credits


def test_a_guest_is_found_without_accents_and_leaves_with_one_key(driver, station):
    register(station, "Petr Dvořák")
    sarka = register(station, "Šárka Černá")
    tab = driver.open("roulette")
    driver.press("F2")
    driver.type("cerna")
    driver.press("Enter")
    assert (tab.seat.who.name, driver.sheet) == ("Šárka Č.", None)
    assert card_of(station, sarka).wallet == 0
    driver.press("F4")
    station.sync()
    assert (credits(tab), card_of(station, sarka).wallet) == ([], 47)


def test_a_guest_may_bring_only_some_credits(driver, station):
    jana = register(station, "Jana")
    tab = driver.open("roulette")
    driver.press("F2", "J", "Tab", "2", "0", "Enter")
    assert (credits(tab), card_of(station, jana).wallet) == ([20], 27)


def test_a_walk_up_player_comes_and_goes_with_chips(driver):
    tab = driver.open("roulette")
    driver.press("F2", "F3")
    driver.click("One chip of 25 more")
    driver.click("One chip of 5 more")
    driver.press("Enter")
    assert credits(tab) == [30]
    driver.press("F4")
    assert "Hand over chips: 30" in driver.text()
    driver.press("Enter")
    assert (credits(tab), driver.sheet) == ([], None)


def test_chips_go_in_and_out_and_a_large_amount_asks_again(driver, station):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    driver.press("F3", "9", "9", "O")
    assert "has only 47" in driver.text()
    driver.press("Backspace", "O")
    assert "Hand over chips: 9" in driver.text()
    driver.press("Enter", "F3", *"5000", "Enter")
    assert "unusually large" in driver.text() and credits(tab) == [38]
    driver.press("Enter")
    assert (credits(tab), driver.sheet) == ([5038], None)


def test_enter_pressed_twice_buys_in_once(driver, station):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    driver.press("F3", "5")
    driver.press("Enter", "Enter", wait=False)
    driver.settle()
    assert credits(tab) == [52]


def test_twenty_seats_are_all_in_sight_and_each_can_be_clicked(driver, station):
    for number in range(20):
        station.table.walk_up("roulette", 100 + number)
    tab = driver.open("roulette")
    for place in (0, 7, 19):
        driver.click(f"Seat {place + 1}: {100 + place}")
        assert tab.seat.who.place == place
    driver.scan(register(station, "Jana").badge)
    assert len(tab.table.seats) == 20 and "20" in tab.toast.text()


def test_a_stake_is_set_by_touch_alone(driver, station):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    for button in ("Stake", "2", "3", "Set"):
        driver.click(button)
    assert tab.amount.value == 23
    for button, stake in (("More", 25), ("More", 30), ("More", 40), ("More", 47), ("Less", 40)):
        driver.click(button)
        assert tab.amount.value == stake


def test_a_tables_limits_may_only_narrow_the_houses(driver, station):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    driver.press("F5", "5", "Tab", *"5000", "Enter")
    assert "The house allows 1000 at most." in driver.text()
    driver.press("Backspace", "Backspace", "Backspace", "0", "Enter")
    assert tab.seat.stakes == (5, 47) and tab.round.settings.max_stake == 50


def test_a_name_with_markup_stays_text(driver, station):
    seat_new_guest(station, "roulette", "<h1>Q&A</h1>")
    driver.open("roulette")
    driver.press("R", "Space")
    assert "<h1>Q&A</h1>:" in driver.text()
    assert driver.page.side.results.height() < 120


@pytest.fixture
def hall(tmp_path):
    opened = Hall(tmp_path, f"sqlite:///{tmp_path}/bank.sqlite")
    yield opened
    opened.close()


@pytest.fixture
def table(hall):
    station = hall.join("Table 1")
    station.preferences.set("games", ["roulette", "darts"])
    return station


def test_a_joined_table_shows_only_its_games(table, open_window):
    assert list(open_window(table).window.console.tabs) == ["roulette", "darts", "station"]


def test_at_a_joined_table_a_name_needs_the_badges_ending(hall, table, open_window):
    jana, driver = hall.register("Jana"), open_window(table)
    driver.press("F2", "J", "Enter", *"XXX", "Enter")
    assert "does not end with" in driver.text() and jana.badge[-3:] not in driver.text()
    driver.press(*jana.badge[-3:], "Enter")
    assert credits(driver.page) == [47]


def test_with_the_bank_away_a_badge_plays_for_chips(hall, table, open_window):
    jana, driver = hall.register("Jana"), open_window(table)
    table.link.cut = True
    driver.scan(jana.badge)
    driver.press("2", "5", "Enter")
    assert credits(driver.page) == [25]
    table.link.cut = False
    table.sync()
    assert hall.card(jana).credits == 47 + 25


def test_with_the_bank_away_a_scan_does_not_interrupt_a_round(hall, table, open_window):
    jana, petr, driver = hall.register("Jana"), hall.register("Petr"), open_window(table)
    driver.scan(jana.badge)
    driver.press("1", "R")
    table.link.cut = True
    driver.scan(petr.badge)
    assert driver.sheet is None and "Press F2" in driver.text()
    driver.press("F2", "9", "Enter")
    assert credits(driver.page) == [46, 9]


@pytest.mark.parametrize(("key", "wallet", "chips"), [("Enter", 0, 47), ("W", 47, 0)])
def test_with_the_bank_away_leaving_offers_chips_first(
    hall, table, open_window, key, wallet, chips
):
    jana, driver = hall.register("Jana"), open_window(table)
    driver.scan(jana.badge)
    table.link.cut = True
    table.sync()
    driver.press("F4")
    assert "cannot be used elsewhere" in driver.text()
    driver.press(key)
    table.link.cut = False
    table.sync()
    assert (hall.card(jana).wallet, hall.card(jana).chips_out) == (wallet, chips)
