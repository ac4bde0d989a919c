import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from risa_desktop.refusal import Refused
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import set_language
from tests.evenings import change_rules, seat_new_guest
from tests.ui.driver import credits
from tests.ui.games.loaded import Loaded


@pytest.fixture
def chance():
    return Loaded()


def sit(driver, mode):
    driver.station.table.set_mode("blackjack", mode)
    for name in ("Jana", "Petr"):
        seat_new_guest(driver.station, "blackjack", name)
    return driver.open("blackjack")


def seen(tab):
    return [hand.holding.cards for hand in tab.felt.round.view.hands]


def test_two_rounds_on_screen_by_keyboard(driver, chance):
    tab = sit(driver, "screen")
    chance.coming += ["5c", "Kd", "9s", "6h", "3d", "7c", "Th", "4s", "2d"]
    driver.press("2", "0", "Enter", "Enter", "Space", "D", "H", "S")
    assert "Jana: 21 against 18, doubled, 40 × 2 = 80" in driver.text()
    assert "Petr: 17 against 18, loses 10" in driver.text()
    assert credits(tab) == [87, 37]

    chance.coming += ["As", "Kd", "9s", "Kh", "3d", "7c"]
    driver.press("R")
    assert credits(tab) == [127, 27]
    assert tab.view.cards_left == 195 - 9 - 6


def test_cards_show_only_while_the_key_or_the_mouse_is_held(driver, chance):
    tab = sit(driver, "screen")
    chance.coming += ["5c", "Kd", "9s", "6h", "3d", "7c", "2s"]
    driver.press("Enter", "Enter", "Space")
    covered = tab.felt.grab().toImage()
    driver.hold("L")
    assert seen(tab) == [("5c", "6h"), (None, None)]
    assert tab.felt.grab().toImage() != covered
    driver.let_go("L")
    assert tab.felt.grab().toImage() == covered

    driver.hold("L")
    driver.press("H", "S")
    assert seen(tab) == [("5c", "6h", "2s"), (None, None)]
    driver.let_go("L")
    driver.press("L")
    assert not any(map(any, seen(tab)))

    box = tab.felt.boxes()[tab.view.turn]
    on_cards = tab.felt.mapTo(driver.window, tab.felt.widget_point(box.cards))
    for point in (on_cards, tab.peek.mapTo(driver.window, tab.peek.rect().center())):
        QTest.mousePress(driver.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        driver.settle()
        assert seen(tab) == [(None, None, None), ("Kd", "3d")]
        QTest.mouseRelease(driver.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        assert not any(map(any, seen(tab)))


def test_what_is_not_allowed_cannot_be_pressed(driver, chance):
    tab = sit(driver, "screen")
    chance.coming += ["5c", "9s", "6h", "7c"]
    driver.press("3", "0", "Enter", "Space", "D")
    assert not driver.button("Double").isEnabled()
    assert credits(tab) == [17, 47]
    with pytest.raises(Refused):
        driver.station.table.leave(tab.view.turn)


def test_real_cards_are_one_key_each_and_the_laptop_says_when_to_draw(driver):
    tab = sit(driver, "real")
    driver.press("Enter", "Enter", "Space", "6", "H", "K", "5", "9", "S", "1", "0")
    assert "The croupier has 16 and must draw." in driver.text()
    driver.press("2", "A", "8")
    assert "Jana: bust 24, loses 10" in driver.text()
    assert credits(tab) == [37, 37]
    driver.press("Enter")
    assert credits(tab) == [37, 57]


def test_real_cards_by_mouse_with_a_natural_shown_out_of_turn(driver):
    tab = sit(driver, "real")
    for button in ("Place stake", "Place stake", "Deal", "A"):
        driver.click(button)
    driver.click_felt(tab.felt.boxes()[tab.table.seats[1].id].cards)
    for button in ("A", "K", "No blackjack"):
        driver.click(button)
    assert credits(tab) == [37, 67]
    for button in ("Double", "7", "9", "2", "7", "Pay"):
        driver.click(button)
    assert credits(tab) == [47, 67]


def test_the_croupiers_real_natural_is_entered_before_anyone_acts(driver):
    tab = sit(driver, "real")
    driver.press("Enter", "Enter", "Space", "K", "Up", "5")
    assert "Only a natural" in driver.text()
    driver.press("A", "A", "Q", "9", "9", "Enter")
    assert credits(tab) == [47, 37]


def test_marking_hands_takes_a_key_each_and_is_recorded(driver):
    tab = sit(driver, "real")
    driver.press("Enter", "Enter", "Space", "M", "D", "W", "P", "Enter")
    assert "Jana: won (marked), doubled, 20 × 2 = 40" in driver.text()
    driver.press("R", "W", "F7", "N", "T", "Enter")
    assert credits(tab) == [87, 37]
    for past in driver.station.table.past_rounds("blackjack"):
        assert all(hand.marked for hand in past.view().view.hands)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_where_ties_lose_the_marks_fit_a_narrow_window(station, open_window, language):
    change_rules(station, '[blackjack]\ntie = "lose"')
    set_language(language)
    driver = open_window(station, (1180, 720))
    tab = sit(driver, "real")
    driver.press("Enter", "Enter", "Space", "M")
    marks = [pill for pill in tab.bar.findChildren(Pill) if pill.isVisible()]
    padding_to_spare = 10  # any narrower, and a pill shrinks its label
    cut_short = [p.text() for p in marks if p.width() < p.sizeHint().width() - padding_to_spare]
    assert (len(marks), cut_short) == (6, [])
    driver.press("T", "B", "Enter")
    assert credits(tab) == [37, 47]
