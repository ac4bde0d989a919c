"""Guests at the laptop of a table that has no croupier."""

from risa_desktop.office.verify.verify import verify
from risa_desktop.ui.games.roulette import layout
from risa_desktop.ui.kit.camera.camera import Camera
from risa_desktop.ui.pages.self_service import page
from tests.evenings import change_rules
from tests.fair import FAIR
from tests.ui.driver import SCANNER_MS


def net(table, name):
    last = table.view.previous
    return next(last.books[player].net for player, who in last.who.items() if who.name == name)


def test_one_guest_plays_tribbles_against_three_holograms(station, guests, serve):
    change_rules(station, "[tribbles]\nrounds = 2\nhand = 3")
    jana, table = guests[0], serve("tribbles")
    table.scan(jana)
    for label in ("Chip 5", "Chip 5", "Stake 10", "Fill the table with holograms", "Start now"):
        table.click(label)
    assert len(table.view.round.books) == 4
    turns = 0
    while table.view.round.status == "live":
        if table.view.round.view.stage == "ready":
            table.wait(5)
        table.look()
        if table.page.controls.scene.tone == "turn":
            turns += 1
            for _ in range(2):  # a card, and then the one that it discards
                for card in table.cards():
                    if len(table.page.controls.marked) < 2 and not main_choice(table):
                        table.click(card)
            table.click(main_choice(table) or table.buttons()[-1])
    table.look()
    won = net(table, "Jana")
    assert turns > 2 and table.guest == "Jana"
    table.click("Done")
    assert f"Your credits ({100 + won}) have gone back" in table.says()
    assert table.wallet(jana) == 100 + won and not verify(station.folder.path).problems


def main_choice(table):
    main = table.page.controls.buttons.main
    return main if main.isVisible() else None


def test_the_laptop_acts_only_for_the_guest_who_scanned_last(guests, serve):
    (jana, petr, _), table = guests, serve("roulette")
    driver = table.driver
    driver.click_felt(layout.anchor("17"))
    assert "Show your badge first." in driver.text() and not table.view.round.books
    table.scan(jana)
    driver.press("2", "0", "R")
    table.scan(petr)
    assert table.page.controls.dial.value == 1
    driver.press("Right", "Enter")
    driver.scan("NOBODY-1234")
    driver.press("9", "B", "Enter", "Esc")
    assert "Ask the cashier" in table.says()
    assert [(bet.amount, bet.spot) for bet in table.view.round.view.bets] == [
        (20, "red"),
        (1, "17"),
    ]
    table.wait(19)
    assert table.view.previous is None
    table.wait(1)
    assert table.view.previous.status == "paid"


def test_whoever_walks_away_goes_home_within_a_minute_and_cannot_be_staked(guests, serve):
    jana, table = guests[0], serve("roulette")
    table.scan(jana)
    table.wait(15)
    table.driver.press("R")
    assert (table.guest, table.view.round.books) == (None, {})
    table.wait(30)
    table.driver.press("Enter")  # the next person's touch keeps nobody
    assert "Jana, show your badge" in table.says()
    table.wait(14)
    assert (table.seated, table.wallet(jana)) == ([], 100)


def test_a_bet_outlasts_done_and_its_credits_follow(guests, serve):
    jana, table = guests[0], serve("roulette")
    table.scan(jana)
    table.driver.press("7", "R", "Esc")
    assert "when this round is over" in table.says()
    table.wait(22)
    assert (table.seated, table.wallet(jana)) == ([], 100 + net(table, "Jana"))
    assert abs(net(table, "Jana")) == 7


def test_a_newcomer_gets_time_to_bet_but_cannot_hold_the_wheel_up(guests, serve):
    (jana, petr, _), table = guests, serve("roulette")
    table.scan(jana)
    table.driver.press("R")
    table.wait(18)
    table.scan(petr)
    table.wait(11)
    table.scan(petr)
    assert table.view.previous is None
    table.wait(1)
    assert table.view.previous


def test_blackjack_deals_when_all_are_ready_and_asks_each_for_their_badge(guests, serve):
    (jana, petr, _), table = guests, serve("blackjack")
    table.scan(jana)
    table.scan(petr)
    table.scan(jana)
    table.click("Stake 10")
    assert "I am ready" in table.buttons() and "The next guest" in table.says()
    table.scan(petr)
    table.click("Stake 10")
    table.click("Chip 25")
    table.driver.press("Enter")  # what was dialled goes down, and is not dealt over
    assert not table.view.round.view.dealt
    table.click("Deal now")
    assert table.guest is None and "Jana, show your badge | It is your turn" in table.says()
    table.driver.press("Enter")
    table.scan(jana)
    table.click("Stand")
    assert table.guest is None and "Petr, show your badge" in table.says()
    table.wait(59)  # Petr has gone
    assert table.seated == [] and table.view.previous.status == "paid"
    assert sorted(book.staked for book in table.view.previous.books.values()) == [10, 25]
    assert [table.wallet(it) - 100 for it in (jana, petr)] == [
        net(table, "Jana"),
        net(table, "Petr"),
    ]


def test_dice_goes_guest_by_guest(guests, serve):
    (jana, petr, _), table = guests, serve("dice")
    driver = table.driver
    table.scan(jana)
    driver.press("Enter", "Enter")
    table.scan(petr)
    assert table.buttons() == [] and "It is Jana's turn" in table.says()
    table.scan(jana)
    driver.click_felt(table.page.felt.lie_of(2).centre)
    driver.press("5", "Enter")
    assert table.view.round.view.held == (2, 4)
    while table.view.round.to_act:
        driver.press("Enter")
    table.scan(petr)
    table.click("Stake 5")
    assert table.view.who(table.view.round.to_act).name == "Petr"


def test_hidden_cards_show_only_to_a_lone_guest_and_leaving_asks_first(guests, serve):
    (jana, petr, _), table = guests, serve("holdem")
    table.scan(jana)
    table.click("Add a hologram")
    table.click("Deal me in")
    table.driver.wait_until(lambda: table.page.felt.skip() or "Your turn" in table.says())
    assert len(table.cards()) == 2
    table.scan(petr)
    assert "Play on your phone" in table.says() and table.cards() == table.buttons() == []
    table.scan(jana)
    table.click("Done")
    assert "Leave now, and lose the" in table.driver.text()
    table.scan(petr)
    assert table.driver.sheet is None and table.seated == ["Jana", "Petr"]
    table.scan(jana)
    table.driver.press("Esc", "Enter")
    assert table.seated == ["Petr"] and table.wallet(jana) == 100 + net(table, "Jana") < 100


def test_a_badge_that_swings_past_the_camera_stakes_nobody(guests, serve, monkeypatch):
    (jana, petr, _), table = guests, serve("blackjack")
    monkeypatch.setattr(page, "_UNNOTICED_MS", 60_000)
    monkeypatch.setattr(page, "_TURNING_AWAY_MS", 60_000)
    table.driver.services.rebuild.emit()
    table.driver.settle()
    monkeypatch.setattr(Camera, "on", True)

    def sees(card):
        table.driver.services.camera.read.emit(card.badge)
        table.driver.settle()

    sees(jana)
    table.click("Done")
    sees(jana)
    assert table.seated == []
    sees(petr)
    table.click("Chip 25")
    sees(petr)
    assert table.buttons() == ["Stake 25"]
    sees(jana)
    table.driver.press("Enter")
    assert "Another badge was read" in table.driver.text() and not table.view.round.books


def test_an_attractions_wheel_spins_for_its_guests(station, guests, serve):
    change_rules(station, FAIR)
    wheel = next(
        it for it in station.rules.games["attractions"].list if it.has_wheel and not it.free
    )
    station.table.choose("attractions", "running", wheel.key)
    table = serve("attractions")
    table.scan(guests[0])
    table.driver.press("Enter")
    table.click("Spin now")
    table.click("Done")
    assert table.wallet(guests[0]) == 100 + net(table, "Jana")


def test_a_click_on_the_heels_of_a_scan_does_not_stake_the_guest_before(guests, serve):
    (jana, petr, _), table = guests, serve("blackjack")
    driver = table.driver
    table.scan(jana)
    stake = driver.button("Stake 10")
    for key in (*petr.badge, "Enter"):
        driver._stroke(key, SCANNER_MS, text=key if len(key) == 1 else None)
    table.click(stake)
    assert (table.guest, table.view.round.books) == ("Petr", {})


def test_done_on_ones_own_turn_keeps_nobody_waiting(guests, serve):
    (jana, petr, _), table = guests, serve("blackjack")
    for card in (jana, petr):
        table.scan(card)
        table.click("Stake 10")
    table.click("Deal now")
    table.scan(jana)
    table.click("Done")
    table.wait(12)  # a second for her turn, and three for each further card
    assert table.view.who(table.view.round.to_act).name == "Petr"


def test_the_chips_stay_under_the_hand_as_buttons_come_and_go(guests, serve):
    table = serve("roulette")
    table.scan(guests[0])
    before = table.page.controls.dial.geometry()
    table.driver.press("R")
    assert table.buttons() == ["Remove", "Spin now"]
    assert table.page.controls.dial.geometry() == before


def test_holdem_has_no_plate_for_a_croupier(guests, serve):
    table = serve("holdem")
    table.scan(guests[0])
    assert list(table.page.felt._scene().chairs) == [table.view.seats[0].id]
