"""The time for a move, as real browsers show it."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from risa_desktop.rules.blackjack.moves import Deal, Hit, Stand
from risa_desktop.rules.poker.moves import Call, Check, Fold, Raise
from tests.evenings import Clock, change_rules, seat_new_guest
from tests.loopback import eventually
from tests.network.phones.moments import Stacked, play_on, stake
from tests.phones import button, deal_poker, host_phones

pytestmark = pytest.mark.usefixtures("quick_glances")


@pytest.fixture
def chance():
    return Stacked()


@pytest.fixture
def time(served):
    """It stands still, and a move may take 20 seconds of it."""
    served.server.table.clocks.now = now = Clock()
    served.server.table.turn_seconds = 20
    return now


def moves(station, game):
    return station.table.current_round(game).moves


def test_the_clock_draws_on_11_without_doubling_and_says_what_it_did(station, sit, chance, time):
    jana, petr = sit("blackjack", "Jana"), sit("blackjack", "Petr")
    chance.deal("5h Th 6c 6h Td Tc 9h")
    for page in (jana, petr):
        stake(station, "blackjack", page.sitting, 10)
    station.table.play("blackjack", Deal())
    assert station.table.view("blackjack", jana.sitting).round.view.hands[0].holding.total == 11
    expect(jana.get_by_role("timer")).to_have_accessible_name(re.compile(r"Your time: (20|1\d) s"))
    expect(petr.get_by_role("timer")).to_have_accessible_name(re.compile(r"Jana's time: \d+ s"))
    jana.locator("#menu").tap()
    expect(jana.locator("dialog").get_by_role("timer")).to_be_visible()
    button(jana, "Back to the game").tap()
    time.seconds += 20
    expect(jana.locator(".news")).to_contain_text("took a card for you. Make a move")
    expect(jana.get_by_role("timer")).to_have_accessible_name(re.compile("Your time: [0-3] s"))
    assert button(jana, "I am back").count() == 0  # beside the moves, it would invite a slip
    time.seconds += 3
    expect(jana.locator(".news")).to_contain_text("took a card for you, stood for you.")
    own = [move for move in moves(station, "blackjack") if type(move) in (Hit, Stand)]
    assert own == [Hit(jana.sitting), Stand(jana.sitting)]
    assert station.table.view("blackjack").round.books[jana.sitting].staked == 10


def test_one_missed_turn_sits_a_guest_out_until_they_are_back(station, sit, time):
    jana, table = sit("holdem", "Jana"), station.table
    seat_new_guest(station, "holdem", "Petr")
    view = deal_poker(station, "holdem").round
    while view.to_act != jana.sitting:
        view = table.play("holdem", view.offered(Check)[0]).round
    expect(jana.get_by_role("timer")).to_be_visible()
    time.seconds += 20
    expect(jana.locator(".news")).to_contain_text("the table checked for you.")
    while (view := table.view("holdem").round).status == "live":
        table.play("holdem", (view.offered(Call) or view.offered(Check))[0])
    assert jana.sitting not in deal_poker(station, "holdem").round.books
    jana.evaluate("document.querySelector('dialog').close()")
    expect(jana.locator(".news")).to_contain_text("You sit out until you tap I am back.")
    button(jana, "I am back").tap()
    expect(jana.locator(".news")).to_have_count(0)
    assert not table.view("holdem").seat(jana.sitting).sitting_out


@pytest.mark.parametrize("game", ["tribbles", "dice"])
def test_the_clock_plays_a_whole_game_for_a_guest_who_is_gone(station, sit, chance, time, game):
    jana = sit(game, "Jana")
    for name in ("Petr", "Odo", "Kira") if game == "tribbles" else ():
        seat_new_guest(station, game, name)
    for _ in range(2):
        view = play_on(station, game, lambda view: view.round.to_act == jana.sitting, chance)
        expect(jana.locator("#headline")).to_have_text("Your turn")
        expect(jana.get_by_role("timer")).to_be_visible()

        def has_moved(before=view.round.turn):
            time.seconds += 20
            return station.table.view(game).round.turn != before

        eventually(has_moved)
        expect(jana.locator(".news")).to_contain_text("Your time ran out")
        if station.table.view(game).previous:
            break


def test_the_clock_runs_for_a_phone_that_the_table_has_not_heard_from(night, visit):
    """It is so after a restart, and for a guest who is seated anew while their phone is away."""
    table, jana, petr = night.table("A", "holdem"), night.guest("Jana"), night.guest("Petr")
    night.sit(jana, table)
    table.sit("holdem", badge=petr.card.badge)
    table.host.choose(turn_seconds=20)
    table.host.close()
    view = deal_poker(table, "holdem").round
    with closing(host_phones(table, "holdem")) as host:
        table.sync()
        waiting = petr if view.who[view.to_act].name == "Jana" else jana
        seat = waiting.home()["seat"]
        page = visit(f"{seat['page']}#key={seat['key']}")
        expect(page.get_by_role("timer")).to_be_visible()
        assert host.server.turn_clock("holdem").player == view.to_act
        page.goto("about:blank")


def test_a_guest_chooses_check_or_fold_before_their_turn(station, sit):
    change_rules(station, '[holdem]\nbetting = "open"')
    seat_new_guest(station, "holdem", "Petr")
    jana, table = sit("holdem", "Jana"), station.table
    petr = deal_poker(station, "holdem").round.to_act

    def choose(label):
        jana.get_by_role("button", name=label, exact=True, pressed=False).tap()
        expect(jana.get_by_role("button", name=label, exact=True, pressed=True)).to_be_visible()

    choose("Check in my turn")
    table.play("holdem", Check(petr))
    eventually(lambda: Check(jana.sitting) in moves(station, "holdem"))
    table.play("holdem", table.view("holdem").round.offered(Check)[0])
    choose("Check in my turn")
    table.play("holdem", Raise(petr, 5))
    expect(button(jana, "Call 5")).to_be_enabled()  # a bet undoes a check, and nothing is folded
    button(jana, "Call 5").tap()
    eventually(lambda: table.view("holdem").round.to_act != jana.sitting)
    table.play("holdem", table.view("holdem").round.offered(Call)[0])
    choose("Fold if anyone bets")
    table.play("holdem", Raise(petr, 5))
    eventually(lambda: Fold(jana.sitting) in moves(station, "holdem"))


def test_a_guest_whose_time_ran_out_is_told_of_leaving_and_of_a_void(station, served, time):
    jana, table = served.guest("holdem", "Jana"), station.table
    hand = deal_poker(station, "holdem").round.id
    eventually(lambda: served.server.turn_clock("holdem"))
    time.seconds += 20
    eventually(lambda: jana.scene().get("news"))
    leaving, missed = jana.errand("leave").json()["scene"]["news"]
    assert "You leave the table when" in leaving and "I am back" not in missed
    jana.errand("stay")
    table.void(hand, "a slip")
    assert jana.scene()["news"][0] == "A round was voided, so you have your 2 back."
