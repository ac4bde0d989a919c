from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from risa_desktop.rules.roulette.game import SPOTS
from risa_desktop.ui.games.roulette import bets, layout
from risa_desktop.ui.games.roulette.felt import WHEEL
from risa_desktop.ui.parts.circles import towards
from tests.evenings import bet, register, seat_new_guest, spin


@pytest.fixture
def jana(station):
    return seat_new_guest(station, "roulette", "Jana")


@pytest.fixture
def tab(jana, driver):
    return driver.open("roulette")


@pytest.fixture
def real(station, driver, tab):
    station.table.set_mode("roulette", "real")
    driver.settle()


def placed(tab):
    return [(each.spot, each.amount) for each in tab.round.view.bets]


class Paints(QObject):
    def __init__(self, widget):
        super().__init__()
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(event.rect())
        return False


def test_a_scan_and_one_click_bet_the_last_stake(station, driver, tab, real):
    badge = register(station, "Petr").badge
    driver.scan(badge)
    driver.type("25")
    driver.click_felt(layout.anchor("red"))
    driver.press("Space", "1", "Enter", "Enter")
    assert "Petr: red, 25 × 2 = 50" in driver.text()
    driver.press("Tab", "3")
    driver.scan(badge)
    driver.click_felt(layout.anchor("17-18-20-21"))
    assert placed(tab) == [("17-18-20-21", 25)]
    assert [(seat.who.name, seat.credits) for seat in tab.table.seats] == [
        ("Jana", 47),
        ("Petr", 47),
    ]


def test_hovering_names_the_bet_and_its_return(driver, tab):
    driver.type("10")
    driver.hover_felt(layout.anchor("16-17-18"))
    assert tab.felt.caption() == "Jana · row 16–18: 10 × 12 = 120"


@pytest.mark.parametrize(
    ("keys", "spot"),
    [
        ("B", "black"),
        ("D 3", "dozen3"),
        ("Enter 0 Enter", "0"),
        ("Enter 1 6 - 2 1 Enter", "16-17-18-19-20-21"),
        ("Up Up Right Enter", "17-18-20-21"),
    ],
)
def test_bets_by_keyboard(driver, tab, keys, spot):
    driver.type("ěš")  # the Czech top row
    driver.press(*keys.split())
    assert placed(tab) == [(spot, 23)]


def test_wrong_bets_are_refused_and_enter_never_spins(driver, tab):
    driver.press("4", "8", "R")
    assert "The player has only 47." in driver.text()
    driver.press("5", "Enter", "3", "7", "Enter")
    assert "There is no bet on 37." in driver.text()
    assert (tab.round.status, tab.table.outcomes) == ("blank", ())


def test_a_bet_is_moved_removed_and_locked(driver, tab):
    driver.press("R", "9", "O")
    assert (placed(tab), tab.seat.credits) == ([("odd", 9)], 38)
    driver.press("Del")
    assert (placed(tab), tab.seat.credits) == ([], 47)
    driver.press("E", "X")
    driver.click_felt(layout.anchor("5"))
    assert "The bets are locked." in driver.text()
    assert placed(tab) == [("even", 9)]


def test_last_bets_are_repeated_by_those_who_can_afford_them(station, driver, tab, jana):
    petr, odo = (seat_new_guest(station, "roulette", name) for name in ("Petr", "Odo"))
    spin(station, 0, (jana, 7, "red"), (petr, 30, "5"), (odo, 2, "low"))
    driver.settle()
    tab.select(jana)
    driver.press("A")
    assert placed(tab) == [("red", 7)]
    driver.press("G")
    assert placed(tab) == [("red", 7), ("low", 2)]


def test_a_spin_keeps_its_result_until_the_ball_lies_in_its_pocket(station, driver, tab):
    driver.press("R")
    driver.watching = True
    driver.press("Space")
    assert tab.felt.revealing
    assert "Jana:" not in driver.text() and tab.felt.known.outcomes == ()
    paints = Paints(tab.felt)
    driver.wait_until(lambda: len(paints.areas) > 4)
    assert tab.felt.close_up and paints.areas[-1].width() < tab.felt.width() * 0.55
    driver.press("Space")
    (drawn,) = map(int, station.table.view("roulette").outcomes)
    pose = tab.felt.pose
    ball = WHEEL.centre + towards(pose.ball, pose.distance * WHEEL.radius)
    assert WHEEL.number_at(ball, pose) == drawn
    assert tab.seat.credits == (52 if drawn in SPOTS["red"].numbers else 42)
    driver.press("F7")
    assert tab.table.outcomes == (str(drawn),)


def test_voiding_a_spin_does_not_spin_the_one_before_again(driver, tab):
    driver.press("Space", "R", "Space", "F6", "V")
    driver.click("Wrong stake")
    driver.watching = True
    driver.press("Enter")
    assert (len(tab.table.outcomes), tab.seat.credits, tab.felt.moving) == (1, 47, False)


def test_a_real_number_is_taken_back_paid_corrected_and_voided(driver, tab, real):
    driver.press("1", "0", "R", "Space", "4", "1", "Enter")
    assert "The wheel has the numbers 0 to 36." in driver.text()
    driver.press("2", "Enter")
    assert "Jana: red, loses 10" in driver.text()
    driver.press("F7")
    driver.click_felt(layout.anchor("3"))
    driver.press("Enter")
    assert (tab.table.outcomes, tab.seat.credits) == (("3",), 57)
    driver.press("F6", "C")
    assert "Type the right number" in driver.text()
    driver.press("0", "Enter", "Enter", "Enter")
    assert (tab.table.outcomes, tab.seat.credits) == (("0",), 37)
    driver.press("F6", "V")
    driver.click("Equipment fault")
    driver.press("Enter")
    assert (tab.table.outcomes, tab.seat.credits) == ((), 47)


def test_a_click_on_the_felt_leaves_no_button_for_the_typed_number(driver, tab, real):
    driver.press("1", "0", "R", "Space", "2")
    assert tab.bar.main.text() == "Enter 2"
    for widget, at in (
        (tab.felt, tab.felt.widget_point(layout.anchor("3"))),
        (tab.bar.main, tab.bar.main.rect().center()),
    ):  # the second click comes before the first is stored
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)
    driver.settle()
    assert (tab.round.status, tab.round.view.number) == ("due", 3)


def test_a_table_with_chips_only_types_the_number(station, driver):
    station.table.set_mode("roulette", "real")
    tab = driver.open("roulette")
    driver.press("1", "7", "Enter")
    assert "17: black · odd · 1–18 · 2nd dozen · 2nd column" in driver.text()
    driver.press("Enter", "0", "Enter", "Enter")
    assert tab.table.outcomes == ("17", "0")


def test_twenty_chips_on_one_bet_all_show(station, driver, tab, jana):
    for sitting in [jana, *(station.table.walk_up("roulette", 10) for _ in range(19))]:
        bet(station, sitting, 1, "red")
    driver.settle()
    areas = [each.area.adjusted(0.1, 0.1, -0.1, -0.1) for each in bets.place(tab.round.view.bets)]
    assert len(areas) == 20 and not any(a.intersects(b) for a, b in combinations(areas, 2))


@pytest.mark.parametrize(
    "spots", [["17"], ["17"] * 12, ["17", "17-20", "14-17", "16-17", "17-18", "17-18-20-21"] * 3]
)
def test_no_chip_hides_the_winning_number(station, driver, tab, spots):
    def numeral():
        driver.settle()
        return tab.felt.grab(
            tab.felt.widget_area(layout.numeral(17).adjusted(4, 3, -4, -3))
        ).toImage()

    spin(station, 17, (station.table.walk_up("roulette", 10), 1, "red"))
    bare = numeral()
    spin(station, 17, *[(station.table.walk_up("roulette", 10), 1, spot) for spot in spots])
    assert numeral() == bare


def test_the_felt_rests_after_a_spin(station, driver, tab, real):
    spin(station, 17)
    driver.settle()
    paints = Paints(tab.felt)
    QTest.qWait(100)
    assert paints.areas == []
