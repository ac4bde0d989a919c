import pytest

from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.ui.games.darts.board import point_in
from risa_desktop.ui.games.darts.felt import CENTRE, ZOOM
from tests.evenings import card_of, register


@pytest.fixture
def jana(station):
    return register(station, "Jana", 0)


@pytest.fixture
def tab(driver, jana):
    page = driver.open("darts")
    driver.scan(jana.badge)
    return page


def stage_point(field):
    return CENTRE + point_in(field) * ZOOM


def points(tab):
    return [throw.points for throw in tab.felt.round.view.throws]


def test_three_clicks_and_enter_win_a_coupon(station, driver, tab, jana):
    for field in ("T20", "miss", "25"):
        driver.click_felt(stage_point(field))
    assert "Jana: 60 + 0 + 25 = 85, a coupon" in driver.text()
    driver.press("Enter")
    assert tab.felt.round.coupon
    assert card_of(station, jana).holds_coupon
    assert "The guest holds a coupon." in driver.text()


def test_typed_and_disputed_throws(driver, tab):
    driver.press("Enter", "2", "1", "Enter")
    assert "The board has no 21." in driver.text()
    driver.press("D", "1", "6", "Enter", "X", "2", "0", "T", "2", "0", "Enter")
    assert (points(tab), tab.round.view.needed) == ([32, 20], 13)
    driver.press("M", "Enter")
    assert "52, short by 13" in driver.text()
    assert tab.felt.round.coupon is None


def test_a_throw_is_taken_back_corrected_and_voided(station, driver, tab, jana):
    driver.press("Enter", "5", "0", "Enter", "1", "Enter", "F7", "2", "Enter", "M", "Enter")
    assert points(tab) == [50, 2, 0]
    driver.press("F6", "C", "7", "D", "Enter", "Enter")
    assert card_of(station, jana).holds_coupon
    driver.press("F6", "V")
    driver.click("Wrong player")
    driver.press("Enter")
    assert not card_of(station, jana).holds_coupon


def test_it_says_why_a_guest_may_not_throw(station, driver, tab):
    driver.scan(register(station, "Petr").badge)
    assert "Darts are for guests with no credits, and this one has 47." in driver.text()
    assert [seat.who.name for seat in tab.table.seats] == ["Jana"]


def test_drawn_chips_need_their_own_confirmation(station, driver, tab):
    petr = register(station, "Petr")
    station.ask(DrawChips(petr.id, 47))
    driver.scan(petr.badge)
    driver.press("Enter")
    driver.click_felt(stage_point("T20"))
    assert tab.round.status == "blank"
    driver.press("G", "2", "0", "T")
    assert points(tab) == [60]


def test_the_first_key_of_a_throw_starts_the_round(driver, tab):
    driver.press("2", "0", "T", "M", "5", "Enter", wait=False)
    driver.settle()
    assert points(tab) == [60, 0, 5]
