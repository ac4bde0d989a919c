"""How many keys and clicks a round takes at a full table."""

import pytest
from PySide6.QtCore import QEvent, QObject

from risa_desktop.rules.roulette.game import SPOTS
from risa_desktop.rules.tribbles.moves import Play
from risa_desktop.ui.games.roulette import layout
from tests.evenings import change_rules, seat_new_guest, spin

CHIPS = (1, 5, 10, 25, 100)


class Actions(QObject):
    """Counts the keys and clicks that reach the window."""

    def __init__(self, window):
        super().__init__(window)
        self._seen = set()
        window.windowHandle().installEventFilter(self)

    def __len__(self):
        return len(self._seen)

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self._seen.add((event.type(), event.timestamp()))  # a key comes by twice
        return False


def sit(station, game, count):
    return [seat_new_guest(station, game, f"Guest {number}", 900) for number in range(count)]


def bets_paid(tab):
    assert tab.felt.round.status == "paid"
    return [(bet.player, bet.amount, bet.spot) for bet in tab.felt.round.view.bets]


def test_twelve_new_roulette_bets(station, driver):
    guests, spots = sit(station, "roulette", 12), list(SPOTS)[::13]
    spin(station, 0, *((guest, 11 + at, "red") for at, guest in enumerate(guests)))
    station.table.set_mode("roulette", "screen")
    tab, actions = driver.open("roulette"), Actions(driver.window)
    for spot in spots:
        driver.click_felt(layout.anchor(spot))
    driver.press("Space")
    assert bets_paid(tab) == list(zip(guests, range(11, 23), spots, strict=True))
    assert len(actions) == 13

    stakes = [CHIPS[at % len(CHIPS)] for at in range(12)]
    for stake, spot in zip(stakes, spots[::-1], strict=True):
        driver.click(f"Chip {stake}")
        driver.click_felt(layout.anchor(spot))
    driver.press("Space")
    assert bets_paid(tab) == list(zip(guests, stakes, spots[::-1], strict=True))
    assert len(actions) == 13 + 25


def test_blackjack_with_open_hands_takes_a_key_a_decision_and_one_to_deal(station, driver):
    sit(station, "blackjack", 7)
    tab = driver.open("blackjack")
    driver.press("O", *["Enter"] * 7, "Space")
    while tab.view.dealt:
        driver.press("S")
    actions, decisions = Actions(driver.window), 0
    driver.press("R")
    while tab.view.dealt:
        driver.press("H" if tab.view.hand(tab.view.turn).holding.total < 15 else "S")
        decisions += 1
    assert len(tab.felt.round.books) == 7 and len(tab.table.outcomes) == 2
    assert decisions >= 7 and len(actions) == decisions + 1


def test_a_tribbles_turn_with_no_choice_takes_one_press(station, driver):
    change_rules(station, "[tribbles]\nrounds = 1")
    sit(station, "tribbles", 4)
    tab, without_choice = driver.open("tribbles"), 0
    driver.window.setUpdatesEnabled(False)
    driver.press(*["Enter"] * 6)
    while player := tab.round.to_act:
        offered = station.table.view("tribbles", player).round
        driver.press("Enter")
        if not offered.offered(Play):
            drawn_card_fits = tab.viewer == player and tab.round.offered(Play)
            assert drawn_card_fits or tab.felt.round.view.chain.event.card is None
            assert drawn_card_fits or not tab.felt.round.view.chain.has_drawn
            without_choice += not drawn_card_fits
    assert without_choice > 3


@pytest.mark.parametrize("bettor", ["Alt+6", "Alt+0"])
def test_ten_at_holdem_with_real_cards(station, driver, bettor):
    station.table.set_mode("holdem", "real")
    sit(station, "holdem", 9)
    tab, actions = driver.open("holdem"), Actions(driver.window)
    driver.press("D", "Space", "A", bettor, "2", "0", "Enter", "A", "A", "R", "4", "Enter", "Enter")
    assert [seat.credits for seat in tab.table.seats] == [878] * 3 + [1098] + [878] * 5
    assert len(actions) == 13
