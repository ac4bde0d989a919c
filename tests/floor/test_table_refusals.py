"""What a table refuses, so that no seat or round is left wrong."""

import pytest

from risa_desktop.floor.bank.guests.guests import ReplaceBadge
from risa_desktop.refusal import Refused
from risa_desktop.rules.blackjack.moves import Shoe
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Stake
from risa_desktop.rules.restake import StakeChange
from risa_desktop.rules.rings import Mark
from risa_desktop.rules.roulette.game import Bet, Land, Lock
from tests.evenings import (
    bet,
    change_rules,
    move_to,
    refused,
    register,
    seat_new_guest,
    seat_of,
    spin,
)
from tests.floor.refusals import refused_cleanly
from tests.phones import deal_poker


@pytest.fixture
def table(station):
    return station.table


@pytest.fixture
def jana(station):
    return seat_new_guest(station, "roulette", "Jana", 100)


def test_chips_are_not_drawn_during_a_round_or_beyond_the_seat(station, table, jana):
    with pytest.raises(Refused, match="The player has only 100"):
        table.cash_out(jana, 101)
    bet(station, jana, 10, "red")
    with refused("in_round"):
        table.cash_out(jana, 5)
    assert seat_of(station, "roulette", jana).credits == 90


def test_an_amount_of_chips_is_above_zero(station, table, jana):
    for book in (
        lambda: table.buy_in(jana, -5),
        lambda: table.cash_out(jana, -5),
        lambda: table.sit_without_bank("roulette", "KT55012", -5),
        lambda: table.count_chips("float", -5),
        lambda: table.walk_up("rings", 0),
    ):
        with refused("bad_amount"):
            book()


def test_a_winner_who_is_in_a_hand_gives_nothing_back_until_it_ends(station, table, jana):
    won = spin(station, 1, (jana, 50, "red"))
    table.move_seat(jana, "holdem")
    deal_poker(station, "holdem")
    with refused("winner_in_round"):
        table.void(won, "wrong number")
    table.correct(won)
    table.play("roulette", Land(2))
    with refused("winner_in_round"):
        table.pay("roulette")
    assert table.past_rounds("roulette")[0].status == "paid"


def test_a_round_is_paid_only_once_it_has_ended(station, table, jana):
    table.set_mode("roulette", "real")
    bet(station, jana, 10, "red")
    with refused("not_now"):
        table.pay("roulette")
    with refused("round_going_on"):
        table.set_mode("roulette", "screen")


def test_a_correction_stands_alone_and_keeps_its_stakes(station, table):
    jana = seat_new_guest(station, "rings", "Jana", 100)
    table.play("rings", Stake(seat_of(station, "rings", jana).player, 10))
    table.play("rings", Mark(True))
    paid = table.pay("rings").previous.id
    table.correct(paid)
    with refused("not_now"):
        table.pay("rings")
    for meddle in (
        lambda: table.correct(paid),
        lambda: table.set_mode("rings", "real"),
        lambda: table.play("rings", Stake(seat_of(station, "rings", jana).player, 20)),
    ):
        with refused("correction_open"):
            meddle()
    assert seat_of(station, "rings", jana).barred.code == "correction_open"


def test_nobody_names_the_number_of_a_wheel_on_screen(station, table, jana):
    table.set_mode("roulette", "screen")
    bet(station, jana, 10, "red")
    table.play("roulette", Lock())
    with refused("not_now"):
        table.play("roulette", Land(1))


def test_who_cannot_have_a_seat(station, table):
    walk_ups = [table.walk_up("holdem", 10) for _ in range(GAMES["holdem"].most_seats)]
    petr = register(station, "Petr")
    sitting = station.sit("rings", badge=petr.badge)
    station.ask(ReplaceBadge(petr.id))
    station.sync()
    table.leave(sitting)
    for code, seat in (
        ("table_full", lambda: table.walk_up("holdem", 10)),
        ("needs_badge", lambda: table.walk_up("dice", 10)),
        ("needs_badge", lambda: table.move_seat(walk_ups[0], "dice")),
        ("no_such_badge", lambda: table.sit_without_bank("rings", "--")),
        ("badge_retired", lambda: table.sit_without_bank("rings", petr.badge)),
        ("no_such_limit", lambda: table.set_limits("rings", {"max_raise": 5})),
        ("below_house", lambda: table.set_limits("rings", {"min_stake": 1})),
    ):
        with refused(code):
            seat()


def test_closing_takes_chips_in_and_then_nothing(station, table):
    badge = register(station, "Jana").badge
    move_to(station, "cash_in")
    station.sync()
    sitting = station.sit("rings", badge=badge)
    assert seat_of(station, "rings", sitting).barred
    for draw in (lambda: table.cash_out(sitting, 5), lambda: table.walk_up("rings", 10)):
        with refused("no_more_chips"):
            draw()
    move_to(station, "closed")
    station.sync()
    with refused("evening_closed"):
        table.sit_without_bank("rings", badge)


def test_a_seat_that_outlasts_the_evening_takes_no_chips(station, table, jana):
    bet(station, jana, 10, "red")
    move_to(station, "closed")
    station.sync()
    with refused("evening_closed"):
        table.buy_in(jana, 5)


def test_a_guest_who_sits_out_is_barred_until_they_are_scanned(station, table):
    badge = register(station, "Petr").badge
    table.sit_out(sitting := station.sit("rings", badge=badge), True)
    assert seat_of(station, "rings", sitting).barred.code == "sitting_out"
    station.sit("rings", badge=badge)
    assert seat_of(station, "rings", sitting).barred is None


def test_no_guest_is_given_a_second_stake_under_a_new_sitting(station, table, jana):
    petr = seat_new_guest(station, "roulette", "Petr")
    guest, paid = table.guest_in(jana), spin(station, 1, (jana, 5, "red"), (petr, 5, "black"))
    table.leave(jana)
    again = station.sit("roulette", guest=guest)
    eva, adam = seat_new_guest(station, "rings", "Eva"), seat_new_guest(station, "roulette", "Adam")
    sitters = [sitter.id for sitter in table.sitters_around(paid)]
    assert sitters == [jana, petr, adam, eva]  # the round's players, then those at its game
    with refused_cleanly("already_in_round", table):
        table.change_stake(paid, StakeChange(petr, again), "it was hers")


def test_holograms_neither_sit_down_nor_enter_where_they_are_barred(station, table):
    seat_new_guest(station, "holdem", "Jana")
    table.set_mode("holdem", "screen")
    table.add_hologram("holdem")
    opening = table.view("holdem").opening()
    change_rules(station, "[holograms]\nallowed = false")
    for bring_in in (
        lambda: table.play("holdem", opening),
        lambda: table.let_hologram_play_for_croupier("holdem", True),
    ):
        with refused_cleanly("holograms_forbidden", table):
            bring_in()
    with refused_cleanly("not_now", table):
        table.let_hologram_play_for_croupier("draw", True)


def test_nobody_stacks_the_shoe(station, table):
    jana = seat_new_guest(station, "blackjack", "Jana")
    table.set_mode("blackjack", "screen")
    with refused_cleanly("not_now", table):
        table.play("blackjack", Shoe("AsKs" * 20))
    assert seat_of(station, "blackjack", jana).stakes


def test_a_seat_shows_that_its_badge_was_replaced_and_takes_no_stake(station, table, jana):
    station.ask(ReplaceBadge(table.guest_in(jana)))
    assert seat_of(station, "roulette", jana).badge_ended
    with refused_cleanly("seat_barred", table):
        bet(station, jana, 10, "red")


def test_no_turn_of_a_round_that_was_voided_is_good_for_the_next(station, table, jana):
    views = [table.view("roulette"), bet(station, jana, 10, "red")]
    table.void(views[-1].round.id, "a slip")
    again = Bet(seat_of(station, "roulette", jana).player, 10, "red")
    for view in views:
        with refused_cleanly("stale", table):
            table.play("roulette", again, view.round.turn)
