import pytest

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.ui.table.history import PAGE_OF_ROUNDS
from tests.evenings import seat_new_guest, spin


@pytest.fixture
def jana(station):
    return seat_new_guest(station, "roulette", "Jana")


@pytest.fixture
def tab(driver, jana):
    return driver.open("roulette")


def test_a_real_number_can_be_taken_back_until_it_is_paid(driver, tab):
    driver.press("F5", "R", "Enter", "1", "0", "R", "Space", "2", "Enter")
    assert tab.round.status == "due"
    driver.press("F7", "1", "Enter", "Enter")
    assert tab.seat.credits == 57
    assert not driver.button("Undo").isEnabled()


def test_a_spin_on_screen_can_be_neither_taken_back_nor_corrected(driver, tab):
    driver.press("R", "Space", "Ctrl+Z")
    assert tab.felt.round.status == "paid"
    driver.press("F6")
    assert not driver.button("Correct the result").isEnabled()
    assert driver.button("Void").isEnabled()


def test_a_result_is_not_given_away_while_the_ball_rolls(driver, tab):
    driver.press("1", "0", "R", "Tab")
    driver.watching = True
    driver.press("Space")
    assert tab.felt.round.status == "paid" and tab.seat.credits == 57
    assert driver.button("Jana: 37") and "Jana:" not in driver.text()
    driver.press("Space")
    assert driver.button("Jana: 57") and "Jana: red, 10 × 2 = 20" in driver.text()
    assert len(tab.table.outcomes) == 1


def test_a_corrected_result_settles_the_same_bets_again(driver, station, jana):
    spin(station, 2, (jana, 10, "red"))
    tab = driver.open("roulette")
    driver.press("F6", "C")
    assert "Correction:" in driver.text()
    driver.click("Cancel")
    assert not tab.round.correcting
    driver.press("F6", "C", "1", "Enter", "Enter", "Enter")
    assert tab.seat.credits == 57
    assert [past.status for past in station.table.past_rounds("roulette")] == ["paid", "corrected"]


def test_voiding_needs_a_reason_and_shows_what_the_house_bears(driver, station, jana):
    spin(station, 1, (jana, 40, "red"))
    spin(station, 2, (jana, 80, "red"))
    tab = driver.open("roulette")
    driver.press("F6", "Down", "V", "Enter")
    assert driver.sheet.refusal.isVisible()
    driver.click("Wrong stake")
    driver.press("Enter")
    assert "The seats lacked 33 of it" in driver.text() and tab.seat.credits == 0
    station.sync()
    station.sync()  # the seat is asked first
    assert [notice.text.values["credits"] for notice in station.ask(Notices())] == [33]
    driver.press("F6", "Down")
    assert "Wrong stake" in driver.text() and not driver.button("Void").isEnabled()


def test_a_round_in_progress_is_voided(driver, station, jana):
    station.table.set_mode("roulette", "real")
    tab = driver.open("roulette")
    driver.press("9", "R", "Space", "F6", "V", "X", "Enter")
    assert (tab.round.status, tab.seat.credits) == ("blank", 47)


def test_an_old_round_is_found_and_stepped_through(driver, station, jana):
    first = spin(station, 7, (jana, 1, "7"))
    for _ in range(PAGE_OF_ROUNDS):
        spin(station, 0)
    driver.open("roulette")
    driver.press("F6", *["PgDown"] * 6)
    assert first in driver.text() and "Jana: number 7, 1 × 36 = 36" in driver.text()
    driver.press("Home")
    assert "Jana:" not in driver.text() and "1 / 3" in driver.text()
