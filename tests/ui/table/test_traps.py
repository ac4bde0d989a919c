"""What you see is what plays: the slips of a hurried croupier."""

import pytest
from PySide6.QtCore import QPoint

from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.ui.games.dice import game_card
from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.parts.seat_list import SeatButton
from tests.evenings import card_of, register, seat_new_guest, spin
from tests.soak.witness import drawn_on, named_on_strip, witnessing
from tests.ui.driver import credits
from tests.ui.games.loaded import Loaded


@pytest.fixture(autouse=True)
def witness(qapp):
    complaints = []
    with witnessing(complaints.append) as watching:
        yield watching
    assert complaints == []


def sit(driver, game, mode, names=("Jana", "Petr")):
    driver.station.table.set_mode(game, mode)
    seats = [seat_new_guest(driver.station, game, name, 100) for name in names]
    return driver.open(game), seats


def test_the_dice_card_on_the_felt_is_the_one_that_a_click_marks(driver):
    tab, (jana, petr) = sit(driver, "dice", "real")
    for figure in ("commander", "captain"):
        assert drawn_on(tab.felt) == {jana}
        driver.click_felt(game_card.row_of(figure).center())
        driver.press("Enter")
    assert credits(tab) == [115, 100]
    driver.click("Next player")
    assert drawn_on(tab.felt) == {petr} and "Jana: Captain" in driver.text()


def test_the_amber_button_takes_a_figure_and_never_throws_it_away(tmp_path, open_window):
    dice = Loaded()
    dice.coming += "333126" + "444126"
    with open_station(tmp_path, surroundings=Surroundings(dice)) as station:
        driver = open_window(station)
        tab, _ = sit(driver, "dice", "screen", ["Jana"])
        driver.press("Space", "R", "Space")
        assert (tab.felt.state.dice[0], tab.felt.state.figure) == (4, "commander")
        driver.close()


def test_a_key_that_skips_the_spin_bets_for_nobody_unseen(driver):
    tab, (jana, _) = sit(driver, "roulette", "screen")
    driver.press("R", "B")
    driver.watching = True
    driver.press("Space")
    assert tab.felt.revealing
    driver.press("E")
    assert not tab.round.books
    driver.press("E")
    assert [*tab.round.books] == [jana]


def test_after_changing_cards_a_look_shows_the_new_ones(driver):
    tab, (jana, petr) = sit(driver, "draw", "screen")
    driver.press("Space", "Space", "Space", "1", "2", "Space")
    driver.hold("L")
    assert all(tab.view.player(jana).cards) and not any(tab.view.player(petr).cards)
    assert tab.seat.id == jana
    driver.let_go("L")
    driver.press("Space")
    assert named_on_strip(tab).name == "Petr" and tab.view.phase == "change"


def test_cards_that_are_held_out_of_turn_lie_beside_their_owners_name(driver, witness):
    tab, _ = sit(driver, "tribbles", "screen", ["Jana", "Petr", "Worf", "Kira"])
    driver.press(*["Enter"] * 6, "Tab")
    driver.hold("L")
    assert tab.viewer not in (None, tab.round.to_act) and witness.looks
    driver.let_go("L")


def test_a_click_on_the_balls_number_before_the_lock_is_no_bet(driver):
    tab, _ = sit(driver, "roulette", "real")
    driver.press("R")
    driver.click_felt(layout.anchor("17"))
    driver.click_felt(layout.anchor("17"))
    driver.press("Enter", "Enter")
    assert (tab.table.outcomes, credits(tab)) == (("17",), [95, 100])


def test_a_bet_on_one_number_at_a_real_wheel_follows_its_stake_or_is_confirmed(driver):
    tab, _ = sit(driver, "roulette", "real")
    driver.click("Chip 10")
    driver.click_felt(layout.anchor("10"))
    driver.click_felt(layout.anchor("8"))
    driver.click("Bet on 8")
    assert [(bet.amount, bet.spot) for bet in tab.round.view.bets] == [(10, "10"), (5, "8")]


def test_real_poker_bets_the_credits_of_seated_guests(driver):
    tab, _ = sit(driver, "draw", "real")
    driver.click(tab.bar.main)
    assert sum(credits(tab)) < 200


def test_poker_shows_those_who_sit_there_now(driver, station):
    tab, (jana, petr, worf) = sit(driver, "draw", "screen", ["Jana", "Petr", "Worf"])
    driver.press("Space", "F", "F", "Space")
    assert tab.felt.round.status == "paid"
    station.table.leave(worf)
    station.table.move_seat(jana, "dice")
    kira = seat_new_guest(station, "draw", "Kira")
    odo = seat_new_guest(station, "draw", "Odo")
    station.table.move_seat(jana, "draw")
    station.table.leave(odo)
    driver.settle()
    assert {seat for seat in (jana, petr, worf, kira, odo) if tab.felt.seat_area(seat)} == {
        jana,
        petr,
        kira,
    }
    for seat in (jana, petr):
        station.table.leave(seat)
    driver.settle()
    assert drawn_on(tab.felt) - {"house"} == {kira} and not tab.felt.view.players


def test_a_scan_brings_what_the_wallet_has_gained(driver, station):
    card, tab = register(station, "Jana"), driver.open("roulette")
    driver.scan(card.badge)
    station.ask(CorrectBalance(card.id, 9, "a prize"))
    station.sync()
    driver.settle()
    assert tab.seat.in_wallet == 9
    driver.scan(card.badge)
    assert (tab.seat.credits, tab.seat.in_wallet) == (56, 0)


def test_the_enter_that_f5_shows_stays_in_its_sheet(driver):
    tab, _ = sit(driver, "blackjack", "screen")
    driver.press("F5", "R", "Enter")
    assert (driver.sheet, tab.round.mode, tab.round.status) == (None, "real", "blank")


def test_a_player_with_chips_leaves_only_when_they_are_handed_over(driver, station):
    station.table.walk_up("roulette", 60)
    tab = driver.open("roulette")
    driver.press("F4", "Esc")
    assert credits(tab) == [60]
    driver.press("F4", "Enter")
    assert (credits(tab), driver.sheet) == ([], None)


def test_f4_twice_sends_one_guest_home(driver):
    tab, (_, petr) = sit(driver, "roulette", "screen")
    driver.press("F4", "F4")
    assert [seat.id for seat in tab.table.seats] == [petr]


def test_darts_neither_seat_nor_unseat_a_guest_whom_they_refuse(driver, station):
    jana, petr = register(station, "Jana"), register(station, "Petr")
    seat = station.sit("roulette", badge=petr.badge)
    tab = driver.open("darts")
    for card in (jana, petr):
        driver.scan(card.badge)
        assert not tab.table.seats and "this one has 47" in driver.text()
    driver.press("F2")
    driver.type("Petr")
    driver.press("Enter")
    assert card_of(station, jana).credits == 47 and station.table.view("roulette").seat(seat)


def test_one_key_ends_a_missed_round_of_darts_and_none_gives_a_coupon_up(driver, station):
    jana, petr = (seat_new_guest(station, "darts", name, 0) for name in ("Jana", "Petr"))
    tab = driver.open("darts")
    driver.press("2", "0", "Enter", "N")
    assert (tab.table.outcomes, [*tab.table.previous.books], tab.seat.id) == (("20",), [jana], petr)
    driver.press("2", "0", "T", "2", "0", "T", "N")
    assert tab.round.status == "live"


def test_chips_add_up_until_they_are_placed_or_cleared(driver):
    tab, _ = sit(driver, "roulette", "screen")
    for chip in (10, 25, 10):
        driver.click(f"Chip {chip}")
    driver.press("R")
    driver.click("Chip 25")
    driver.click("Start the amount again")
    driver.click("Chip 10")
    driver.press("B")
    assert [bet.amount for bet in tab.round.view.bets] == [45, 10]


def test_a_banner_moves_nothing(driver):
    tab, _ = sit(driver, "roulette", "screen")

    def places():
        return [(part.mapTo(driver.window, QPoint()), part.size()) for part in (tab.felt, tab.bar)]

    before = places()
    for text in ("The evening is closing.", "A long warning. " * 20):
        driver.window.console.show_alerts([text])
        driver.settle()
        assert text in driver.text() and places() == before


def test_a_result_hides_none_of_twelve_seats(station, open_window):
    driver = open_window(station, (1366, 768))
    tab, seats = sit(driver, "roulette", "real", [f"Guest {n}" for n in range(12)])
    spin(station, 1, *((seat, 5, "red") for seat in seats))
    driver.settle()
    buttons = tab.findChildren(SeatButton)
    assert [each.visibleRegion().boundingRect() for each in buttons] == [b.rect() for b in buttons]
    assert len(buttons) == 12 and tab.side.results.isVisible()


def test_blackjack_opens_its_hands_from_the_felt(driver):
    tab, _ = sit(driver, "blackjack", "screen")
    driver.click("Open hands")
    driver.press("Enter", "Enter", "Space")
    assert all(all(hand.holding.cards) for hand in tab.felt.round.view.hands)
