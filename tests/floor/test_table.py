import pytest

from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.tables.disputes import GetRound, Notices
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.darts import Throw
from risa_desktop.rules.game import Player
from risa_desktop.rules.roulette.game import Bet, Land, Lock, Spin
from tests.evenings import (
    Clock,
    bet,
    card_of,
    change_rules,
    move_to,
    refused,
    register,
    seat_new_guest,
    seat_of,
    seeded,
    spin,
    throw_darts,
)


@pytest.fixture
def jana(station):
    card = register(station, "Jana")
    yield card
    assert station.sync()
    assert verify(station.folder.path).problems == []


@pytest.fixture
def seat(station, jana):
    return station.sit("roulette", badge=jana.badge)


def credits(station, sitting):
    return seat_of(station, "roulette", sitting).credits


def correct(station, round_id, number):
    station.table.correct(round_id)
    station.table.play("roulette", Land(number))
    return station.table.pay("roulette").previous.id


def test_credits_go_to_the_seat_and_home_again(station, jana, seat):
    assert (card_of(station, jana).wallet, credits(station, seat)) == (0, 47)
    spin(station, 17, (seat, 2, "17"))
    assert station.table.leave(seat) == 117
    assert card_of(station, jana).wallet == 117


def test_a_second_scan_keeps_the_seat_and_one_at_another_game_moves_it(station, jana, seat):
    assert station.sit("roulette", badge=jana.badge) == seat
    bet(station, seat, 5, "red")
    with refused("in_round"):
        station.sit("rings", badge=jana.badge)
    station.table.play("roulette", Spin())
    assert station.sit("rings", badge=jana.badge) == seat
    assert station.table.view("roulette").seats == ()


def test_a_scan_brings_what_the_cashier_has_added_but_not_what_was_kept_back(station, jana):
    seat = station.sit("roulette", badge=jana.badge, credits=10)
    assert credits(station, station.sit("roulette", badge=jana.badge)) == 10
    station.table.leave(seat)
    station.sit("roulette", badge=jana.badge)
    station.ask(HandInChips(jana.id, 100))
    assert credits(station, station.sit("roulette", badge=jana.badge)) == 147


def test_leaving_takes_an_open_bet_back_but_not_a_locked_one(station, jana, seat):
    bet(station, seat, 5, "red")
    assert station.table.leave(seat) == 47
    seat = station.sit("roulette", badge=jana.badge)
    bet(station, seat, 5, "red")
    station.table.play("roulette", Lock())
    with refused("in_round"):
        station.table.leave(seat)


def test_a_walk_up_player_comes_and_goes_with_chips(station, jana):
    sitting = station.table.walk_up("roulette", 30)
    spin(station, 1, (sitting, 10, "red"))
    with refused("no_wallet"):
        station.table.leave(sitting)
    assert station.table.leave(sitting, with_chips=True) == 40


def test_the_screen_decides_chance_and_it_cannot_be_taken_back(station, seat):
    stale = station.table.view("roulette").round.turn
    bet(station, seat, 5, "red")
    with refused("stale"):
        station.table.play("roulette", Spin(), stale)
    with refused("stale"):
        station.table.play("roulette", Bet(Player(seat, 1000), 1000, "red"))
    with refused("not_now"):
        station.table.play("roulette", Land(1))
    paid = station.table.play("roulette", Spin()).previous
    with refused("cannot_take_back"):
        station.table.take_back("roulette")
    with refused("not_correctable"):
        station.table.correct(paid.id)


def test_a_real_result_can_be_taken_back_until_it_is_paid_and_survives_a_restart(tmp_path):
    with open_station(tmp_path) as station:
        seat = seat_new_guest(station, "roulette", "Jana")
        station.table.set_mode("roulette", "real")
        bet(station, seat, 25, "red")
        station.table.play("roulette", Lock())
        station.table.play("roulette", Land(2))
        station.table.take_back("roulette")
        station.table.play("roulette", Land(1))
    with open_station(tmp_path) as station:
        view = station.table.view("roulette")
        assert (view.round.status, view.round.who[seat].name) == ("due", "Jana")
        assert view.seat(seat).credits == 22
        assert station.table.pay("roulette").seat(seat).credits == 72


def test_a_correction_settles_the_same_bets_again_under_the_same_checks(station, seat):
    first = spin(station, 2, (seat, 47, "red"))
    station.table.correct(first)
    with refused("no_such_number"):
        station.table.play("roulette", Land(37))
    station.table.cancel_correction("roulette")
    assert credits(station, seat) == 0
    second = correct(station, first, 1)
    assert credits(station, seat) == 94
    assert station.table.view("roulette").outcomes == ("1",)
    listed = [(past.id, past.status) for past in station.table.past_rounds("roulette")]
    assert listed == [(second, "paid"), (first, "corrected")]
    with refused("already_voided"):
        station.table.correct(first)


def test_a_correction_that_changes_nothing_for_a_departed_winner_pays_nothing(station, jana, seat):
    paid = spin(station, 1, (seat, 47, "red"))
    station.table.leave(seat, with_chips=True)
    correct(station, paid, 3)
    assert (card_of(station, jana).credits, station.ask(Notices())) == (0, [])


def test_a_round_is_voided_once_and_the_house_bears_spent_winnings_visibly(station, jana, seat):
    paid = spin(station, 17, (seat, 10, "17"))
    station.table.cash_out(seat, 300)
    assert station.table.void(paid, "the ball jumped") == 253
    assert credits(station, seat) == 0
    with refused("already_voided"):
        station.table.void(paid, "again")
    (notice,) = station.ask(Notices())
    assert (notice.guest, notice.text.values["credits"]) == (jana.id, 253)
    assert station.ask(GetRound(paid)).reason == "the ball jumped"


@pytest.mark.parametrize(("number", "drawn", "left"), [(2, 0, 47), (1, 0, 47), (1, 60, 0)])
def test_a_void_reaches_the_wallet_of_one_who_has_left(station, jana, seat, number, drawn, left):
    paid = spin(station, number, (seat, 20, "red"))
    station.table.leave(seat)
    if drawn:
        station.ask(DrawChips(jana.id, drawn))
    station.table.void(paid, "mistake")
    assert card_of(station, jana).wallet == left
    assert [n.text.values["credits"] for n in station.ask(Notices())] == ([13] if drawn else [])


def test_a_corrected_darts_win_is_still_one_coupon(station, jana):
    station.ask(DrawChips(jana.id, 47))
    won = throw_darts(station, station.sit("darts", badge=jana.badge), "T20", "T20", "S1")
    station.ask(IssuePack(jana.id))
    station.table.correct(won.id)
    station.table.play("darts", Throw("S2"))
    assert station.table.pay("darts").previous.coupon == won.coupon
    with refused("needs_coupon"):
        station.ask(IssuePack(jana.id))


def test_a_voided_darts_win_takes_its_coupon_along(station, jana):
    station.ask(DrawChips(jana.id, 47))
    won = throw_darts(station, station.sit("darts", badge=jana.badge), "T20", "T20", "S1")
    station.table.void(won.id, "stood too near")
    with refused("coupon_used"):
        station.ask(IssuePack(jana.id, won.coupon))


def test_a_round_keeps_the_rules_that_it_began_under(station, seat):
    station.table.set_mode("roulette", "real")
    bet(station, seat, 10, "red")
    change_rules(station, "[roulette.returns]\neven_money = 5")
    for move in (Lock(), Land(1)):
        station.table.play("roulette", move)
    assert station.table.pay("roulette").seat(seat).credits == 57
    spin(station, 1, (seat, 10, "red"))
    assert credits(station, seat) == 97
    assert station.ask(Notices()) == []


def test_a_table_narrows_the_houses_limits_and_widens_only_the_croupiers(station, seat):
    station.table.set_limits("roulette", {"min_stake": 5, "max_stake": 20})
    assert seat_of(station, "roulette", seat).stakes == (5, 20)
    with refused("above_house"):
        station.table.set_limits("roulette", {"max_stake": 5000})
    station.table.set_limits("blackjack", {"max_stake": 5000})
    assert station.table.view("blackjack").round.settings.max_stake == 5000


def test_an_idle_seat_goes_home_unless_it_has_a_bet_or_no_wallet(tmp_path):
    clock = Clock()
    with open_station(tmp_path, surroundings=seeded(1, clock)) as station:
        idle = register(station, "Idle")
        station.sit("roulette", badge=idle.badge)
        betting, walk_up = (
            seat_new_guest(station, "roulette", "B"),
            station.table.walk_up("roulette", 5),
        )
        bet(station, betting, 5, "red")
        for seconds, seated in ((899, 3), (1, 2)):
            clock.seconds += seconds
            station.table.release_idle()
            assert len(station.table.view("roulette").seats) == seated
        assert {seat.id for seat in station.table.view("roulette").seats} == {betting, walk_up}
        assert card_of(station, idle).wallet == 47


def test_closing_allows_one_last_round_and_then_sends_seats_home(station, jana, seat):
    move_to(station, "last_round")
    spin(station, 1, (seat, 10, "red"))
    with refused("play_over"):
        bet(station, seat, 5, "red")
    move_to(station, "cash_in")
    assert card_of(station, jana).wallet == 57
    station.table.buy_in(station.sit("roulette", badge=jana.badge), 3)
    assert card_of(station, jana).wallet == 60


def test_the_pin_guards_all_but_the_last_real_round_and_slows_guessing(tmp_path):
    clock = Clock()
    with open_station(tmp_path, surroundings=seeded(1, clock)) as station:
        seat = seat_new_guest(station, "roulette", "Jana")
        earlier, last = (spin(station, 1, (seat, 1, "red")) for _ in range(2))
        station.set_pin("1701")
        station.table.void(last, "mistake")
        for guarded in (
            lambda: station.table.void(earlier, "mistake"),
            lambda: station.table.correct(earlier),
            lambda: change_rules(station, "[packs]\ncredits = 1"),
            lambda: station.set_pin(None),
        ):
            with refused("pin_needed"):
                guarded()
        for _ in range(3):
            with refused("pin_wrong"):
                station.guard.unlock("0000")
        with refused("pin_wait"):
            station.guard.unlock("1701")
        clock.seconds += 5
        station.guard.unlock("1701")
        station.table.void(earlier, "mistake")
        clock.seconds += 31
        with refused("pin_needed"):
            station.guard.require()
        assert "1701" not in station.folder.pin_file.read_text().split('"')
