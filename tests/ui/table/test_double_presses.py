"""One gesture has one effect, in every game."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from risa_desktop.floor.station.opening import open_station
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.poker.verdicts import rank_key
from risa_desktop.ui.games.darts.felt import CENTRE
from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.wallet import ledger
from tests.evenings import Clock, change_rules, seat_new_guest, seeded
from tests.ui.driver import LEFT, PLAIN

PLAYERS = {"roulette": 3, "blackjack": 3, "draw": 3, "holdem": 2}
PLAYERS |= {"dice": 2, "tribbles": 4, "rings": 2, "darts": 1}
DETOURS = ("G", "X", "Del", "Esc", "P", "N", "S", "E", "B")  # of the smaller buttons


class Hand:
    """Keys and clicks with their own times. A gesture is a key's name or a point of the window."""

    def __init__(self, driver):
        self.driver, self.now = driver, 10**6

    def make(self, gesture, after_ms=1000):
        self.now += after_ms
        if isinstance(gesture, str):
            self.driver.press_at(gesture, self.now)
            return
        at, none = QPointF(gesture), Qt.MouseButton.NoButton
        kinds = (QEvent.Type.MouseButtonPress, LEFT), (QEvent.Type.MouseButtonRelease, none)
        for kind, held in kinds:
            event = QMouseEvent(kind, at, self.driver.window.mapToGlobal(at), LEFT, held, PLAIN)
            event.setTimestamp(self.now)
            QApplication.sendEvent(self.driver.window.windowHandle(), event)

    def burst(self, gesture, times=2, gap_ms=120):
        for count in range(times):
            self.make(gesture, gap_ms if count else 1000)
        self.driver.settle()


def middle(driver, widget) -> QPoint:
    return widget.mapTo(driver.window, widget.rect().center())


def next_gesture(driver, rng):
    """What a croupier might do now: mostly the main button, by key or by mouse."""
    tab = driver.page
    view, real = tab.round.view, tab.round.mode == "real"

    def on_felt(point):
        return tab.felt.mapTo(driver.window, tab.felt.widget_point(point))

    if tab.round.status == "due":
        pass
    elif tab.game == "roulette" and tab.bar.main.text().startswith("The ball is on"):
        return "S"
    elif tab.game == "roulette" and (view.locked or len(view.bets) < len(tab.table.seats)):
        if view.locked or rng.random() < 0.6:
            return on_felt(layout.anchor(str(rng.randrange(37))))
        return rng.choice("RBOE")
    elif tab.game == "darts":
        return on_felt(CENTRE + QPointF(rng.randrange(-150, 150), rng.randrange(-150, 150)))
    elif tab.game == "blackjack" and not view.dealt and len(view.hands) < len(tab.table.seats):
        return "Enter"
    elif tab.game == "blackjack" and real and view.dealt and not tab.bar.main.isVisible():
        return rng.choice("789K")
    elif tab.game in ("draw", "holdem") and real and view.phase == "empty":
        return "Enter"
    elif tab.game in ("draw", "holdem") and tab.felt.draft.ranks == {}:
        return rank_key(view.live[0])
    elif tab.game == "dice" and tab.felt.entering:
        return rng.choice("123456")
    elif tab.game == "tribbles" and view.stage == "scoring" and not tab.bar.main.isEnabled():
        return rng.choice("2345")
    pills = [pill for pill in tab.bar.findChildren(Pill) if pill.isVisible() and pill.isEnabled()]
    others = [pill for pill in pills if pill.key and pill.key not in DETOURS]
    pill = rng.choice(others) if others and rng.random() < 0.25 else tab.bar.main
    return pill.key if rng.random() < 0.5 else middle(driver, pill)


def play_evening(folder, open_window, play):
    """One round of every game in each mode. Gives the journal."""
    with open_station(folder, surroundings=seeded(5, Clock())) as station:
        change_rules(station, "[tribbles]\nrounds = 1\nhand = 2")
        driver = open_window(station)
        driver.window.setUpdatesEnabled(False)  # painting would take most of the time
        hand = Hand(driver)
        for game, players in PLAYERS.items():
            for number in range(players):
                seat_new_guest(station, game, f"{game} {number}", 0 if game == "darts" else 500)
            driver.open(game)
            for mode in GAMES[game].modes:
                station.table.set_mode(game, mode)
                driver.settle()
                play(hand, (game, mode))
                assert station.table.past_rounds(game)[0].play.mode == mode
        driver.close()
        with station.table.database.read() as db:
            return [
                event.body for event in ledger.all_events(db, station.table.identity.station, 0)
            ]


def test_every_move_pressed_twice_gives_the_journal_of_a_calm_hand(tmp_path, open_window):
    rng, made = Random(16), {}

    def calmly(hand, part):
        tab, gestures = hand.driver.page, made.setdefault(part, [])
        rounds = len(tab.table.outcomes)
        while len(tab.table.outcomes) == rounds:
            assert len(gestures) < 150, f"{part} does not end:\n{hand.driver.text()}"
            gesture, turn = next_gesture(hand.driver, rng), tab.round.turn
            hand.burst(gesture, times=1)
            gestures.append((gesture, tab.round.turn != turn))

    def twice(hand, part):
        for gesture, moved in made[part]:
            hand.make(gesture)
            if moved:
                if rng.random() < 0.5:  # or the second comes before the first is stored
                    hand.driver.settle()
                hand.make(gesture, rng.randrange(60, 151))
            hand.driver.settle()

    calm = play_evening(tmp_path / "calm", open_window, calmly)
    assert play_evening(tmp_path / "doubled", open_window, twice) == calm
    assert len(made) == 14


@pytest.fixture
def hand(driver):
    return Hand(driver)


def test_three_spaces_spin_once_and_a_calm_one_asks_before_an_empty_wheel(station, driver, hand):
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")
    hand.burst("R", times=1)
    hand.burst("Space", times=3, gap_ms=250)
    assert len(tab.table.outcomes) == 1
    hand.burst("Space", times=1)
    assert len(tab.table.outcomes) == 1 and "No bets are down" in driver.text()
    hand.burst("Space", times=1)
    assert len(tab.table.outcomes) == 2


def test_a_quick_hand_and_digits_are_not_slowed(station, driver, hand):
    seat_new_guest(station, "rings", "Jana", 500)
    tab = driver.open("rings")
    hand.burst("+", times=2)
    assert tab.amount.value == 15
    hand.burst("1", times=3, gap_ms=140)
    hand.burst("Enter", times=1)
    hand.burst("Space", times=3, gap_ms=350)
    assert (tab.round.view.stake, tab.round.view.misses) == (111, 3)


def test_a_second_press_does_not_fall_through_a_sheet_or_unseat_the_next_guest(
    station, driver, hand
):
    for name in ("Jana", "Petr"):
        seat_new_guest(station, "rings", name)
    tab = driver.open("rings")
    driver.press("F3", "5")
    hand.burst("Enter", times=1)
    hand.make("Enter", 150)
    driver.settle()
    assert (tab.seat.credits, tab.round.status) == (52, "blank")
    hand.burst("F4")
    assert [seat.who.name for seat in tab.table.seats] == ["Petr"]
