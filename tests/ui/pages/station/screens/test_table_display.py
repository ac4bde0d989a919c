import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from risa_desktop.rules.catalogue import GAMES
from tests.evenings import seat_new_guest, spin

MARKUP = "<b>Q</b>&amp;"  # a longer name would be shortened


@pytest.fixture
def display(driver):
    driver.press("F12")
    driver.click("Screens")
    driver.press("F2")
    driver.window.activateWindow()
    return driver.wiring.screens.table_display


def follow(driver, display, game):
    page = driver.open(game)
    driver.wait_until(lambda: display.felt and display.felt.table.game == game)
    return page


def test_it_shows_a_result_with_names_as_text_and_no_controls(station, driver, display):
    spin(station, 1, (seat_new_guest(station, "roulette", MARKUP), 25, "red"))
    driver.settle()
    assert display.headline().detail == f"{MARKUP} wins 25"
    assert [row.fate.why for row in display.listed()] == ["red, 25 × 2 = 50"]
    assert not display.felt.interactive
    assert display.findChildren(QAbstractButton) + display.findChildren(QLabel) == []


def test_it_draws_every_game(driver, display):
    pictures = set()
    for game in GAMES:
        display.choose(game)
        driver.settle()
        image = display.felt.grab().toImage()
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(GAMES)


def test_a_peek_on_the_laptop_never_reaches_it(station, driver, display):
    for name in ("Jana", "Petr"):
        seat_new_guest(station, "holdem", name)
    tab = follow(driver, display, "holdem")
    driver.press("Enter")
    tab.look_as(tab.round.to_act)
    driver.services.announce("table")
    driver.settle()
    public = station.table.view("holdem").round.view
    assert tab.round.view != public
    assert display.felt.round.view == public


def test_it_hides_with_its_monitor_and_comes_back_up_to_date(qapp, station, driver, display):
    monitor = qapp.primaryScreen()
    display.open_on(monitor, shared=False)
    assert display.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    qapp.screenRemoved.emit(monitor)
    assert not display.isVisible()
    assert "Its monitor is unplugged." in driver.text()
    spin(station, 17)
    qapp.screenAdded.emit(monitor)
    driver.settle()
    assert display.isFullScreen()
    assert display.felt.table.outcomes == ("17",)


def test_a_poker_hand_counted_in_chips_shows_on_it(station, driver, display):
    station.table.set_mode("draw", "real")
    tab = follow(driver, display, "draw")
    empty = display.felt.grab().toImage()
    driver.press("Enter", "8", "Enter", "8", "S", "A", "S")
    assert display.felt.draft.typed == ("As",)
    display.choose("dice")
    driver.settle()
    display.choose("draw")
    driver.settle()
    assert display.felt.view == tab.view
    driver.press("R", "2", "Enter")
    assert [player.stack for player in display.felt.view.players] == [0, 16]
    driver.press("X")
    assert display.felt.grab().toImage() == empty
