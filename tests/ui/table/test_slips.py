"""Typed amounts, undo, pointing at an entry, and leaving in a round."""

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.ui.games.darts.scoreboard import throw_tile
from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.games.tribbles.choice import Spot
from tests.evenings import seat_new_guest, seeded, spin
from tests.ui.driver import credits


def sit(driver, game, mode, count, credits=100):
    driver.station.table.set_mode(game, mode)
    ids = [seat_new_guest(driver.station, game, f"G{n + 1}", credits) for n in range(count)]
    return driver.open(game), ids


def stakes(tab):
    return [book.staked for book in tab.felt.round.books.values()]


def test_a_typed_roulette_stake_is_played_or_holds_the_spin(driver):
    tab, _ = sit(driver, "roulette", "screen", 2)
    driver.press("R", "5", "0", "Space")
    assert "The 50 that you typed is not down" in driver.text() and not tab.table.outcomes
    driver.press("Alt+1")
    assert "The 50 that you typed was not used" in driver.text()
    driver.press("5", "0", "0", "Space", "Space")
    assert "has only 100" in driver.text() and not tab.table.outcomes
    driver.press("5", "0", "Space")
    assert (tab.felt.round.status, stakes(tab)) == ("paid", [50])


@pytest.mark.parametrize("guests", [1, 2])
def test_a_number_typed_before_the_lock_is_nobodys_stake(driver, guests):
    tab, _ = sit(driver, "roulette", "real", guests)
    for ending in (["Enter", "Enter"], ["Space"]):
        driver.press(*["R"] * (not stakes(tab)), "1", "7", *ending)
        assert "lock the bets first" in driver.text() and stakes(tab) == [5]
    driver.press("Space", "1", "7", "Enter")
    driver.click_felt(layout.anchor("1"))
    driver.press("Enter")
    assert (tab.table.outcomes, credits(tab)[0]) == (("1",), 105)


def test_all_again_names_who_is_short_and_is_undone_at_once(station, driver):
    tab, ids = sit(driver, "roulette", "real", 3)
    spin(station, 0, *zip(ids, (10, 100, 10), ["red"] * 3, strict=True))
    driver.settle()
    driver.press("G")
    assert "out of reach: G2" in driver.text() and stakes(tab) == [10, 10]
    assert driver.button("G2: 0").accessibleDescription() == "darts"
    driver.press("F7")
    assert credits(tab) == [90, 0, 90]


def test_a_seat_is_picked_by_its_number_and_all_is_one_tap(station, driver):
    for number in range(12):
        station.table.walk_up("roulette", 100 + number)
    tab = driver.open("roulette")
    driver.press("Alt+1", "Alt+2")
    driver.click("All")
    driver.press("R")
    assert (credits(tab)[11], tab.seat.who.place) == (0, 0)
    driver.press("F7")
    assert (credits(tab)[11], tab.seat.who.place) == (111, 11)


def test_blackjack_deals_a_typed_stake_in_and_lets_a_guest_leave_after_the_round(driver):
    tab, (first, second, _) = sit(driver, "blackjack", "screen", 3)
    driver.press("Enter", "4", "0", "Space")
    assert stakes(tab) == [10, 40] and "Not dealt in: G3" in driver.text()
    driver.press("S", "F7", "F4")
    assert tab.view.turn == first and "G1 leaves after this round" in driver.text()
    driver.press("S", "S")
    assert tab.table.seat(first) is None and "G1 leaves. To the wallet" in driver.text()
    driver.press("R")
    assert list(tab.felt.round.books) == [second]


def test_where_a_bet_can_be_taken_back_the_guest_may_also_wait_for_it(driver):
    tab, _ = sit(driver, "roulette", "real", 1)
    driver.press("R", "F4", "Enter", "Space", "1", "Enter")
    assert credits(tab) == [95]
    driver.press("Enter")
    assert credits(tab) == [] and "To the wallet: 105" in driver.text()


def test_a_message_keeps_clear_of_the_seat_whose_turn_it_is(driver):
    tab, _ = sit(driver, "blackjack", "screen", 1)
    driver.press("1", "Enter")
    plate = tab.felt.widget_area(tab.felt.boxes()[tab.seat.id].plate)
    assert tab.toast.isVisible() and not tab.toast.geometry().intersects(plate)


def test_a_mark_is_changed_by_pointing_and_marking_outlasts_a_restart(tmp_path, open_window):
    with open_station(tmp_path, surroundings=seeded(1)) as station:
        driver = open_window(station)
        tab, ids = sit(driver, "blackjack", "real", 7)
        driver.press(*["Enter"] * 7, "Space", "M", "W", "W", "X", "Alt+7", "W", "Enter")
        assert credits(tab) == [110, 110, 90, 90, 90, 90, 110]
        driver.close()
    with open_station(tmp_path) as station:
        driver = open_window(station)
        tab = driver.open("blackjack")
        driver.press("F6", "C")
        driver.click_felt(tab.felt.boxes()[ids[0]].cards)
        driver.press("P", "Enter", "Enter")
        assert credits(tab) == [90, 110, 90, 90, 90, 90, 110]
        driver.press("R", "X", "Enter")
        assert credits(tab) == [80, 100, 80, 80, 80, 80, 100]
        driver.close()


def test_a_refused_raise_is_not_left_for_the_next_guest(driver):
    tab, ids = sit(driver, "draw", "screen", 3)
    driver.press("Space", "5", "0", "0", "Enter", "C")
    assert (tab.view.turn, tab.amount.value) == (ids[0], 5)
    driver.press("1", "0")
    driver.click("Raise by 10 to 12")
    driver.press("A")
    assert tab.view.phase == "change"
    driver.press("F7")
    assert (tab.view.phase, tab.view.turn, credits(tab)) == ("bet", ids[1], [88, 98, 98])


def test_a_dart_is_changed_before_confirming_and_in_a_correction(driver):
    tab, _ = sit(driver, "darts", "real", 1, credits=0)
    driver.press("1", "1", "Enter", "2", "Enter", "3", "Enter", "Left", "Left", "2", "0", "D")
    assert "11 + 40 + 3 = 54" in driver.text()
    driver.press("Enter", "F6", "C")
    driver.click_felt(throw_tile(0, 3).center())
    driver.press("2", "5", "Enter", "Enter", "Enter")
    assert "25 + 40 + 3 = 68, a coupon" in driver.text() and tab.felt.round.coupon


def test_rings_lost_becomes_won_and_the_win_is_celebrated(driver):
    tab, _ = sit(driver, "rings", "real", 1)
    driver.press("L", "W")
    driver.watching = True
    driver.press("Enter")
    assert credits(tab) == [145] and tab.felt.progress("celebration") < 1


def test_a_tribbles_score_is_changed_by_pointing(driver):
    tab, ids = sit(driver, "tribbles", "real", 4)

    def tap(*spot):
        driver.click_felt(tab.felt.spots()[Spot(*spot)].center())

    driver.press(*["Enter"] * 5, "Alt+1", "3", "Enter", "5", "Enter", "N", "N", "N", "Enter")
    driver.press("F6", "C")
    tap("round", ids[0], 0)
    tap("unpoison", ids[0], 2)
    tap("poison", ids[2], 3)
    tap("won", ids[1])
    driver.press("5", "Enter", "Enter", "Enter")
    assert [place.total for place in tab.felt.round.view.places] == [0, 20_000, 1000, 0]
    assert (tab.felt.round.status, credits(tab)) == ("paid", [95, 100, 95, 95])
