"""What a seat's page tells its guest, read in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from risa_desktop.rules.poker.moves import Raise
from risa_desktop.rules.tribbles.cards import power_of, value_of
from risa_desktop.rules.tribbles.moves import Play
from risa_desktop.rules.tribbles.wording import card_text, why_paid
from risa_desktop.words import number
from tests.evenings import change_rules, move_to, seat_new_guest, spin
from tests.network.phones.moments import Stacked, play_on
from tests.phones import button, deal_poker, tap


@pytest.fixture
def chance():
    return Stacked()


def test_a_spin_is_told_apart_from_the_bet_and_leaves_no_chip(station, sit):
    jana = sit("roulette", "Jana", credits=100)
    spin(station, 17, (jana.sitting, 63, "red"))
    expect(jana.locator("#detail")).to_have_text("17, black. Your 63 on red loses.")
    expect(jana.locator(".box.number.landed")).to_have_text("17")
    assert jana.locator(".marker, .under").count() == 0
    spin(station, 0, (jana.sitting, 10, "0"))
    expect(jana.locator("#detail")).to_have_text(
        "0, green. Your 10 on number 0 wins: 10 × 36 = 360."
    )


def test_a_void_the_last_round_and_leaving_are_each_told(station, sit):
    jana, news = sit("roulette", "Jana"), ".news"
    won = spin(station, 1, (jana.sitting, 20, "red"))
    lost = spin(station, 2, (jana.sitting, 5, "red"))
    station.table.void(won, "a wrong number")
    expect(jana.locator(news)).to_have_text("A round was voided, so your win of 20 was taken back.")
    station.table.void(lost, "a wrong number")
    expect(jana.locator(news)).to_have_text("A round was voided, so you have your 5 back.")
    spin(station, 2, (jana.sitting, 5, "red"))
    expect(jana.locator(news)).to_have_count(0)
    move_to(station, "last_round")
    station.sync()
    expect(jana.locator(news)).to_have_text("This is the last round of the evening.")
    station.table.move_seat(jana.sitting, "blackjack")
    expect(jana.locator("#title")).to_have_text("Blackjack")
    station.table.leave(jana.sitting)
    expect(jana.locator("#headline")).to_have_text("You have left")
    expect(jana.locator("#me .name")).to_have_text("Jana")


def test_a_guest_with_too_little_is_told_which_games_take_it(station, sit):
    jana = sit("blackjack", "Jana", credits=3)
    expect(jana.locator("#headline")).to_have_text("Too few credits for this game")
    expect(jana.locator("#detail")).to_contain_text("The least stake here is 10, and you have 3.")
    expect(jana.locator("#detail")).to_contain_text("That is enough for Roulette")
    button(jana, "Leave for another table").tap()
    expect(jana.locator("#headline")).to_have_text("You have left")


def test_a_raise_shows_its_amount_once(station, sit):
    jana = sit("draw", "Jana", credits=500)
    for name in ("Petr", "Odo"):
        seat_new_guest(station, "draw", name, 500)
    view = deal_poker(station, "draw").round
    for _ in range(2):
        view = station.table.play("draw", Raise(view.to_act, 50)).round
    expect(jana.locator("#felt")).to_contain_text("raise to 102")
    assert "102 102" not in jana.locator("#felt").inner_text()


def test_tribbles_tells_what_scores_and_a_discard_is_tapped_in_the_hand(station, sit):
    change_rules(station, "[tribbles]\nrounds = 2")
    jana, table, rng = sit("tribbles", "Jana"), station.table, Random(3)
    for name in ("Petr", "Odo", "Kira"):
        seat_new_guest(station, "tribbles", name)

    def own():
        return table.view("tribbles", jana.sitting).round

    def discards(_):
        plays = own().offered(Play)
        return [p for p in plays if power_of(p.card) == "discard" and p.use not in (False, p.card)]

    def poisoned(view):
        event = view.round.view.chain and view.round.view.chain.event
        return event and event.used and power_of(event.card) == "poison" and event

    play_on(station, "tribbles", discards, rng)
    play, hand = discards(None)[-1], own().view.hand
    expect(jana.locator("#headline")).to_have_text("Your turn")
    expect(jana.locator(".hand button")).to_have_count(len(hand))
    if (first := jana.locator(".hand button").nth(hand.index(play.card))).get_attribute(
        "aria-pressed"
    ) == "false":
        first.tap()
    jana.locator(".hand button").nth(hand.index(play.use)).tap()
    tap(station, "tribbles", jana, button(jana, f"Discard {card_text(play.use)}"))
    assert table.current_round("tribbles").moves[-1] == play
    worth = sum(map(value_of, own().view.place(jana.sitting).played))
    expect(jana.locator(".own h3")).to_contain_text(f"played cards score {number(worth)}")

    view = play_on(station, "tribbles", poisoned, rng)
    event = poisoned(view)
    scorer = view.seat(event.player).who.name
    expect(jana.locator(".lines")).to_contain_text(
        f"{scorer} scores {number(value_of(event.moved))}"
    )

    ended = play_on(station, "tribbles", lambda view: view.previous, rng).previous
    places = sorted(ended.view.places, key=lambda place: place.rank)
    expect(jana.locator(".shown .name")).to_have_text([ended.who[p.player].name for p in places])
    for note, place in zip(jana.locator(".shown .note").all_inner_texts(), places, strict=True):
        book = ended.books[place.player]
        assert f"place {place.rank}" in note and str(book.returned or book.staked) in note
    mine = ended.view.place(jana.sitting)
    expect(jana.locator("#detail")).to_contain_text(why_paid(mine, ended.settings))
