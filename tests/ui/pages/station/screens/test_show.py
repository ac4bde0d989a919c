"""The table display and the felt act out a round, and nothing runs ahead of them."""

import pytest
from PySide6.QtCore import QPointF

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.laptop.preferences import Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.rules.blackjack.moves import Deal, Stand
from risa_desktop.rules.game import Stake, Withdraw
from risa_desktop.rules.poker.moves import Call, Raise
from risa_desktop.rules.roulette.game import Spin
from risa_desktop.rules.story import Rarity
from risa_desktop.ui.games.roulette import countdown, layout
from risa_desktop.ui.table import idle
from tests.evenings import bet, seat_new_guest, seat_of, spin
from tests.network.phones.moments import Stacked
from tests.phones import Served, deal_poker
from tests.ui.held_time import HeldTime


@pytest.fixture
def chance():
    return Stacked()


@pytest.fixture
def display(driver):
    driver.watching = True
    return driver.wiring.screens.table_display


def watch(driver, display, game, *, with_tab=True):
    """Both felts, on a time that only the test moves."""
    felts = [driver.open(game).felt] if with_tab else []
    display.choose(game)
    display.show()
    driver.window.activateWindow()
    driver.wait_until(lambda: display.felt and display.felt.table.game == game)
    driver.settle()
    return HeldTime(*felts, display.felt)


def told(display, time):
    """Each moment of the reveal, with the view that the felt draws."""
    beats = []
    while display.felt.revealing:
        if (step := display.felt.step) and (display.headline(), step.view) not in beats:
            beats.append((display.headline(), step.view))
        time.run(200)
    return beats


@pytest.mark.parametrize("with_tab", [True, False])
def test_no_phone_or_board_has_a_result_before_the_display(
    station, driver, display, chance, with_tab
):
    with Served(station) as served:
        phone = served.guest("roulette", "Jana")
        driver.open("cashier")
        phone.bet(10, "red")
        time = watch(driver, display, "roulette", with_tab=with_tab)
        chance.coming.append(1)
        station.table.play("roulette", Spin())
        driver.wait_until(lambda: display.felt.revealing)
        assert display.felt.width() == display.width()
        while display.felt.revealing:
            assert not (display.listed() or phone.scene().get("result"))
            assert station.ask(Standings())[0].credits == 47
            time.run(900)
        assert (display.headline().headline, display.headline().detail) == (
            "1 · red",
            "Jana wins 10",
        )
        assert phone.scene()["headline"] == "You win 10"
        assert station.ask(Standings())[0].credits == 57


def test_a_key_skips_and_the_display_catches_up_and_still_celebrates(
    station, driver, display, chance
):
    jana = seat_new_guest(station, "roulette", "Jana")
    bet(station, jana, 5, "17")
    time = watch(driver, display, "roulette")
    chance.coming.append(17)
    driver.press("Space")
    driver.wait_until(lambda: display.felt.revealing)
    driver.press("Space")
    assert not display.felt.revealing and display.headline().rarity == Rarity.RARE
    assert display.felt.width() < display.width()
    time.run(1500)
    assert display.felt.celebrating and not driver.page.felt.celebrating


def test_a_guests_next_bet_does_not_end_a_celebration_and_a_click_on_it_bets_nothing(
    station, driver, display
):
    jana, petr = (seat_new_guest(station, "roulette", name) for name in ("Jana", "Petr"))
    time, tab = watch(driver, display, "roulette"), driver.page
    spin(station, 17, (jana, 5, "17"))
    driver.settle()
    time.run(1500)
    bet(station, petr, 5, "red")
    driver.settle()
    assert display.felt.celebrating and tab.felt.celebrating
    driver.click_felt(layout.anchor("black"))
    assert list(tab.round.books) == [petr] and not tab.felt.celebrating


def test_every_winner_is_listed_although_the_next_bets_have_begun(station, driver, display):
    guests = [station.table.walk_up("roulette", 50) for _ in range(20)]
    watch(driver, display, "roulette")
    spin(station, 1, *((guest, 1 + at, "red") for at, guest in enumerate(guests)))
    driver.settle()
    bet(station, guests[0], 5, "red")
    driver.settle()
    assert display.headline().kind == "bets"
    listed = []
    while rows := display.listed():
        listed += [row.fate.player for row in rows]
        display.turn_page()
    assert listed == guests[::-1]


def test_a_voided_result_leaves_the_display(station, driver, display):
    jana = seat_new_guest(station, "roulette", "Jana")
    time = watch(driver, display, "roulette")
    spin(station, 17, (jana, 5, "17"))
    driver.settle()
    time.run(1500)
    assert display.listed() and display.felt.celebrating
    station.table.void(display.felt.table.previous.id, "wrong number")
    driver.settle()
    assert not (display.listed() or display.felt.celebrating)


def test_the_croupiers_cards_turn_one_by_one(station, driver, display, chance):
    jana = seat_new_guest(station, "blackjack", "Jana")
    chance.deal("Th 2c Td 4c 9h 8s")
    station.table.play("blackjack", Stake(seat_of(station, "blackjack", jana).player, 10))
    station.table.play("blackjack", Deal())
    time = watch(driver, display, "blackjack")
    assert display.headline().headline == "Jana: another card?"
    station.table.play("blackjack", Stand(jana))
    driver.settle()
    assert [(moment.headline, view.croupier.cards) for moment, view in told(display, time)] == [
        ("Cards on the table", ("2c", None)),
        ("The croupier has 2…", ("2c", "4c")),
        ("The croupier has 6…", ("2c", "4c", "9h")),
        ("The croupier has 15…", ("2c", "4c", "9h", "8s")),
    ]
    assert display.headline().headline == "The croupier busts with 23"
    for move in (Stake(seat_of(station, "blackjack", jana).player, 10), Withdraw(jana)):
        station.table.play("blackjack", move)
        driver.settle()
    assert display.felt.round.status == "paid" and display.felt.step is None


def test_a_natural_is_celebrated_when_it_is_dealt_and_not_again(station, driver, display, chance):
    _, petr = guests = [seat_new_guest(station, "blackjack", name) for name in ("Jana", "Petr")]
    for guest in guests:
        station.table.play("blackjack", Stake(seat_of(station, "blackjack", guest).player, 10))
    time = watch(driver, display, "blackjack")
    chance.deal("Ah 9c 9d Kh 9s Td")
    for move, celebrated in ((Deal(), True), (Stand(petr), False)):
        station.table.play("blackjack", move)
        driver.settle()
        told(display, time)
        time.run(1200)
        assert bool(display.felt.celebrating) == celebrated
    assert display.headline().rarity == Rarity.FINE


def test_an_all_in_shows_the_chances_before_each_street(station, driver, display):
    jana = seat_new_guest(station, "holdem", "Jana", 20)
    deal_poker(station, "holdem")
    station.table.play("holdem", Raise(jana, 18))
    time = watch(driver, display, "holdem")
    (call,) = station.table.view("holdem").round.offered(Call)
    station.table.play("holdem", call)
    driver.settle()
    beats = told(display, time)
    assert [(len(view.board), len(moment.chances)) for moment, view in beats] == [
        (0, 0),
        *((count, 2) for count in (0, 3, 3, 4, 4, 5)),
    ]
    assert display.headline().kind == "result"


def test_the_clock_runs_beside_the_call_for_bets(station, driver, display):
    station.preferences.set("phones", Serving(host=LOOPBACK, port=0))
    seat_new_guest(station, "roulette", "Jana")
    watch(driver, display, "roulette")
    driver.press("Ctrl+P")
    driver.click("Turn phones on")
    driver.wait_until(lambda: driver.services.phones.server)
    driver.press("Esc", "R")
    assert display.clock is None
    driver.press("T")
    driver.wait_until(lambda: display.clock)
    assert 0 < display.clock.left <= display.clock.seconds == countdown.SECONDS
    display.grab()
    driver.press("T")
    driver.wait_until(lambda: display.clock is None)
    assert not driver.page.table.outcomes


def test_an_empty_table_invites_and_then_looks_for_a_fourth(station, driver, display):
    watch(driver, display, "tribbles")
    assert display.idle.isVisible() and display.headline().headline == "Come and play"
    for name in ("Jana", "Petr", "Žofie"):
        seat_new_guest(station, "tribbles", name)
    driver.settle()
    assert display.idle.isVisible() and display.headline().headline == "Looking for a fourth"
    seat_new_guest(station, "tribbles", "Worf")
    driver.settle()
    assert display.idle.isHidden() and display.headline().headline == "Place your bets"


def test_the_idle_laptop_invites_and_gives_way_to_the_croupier(station, driver, monkeypatch):
    monkeypatch.setattr(idle, "IDLE_MS", 20)
    seat_new_guest(station, "roulette", "Jana")
    tab = driver.open("roulette")

    def fall_idle():
        monkeypatch.setattr(idle, "IDLE_MS", 20)
        tab.idle.wake()
        driver.wait_until(tab.idle.isVisible)
        monkeypatch.setattr(idle, "IDLE_MS", 60_000)

    fall_idle()
    driver.click_felt(layout.anchor("black"))
    assert tab.idle.isHidden() and not tab.round.books
    fall_idle()
    driver.hover_felt(QPointF(300, 300))
    driver.wait_until(tab.idle.isHidden)
    fall_idle()
    driver.press("R")
    assert tab.idle.isHidden() and tab.round.books
