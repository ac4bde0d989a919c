"""A scan is good for one round, so the next person cannot stake a guest who has walked off."""

import pytest

from risa_desktop.network.phones.scene import Tap
from risa_desktop.refusal import Refused
from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.kit.camera.camera import Camera


def spin(table):
    table.driver.press("B")
    table.click("Remove")  # which does not use the scan up
    table.driver.press("R")
    table.click("Spin now")
    table.look()
    assert table.view.previous.status == "paid"


@pytest.mark.parametrize("by_camera", [False, True])
def test_a_further_round_needs_the_badge_again(guests, serve, monkeypatch, by_camera):
    jana, table = guests[0], serve("roulette")
    driver = table.driver
    monkeypatch.setattr(Camera, "on", by_camera)

    def show_badge():
        driver.services.camera.read.emit(jana.badge) if by_camera else table.scan(jana)
        driver.settle()

    show_badge()
    spin(table)
    driver.press("9", "R")  # the next person
    driver.click_felt(layout.anchor("17"))
    assert table.view.round.books == {} and table.buttons() == []
    assert "Another round? Show your badge" in table.says() and "You " in table.says()
    show_badge()
    assert "Show your badge" not in table.says()
    driver.press("7", "R")
    assert [bet.amount for bet in table.view.round.view.bets] == [7]


def test_touches_prolong_neither_the_right_to_stake_nor_the_stay(guests, serve):
    jana, table = guests[0], serve("blackjack")
    table.scan(jana)
    seat, scene = table.view.seats[0], table.page.controls.scene
    for _ in range(3):
        table.click("Chip 5")
        table.wait(5)
    table.driver.press("Enter")
    assert table.view.round.books == {} and "Show your badge again" in table.says()
    with pytest.raises(Refused, match="badge"):  # a press that was on its way
        table.page.laptop.tap(seat.id, Tap(scene.ticket, scene.choices[0].move, 15))
    table.scan(jana)
    assert table.buttons() == ["Stake 20"]  # as it was dialled
    for _ in range(14):
        table.wait(5)
        table.driver.press("Tab")
    assert (table.seated, table.wallet(jana)) == ([], 100)


def test_a_bet_that_is_down_cannot_be_raised_later_without_the_badge(guests, serve):
    table = serve("roulette")
    table.scan(guests[0])
    table.driver.press("R")
    table.wait(15)
    table.driver.press("9", "9", "B")
    assert [(bet.amount, bet.spot) for bet in table.view.round.view.bets] == [(1, "red")]
    assert table.buttons() == ["Remove", "Spin now"] and "change your stake" in table.says()


def test_touches_do_not_prolong_a_turn_at_poker_and_the_next_hand_needs_the_badge(guests, serve):
    jana, table = guests[0], serve("holdem")

    def deal():
        table.click("Deal me in")
        table.driver.wait_until(lambda: table.page.felt.skip() or "Your turn" in table.says())

    table.scan(jana)
    table.click("Add a hologram")
    deal()
    table.wait(20)
    table.driver.press("Tab")
    table.wait(1)
    assert table.page.controls.guest.clock.left < 20
    table.click("Fold")
    table.look()
    assert table.buttons() == [] and "Another round? Show your badge" in table.says()
    with pytest.raises(Refused, match="badge"):
        table.page.laptop.run_errand(table.view.seats[0].id, "ready")
    table.scan(jana)
    assert "Deal me in" in table.buttons()
