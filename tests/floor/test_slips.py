"""Undo on screen, amended entries, and what a table recalls of its guests' stakes."""

import pytest

from risa_desktop.floor.bank.guests.results import bests_of
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules import rings
from risa_desktop.rules.blackjack.moves import Deal, Hit, Mark, Stand
from risa_desktop.rules.game import Stake
from risa_desktop.rules.honours import GAIN
from risa_desktop.rules.poker.moves import Call, Entrant, Fold, Raise, Start, TakePot
from risa_desktop.rules.restake import StakeChange
from tests.evenings import refused, seat_new_guest, seat_of, seeded, spin
from tests.ui.games.loaded import Loaded


def credits(station, game):
    return [seat.credits for seat in station.table.view(game).seats]


def deal(station, stakes):
    for sitting, amount in stakes.items():
        station.table.play(
            "blackjack", Stake(seat_of(station, "blackjack", sitting).player, amount)
        )
    return station.table.play("blackjack", Deal())


def marked_round(station, stakes, verdict="won"):
    station.table.set_mode("blackjack", "real")
    deal(station, stakes)
    for sitting in stakes:
        station.table.play("blackjack", Mark(sitting, verdict))


def test_a_stand_is_taken_back_unless_it_turned_the_hole_card(tmp_path):
    shoe = Loaded()
    with open_station(tmp_path, surroundings=Surroundings(shoe)) as station:
        table = station.table
        jana, petr = (seat_new_guest(station, "blackjack", name) for name in ("Jana", "Petr"))
        shoe.coming += ["5c", "Kd", "9s", "6h", "3d", "Tc", "2s"]
        deal(station, {jana: 10, petr: 10})
        table.play("blackjack", Stand(jana))
        assert table.take_back("blackjack").round.to_act == jana
        table.play("blackjack", Hit(jana))
        with refused("cannot_take_back"):
            table.take_back("blackjack")
        table.play("blackjack", Stand(jana))
        table.play("blackjack", Stand(petr))  # the croupier has 19, and draws nothing
        with refused("cannot_take_back"):
            table.take_back("blackjack")


@pytest.fixture
def draw(station):
    players = [seat_new_guest(station, "draw", name) for name in ("Jana", "Petr")]
    seats = station.table.view("draw").seats
    station.table.play("draw", Start(tuple(Entrant(s.player, s.who.place) for s in seats)))
    return players


def test_a_fold_that_ended_the_hand_is_taken_back_with_the_same_cards(tmp_path, station, draw):
    (jana, petr), table = draw, station.table
    table.play("draw", Raise(jana, 10))
    before, staked = table.current_round("draw").state, credits(station, "draw")
    table.play("draw", Fold(petr))
    assert table.play("draw", TakePot(jana, show=False)).round.can_take_back
    table.take_back("draw")
    table.take_back("draw")
    assert (table.current_round("draw").state, credits(station, "draw")) == (before, staked)
    table.play("draw", Call(petr))
    station.sync()
    assert verify(tmp_path / "evening").ok


def test_an_ended_hand_stays_ended_once_it_was_shown_or_its_pot_is_gone(station, draw):
    (jana, petr), table = draw, station.table
    table.play("draw", Fold(jana))
    table.play("draw", TakePot(petr, show=False))
    table.cash_out(petr, 47)
    with refused("round_has_dispersed"):
        table.take_back("draw")
    table.buy_in(petr, 42)
    with refused("credits_gone"):
        table.take_back("draw")
    table.buy_in(petr, 5)
    table.take_back("draw")
    table.play("draw", TakePot(petr, show=True))
    with refused("cannot_take_back"):
        table.take_back("draw")


def test_an_amended_entry_is_stored_and_later_ones_stay(tmp_path):
    with open_station(tmp_path, surroundings=seeded(1)) as station:
        players = [seat_new_guest(station, "blackjack", name) for name in "ABC"]
        marked_round(station, dict.fromkeys(players, 10))
        station.table.amend("blackjack", 4, 1, [Mark(players[0], "lost", doubled=True)])
        with refused("not_now"):
            station.table.amend("blackjack", 0, 1, [])  # a stake is no entry from equipment
        with refused("later_entry_clashes"):
            station.table.amend("blackjack", 4, 1, [Mark(players[1], "lost")])
    with open_station(tmp_path) as station:
        station.table.pay("blackjack")
        assert credits(station, "blackjack") == [27, 57, 57]


def test_stakes_are_recalled_by_game_and_not_from_a_correction(tmp_path):
    with open_station(tmp_path, surroundings=seeded(1)) as station:
        table, jana = station.table, seat_new_guest(station, "rings", "Jana", 500)
        table.play("rings", Stake(seat_of(station, "rings", jana).player, 99))
        table.play("rings", rings.Mark(False))
        table.pay("rings")
        table.move_seat(jana, "blackjack")
        petr = seat_new_guest(station, "blackjack", "Petr")
        marked_round(station, {jana: 10})
        old = table.pay("blackjack").previous.id
        marked_round(station, {jana: 20, petr: 30})
        table.pay("blackjack")
    for correcting in (True, False):
        with open_station(tmp_path) as station:
            station.table.view("blackjack")
            if correcting:
                station.table.correct(old)
                station.table.play("blackjack", Mark(jana, "lost"))
                station.table.pay("blackjack")
            station.table.view("rings")
            seats = station.table.view("blackjack").seats
            assert [(s.last_entry.amount, s.in_last_round) for s in seats] == [(20, 1), (30, 1)]


def test_open_hands_are_switched_at_the_table_from_the_next_round(tmp_path):
    shoe = Loaded()
    shoe.coming += ["5c", "9s", "6h", "Tc", "5d", "9h", "6d", "Td"]
    with open_station(tmp_path, surroundings=Surroundings(shoe)) as station:
        jana = seat_new_guest(station, "blackjack", "Jana")
        assert deal(station, {jana: 10}).round.view.hand(jana).holding.total is None
        station.table.choose("blackjack", "open_hands", True)
        assert station.table.view("blackjack").round.view.hand(jana).holding.total is None
        station.table.play("blackjack", Stand(jana))
        with refused("no_such_choice"):
            station.table.choose("blackjack", "decks", 1)
    with open_station(tmp_path, surroundings=Surroundings(shoe)) as station:
        view = deal(station, {jana: 10}).round.view
        assert view.hand(jana).holding.total and view.croupier.cards[1] is None


def test_what_a_guest_saw_of_an_ended_hand_is_not_shown_to_the_hall(station, draw):
    (jana, petr), table = draw, station.table
    table.play("draw", Fold(jana))
    table.play("draw", TakePot(petr, show=False))
    for viewer in (petr, None, jana):
        seen = table.view("draw", viewer).previous.view.players
        assert {player.id for player in seen if any(player.cards)} <= {viewer}


def test_cards_stay_dealt_when_a_stake_on_screen_is_taken_out(station):
    table = station.table
    jana, petr = (seat_new_guest(station, "blackjack", name) for name in ("Jana", "Petr"))
    view = deal(station, {jana: 10, petr: 10})
    while view.round.id:
        view = table.play("blackjack", Stand(view.round.to_act))
    shoe = table.current_round("blackjack").moves
    table.change_stake(view.previous.id, StakeChange(petr, None), "he had left")
    assert shoe and table.current_round("blackjack").moves == shoe


def test_a_guests_best_gain_is_of_any_game_and_a_leaver_goes_after_the_round(station):
    table, jana = station.table, seat_new_guest(station, "rings", "Jana", 100)
    guest = table.guest_in(jana)
    table.play("rings", Stake(seat_of(station, "rings", jana).player, 10))
    table.play("rings", rings.Mark(False))
    table.leave_after_round(jana, True)
    table.release_leavers()
    table.pay("rings")
    table.release_leavers()
    assert table.view("rings").seats == ()
    spin(station, 1, (station.sit("roulette", guest=guest), 30, "red"))
    station.sync()
    with station.bank.transaction() as transaction:
        assert bests_of(transaction.db, guest)[GAIN.key] == 30
