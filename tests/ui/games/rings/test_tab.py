import pytest
from PySide6.QtCore import QPointF

from risa_desktop.ui.games.rings.art import FOOT
from tests.evenings import register


@pytest.fixture
def tab(station, driver):
    page = driver.open("rings")
    driver.scan(register(station, "Jana").badge)
    return page


def test_ring_by_ring_with_the_mouse(driver, tab):
    driver.click("More")
    driver.click("Start throwing")
    driver.click_felt(FOOT + QPointF(250, 0))
    driver.click_felt(FOOT)
    assert tab.round.view.misses == 1
    assert "Jana: a hit, 10 × 10 = 100" in driver.text()
    driver.click("Pay")
    assert tab.seat.credits == 137


def test_seven_misses_lose_the_stake(driver, tab):
    driver.press("2", "0", "Enter", *["Space"] * 7)
    assert "Jana: no hit, loses 20" in driver.text()
    driver.press("Enter")
    assert tab.seat.credits == 27


def test_one_key_is_taken_back_corrected_and_voided(driver, tab):
    driver.press("W", "F7", "L", "Enter")
    assert tab.seat.credits == 42
    driver.press("F6", "C", "W", "Enter", "Enter")
    assert tab.seat.credits == 92
    driver.press("F6", "V")
    driver.click("Wrong player")
    driver.press("Enter")
    assert tab.seat.credits == 47


def test_a_wrong_stake_enters_nothing(driver, tab):
    driver.press("4", "W")
    assert "The least stake is 5." in driver.text()
    assert tab.round.status == "blank"
