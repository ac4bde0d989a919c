"""Real browsers at phone size."""

from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from risa_desktop.rules.game import HOUSE, Stake
from risa_desktop.rules.poker.moves import Call, Check
from risa_desktop.rules.tribbles.moves import Deal, Start
from tests.evenings import change_rules, seat_new_guest, seat_of
from tests.network.phones.conftest import Tapped
from tests.network.phones.moments import seat_by_nickname
from tests.phones import MARKUP, deal_poker, hidden_from, tap, traces_in


def hand(page):
    return page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_three_phones_play_holdem_and_none_is_sent_the_cards_of_another(station, sit):
    guests = [sit("holdem", "Jana"), sit("holdem", MARKUP), sit("holdem", "Žofie", "cs-CZ")]
    pages, table = {page.sitting: page for page in guests}, station.table
    jana, _, zofie = guests
    deal_poker(station, "holdem")
    expect(jana.locator(".others .name").first).to_have_text(MARKUP)
    assert jana.locator("img[src=x], b").count() == 0
    expect(zofie.locator("#headline")).to_have_text("Jana: check, nebo vsadit?")
    jana.get_by_role("textbox", name="Amount").fill("7")
    tap(station, "holdem", jana, jana.get_by_role("button", name="Bet 7"))

    expect(zofie.locator(".hand .card")).to_have_count(2)
    cards = hand(zofie)
    zofie.reload()
    expect(zofie.locator(".hand .card")).to_have_count(2)
    assert hand(zofie) == cards and "#" not in zofie.url

    heard = dict.fromkeys(pages, "")
    while (view := table.view("holdem").round).to_act:
        played = table.current_round("holdem")
        for seat in played.state.seats:
            if page := pages.get(seat.id):
                heard[seat.id] += page.wifi.heard()
                assert traces_in(heard[seat.id], hidden_from(played, seat.id)) == []
                assert traces_in(heard[seat.id], seat.cards) == sorted(seat.cards)
        if view.to_act == HOUSE:
            table.play("holdem", (view.offered(Call) or view.offered(Check))[0])
        else:
            page = pages[view.to_act]
            tap(station, "holdem", page, page.locator("#choices .main"))
    books = table.view("holdem").previous.books
    for sitting, page in pages.items():
        expect(page.locator("#headline")).to_contain_text(str(abs(books[sitting].net)))
        expect(page.locator("#me .amount")).to_have_text(str(47 + books[sitting].net))


def test_three_phones_and_the_croupier_play_a_round_of_tribbles(station, sit):
    change_rules(station, "[tribbles]\nrounds = 1\nhand = 3")
    pages = {page.sitting: page for page in (sit("tribbles", name) for name in ("A", "B", "C"))}
    table, rng = station.table, Random(1)
    for page in pages.values():
        tap(station, "tribbles", page, page.get_by_role("button", name="Stake 5"))
    without_phone = seat_of(station, "tribbles", seat_new_guest(station, "tribbles", "D"))
    for move in (Stake(without_phone.player, 5), Start(), Deal()):
        table.play("tribbles", move)

    hidden = {sitting: hidden_from(table.current_round("tribbles"), sitting) for sitting in pages}
    heard = dict.fromkeys(pages, "")
    while to_act := table.view("tribbles").round.to_act:
        played = table.current_round("tribbles")
        for sitting, page in pages.items():
            hidden[sitting] &= hidden_from(played, sitting)
            heard[sitting] += page.wifi.heard()
            assert hidden[sitting] and traces_in(heard[sitting], hidden[sitting]) == []
        if page := pages.get(to_act):
            expect(page.locator("#headline")).to_have_text("Your turn")
            cards = table.view("tribbles", to_act).round.view.hand
            expect(page.locator(".hand .card")).to_have_count(len(cards))
            assert traces_in(" " + " ".join(hand(page)), set(cards)) == sorted(set(cards))
            if (playable := page.locator(".hand [aria-pressed]:enabled")).count():
                playable.first.tap()
            tap(station, "tribbles", page, page.locator("#choices button:not(.quiet)").first)
        else:
            table.play("tribbles", played.game.simulate(played.state, [], rng))
    for page in pages.values():
        expect(page.locator("#felt")).to_contain_text("The game goes to")


def test_a_phone_comes_back_from_sleep_and_changes_the_cards_that_it_marks(station, sit):
    jana, table = sit("draw", "Jana"), station.table
    seat_new_guest(station, "draw", "Petr")
    jana.wifi.down = True
    view = deal_poker(station, "draw")
    expect(jana.locator("#notice")).to_have_text("Connecting to the table…")
    while view.round.view.phase != "change" or view.round.to_act != jana.sitting:
        view = table.play("draw", view.round.offers[0].move)
    jana.wifi.down = False
    expect(jana.locator("#headline")).to_have_text("Your turn")
    expect(jana.locator("#notice")).to_be_hidden()
    for slot in (3, 0, 1, 1):
        jana.locator(".hand button").nth(slot).tap(position={"x": 15, "y": 40})
    jana.locator("#language").tap()
    tap(station, "draw", jana, jana.get_by_role("button", name="Vyměnit 2 karty"))
    assert table.view("draw").round.view.player(jana.sitting).changed == (0, 3)


def test_a_showdown_outlasts_the_next_deal_and_a_cover_lasts_one_hand(station, sit):
    jana, table = sit("holdem", "Jana"), station.table
    view = deal_poker(station, "holdem").round
    jana.locator(".hand button").first.tap()
    expect(jana.locator(".own h3")).to_have_text("Covered. Tap to show.")
    while view.status == "live":
        view = table.play("holdem", (view.offered(Call) or view.offered(Check))[0]).round
    deal_poker(station, "holdem")
    expect(jana.locator("dialog .shown .card")).to_have_count(4)
    winner = jana.locator("dialog .plate.won").first
    assert jana.locator("dialog .plate:not(.won) .lit").count() == 0 and winner.is_visible()
    jana.get_by_role("button", name="Back to the game").tap()
    expect(jana.locator("#felt .hand .card")).to_have_count(2)
    assert jana.locator(".covered").count() == 0


def test_after_a_lost_reply_the_warning_stays_and_nothing_says_your_turn(station, sit):
    jana = sit("holdem", "Jana")
    deal_poker(station, "holdem")
    fold = jana.get_by_role("button", name="Fold")
    expect(fold).to_be_enabled()
    jana.clock.install()
    for path in ("**/tap", "**/scene*"):
        jana.route(path, lambda request: request.abort())
    fold.tap()
    expect(jana.locator("#headline")).to_have_text("No connection")
    jana.clock.fast_forward(60_000)
    expect(jana.locator("#notice")).to_contain_text("The table did not answer")
    jana.unroute_all()
    expect(jana.locator("#headline")).to_have_text("Your turn")


@pytest.mark.parametrize("game", ["roulette", "tribbles"])
def test_a_game_page_needs_at_most_150_kB_and_fetches_its_pictures_later(
    station, served, visit, game
):
    sitting = seat_by_nickname(station, game, "Jana", None)
    wifi = served.enter_context(closing(Tapped(served.server.address)))
    page, held, pictures = visit("about:blank"), [], []
    page.route("**/seat-code", lambda route: held.append(route))
    page.route(
        "**/{*.webp,Inter-*}", lambda route: pictures.append(route.request.url.rpartition("/")[2])
    )
    with page.expect_request("**/seat-code"):
        page.goto(f"http://{wifi.address}/#{served.server.keys.code_for(sitting)}")
    page.evaluate("document.fonts.ready")
    assert pictures == []
    with page.expect_request(f"**/view-{game}.webp"):
        held[0].continue_()
    expect(page.locator("#choices button:enabled").first).to_be_visible()
    assert sum(map(len, wifi.received)) <= 150_000
