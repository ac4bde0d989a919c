"""Taking back a fold, after the player has gone on with their evening."""

import pytest

from tests.evenings import refused, seat_new_guest
from tests.floor.poker_hands import fold_with_a_stake


@pytest.fixture
def folded(station):
    for name in "ABC":
        seat_new_guest(station, "holdem", name)
    return fold_with_a_stake(station)


def test_a_player_who_stayed_comes_back_into_the_hand(station, folded):
    station.table.buy_in(folded, 5)
    assert station.table.take_back("holdem").seat(folded).in_play


def test_one_who_moved_to_another_game_does_not(station, folded):
    station.table.move_seat(folded, "roulette")
    with refused("player_gone"):
        station.table.take_back("holdem")


def test_nor_does_one_whose_stack_has_gone_into_chips(station, folded):
    station.table.cash_out(folded, 30)
    with refused("credits_gone"):
        station.table.take_back("holdem")
