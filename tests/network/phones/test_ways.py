"""A guest's ways between their home page and the tables, in a real browser."""

from math import inf

import pytest
from playwright.sync_api import expect

from risa_desktop.floor.bank.guests.passes import GetPass, RevokePass
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.prizes import AddPrizes, SellPrize
from risa_desktop.rules.roulette.game import Spin
from tests.evenings import bet, card_of, move_to, register, spin, throw_darts
from tests.loopback import eventually
from tests.network.phones.moments import Stacked
from tests.phones import button

pytestmark = pytest.mark.usefixtures("quick_glances")
WAKE = "dispatchEvent(new Event('online'))"  # so that no test waits for the next poll


@pytest.fixture
def join(night, visit):
    def join_one(name, credits=None):
        card = register(night.cashier, name, credits)
        page = visit(f"{night.host.home_page}#code={night.cashier.ask(GetPass(card.id)).code}")
        expect(page.locator(".wallet .name")).to_have_text(name)
        page.card = card
        return page

    return join_one


def scan(page, table):
    page.goto(table.host.table_link)


def sit_down(page, table, title):
    scan(page, table)
    expect(page.locator("#title")).to_have_text(title)
    table.sync()
    return table.table.find_seat(guest=page.card.id).id


def from_menu(page, label):
    page.locator("#menu").tap()
    page.locator("dialog").get_by_role("button", name=label, exact=True).tap()


def test_a_broke_guest_is_sent_to_the_darts_by_name_and_then_to_the_cashier(night, join):
    darts, wheel = night.table("By the bar", "darts"), night.table("A", "roulette")
    jana = join("Jana")
    spin(wheel, 2, (sit_down(jana, wheel, "Roulette"), 47, "red"))
    expect(jana.locator("#detail")).to_contain_text("Go to the darts (By the bar)")
    button(jana, "Leave for the darts").tap()
    expect(jana.locator("#headline")).to_have_text("You have left")
    assert jana.locator(".marker").count() == 0
    expect(jana.locator("#detail")).to_contain_text("Go to the darts (By the bar)")
    wheel.sync()
    throw_darts(darts, sit_down(jana, darts, "Darts"), "T20", "T20", "T20")
    expect(jana.locator("#detail")).to_contain_text("The cashier gives you a starter pack")
    expect(button(jana, "Leave for the cashier")).to_be_visible()


def test_my_wallet_opens_at_once_and_what_waits_there_is_brought_to_the_seat(night, cashier, join):
    wheel, jana = night.table("A", "roulette"), join("Jana")
    sit_down(jana, wheel, "Roulette")
    cashier.ask(CorrectBalance(jana.card.id, 9, "a prize"))
    wheel.sync()
    from_menu(jana, "My wallet")
    expect(jana.locator(".wallet small")).to_have_text("47 at A, and 9 in your wallet")
    with jana.expect_response("**/home?*"):
        jana.evaluate(WAKE)
    button(jana, "To my seat: Roulette").tap()
    expect(jana.locator("#me .amount")).to_have_text("47")  # the menu is empty until then
    from_menu(jana, "Bring 9 from my wallet")
    expect(jana.locator("#me .amount")).to_have_text("56")
    jana.reload()
    expect(jana.locator("#headline")).to_have_text("Place your bet")
    assert card_of(cashier, jana.card).wallet == 0


def test_a_phone_with_only_a_seats_code_brings_credits_too(station, sit):
    jana = sit("blackjack", "Jana", credits=3)
    station.ask(CorrectBalance(station.table.view("blackjack").seats[0].guest, 50, "a prize"))
    station.sync()
    button(jana, "Bring 50 from my wallet").tap()
    expect(jana.locator("#me .amount")).to_have_text("53")
    expect(button(jana, "Stake 10")).to_be_visible()


def test_the_holograms_wait_for_a_lone_guest_who_brings_credits(station, served):
    jana = served.guest("draw", "Jana")
    station.table.add_hologram("draw")
    station.ask(CorrectBalance(station.table.guest_in(jana.sitting), 50, "a prize"))
    assert jana.post("/errand", json={"errand": "bring"}).json()["scene"]["me"]["amount"] == "97"
    assert len(station.table.view("draw").holograms.seated) == 1


def test_credits_are_not_said_to_be_home_while_the_bank_is_away(night, hall, join):
    wifi = hall.wifi()
    wheel, jana = night.table("A", "roulette", address=wifi.address), join("Jana")
    sit_down(jana, wheel, "Roulette")
    wifi.cut_until = inf
    assert not wheel.sync()
    from_menu(jana, "Leave the table")
    expect(jana.locator("#detail")).to_contain_text("Your credits (47) wait safely at this table")
    wifi.cut_until = 0
    assert wheel.sync()
    expect(jana.locator("#detail")).to_contain_text("(47) have gone back to your wallet")


def test_a_tables_code_seats_a_guest_at_the_game_that_the_list_names(night, join):
    table, jana = night.table("A", "darts"), join("Jana", 0)
    table.sit("rings", badge=register(night.cashier, "Petr").badge)
    sit_down(jana, table, "Darts")
    table.host.show_game("dice")
    table.host.follow()
    from_menu(jana, "My wallet")
    button(jana, "Tables").tap()
    expect(jana.locator("li .name")).to_have_text(["Dice"], use_inner_text=True, ignore_case=True)
    sit_down(jana, table, "Dice")


def test_a_phone_says_when_its_table_has_changed_game_and_why_it_is_shut_out(night, cashier, join):
    table, jana = night.table("A", "roulette"), join("Jana")
    table.table.void(spin(table, 1, (sit_down(jana, table, "Roulette"), 5, "red")), "a slip")
    expect(jana.locator(".news")).to_be_visible()
    table.host.show_game("blackjack")
    expect(jana.locator("#detail")).to_have_text("This table now plays Blackjack.")
    assert jana.locator(".dial").count() == 0
    button(jana, "Move to Blackjack").tap()
    expect(button(jana, "Stake 10")).to_be_visible()
    assert jana.locator(".news").count() == 0  # the void was at another game
    cashier.ask(RevokePass(jana.card.id))
    table.sync()
    expect(jana.locator("#detail")).to_contain_text("Your seat and any stake are still yours")


def test_a_refused_scan_leaves_a_guest_the_seat_that_they_had(night, join):
    wheel, darts = night.table("A", "roulette"), night.table("B", "darts")
    cards, jana = night.table("C", "holdem"), join("Jana")
    sitting = sit_down(jana, wheel, "Roulette")
    scan(jana, darts)
    expect(jana.locator("#notice")).to_contain_text("you still have 47")
    bet(wheel, sitting, 5, "red")
    wheel.sync()
    scan(jana, cards)
    expect(jana.locator("#notice")).to_contain_text("You are in a round at A")
    wheel.table.void(wheel.table.view("roulette").round.id, "a test")
    wheel.sync()
    link = cards.host.table_link
    cards.host.choose(self_seating=False)
    jana.goto(link)
    expect(jana.locator("#detail")).to_contain_text("ask the croupier")
    button(jana, "Back to my seat").tap()
    expect(jana.locator("#title")).to_have_text("Roulette")
    wheel.sync()
    assert wheel.table.find_seat(guest=jana.card.id).id == sitting


def test_the_home_page_follows_the_evening_to_its_prizes(night, cashier, join):
    wheel, jana = night.table("A", "roulette"), join("Jana", 387)
    place, advice = jana.locator(".facts .cell").first, jana.locator(".advice")
    sitting = wheel.sit("roulette", badge=jana.card.badge)
    wheel.table.void(spin(wheel, 1, (sitting, 20, "red")), "a wrong number")
    wheel.table.leave(sitting)
    wheel.sync()
    move_to(cashier, "last_round")
    cashier.ask(FreezeHall(True))
    jana.goto("about:blank")
    jana.goto(night.host.home_page)
    expect(jana.locator("li small")).to_have_text("voided, so your win of 20 went back")
    expect(advice).to_contain_text("last round")
    expect(place).to_contain_text("not final")
    for stage in ("cash_in", "count", "closed"):
        move_to(cashier, stage)
        wheel.sync()
    cashier.ask(FreezeHall(False))
    cashier.ask(AddPrizes("A tribble", 380))
    cashier.ask(SellPrize(1, jana.card.id, 380))
    jana.evaluate(WAKE)
    expect(jana.locator(".wallet .amount")).to_have_text("7")
    expect(place).to_contain_text("Final place1st")
    expect(advice).to_contain_text("the 387 that you had")

    cashier.ask(RevokePass(jana.card.id))
    jana.evaluate(WAKE)
    expect(advice).to_contain_text("Ask the cashier for a new code")
    assert "strip" not in advice.inner_text()


def test_the_wallet_has_a_spin_once_the_ball_has_landed_and_no_sooner(night, hall, join):
    hall.join("A")
    wheel, jana = hall.open("A", Surroundings(chance := Stacked())), join("Jana")
    bet(wheel, wheel.sit("roulette", badge=jana.card.badge), 10, "red")
    wheel.table.suspense.act_out("roulette", True)
    chance.coming.append(1)
    spun, heard = wheel.table.play("roulette", Spin()).previous, wheel.table.delivered
    wheel.start()
    eventually(lambda: wheel.table.delivered > heard)  # the bet, but not the spin
    with jana.expect_response("**/home?*"):
        jana.evaluate(WAKE)
    expect(jana.locator(".wallet small")).to_contain_text("with you at A, 10 of them staked")
    assert jana.locator(".wallet .amount").inner_text() == "47"
    wheel.table.suspense.reveal("roulette", spun.id)
    expect(jana.locator(".wallet .amount")).to_have_text("57")
