from contextlib import closing

import pytest
from PySide6.QtWidgets import QLineEdit

from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.games.attractions import art, board
from risa_desktop.ui.games.attractions.felt import AXLE
from risa_desktop.ui.parts.circles import towards
from risa_desktop.ui.parts.keys import key_label
from tests.evenings import card_of, change_rules, register
from tests.fair import FAIR, open_fair
from tests.hall import Hall


@pytest.fixture
def guests(station):
    open_fair(station)
    return [register(station, name) for name in ("Jana", "Petr")]


@pytest.fixture
def tab(guests, driver):
    driver.wait_until(lambda: has_tab(driver))
    driver.press("Ctrl+9")
    return driver.page


def credits(station, guests):
    return [card_of(station, guest).credits for guest in guests]


def has_tab(driver):
    return "attractions" in driver.window.console.tabs


def test_one_made_in_the_editor_gets_a_tab_and_a_key(station, driver):
    assert not has_tab(driver)
    driver.open("office")
    driver.click("House rules")
    driver.click("Attractions")
    driver.click("+ Quiz")
    driver.type("Trivia <b>")
    fields = {one.accessibleName(): one for one in driver.window.findChildren(QLineEdit)}
    fields["Outcome 1: Times the stake"].setFocus()
    driver.press("2", "Ctrl+S")
    assert "Trivia <b>: Nothing is staked here" in driver.text()
    driver.press("Backspace")
    driver.click("Add an outcome")
    driver.type("Half right")
    driver.press("Tab", "Tab", "5", "Ctrl+S")
    driver.wait_until(lambda: has_tab(driver))
    driver.press("Ctrl+9", "F1")
    assert key_label("Ctrl+1…9") in driver.text() and "Half right" in driver.text()
    driver.press("Esc")
    driver.scan(register(station, "Jana").badge)
    driver.press("C", "Enter")
    assert "Jana: Half right, prize 5" in driver.text()
    assert driver.page.seat.credits == 52


def test_the_tab_stays_until_its_guests_have_left(station, driver, tab, guests):
    driver.scan(guests[0].badge)
    driver.press("Enter")
    change_rules(station, "format = 1")
    driver.press("Space")
    assert "no attractions" in driver.text()
    assert tab.table.previous.status == "paid"
    driver.press("Enter")
    driver.wait_until(lambda: not has_tab(driver))


def test_two_share_a_spin_and_the_pointer_shows_what_was_paid(driver, tab, guests):
    for guest in guests:
        driver.scan(guest.badge)
    driver.press("1", "0", "Y", "Space")
    for _ in range(6):
        state = tab.table.previous.view
        pointed_at = art.wedge_at(state.attraction, towards(0, 100), tab.felt.turned())
        assert (len(state.entries), pointed_at) == (2, state.result)
        driver.press("5", "Y")
        driver.click_felt(AXLE)
    assert sum(seat.credits - 47 for seat in tab.table.seats) == sum(
        book.net
        for past in driver.station.table.past_rounds(tab.game)
        for book in past.books.values()
    )


def test_an_entered_outcome_is_changed_corrected_and_voided(driver, tab, guests):
    driver.scan(guests[0].badge)
    driver.press("F5", "R", "Enter", "2", "0", "A")
    assert "Jana: Nothing, loses 20" in driver.text()
    driver.click_felt(board.row_of(2, 3).center())
    assert "Jana: Jackpot, 20 × 1 + 10 = 30" in driver.text()
    driver.press("Enter")
    assert tab.seat.credits == 57
    driver.press("F6", "C", "B", "Enter", "Enter")
    assert tab.seat.credits == 67
    driver.press("F6", "V")
    driver.type("slip")
    driver.press("Enter")
    assert tab.seat.credits == 47


def test_a_capped_one_sends_the_guest_on(driver, tab, guests):
    driver.press("Z", "B")
    driver.scan(guests[0].badge)
    driver.press("A", "Enter", "B", "Enter", "A")
    assert "has had all their turns at “Quiz” (2)" in driver.text()
    assert tab.seat.credits == 57


def test_an_award_goes_to_one_scan_after_another_and_once_to_each(station, driver, tab, guests):
    driver.press("Ctrl+A", "Down", "Enter")
    for guest in (*guests, guests[0]):
        driver.scan(guest.badge)
    assert "Jana has had this one already." in driver.text()
    assert (credits(station, guests), tab.table.seats) == ([50, 50], ())
    station.table.void(station.table.past_rounds(tab.game)[-1].id, "wrong guest")
    driver.scan(guests[0].badge)
    assert credits(station, guests) == [50, 50]
    driver.press("Esc")
    driver.scan(guests[0].badge)
    assert tab.seat.credits == 50
    assert verify(station.folder.path).ok


def test_an_award_goes_to_everyone_and_is_taken_back(station, driver, tab, guests):
    driver.press("Ctrl+A", "E", "Enter")
    assert "2 guests got 10 each." in driver.text()
    assert credits(station, guests) == [57, 57]
    driver.press("Ctrl+A", "Del", "Enter")
    assert credits(station, guests) == [47, 47]


def test_a_joined_table_gives_awards_with_the_bank_in_reach_and_without(open_window, tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        change_rules(hall.bank, FAIR)
        jana, petr, eva = map(hall.register, ("Jana", "Petr", "Eva"))
        here, there = hall.join("here"), hall.join("there")
        there.sit("roulette", badge=eva.badge)
        driver = open_window(here)
        driver.press("Ctrl+9", "Ctrl+A", "Down", "E", "Enter", "Ctrl+A", "Enter")
        driver.scan(jana.badge)
        here.link.cut = True
        driver.scan(petr.badge)
        driver.press("Enter", "Enter")
        assert driver.page.seat.credits == 10
        driver.press("F4", "Enter")
        here.link.cut = False
        assert here.sync() and there.sync()
        assert [hall.card(guest).credits for guest in (jana, petr, eva)] == [60, 50, 50]
        assert hall.card(petr).chips_out == 10
        driver.close()
