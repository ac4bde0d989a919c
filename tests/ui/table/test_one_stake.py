"""Mending one guest's stake, at the table and in the office, and seeing first who gains."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from risa_desktop.floor.bank.tables.disputes import GetRound
from risa_desktop.office.requests.journal import ReadLedger
from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.kit.pin import PinSheet
from tests.evenings import card_of, register, spin


@pytest.fixture
def guests(station):
    return [register(station, name, 100) for name in ("Jana", "Petr", "Worf")]


@pytest.fixture
def seats(station, guests):
    """Jana has won 350 on seventeen and Petr 20 on black. Worf has looked on."""
    seats = [station.sit("roulette", badge=guest.badge) for guest in guests]
    spin(station, 17, (seats[0], 10, "17"), (seats[1], 20, "black"))
    return seats


def credits(station, guests):
    assert station.sync() and not verify(station.folder.path).problems
    return [card_of(station, guest).credits for guest in guests]


def notes(station, guest):
    return {line.note for line in station.ask(ReadLedger()).lines if line.guest == guest.id}


def test_a_stake_is_given_to_its_owner_after_the_wrong_guest_has_left(
    driver, station, guests, seats
):
    station.table.leave(seats[0])
    driver.open("roulette")
    driver.press("F6", "S", "Down", "Tab", "Down", "Down")
    assert "Worf gets 350\nJana (has left) gives back 350" in driver.text()
    assert credits(station, guests) == [450, 120, 100]
    driver.press("Enter")
    assert credits(station, guests) == [100, 120, 450]
    lines = station.ask(ReadLedger()).lines
    assert [line.note for line in lines if line.kind == "adjustment"] == ["Wrong player"]


def test_a_real_bet_gets_another_amount_and_spot(driver, station, guests, seats):
    driver.open("roulette")
    driver.press("F6", "S", "Down", "Down", "Tab", "Tab", "5", "0", "0")
    assert "100" in driver.text() and not driver.button("Change the stake").isEnabled()
    driver.press("Backspace", "Tab", "Up")
    assert "Petr gives back 70" in driver.text()
    driver.press("Enter")
    assert credits(station, guests) == [450, 50, 100]
    assert "Wrong stake" in notes(station, guests[1])


def test_a_spin_on_screen_needs_the_pin_and_its_bet_can_only_go(driver, station, guests):
    for guest in guests:
        station.sit("roulette", badge=guest.badge)
    driver.open("roulette")
    driver.press("R", "B", "Space")
    petr = credits(station, guests)[1]
    station.set_pin("4747")
    station.guard.lock()
    driver.press("F6", "S")
    assert not driver.sheet.amount.isVisible()
    driver.press("Down", "Tab", "Down", "Enter")
    assert isinstance(driver.sheet, PinSheet)
    driver.type("4747")
    driver.watching = True
    driver.press("Enter")
    assert not driver.page.felt.moving  # the ball is not thrown again
    assert credits(station, guests) == [100, petr, 100]


def test_enter_in_an_open_list_only_chooses(driver, station, guests, seats):
    driver.open("roulette")
    driver.press("F6", "S", "Down", "Tab")
    driver.pick(driver.sheet.owner, "Down")
    assert "Jana gives back 350" in driver.text()
    assert credits(station, guests) == [450, 120, 100]


def test_the_office_takes_a_stake_out(driver, station, guests, seats):
    station.sync()
    driver.window.console.open_page("office/journal")
    driver.settle()
    driver.press("Down", "Enter", "S", "Down", "Tab", "Down")
    assert "Jana gives back 350\nThe house gets 350" in driver.text()
    driver.press("Enter")
    assert credits(station, guests) == [100, 120, 100]


def test_a_void_and_a_correction_first_show_who_gains(driver, station, guests, seats):
    station.table.leave(seats[1])
    driver.open("roulette")
    driver.press("F6", "V")
    assert "Petr (has left) gives back 20\nJana gives back 350" in driver.text()
    driver.press("Esc", "F6", "C", "2", "Enter", "Enter")
    assert "Jana gives back 360\nThe house gets 360" in driver.text()
    assert credits(station, guests) == [450, 120, 100]
    driver.type("misread")
    driver.press("Enter")
    assert credits(station, guests) == [90, 120, 100]
    assert "misread" in notes(station, guests[0])


def test_an_unpaid_win_is_no_part_of_what_a_void_takes_back(driver, station, seats):
    driver.open("roulette")
    driver.press("A", "Space", "1", "7", "Enter", "F6", "V")
    assert "Jana gets 10" in driver.text()


def test_a_mended_round_keeps_its_place(driver, station, seats):
    table = station.table
    spin(station, 8, (seats[1], 5, "red"))
    spin(station, 11, (seats[1], 5, "red"))
    tab = driver.open("roulette")
    driver.press("F6", "Down", "Down", "S", "Down", "Tab", "Down", "Enter")
    assert "The stake is changed." in driver.text()
    assert tab.table.outcomes == ("17", "8", "11") and tab.felt.round.view.number == 11
    listed = [(past.outcome, past.status) for past in table.past_rounds("roulette")]
    assert listed == [("11", "paid"), ("8", "paid"), ("17", "paid"), ("17", "corrected")]
    assert [past.status for past in table.past_rounds("roulette", 1, 3)] == ["corrected"]
    driver.press("F6", "V")
    driver.click("Wrong stake")
    driver.press("Enter")
    assert tab.table.outcomes == ("17", "8")


def test_a_past_round_keeps_the_seat_of_a_guest_who_has_moved_on(station, guests, seats):
    station.sit("rings", badge=guests[1].badge)
    assert station.sync()
    (here,) = station.table.past_rounds("roulette")
    for played in (here, station.ask(GetRound(here.id))):
        assert {who.name: who.place for who in played.who.values()} == {"Jana": 0, "Petr": 1}


def test_esc_goes_back_to_the_past_rounds(driver, seats):
    driver.open("roulette")
    for key in "SV":
        driver.press("F6", key, "Esc")
        assert driver.sheet.accessibleName() == "Past rounds"
        driver.press("Esc")
        assert driver.sheet is None


def test_nothing_moves_when_a_sheet_refuses(driver, seats):
    def places():
        pills = driver.sheet.findChildren(QAbstractButton)
        return [pill.mapTo(driver.window, pill.rect().center()) for pill in pills]

    driver.open("roulette")
    for keys in (("F6", "V"), ("Esc", "Esc", "F3")):
        driver.press(*keys)
        before = places()
        driver.press("Enter")
        assert driver.sheet.refusal.isVisible() and places() == before
